#include "bench_output.h"
#include "class_json.h"
#include "intent_output.h"
#include "result_json.h"
#include "review_text.h"

namespace perigist::cli {
namespace {

using cli::toJson;

Json toJson(const std::vector<Notice>& refusals) {
    return arrayOf(refusals, [](const Notice& one) { return Json{{"id", one.id}, {"reason", one.problem.message()}}; });
}

Json toJson(const std::vector<FoundDate>& dates) {
    return arrayOf(dates, [](const FoundDate& one) {
        Json json{{"date", one.date.iso()}, {"origin", nameOf(one.origin)}};
        if (one.ambiguous) {
            json["ambiguous"] = true;
        }
        return json;
    });
}

Json toJson(const std::vector<Field>& fields) {
    return arrayOf(fields, [](const Field& one) { return Json{{"name", one.name}, {"value", one.value}}; });
}

Json toJson(const Readability& readability) {
    return {{"reading_seconds", readability.seconds}, {"lix", readability.lix ? Json(*readability.lix) : Json()}};
}

class JsonOutput final : public Output {
public:
    JsonOutput(Console& console, const Invocation& invocation)
        : console_(&console), verbose_(invocation.verbose), hasBy_(!invocation.by.empty()),
          explains_(invocation.explains) {}

    void print(const TrainReport& report, const std::vector<Notice>& refusals) override {
        line({{"examples", report.sizes.examples},
              {"classes", report.sizes.classes.size()},
              {"method", nameOrNull(report.method)},
              {"recipe", nameOrNull(report.recipe)},
              {"sizes", toJson(report.sizes)},
              {"reclassified", report.reclassified},
              {"refused", toJson(refusals)}});
    }

    void print(const ClassListing& listing) override { line(toJson(listing)); }
    void print(const BenchReport& report) override { line(benchJson(report)); }
    void print(const EvaluationReport& report) override { line(toJson(report)); }

    void print(const DoubtfulDocument& document) override {
        Json json = toJson(document.header);
        json["classes"] = toJson(document.grades);
        line(json);
    }

    void print(const ImportReport& report, const std::vector<Notice>& refusals) override {
        line({{"found", report.found()},
              {"added", report.added},
              {"updated", report.updated},
              {"unchanged", report.unchanged},
              {"duplicates", report.duplicates},
              {"refused", toJson(refusals)},
              {"moved", report.moved},
              {"skipped", report.skipped},
              {"offline", report.offline}});
    }

    void printCount(const std::string& done, std::int64_t documents) override { line({{done, documents}}); }

    void print(const SourceState& state) override {
        const Source& source = state.source;
        const ReadOptions& options = source.options;
        line({{"name", source.name},
              {"paths", source.roots},
              {"watched", source.watched},
              {"documents", state.documents},
              {"added", state.added},
              {"updated", state.updated},
              {"refused", state.refused},
              {"skipped", state.skipped},
              {"offline", state.offline},
              {"date_order", nameOf(options.dateOrder)},
              {"encoding", options.encoding},
              {"ocr", options.ocr},
              {"rows", options.sheetRows},
              {"skip", options.skip}});
    }

    void print(const FileNote& note) override {
        line({{"id", note.id},
              {"status", nameOf(note.kind)},
              {"reason", note.problem ? Json(note.problem->message()) : Json()}});
    }

    void print(const DocumentHeader& document) override { line(toJson(document)); }

    void print(const StoredDocument& stored, const QuotedSummary& summary,
               const std::vector<DocumentHeader>& similar) override {
        Json json = toJson(stored.header);
        json.update({{"language", stored.language},
                     {"dates", toJson(stored.document.dates)},
                     {"paths", stored.paths},
                     {"fields", toJson(stored.document.fields)},
                     {"classes", toJson(stored.grades)},
                     {"keywords", summary.keywords},
                     {"sentences",
                      arrayOf(summary.sentences, [this](const QuotedSentence& one) { return toJson(one, verbose_); })},
                     {"similar", arrayOf(similar, [](const DocumentHeader& one) { return one.id; })},
                     {"text", stored.document.text}});
        json.update(toJson(summary.readability));
        line(json);
    }

    void print(const Digest& digest, const std::vector<NamedCount>& byField) override {
        Json json = toJson(digest, verbose_);
        if (hasBy_) {
            json["by"] = arrayOf(byField, [](const NamedCount& one) { return toJson(one); });
        }
        line(json);
    }

    void print(const Comparison& comparison) override { line(toJson(comparison)); }

    void print(const Timeline& trend) override {
        for (const Timeline::Bin& bin : trend.bins) {
            line(toJson(bin));
        }
    }

    void print(const ReviewSheet& sheet) override {
        Json json = toJson(sheet.stored.header);
        const std::optional<Review>& review = sheet.stored.review;
        json.update({{"edited", sheet.edited},
                     {"reviewer", review ? Json(review->reviewer) : Json()},
                     {"reviewed", review ? Json(timeText(review->time)) : Json()},
                     {"note", review ? review->note : ""},
                     {"sentences", Json::array()}});
        for (std::size_t number = 1; const SheetSentence& one : sheet.sentences) {
            if (one.chosen || verbose_) {
                json["sentences"].push_back({{"number", number},
                                             {"text", sheet.textOf(one)},
                                             {"chosen", one.chosen},
                                             {"boilerplate", one.boilerplate},
                                             {"rank", one.rank > 0 ? Json(one.rank) : Json()},
                                             {"scores", one.rank > 0 ? toJson(one.scores) : Json()}});
            }
            ++number;
        }
        line(json);
    }

    void print(const CheckReport& report) override {
        const auto message = [](const Problem& problem) { return problem.message(); };
        line({{"ok", report.problems.empty()},
              {"problems", arrayOf(report.problems, message)},
              {"repaired", arrayOf(report.repaired, message)}});
    }

    void printBoilerplate(const std::vector<std::string>& sentences) override {
        for (const std::string& sentence : sentences) {
            line({{"text", sentence}});
        }
    }

    void printRefused(const std::string& id, const Problem& reason) override {
        line({{"id", id}, {"refused", reason.message()}});
    }

    void print(const std::string& id, const ExplainedClassification& classification) override {
        Json json{{"id", id}, {"labels", classification.labels}, {"classes", toJson(classification.grades)}};
        if (explains_) {
            json["explanations"] = toJson(classification.explanations);
        }
        line(json);
    }

    void print(const std::string& id, const QuotedSummary& summary) override {
        const auto sentence = [this](const QuotedSentence& one) { return toJson(one, verbose_); };
        Json json{{"id", id}, {"keywords", summary.keywords}, {"sentences", arrayOf(summary.sentences, sentence)}};
        json.update(toJson(summary.readability));
        json["cues"] = cuesJson(summary.domain, summary.cuesFound);
        line(json);
    }

    void print(const std::string& id, const ExplainedIntents& found) override {
        line(intentsJson(id, found, explains_));
    }

    void printFilter(const std::string& name, const std::string& options) override {
        line({{"name", name}, {"options", options}});
    }

    void printWords(const std::string& dictionary, const std::string& entries) override {
        line({{"dictionary", dictionary}, {"entries", entries}});
    }

    void print(const Customs& customs, const std::vector<std::string>& intents) override {
        line({{"method", nameOf(customs.intentMethod)},
              {"svm_trained", !customs.intentModel.empty()},
              {"intents", intents}});
    }

    void print(const DetectorResult& result) override { line(toJson(result)); }

    void print(const std::vector<Suggestion>& suggestions) override {
        for (const Suggestion& one : suggestions) {
            line(toJson(one));
        }
    }

    void print(const std::string& id, const Extraction& extraction) override {
        const Document& document = extraction.document;
        line({{"id", id},
              {"title", nameOrNull(document.title)},
              {"language", extraction.language},
              {"date", toJson(document.date())},
              {"dates", toJson(document.dates)},
              {"text", document.text},
              {"sentences", extraction.sentences},
              {"fields", toJson(document.fields)}});
    }

private:
    void line(const Json& json) { console_->print(lineOf(json)); }

    Console* console_;
    bool verbose_;
    bool hasBy_;
    bool explains_;
};

} // namespace

std::unique_ptr<Output> makeJsonOutput(Console& console, const Invocation& invocation) {
    return std::make_unique<JsonOutput>(console, invocation);
}

} // namespace perigist::cli
