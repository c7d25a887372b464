#include "dictionary/dictionaries.h"

#include "core/file.h"
#include "core/strings.h"
#include "text/decoding.h"
#include "text/word_scanner.h"

#include <algorithm>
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

} // namespace

Dictionaries::Dictionaries(std::filesystem::path folder) : folder_(std::move(folder)) {
    constexpr std::array<std::string_view, 2> stopSections{"function", "common"};
    constexpr std::array<std::string_view, 3> abbreviationSections{"leading", "numbering", "trailing"};
    for (const Language language : knownLanguages) {
        if (const auto needed = folder_ / codeOf(language) / "stopwords.txt"; !std::filesystem::exists(needed)) {
            throw Error(Fault::MissingDictionary, {needed.string()});
        }
        addWords(language, "stopwords.txt", stopSections, std::array{FunctionWord, CommonWord});
        addWords(language, "abbreviations.txt", abbreviationSections,
                 std::array{LeadingAbbreviation, NumberingAbbreviation, TrailingAbbreviation});
    }
}

void Dictionaries::addWords(Language language, const std::string& name, std::span<const std::string_view> sections,
                            std::span<const WordRole> roles) {
    const DictionaryFile file = read(language, name, sections);
    for (const DictionaryEntry& entry : file.entries) {
        const WordRole role = roles[std::ranges::find(sections, entry.section) - sections.begin()];
        for (const std::string& phrase : entry.phrases) {
            const std::vector<Hash> forms = wordForms(phrase);
            if (forms.size() == 1) {
                wordLists_[forms[0]][indexOf(language)] |= role;
            } else if (!forms.empty() && role != FunctionWord && role != CommonWord) {
                // The splitter sees only the "ssa" of "dott.ssa", which is too little for a firm rule.
                wordLists_[forms.back()][indexOf(language)] |= TrailingAbbreviation;
            } else {
                report(file.problemAt(entry.line, '"' + phrase + "\" is not one word"));
            }
        }
    }
}

DictionaryFile Dictionaries::read(Language language, const std::string& name,
                                  std::span<const std::string_view> sections) const {
    const std::filesystem::path path = folder_ / codeOf(language) / name;
    if (language == Language::Other || !std::filesystem::exists(path)) {
        return {};
    }
    DictionaryFile file = parseDictionary(path.string(), contentOf(path));
    std::set<std::string> unknown;
    std::erase_if(file.entries, [&](const DictionaryEntry& entry) {
        const bool known = std::ranges::count(sections, entry.section) > 0;
        if (!known && unknown.insert(entry.section).second) {
            const std::string valid = joined({sections.begin(), sections.end()}, "], [");
            file.problems.push_back(file.problemAt(entry.line, "entries belong under one of [" + valid + "]"));
        }
        return !known;
    });
    for (const Problem& problem : file.problems) {
        report(problem);
    }
    return file;
}

std::vector<DictionaryFile> Dictionaries::readFolder(Language language, const std::string& name) const {
    const std::filesystem::path folder = folder_ / codeOf(language) / name;
    std::set<std::filesystem::path> paths;
    if (language != Language::Other && std::filesystem::is_directory(folder)) {
        paths.insert(std::filesystem::directory_iterator(folder), {});
    }
    std::vector<DictionaryFile> files;
    for (const std::filesystem::path& path : paths) {
        if (path.extension() == ".txt") {
            for (const Problem& problem :
                 files.emplace_back(parseDictionary(path.string(), contentOf(path))).problems) {
                report(problem);
            }
        }
    }
    return files;
}

Hash Dictionaries::version() const {
    std::call_once(versionOnce_, [this] {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
            if (entry.path().extension() == ".txt") {
                const Hash name = hashBytes(entry.path().lexically_relative(folder_).generic_string());
                version_ += hashBytes(contentOf(entry.path()), name); // A sum, as the order of files varies.
            }
        }
    });
    return version_;
}

void Dictionaries::report(Problem problem) const {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(problems_, problem.facts, &Problem::facts) == 0) {
        problems_.push_back(std::move(problem));
    }
}

std::vector<Problem> Dictionaries::problems() const {
    const std::scoped_lock lock(mutex_);
    return problems_;
}

} // namespace perigist
