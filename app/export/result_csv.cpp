#include "result_csv.h"

#include "core/strings.h"
#include "text/unicode.h"

#include <format>

namespace perigist {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string countRow(std::string_view kind, const std::string& name, double documents, double share) {
    return std::format("{},{},{:.10g},{:.4f}", kind, csvCell(name), documents, share);
}

std::string countRow(std::string_view kind, const std::string& name, Proportion count) {
    return countRow(name.empty() && kind == "class" ? "unclassified" : kind, name, static_cast<double>(count.part),
                    count.share());
}

std::string breakdownRows(const Breakdown& counts) {
    std::string rows =
        "kind,name,documents,share\r\n" + countRow("all", {}, {counts.documents, counts.documents}) + "\r\n";
    std::vector<NamedCount> classes = counts.classes;
    classes.push_back({{}, counts.unclassified});
    for (const auto& [kind, list] :
         {std::pair("class", std::span<const NamedCount>(classes)), std::pair("intent", std::span(counts.intents))}) {
        for (const NamedCount& one : list) {
            rows += countRow(kind, one.name, {one.documents, counts.documents}) + "\r\n";
        }
    }
    return rows;
}

std::string comparisonRows(const Comparison& comparison) {
    const std::vector<Shift> all{
        {{}, {comparison.documents, comparison.documents}, {comparison.documentsBefore, comparison.documentsBefore}}};
    std::string rows = "kind,name,documents,share,baseline_documents,baseline_share,p\r\n";
    for (const auto& [kind, list] : {std::pair("all", &all), std::pair("class", &comparison.classes),
                                     std::pair("intent", &comparison.intents), std::pair("rising", &comparison.rising),
                                     std::pair("new", &comparison.fresh), std::pair("falling", &comparison.falling)}) {
        for (const Shift& one : *list) {
            rows += std::format("{},{},{:.4f},{:.3g}\r\n", countRow(kind, one.name, one.now), one.before.part,
                                one.before.share(), one.chance());
        }
    }
    return rows;
}

} // namespace

std::string csvCell(std::string_view text) {
    const char32_t first = characterAt(text, skipSpace(text, 0));
    std::string cell = std::u32string_view(U"=+-@＝＋－＠").find(first) == std::u32string_view::npos ? "\"" : "\"'";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

std::string documentsCsvHeader() {
    return std::string(byteOrderMark) + "id,date,title,labels,intents,review\r\n";
}

std::string csvRow(const DocumentHeader& document) {
    return std::format("{},{},{},{},{},{}\r\n", csvCell(document.id), document.date ? document.date->iso() : "",
                       csvCell(document.caption), csvCell(joined(document.labels, "; ")),
                       csvCell(document.judged ? joined(document.intents, "; ") : "(unknown)"),
                       nameOf(document.review));
}

std::string numbersCsv(const Digest& digest, const std::optional<Comparison>& comparison, const Timeline& timeline) {
    std::string text =
        std::string(byteOrderMark) + (comparison ? comparisonRows(*comparison) : breakdownRows(digest.counts));
    for (const Timeline::Bin& bin : timeline.bins) {
        text += countRow(stepNames.at(static_cast<std::size_t>(timeline.step)),
                         Date{bin.period.from, bin.period.from}.iso(), bin.total(), bin.share());
        text += comparison ? ",,,\r\n" : "\r\n";
    }
    return text;
}

} // namespace perigist
