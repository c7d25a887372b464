#include "workflows/inspect.h"

#include "formats/plain_text.h"
#include "text/unicode.h"
#include "workflows/pipeline.h"

#include <algorithm>

namespace perigist {
namespace {

template <typename Result, typename Work>
void answerEach(const Engine& engine, std::span<const InputRoot> roots, const JobControl& control,
                const AnswerSink<Result>& sink, const Work& work) {
    const Dating dating = std::same_as<Result, Extraction> ? Dating::Wanted : Dating::Needless;
    readInParallel(findInputFiles(roots, control).files, engine.reader(), Stage::Reading, dating, control,
                   [&](FilePart part) -> InOrder {
                       std::vector<Answer<Result>> answers;
                       answers.reserve(part.readings.size());
                       for (Reading& reading : part.readings) {
                           answers.push_back(
                               {std::move(reading.id), reading.refusal,
                                reading.refusal ? Result() : work(engine.analyze(reading.document), reading.document)});
                       }
                       return
                           [&sink, answers = std::move(answers)] { std::ranges::for_each(answers, std::cref(sink)); };
                   });
}

ExplainedClassification classifyText(const StoredClassifier& classifier, const AnalyzedText& text,
                                     const ClassifyOptions& options) {
    ExplainedClassification result{
        classifier->classify(text, options.gradeCount, options.leastGrade.value_or(classifier.leastGrade()))};
    if (options.explained > 0) {
        std::vector<std::string> names = result.labels;
        for (const Grade& grade : std::span(result.grades).first(std::min(result.grades.size(), options.explained))) {
            if (!std::ranges::contains(names, grade.name)) {
                names.push_back(grade.name);
            }
        }
        for (const std::string& name : names) {
            result.explanations.push_back(classifier.explain(text, name));
        }
    }
    return result;
}

} // namespace

QuotedSummary quote(const Summary& summary, const AnalyzedText& text, std::size_t words) {
    QuotedSummary quoted{.domain = summary.domain, .cuesFound = summary.cuesFound, .readability = readabilityOf(text)};
    for (const Keyword& keyword :
         std::span(summary.keywords).first(std::min(summary.keywords.size(), shownKeywordCount))) {
        quoted.keywords.push_back(keyword.text);
    }
    for (std::size_t taken = 0; const RankedSentence& sentence : summary.sentences) {
        if (taken >= words) {
            break;
        }
        quoted.sentences.push_back({collapseSpace(sentence.range.in(text.text)), sentence.range,
                                    quoted.sentences.size() + 1, sentence.weight});
        if (!summary.scores.empty()) {
            quoted.sentences.back().scores = summary.scores[quoted.sentences.size() - 1];
        }
        taken += sentence.words;
    }
    std::ranges::sort(quoted.sentences, {}, [](const QuotedSentence& sentence) { return sentence.range.begin; });
    return quoted;
}

ExplainedClassification classifyTyped(const Engine& engine, const std::filesystem::path& archive,
                                      const std::string& text, const JobControl& control) {
    Document document{.text = text};
    layOutPlainText(document);
    return classifyText({engine, archive, StoredClassifier::Guard::Snapshot, control}, engine.analyze(document),
                        {.explained = usualGradeCount});
}

void classifyPaths(const Engine& engine, const std::filesystem::path& archive, std::span<const InputRoot> roots,
                   const ClassifyOptions& options, const JobControl& control,
                   const AnswerSink<ExplainedClassification>& sink) {
    const StoredClassifier classifier(engine, archive, StoredClassifier::Guard::Snapshot, control);
    answerEach(engine, roots, control, sink,
               [&](const AnalyzedText& text, const Document&) { return classifyText(classifier, text, options); });
}

void summarizePaths(const Engine& engine, std::span<const InputRoot> roots, const SummaryOptions& options,
                    const JobControl& control, const AnswerSink<QuotedSummary>& sink) {
    answerEach(engine, roots, control, sink, [&](const AnalyzedText& text, const Document&) {
        return quote(engine.summarizer().summarize(text, options), text, options.budget.words);
    });
}

ExplainedIntents explainIntents(const IntentDetector& detector, const AnalyzedText& text) {
    constexpr std::size_t mostEvidence = 200;
    IntentFinding finding = detector.detect(text);
    ExplainedIntents explained{finding.judged, text.languageCode, finding.intents};
    for (const IntentMatch& match : finding.matches) {
        if (std::ranges::contains(finding.intents, match.intent) && explained.evidence.size() < mostEvidence) {
            explained.evidence.push_back(
                {match, collapseSpace(match.range.in(text.text)), collapseSpace(match.sentence.in(text.text))});
        }
    }
    return explained;
}

void detectIntents(const Engine& engine, std::span<const InputRoot> roots, std::optional<IntentMethod> method,
                   bool explain, const JobControl& control, const AnswerSink<ExplainedIntents>& sink) {
    const IntentDetector& detector = engine.intentDetectors()[method.value_or(engine.customs().intentMethod)];
    answerEach(engine, roots, control, sink, [&](const AnalyzedText& text, const Document&) {
        if (explain) {
            return explainIntents(detector, text);
        }
        IntentFinding finding = detector.detect(text);
        return ExplainedIntents{finding.judged, text.languageCode, std::move(finding.intents)};
    });
}

void extractPaths(const Engine& engine, std::span<const InputRoot> roots, const JobControl& control,
                  const AnswerSink<Extraction>& sink) {
    answerEach(engine, roots, control, sink, [](const AnalyzedText& text, Document& document) {
        Extraction extraction{.language = text.languageCode};
        for (const Sentence& sentence : text.sentences) {
            extraction.sentences.push_back(collapseSpace(sentence.range.in(text.text)));
        }
        extraction.document = std::move(document);
        return extraction;
    });
}

} // namespace perigist
