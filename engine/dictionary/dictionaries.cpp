#include "dictionary/dictionaries.h"

#include "core/file.h"
#include "core/strings.h"
#include "text/decoding.h"
#include "text/word_scanner.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace perigist {
namespace {

std::string contentOf(const std::filesystem::path& path) {
    try {
        return decodeText(File(path.string()).readAll());
    } catch (const Error&) {
        throw Error(Fault::MissingDictionary, {path.string()});
    }
}

Hash keyOfPhrase(const std::string& phrase) {
    Hash key = 0;
    for (const Hash form : wordForms(phrase)) {
        key = chainHash(key, form);
    }
    return key;
}

/// Takes what the user has redefined or removed out of the shipped entries.
void giveWay(std::span<const DictionaryEntry> own, std::vector<DictionaryEntry>& shipped) {
    std::set<Hash> taken;
    for (const DictionaryEntry& entry : own) {
        if (entry.pattern.empty()) {
            std::ranges::transform(entry.phrases, std::inserter(taken, taken.end()), keyOfPhrase);
        } else {
            taken.insert(hashBytes(entry.pattern));
        }
    }
    std::erase_if(shipped, [&](const DictionaryEntry& entry) {
        return !entry.pattern.empty() && taken.contains(hashBytes(entry.pattern));
    });
    for (DictionaryEntry& entry : shipped) {
        std::erase_if(entry.phrases, [&](const std::string& phrase) {
            return entry.pattern.empty() && taken.contains(keyOfPhrase(phrase));
        });
    }
}

} // namespace

Dictionaries::Dictionaries(std::filesystem::path folder, OwnWords own)
    : folder_(std::move(folder)), own_(std::move(own)) {
    constexpr std::array<std::string_view, 2> stopSections{"function", "common"};
    constexpr std::array<std::string_view, 3> abbreviationSections{"leading", "numbering", "trailing"};
    for (const Language language : knownLanguages) {
        if (const auto needed = folder_ / codeOf(language) / "stopwords.txt"; !std::filesystem::exists(needed)) {
            throw Error(Fault::MissingDictionary, {needed.string()});
        }
        addWords(language, "stopwords", stopSections, std::array{FunctionWord, CommonWord});
        addWords(language, "abbreviations", abbreviationSections,
                 std::array{LeadingAbbreviation, NumberingAbbreviation, TrailingAbbreviation});
    }
}

void Dictionaries::addWords(Language language, const std::string& name, std::span<const std::string_view> sections,
                            std::span<const WordRole> roles) {
    for (const DictionaryEntry& entry : read(language, name, sections)) {
        const WordRole role = roles[std::ranges::find(sections, entry.section) - sections.begin()];
        for (const std::string& phrase : entry.phrases) {
            const std::vector<Hash> forms = wordForms(phrase);
            if (forms.size() == 1) {
                wordLists_[forms[0]][indexOf(language)] |= role;
            } else if (!forms.empty() && role != FunctionWord && role != CommonWord) {
                // The splitter sees only the "ssa" of "dott.ssa", which is too little for a firm rule.
                wordLists_[forms.back()][indexOf(language)] |= TrailingAbbreviation;
            } else {
                report(entry.problem(Fault::NotOneWord, {phrase}));
            }
        }
    }
}

std::vector<DictionaryEntry> Dictionaries::read(Language language, const std::string& name,
                                                std::span<const std::string_view> sections) const {
    const auto parse = [&](const std::string& title, std::string_view text, std::vector<DictionaryEntry>& entries) {
        DictionaryFile file = parseDictionary(title, text);
        std::ranges::for_each(file.problems, [&](const Problem& problem) { report(problem); });
        std::ranges::move(file.entries, std::back_inserter(entries));
    };
    std::vector<DictionaryEntry> entries;
    for (const std::filesystem::path& path : filesOf(language, name)) {
        parse(path.string(), contentOf(path), entries);
    }
    if (const auto text = own_.find(std::string(codeOf(language)) + '/' + name); text != own_.end()) {
        std::vector<DictionaryEntry> own;
        parse(text->first, text->second, own);
        giveWay(own, entries);
        entries.insert(entries.begin(), own.begin(), own.end());
    }
    std::set<std::string> unknown;
    std::erase_if(entries, [&](const DictionaryEntry& entry) {
        if (!entry.pattern.empty() && name != "intents") {
            report(entry.problem(Fault::MisplacedPattern));
            return true;
        }
        const bool known = sections.empty() || entry.removes || std::ranges::contains(sections, entry.section);
        if (!known && unknown.insert(entry.section).second) {
            report(entry.problem(Fault::NeedsKnownSection, {joined({sections.begin(), sections.end()}, "], [")}));
        }
        return !known || entry.removes;
    });
    return entries;
}

std::string Dictionaries::shippedText(Language language, const std::string& name) const {
    std::string text;
    for (const std::filesystem::path& path : filesOf(language, name)) {
        text += (text.empty() ? "" : "\n") + contentOf(path);
    }
    return text;
}

std::set<std::filesystem::path> Dictionaries::filesOf(Language language, const std::string& name) const {
    const std::filesystem::path path = folder_ / codeOf(language) / name;
    std::set<std::filesystem::path> paths{path.string() + ".txt"};
    if (std::filesystem::is_directory(path)) {
        paths.insert(std::filesystem::directory_iterator(path), {});
    }
    std::erase_if(paths, [&](const std::filesystem::path& one) {
        return language == Language::Other || one.extension() != ".txt" || !std::filesystem::exists(one);
    });
    return paths;
}

Hash Dictionaries::version() const {
    std::call_once(versionOnce_, [this] {
        for (const auto& [name, text] : own_) {
            version_ += hashBytes(text, hashBytes(name));
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
            if (entry.path().extension() == ".txt") {
                const Hash name = hashBytes(entry.path().lexically_relative(folder_).generic_string());
                version_ += hashBytes(contentOf(entry.path()), name); // A sum, as the order of files varies.
            }
        }
    });
    return version_;
}

Hash Dictionaries::wordListsVersion() const {
    Hash version = 0;
    for (const auto& [word, roles] : wordLists_) {
        version += std::accumulate(roles.begin(), roles.end(), word, chainHash);
    }
    return version;
}

void Dictionaries::report(Problem problem) const {
    const std::scoped_lock lock(mutex_);
    if (!std::ranges::contains(problems_, problem.facts, &Problem::facts)) {
        problems_.push_back(std::move(problem));
    }
}

std::vector<Problem> Dictionaries::problems() const {
    const std::scoped_lock lock(mutex_);
    return problems_;
}

} // namespace perigist
