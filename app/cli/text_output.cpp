#include "bench_output.h"
#include "class_text.h"
#include "comparison_text.h"
#include "core/strings.h"
#include "digest_text.h"
#include "intent_output.h"
#include "layout.h"
#include "output.h"
#include "review_text.h"

#include <algorithm>
#include <format>
#include <utility>

namespace perigist::cli {
namespace {

constexpr std::size_t classColumns = 28;
constexpr std::size_t intentColumns = 20;

std::string labelsText(const std::vector<std::string>& labels) {
    return labels.empty() ? "Unclassified" : joined(labels, ", ");
}

class TextOutput final : public Output {
public:
    TextOutput(Console& console, const Invocation& invocation) : console_(&console), invocation_(&invocation) {}

    void print(const TrainReport& report, const std::vector<Notice>& refusals) override {
        const std::string found = counted(std::ssize(report.sizes.classes), "class", "classes") + " from " +
                                  counted(report.sizes.examples, "example", "examples");
        std::string text = "The starter topics are in use.\n";
        if (invocation_->dryRun) {
            text = "Training would learn " + found + ".\n";
        } else if (!report.sizes.classes.empty()) {
            const bool exported = !invocation_->classes.exportTo.empty();
            text = std::format("{} {} with {}{}.\n", exported ? "Exported" : "Learned", found, report.method,
                               report.recipe.empty() ? "" : " (" + report.recipe + ')');
        }
        text += sizesText(report.sizes);
        if (report.reclassified > 0) {
            text += std::format("Reclassified {}.\n", counted(report.reclassified, "document", "documents"));
        }
        if (!refusals.empty()) {
            text += std::format("Refused {}.\n", counted(std::ssize(refusals), "input", "inputs"));
        }
        console_->print(text);
    }

    void print(const ClassListing& listing) override { console_->print(listingText(listing, console_->width())); }

    void print(const BenchReport& report) override { console_->print(benchText(report, invocation_->verbose)); }

    void print(const EvaluationReport& report) override {
        console_->print(evaluationText(report, invocation_->verbose, console_->width()));
    }

    void print(const DoubtfulDocument& document) override {
        std::vector<std::string> grades;
        for (const Grade& grade : std::span(document.grades).first(std::min<std::size_t>(document.grades.size(), 2))) {
            grades.push_back(std::format("{} {:.0f} %", grade.name, 100 * grade.probability));
        }
        ++results_;
        console_->print(std::format("{}  {}  {}\n", fitted(joined(grades, ", "), 2 * classColumns),
                                    fitted(document.header.caption, classColumns), printable(document.header.id)));
    }

    void print(const ImportReport& report, const std::vector<Notice>& /*refusals*/) override {
        std::string text = std::format("Found {}: {} added, {} updated, {} unchanged, {}, {} refused.\n",
                                       counted(report.found(), "document", "documents"), grouped(report.added),
                                       grouped(report.updated), grouped(report.unchanged),
                                       counted(report.duplicates, "duplicate", "duplicates"), grouped(report.refused));
        text += report.moved == 0 ? ""
                                  : std::format("{} moved.\n", counted(report.moved, "document has", "documents have"));
        text += report.skipped == 0
                    ? ""
                    : std::format("Skipped {}; \"perigist sources SOURCE\" lists files.\n", grouped(report.skipped));
        text +=
            report.offline == 0 ? "" : std::format("{} offline.\n", counted(report.offline, "file is", "files are"));
        console_->print(text);
    }

    void printCount(const std::string& done, std::int64_t documents) override {
        ++results_;
        console_->print(std::format("{} {}.\n", counted(documents, "document", "documents"), done));
    }

    void print(const SourceState& state) override {
        constexpr std::string_view row = "{:>9} {:>8} {:>8} {:>8}  {:8} {}\n";
        if (results_++ == 0) {
            console_->print(std::format(row, "Documents", "Refused", "Skipped", "Offline", "Watched", "Source"));
        }
        console_->print(std::format(row, grouped(state.documents), grouped(state.refused), grouped(state.skipped),
                                    grouped(state.offline), state.source.watched ? "yes" : "no",
                                    printable(state.source.name)));
    }

    void print(const FileNote& note) override {
        console_->print(std::format("  {:8} {}\n", nameOf(note.kind),
                                    printable(note.id + (note.problem ? ": " + note.problem->message() : ""))));
    }

    void print(const StoredDocument& stored, const QuotedSummary& summary,
               const std::vector<DocumentHeader>& similar) override {
        std::vector<std::string> others;
        std::ranges::transform(similar, std::back_inserter(others), &DocumentHeader::id);
        const DocumentHeader& header = stored.header;
        print(header.id + (header.offline ? " (offline)" : ""), summary);
        console_->print(factsText(stored.document, stored.language) + fact("Classes", labelsText(header.labels)) +
                        fact("Intents", intentsText(header.judged, header.intents)) +
                        fact("Files", joined(stored.paths, ", ")) + fact("Similar", joined(others, ", ")));
    }

    void print(const DocumentHeader& document) override {
        constexpr std::size_t titleColumns = 44;
        const auto row = [&](std::string_view date, std::string_view title, std::string_view labels,
                             std::string_view intents, std::string_view id) {
            console_->print(std::format("{}  {}  {}  {}  {}\n", fitted(date, 10), fitted(title, titleColumns),
                                        fitted(labels, classColumns), fitted(intents, intentColumns), printable(id)));
        };
        if (results_++ == 0) {
            row("Date", "Title", "Classes", "Intents", "Id");
        }
        row(dateText(document.date), document.caption, labelsText(document.labels),
            document.judged ? joined(document.intents, ", ") : intentsText(false, {}), document.id);
    }

    void print(const Digest& digest, const std::vector<NamedCount>& byField) override {
        console_->print(digestText(digest, byField, *invocation_, console_->width()));
    }

    void print(const Comparison& comparison) override {
        console_->print(comparisonText(comparison, invocation_->verbose));
    }
    void print(const Timeline& trend) override { console_->print(trendText(trend)); }

    void print(const ReviewSheet& sheet) override {
        console_->print(heading(sheet.stored.header.id) + sheetText(sheet, invocation_->verbose, console_->width()));
    }

    void print(const CheckReport& report) override {
        for (const auto& [heading, problems] :
             {std::pair("Repaired\n", report.repaired), std::pair("Problems\n", report.problems)}) {
            console_->print(problems.empty() ? "" : heading);
            for (const Problem& problem : problems) {
                console_->print(wrapped("  - ", problem.message(), console_->width()));
            }
        }
        console_->print(report.problems.empty() ? "The archive is sound.\n"
                                                : "What check --repair cannot rebuild needs a backup.\n");
    }

    void printBoilerplate(const std::vector<std::string>& sentences) override {
        console_->print(sentences.empty() ? "No sentence is marked as boilerplate.\n" : "");
        for (const std::string& sentence : sentences) {
            console_->print(wrapped("- ", sentence, console_->width()));
        }
    }

    void printRefused(const std::string& /*id*/, const Problem& /*reason*/) override {} // Standard error has it.

    /// One document gets its grades as bars, and several get a line each, so the first has to wait.
    void print(const std::string& id, const ExplainedClassification& classification) override {
        if (invocation_->showsGrades) {
            printGrades(id, classification);
        } else if (results_++ == 0) {
            held_.emplace(id, classification);
        } else {
            if (const auto first = std::exchange(held_, std::nullopt)) {
                printLabels(first->first, first->second);
            }
            printLabels(id, classification);
        }
    }

    void print(const std::string& id, const QuotedSummary& summary) override {
        std::string text = heading(id) + wrapped("  Keywords: ", joined(summary.keywords, ", "), console_->width());
        for (const QuotedSentence& sentence : summary.sentences) {
            const std::string lead = invocation_->verbose ? std::format("  {:.2f}  ", sentence.weight) : "  - ";
            text += wrapped(lead, sentence.text, console_->width());
            if (const std::optional<SentenceScores>& scores = sentence.scores; scores && invocation_->verbose) {
                text += "        " + scoresText(*scores) + '\n';
            }
        }
        const auto [seconds, lix] = summary.readability;
        text += std::format("  Reading time {}:{:02}{}\n", seconds / 60, seconds % 60,
                            lix ? std::format(", LIX {}", *lix) : "");
        console_->print(invocation_->verbose ? text + "  " + cuesText(summary.domain, summary.cuesFound) + '\n' : text);
    }

    void print(const std::string& id, const ExplainedIntents& found) override {
        const std::string intents = intentsText(found.judged, found.intents);
        console_->print(
            invocation_->explains
                ? heading(id + ": " + intents) + evidenceText(found, console_->width())
                : std::format("{}  {}\n", fitted(intents, std::max(intentColumns, columnsOf(intents))), printable(id)));
    }

    void printFilter(const std::string& name, const std::string& options) override {
        console_->print(printable(name + ": " + options) + '\n');
    }

    void printWords(const std::string& dictionary, const std::string& entries) override {
        const std::string title = heading("# " + dictionary);
        console_->print((invocation_->words.dictionary.name.empty() ? title : "") + printable(entries, true));
    }

    void print(const Customs& customs, const std::vector<std::string>& intents) override {
        console_->print(fact("Detector", nameOf(customs.intentMethod)) +
                        fact("svm", customs.intentModel.empty() ? "not trained" : "trained") +
                        fact("Intents", joined(intents, ", ")));
    }

    void print(const DetectorResult& result) override {
        const bool trained = invocation_->detectors.action == DetectorRequest::Action::Train;
        console_->print(heading(trained ? "Trained the svm. Without 30 % of the texts, it scores on those:"
                                        : nameOf(result.method)) +
                        resultText(result));
    }

    void print(const std::vector<Suggestion>& suggestions) override { console_->print(suggestionsText(suggestions)); }

    void print(const std::string& id, const Extraction& extraction) override {
        console_->print(heading(id) + factsText(extraction.document, extraction.language) +
                        fact("Sentences", std::to_string(extraction.sentences.size())) + '\n' +
                        printable(trimmed(extraction.document.text), true) + '\n');
    }

    void finish() override {
        if (held_) {
            results_ = 0;
            printGrades(held_->first, held_->second);
        } else if ((invocation_->command == Command::List || invocation_->command == Command::Show ||
                    invocation_->command == Command::Review) &&
                   results_ == 0) {
            console_->print("No documents match.\n");
        } else if (invocation_->classes.doubtful && results_ == 0) {
            console_->print("The classifier is torn about no document.\n");
        } else if (invocation_->command == Command::Words && results_ == 0) {
            console_->complain("there are no entries of your own; --add makes one, and --shipped shows the others");
        } else if (invocation_->command == Command::Sources && results_ == 0) {
            console_->print("Nothing has been imported.\n");
        }
    }

private:
    std::string heading(std::string_view title) { return (results_++ == 0 ? "" : "\n") + printable(title) + '\n'; }

    /// Nothing for an empty value.
    [[nodiscard]] std::string fact(const std::string& name, std::string_view value) const {
        return wrapped("  " + fitted(name + ':', std::max<std::size_t>(columnsOf(name) + 2, 11)), value,
                       console_->width());
    }

    [[nodiscard]] std::string factsText(const Document& document, const std::string& language) const {
        std::vector<std::string> dates;
        dates.reserve(document.dates.size());
        for (const FoundDate& found : document.dates) {
            dates.push_back(
                std::format("{} ({}{})", found.date.iso(), nameOf(found.origin), found.ambiguous ? ", ambiguous" : ""));
        }
        std::string text = fact("Title", document.title) + fact("Language", language) +
                           fact("Date", dateText(document.date())) + fact("Found", joined(dates, ", "));
        for (const Field& field : document.fields) {
            text += fact(printable(field.name), field.value);
        }
        return text;
    }

    void printLabels(const std::string& id, const Classification& classification) {
        const std::string grade =
            classification.labels.empty() ? "" : std::format("{:.0f} %", 100 * classification.firstLabelGrade);
        console_->print(std::format("{} {:>5}  {}\n", fitted(labelsText(classification.labels), classColumns), grade,
                                    printable(id)));
    }

    void printGrades(const std::string& id, const ExplainedClassification& classification) {
        constexpr std::size_t barWidth = 30;
        std::string text = heading(id + ": " + labelsText(classification.labels));
        for (const auto& [name, probability] : classification.grades) {
            text += std::format("  {}  {} {:5.1f} %\n", fitted(name, classColumns), bar(probability, barWidth),
                                100 * probability);
        }
        for (const Explanation& explanation : classification.explanations) {
            text += explanationText(explanation, console_->width());
        }
        console_->print(text);
    }

    Console* console_;
    const Invocation* invocation_;
    std::size_t results_ = 0;
    std::optional<std::pair<std::string, ExplainedClassification>> held_;
};

} // namespace

std::unique_ptr<Output> makeTextOutput(Console& console, const Invocation& invocation) {
    return std::make_unique<TextOutput>(console, invocation);
}

} // namespace perigist::cli
