#include "report_content.h"

#include "digest_wording.h"
#include "wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace perigist {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

/// About half a page. The numbers of all can be exported.
constexpr std::size_t mostClassBars = 24;

/// A class is never smaller than its subclasses, so what is left is still a tree.
std::vector<Shift> largestClasses(std::vector<Shift> classes) {
    const auto sizeOf = [](const Shift& one) { return one.now.part + one.before.part; };
    std::vector<Shift> kept = classes;
    std::ranges::stable_sort(kept, std::greater(), sizeOf);
    kept.resize(std::min(kept.size(), mostClassBars));
    std::erase_if(classes, [&](const Shift& one) { return !std::ranges::contains(kept, one.name, &Shift::name); });
    return classes;
}

void addIntroduction(const ReportContent& content, Page& page) {
    const Filter& filter = content.filter;
    page.heading(1, filter.period ? Report::tr("Digest: %1").arg(describe(*filter.period)) : Report::tr("Digest"));
    QStringList facts{documentsText(content.digest.counts.documents)};
    if (!filter.query.empty()) {
        facts << Report::tr("Search: %1").arg(toQString(filter.query));
    }
    for (const FilterPart& part : partsOf(filter)) {
        facts << part.text;
    }
    if (content.digest.options.approvedOnly) {
        facts << Report::tr("Approved summaries only");
    }
    page.paragraph(facts.join(" · "));
    const Digest& digest = content.digest;
    const auto noteOn = [](std::int64_t documents, const QString& text) {
        return documents == 0 ? QString() : text.arg(documentsText(documents));
    };
    for (const QString& text :
         {noteOn(filter.period ? digest.undated : 0, Report::tr("Left out: %1 without a date.")),
          overlappingText(digest), staleText(digest),
          noteOn(digest.counts.unjudged, Report::tr("Intents are unknown for %1 in other languages.")),
          content.comparison ? baselineText(*content.comparison) : QString(), standoutsText(digest.standouts)}) {
        if (!text.isEmpty()) {
            page.paragraph(text);
        }
    }
    if (!content.digest.keywords.empty()) {
        page.paragraph(Report::tr("Keywords: %1.").arg(toQStrings(content.digest.keywords).join(", ")));
    }
}

/// Returns the documents that it cites, in the order of their numbers.
std::vector<const DocumentHeader*> addSentences(const Digest& digest, Page& page) {
    std::vector<const DocumentHeader*> cited;
    for (const NamedCount* group = nullptr; const DigestSentence& sentence : digest.sentences) {
        if (digest.options.order == DigestOptions::Order::ByClass && (group == nullptr || *group != sentence.group)) {
            group = &sentence.group;
            page.heading(3, Report::tr("%1 (%2)").arg(classText(group->name), numberText(group->documents)));
        }
        if (cited.empty() || cited.back()->key != sentence.source.key) {
            cited.push_back(&sentence.source);
        }
        QStringList remarks{describe(sentence.source.date), echoesText(sentence, digest.sampled)};
        remarks.removeAll(QString());
        page.quotation(toQString(sentence.quoted.text), static_cast<int>(cited.size()), remarks.join("; "));
    }
    return cited;
}

void addCharts(const ReportContent& content, Page& page) {
    const auto section = [&](const QString& title, const std::vector<Bar>& bars) {
        if (!bars.empty()) {
            page.heading(2, title);
            page.bars(bars);
        }
    };
    if (const std::vector<Timeline::Bin>& bins = content.timeline.bins; bins.size() > 2) {
        page.heading(2, Report::tr("Documents over time"));
        page.timeline(content.timeline, content.colors,
                      describe(Period{bins.front().period.from, bins.back().period.to}));
    }
    const std::optional<Comparison>& comparison = content.comparison;
    const BreakdownShifts shifts =
        comparison ? BreakdownShifts{comparison->classes, comparison->intents} : asShifts(content.digest.counts);
    section(shifts.classes.size() > mostClassBars ? Report::tr("The largest classes") : Report::tr("Classes"),
            classBars(largestClasses(shifts.classes), content.colors));
    section(Report::tr("Intents"), intentBars(shifts.intents));
    if (comparison) {
        section(Report::tr("Rising phrases"), barsOf(comparison->rising, phraseColor()));
        section(Report::tr("New phrases"), barsOf(comparison->fresh, phraseColor()));
        section(Report::tr("Falling phrases"), barsOf(comparison->falling, phraseColor()));
        page.paragraph(Report::tr("Grey bars are for %1. An arrow marks a change that chance would give less than once "
                                  "in a hundred times.")
                           .arg(describe(comparison->baseline)));
    }
}

} // namespace

ReportContent gatherContent(Explorer& explorer, const Question& question) {
    return {question.filter, explorer.digest(question.filter, question.options),
            question.baseline ? std::optional(explorer.comparison(question.filter, *question.baseline)) : std::nullopt,
            explorer.timeline(question.filter), ClassColors(explorer.overview().counts)};
}

void layOutReport(const ReportContent& content, Page& page) {
    addIntroduction(content, page);
    if (content.digest.counts.documents == 0) {
        return;
    }
    page.heading(2, Report::tr("What was said"));
    if (content.digest.sentences.empty()) {
        page.paragraph(silenceText(content.digest));
    }
    const std::vector<const DocumentHeader*> cited = addSentences(content.digest, page);
    addCharts(content, page);
    page.heading(2, Report::tr("Sources"));
    page.paragraph(methodText(content.digest));
    for (int number = 1; const DocumentHeader* document : cited) {
        page.source(
            number++,
            QStringList{describe(document->date), toQString(document->caption), toQString(document->id)}.join(" · "));
    }
}

} // namespace perigist
