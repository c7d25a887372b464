#pragma once

// The user's entries in the dictionaries of an archive. After a change, stored results are stale until reanalyse() has
// run with the archive's new engine.

#include "workflows/inspect.h"

namespace perigist {

inline constexpr std::array<std::string_view, 12> dictionaryNames{
    "intents",   "cues/general",  "cues/business", "cues/science", "cues/legal", "cues/technical",
    "stopwords", "abbreviations", "topics",        "patterns",     "leaning",    "asides"};

struct DictionaryId {
    Language language = Language::English;
    std::string name;

    /// As OwnWords has it.
    [[nodiscard]] std::string key() const { return std::string(codeOf(language)) + '/' + name; }
};

/// With the entry as the last line of its section.
[[nodiscard]] std::string withEntry(const std::string& entries, const std::string& section, const std::string& entry);
/// Without the user's line, or else with one that takes the shipped entry away.
[[nodiscard]] std::string withoutEntry(const std::string& entries, const std::string& entry);

/// Changes an archive's customs in one transaction, and creates the archive if need be.
void changeCustoms(const std::filesystem::path& archive, const std::function<void(Customs&)>& change);

/// The faulty lines of a dictionary, if the user's entries in it were these.
[[nodiscard]] std::vector<Problem> problemsOf(const Engine& engine, const DictionaryId& dictionary,
                                              const std::string& entries);

/// All that dictionaries decide about a text.
struct WordsPreview {
    std::vector<Problem> problems;
    std::vector<std::string> sections; ///< That the dictionary has.
    ExplainedIntents intents;
    QuotedSummary summary;
    std::vector<std::string> topics; ///< Of the starter topics.
    std::vector<std::string> sentences;
};

/// For plain text in valid UTF-8, if the user's entries in a dictionary were these.
[[nodiscard]] WordsPreview previewWords(const Engine& engine, const DictionaryId& dictionary,
                                        const std::string& entries, const std::string& text);

} // namespace perigist
