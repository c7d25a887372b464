#include "core/strings.h"
#include "digest_text.h"
#include "layout.h"
#include "output.h"

#include <fmt/format.h>

#include <utility>

namespace perigist::cli {
namespace {

constexpr std::size_t classColumns = 28;
constexpr std::size_t intentColumns = 19;

std::string labelsText(const std::vector<std::string>& labels) {
    return labels.empty() ? "Unclassified" : joined(labels, ", ");
}

class TextOutput final : public Output {
public:
    TextOutput(Console& console, const Invocation& invocation) : console_(&console), invocation_(&invocation) {}

    void print(const TrainReport& report, const std::vector<Notice>& refusals) override {
        std::string text =
            fmt::format("Learned {} from {} with {}.\n", counted(std::ssize(report.classes), "class", "classes"),
                        counted(report.examples, "example", "examples"), report.method);
        for (const auto& [name, examples] : report.classes) {
            text += fmt::format("{:>9}  {}\n", grouped(examples), printable(name));
        }
        if (report.reclassified > 0) {
            text += fmt::format("Reclassified {}.\n", counted(report.reclassified, "document", "documents"));
        }
        if (!refusals.empty()) {
            text += fmt::format("Refused {}.\n", counted(std::ssize(refusals), "input", "inputs"));
        }
        console_->print(text);
    }

    void print(const ImportReport& report, const std::vector<Notice>& /*refusals*/) override {
        console_->print(fmt::format("Found {}: {} added, {} updated, {} unchanged, {}, {} refused.\n",
                                    counted(report.found(), "document", "documents"), grouped(report.added),
                                    grouped(report.updated), grouped(report.unchanged),
                                    counted(report.duplicates, "duplicate", "duplicates"), grouped(report.refused)));
    }

    void printReanalysed(std::int64_t documents) override {
        console_->print(fmt::format("Brought {} up to date.\n", counted(documents, "document", "documents")));
    }

    void print(const DocumentHeader& document) override {
        constexpr std::size_t titleColumns = 44;
        const auto row = [&](std::string_view date, std::string_view title, std::string_view labels,
                             std::string_view intents, std::string_view id) {
            console_->print(fmt::format("{}  {}  {}  {}  {}\n", fitted(date, 10), fitted(title, titleColumns),
                                        fitted(labels, classColumns), fitted(intents, intentColumns), printable(id)));
        };
        if (results_++ == 0) {
            row("Date", "Title", "Classes", "Intents", "Id");
        }
        row(dateText(document.date), document.caption, labelsText(document.labels), joined(document.intents, ", "),
            document.id);
    }

    void print(const Digest& digest) override { console_->print(digestText(digest, *invocation_, console_->width())); }

    void printRefused(const std::string& /*id*/, const Problem& /*reason*/) override {} // Standard error has it.

    /// One document gets its grades as bars, and several get a line each, so the first has to wait.
    void print(const std::string& id, const Classification& classification) override {
        if (invocation_->top) {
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
            const std::string lead = invocation_->verbose ? fmt::format("  {:.2f}  ", sentence.weight) : "  - ";
            text += wrapped(lead, sentence.text, console_->width());
        }
        console_->print(invocation_->verbose ? text + "  " + cuesText(summary.domain, summary.cuesFound) + '\n' : text);
    }

    void print(const std::string& id, const IntentFinding& finding) override {
        const std::string intents = finding.intents.empty() ? "none" : joined(finding.intents, ", ");
        console_->print(fmt::format("{}  {}\n", fitted(intents, intentColumns), printable(id)));
    }

    void print(const std::string& id, const Extraction& extraction) override {
        const Document& document = extraction.document;
        std::vector<std::string> dates;
        dates.reserve(document.dates.size());
        for (const FoundDate& found : document.dates) {
            dates.push_back(fmt::format("{} ({})", found.date.iso(), nameOf(found.origin)));
        }
        console_->print(fmt::format("{}{}  Language:  {}\n  Date:      {}\n  Sentences: {}\n\n{}\n", heading(id),
                                    wrapped("  Title:     ", document.title, console_->width()), extraction.language,
                                    dates.empty() ? "undated" : joined(dates, ", "), extraction.sentences.size(),
                                    printable(trimmed(document.text), true)));
    }

    void finish() override {
        if (held_) {
            results_ = 0;
            printGrades(held_->first, held_->second);
        } else if (invocation_->command == Command::List && results_ == 0) {
            console_->print("No documents match.\n");
        }
    }

private:
    std::string heading(std::string_view title) { return (results_++ == 0 ? "" : "\n") + printable(title) + '\n'; }

    void printLabels(const std::string& id, const Classification& classification) {
        const std::string grade =
            classification.labels.empty() ? "" : fmt::format("{:.0f} %", 100 * classification.grades[0].probability);
        console_->print(fmt::format("{} {:>5}  {}\n", fitted(labelsText(classification.labels), classColumns), grade,
                                    printable(id)));
    }

    void printGrades(const std::string& id, const Classification& classification) {
        constexpr std::size_t barWidth = 30;
        std::string text = heading(id + ": " + labelsText(classification.labels));
        for (const auto& [name, probability] : classification.grades) {
            text += fmt::format("  {}  {} {:5.1f} %\n", fitted(name, classColumns), bar(probability, barWidth),
                                100 * probability);
        }
        console_->print(text);
    }

    Console* console_;
    const Invocation* invocation_;
    std::size_t results_ = 0;
    std::optional<std::pair<std::string, Classification>> held_;
};

} // namespace

std::unique_ptr<Output> makeTextOutput(Console& console, const Invocation& invocation) {
    return std::make_unique<TextOutput>(console, invocation);
}

} // namespace perigist::cli
