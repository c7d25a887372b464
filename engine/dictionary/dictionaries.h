#pragma once

#include "dictionary/dictionary_file.h"
#include "text/word_lists.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace perigist {

/// The folder of dictionaries, with a subfolder for each language. Safe to share between threads.
class Dictionaries {
public:
    /// Reads the stop words and abbreviations, which every text needs. Throws MissingDictionary.
    explicit Dictionaries(std::filesystem::path folder);

    [[nodiscard]] const WordLists& wordLists() const { return wordLists_; }

    /// Reads a file such as "cues/general.txt". It is empty if the language has none. Entries outside `sections`
    /// are reported and left out.
    [[nodiscard]] DictionaryFile read(Language language, const std::string& name,
                                      std::span<const std::string_view> sections) const;

    /// Reads every file of a folder such as "topics", by name, whatever its sections.
    [[nodiscard]] std::vector<DictionaryFile> readFolder(Language language, const std::string& name) const;

    /// Changes with the content of any dictionary.
    [[nodiscard]] Hash version() const;

    void report(Problem problem) const;
    /// The faulty lines met so far, each once.
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    void addWords(Language language, const std::string& name, std::span<const std::string_view> sections,
                  std::span<const WordRole> roles);

    std::filesystem::path folder_;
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
