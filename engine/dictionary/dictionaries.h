#pragma once

#include "dictionary/dictionary_file.h"
#include "text/word_lists.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <vector>

namespace perigist {

/// The user's own text for each dictionary that they have changed, by a name such as "en/cues/general".
using OwnWords = std::map<std::string, std::string>;

/// The folder of dictionaries, with a subfolder for each language, and the user's entries over them. Safe to share
/// between threads.
class Dictionaries {
public:
    /// Reads the stop words and abbreviations, which every text needs. Throws MissingDictionary.
    explicit Dictionaries(std::filesystem::path folder, OwnWords own = {});

    [[nodiscard]] const WordLists& wordLists() const { return wordLists_; }

    /// Reads a dictionary such as "cues/general", which is a file or a folder of them. The user's entries come first,
    /// and replace any shipped ones with the same words. If `sections` are given, entries outside them are reported and
    /// left out.
    [[nodiscard]] std::vector<DictionaryEntry> read(Language language, const std::string& name,
                                                    std::span<const std::string_view> sections = {}) const;

    /// The text of its files, one after the other.
    [[nodiscard]] std::string shippedText(Language language, const std::string& name) const;
    [[nodiscard]] const OwnWords& ownWords() const { return own_; }

    /// Changes with the content of any dictionary.
    [[nodiscard]] Hash version() const;

    /// Changes only with the stop words and abbreviations.
    [[nodiscard]] Hash wordListsVersion() const;

    void report(Problem problem) const;
    /// The faulty lines met so far, each once.
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    void addWords(Language language, const std::string& name, std::span<const std::string_view> sections,
                  std::span<const WordRole> roles);

    [[nodiscard]] std::set<std::filesystem::path> filesOf(Language language, const std::string& name) const;

    std::filesystem::path folder_;
    OwnWords own_;
    WordLists wordLists_;
    mutable std::mutex mutex_;
    mutable std::vector<Problem> problems_;
    mutable std::once_flag versionOnce_;
    mutable Hash version_ = 0;
};

/// Builds a T from the dictionaries of a language when the first text in that language needs it.
template <typename T>
class OnDemand {
public:
    explicit OnDemand(const Dictionaries& dictionaries) : dictionaries_(&dictionaries) {}

    [[nodiscard]] const T& operator[](Language language) const {
        const std::size_t index = indexOf(language);
        std::call_once(once_[index], [&] { built_[index] = std::make_unique<T>(*dictionaries_, language); });
        return *built_[index];
    }

private:
    const Dictionaries* dictionaries_;
    mutable PerLanguage<std::once_flag> once_;
    mutable PerLanguage<std::unique_ptr<T>> built_;
};

} // namespace perigist
