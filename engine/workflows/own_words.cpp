#include "workflows/own_words.h"

#include "classify/starter_topics.h"
#include "formats/plain_text.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

std::vector<std::string> linesOf(const std::string& entries) {
    const std::vector<std::string_view> lines = split(trimmed(entries), '\n');
    return {lines.begin(), lines[0].empty() ? lines.begin() : lines.end()};
}

std::unique_ptr<Engine> engineWith(const Engine& engine, const DictionaryId& dictionary, const std::string& entries) {
    Customs customs = engine.customs();
    customs.words[dictionary.key()] = entries;
    return std::make_unique<Engine>(engine.dataFolder(), engine.reader(), std::move(customs));
}

/// A dictionary is read when a text first needs it.
std::vector<Problem> problemsIn(const Engine& engine, const DictionaryId& dictionary) {
    const Document document{.text = "Text."};
    const AnalyzedText text = engine.analyze(document, codeOf(dictionary.language));
    if (dictionary.name == "topics") {
        (void)StarterTopics(engine.dictionaries(), {}).grade(text);
    } else if (dictionary.name == "intents" || dictionary.name == "patterns") {
        (void)engine.intentDetectors()[dictionary.name == "intents" ? IntentMethod::Dictionary : IntentMethod::Patterns]
            .detect(text);
    } else {
        (void)engine.summarizer().summarize(text, {});
    }
    std::vector<Problem> problems = engine.dictionaries().problems();
    std::erase_if(problems, [&](const Problem& problem) { return problem.facts.at(0) != dictionary.key(); });
    return problems;
}

} // namespace

std::string withEntry(const std::string& entries, const std::string& section, const std::string& entry) {
    std::vector<std::string> lines = linesOf(entries);
    const std::string line = collapseSpace(entry);
    const std::string heading = '[' + toAsciiLower(collapseSpace(section)) + ']';
    std::erase_if(lines, [&](const std::string& one) { return trimmed(one) == line || trimmed(one) == "- " + line; });
    auto place = std::ranges::find(lines, heading, [](const std::string& one) { return toAsciiLower(trimmed(one)); });
    if (place == lines.end()) {
        place = lines.insert(place, heading);
    }
    lines.insert(
        std::find_if(place + 1, lines.end(),
                     [](const std::string& one) { return trimmed(one).empty() || trimmed(one).starts_with('['); }),
        line);
    return joined(lines, "\n") + '\n';
}

std::string withoutEntry(const std::string& entries, const std::string& entry) {
    std::vector<std::string> lines = linesOf(entries);
    const std::string line = collapseSpace(entry);
    const auto isIt = [&](const std::string& one) {
        return trimmed(one) == line || trimmed(one).starts_with(line + " =");
    };
    if (std::erase_if(lines, isIt) == 0 && !std::ranges::contains(lines, "- " + line)) {
        lines.insert(lines.begin(), "- " + line);
    }
    return joined(lines, "\n") + '\n';
}

void changeCustoms(const std::filesystem::path& archive, const std::function<void(Customs&)>& change) {
    Database database(archive, Database::IfMissing::Create);
    Transaction transaction(database, Transaction::Kind::Write);
    Customs customs = readCustoms(database);
    change(customs);
    std::erase_if(customs.words, [](const auto& own) { return trimmed(own.second).empty(); });
    saveCustoms(database, customs);
    transaction.commit();
}

std::vector<Problem> problemsOf(const Engine& engine, const DictionaryId& dictionary, const std::string& entries) {
    return problemsIn(*engineWith(engine, dictionary, entries), dictionary);
}

WordsPreview previewWords(const Engine& engine, const DictionaryId& dictionary, const std::string& entries,
                          const std::string& text) {
    const std::unique_ptr<Engine> draft = engineWith(engine, dictionary, entries);
    Document document{.text = text};
    layOutPlainText(document);
    const AnalyzedText analyzed = draft->analyze(document, codeOf(dictionary.language));
    const IntentDetector& detector =
        draft->intentDetectors()[dictionary.name == "patterns" ? IntentMethod::Patterns : IntentMethod::Dictionary];
    WordsPreview preview{
        .intents = explainIntents(detector, analyzed),
        .summary = quote(draft->summarizer().summarize(analyzed, {.budget = {.words = usualSummaryWords}}), analyzed,
                         usualSummaryWords),
        .topics =
            dictionary.name != "topics"
                ? std::vector<std::string>()
                : StarterTopics(draft->dictionaries(), {}).classify(analyzed, usualGradeCount, usualLeastGrade).labels};
    for (const Sentence& sentence : analyzed.sentences) {
        preview.sentences.push_back(collapseSpace(sentence.range.in(text)));
    }
    preview.problems = problemsIn(*draft, dictionary);
    // A pattern may have run away only on the archive's documents.
    for (const Problem& problem :
         engine.customs() == draft->customs() ? engine.dictionaries().problems() : std::vector<Problem>()) {
        if (problem.facts.at(0) == dictionary.key() &&
            !std::ranges::contains(preview.problems, problem.facts, &Problem::facts)) {
            preview.problems.push_back(problem);
        }
    }
    std::set<std::string> sections;
    for (const Language language : {Language::English, dictionary.language}) {
        for (const DictionaryEntry& entry : draft->dictionaries().read(language, dictionary.name)) {
            sections.insert(entry.section);
        }
    }
    sections.erase("");
    preview.sections = {sections.begin(), sections.end()};
    return preview;
}

} // namespace perigist
