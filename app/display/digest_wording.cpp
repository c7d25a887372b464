#include "digest_wording.h"

#include "wording.h"

#include <QCoreApplication>

namespace perigist {
namespace {

struct DigestWording {
    Q_DECLARE_TR_FUNCTIONS(DigestWording)
};

} // namespace

QString describe(Period period) {
    const auto [from, to] = period;
    if (const Date whole{from, to}; whole.isDay() || whole == Date::monthOf(from) || whole == Date::yearOf(from)) {
        return describe(whole);
    }
    const bool inYears = Date::yearOf(from).first == from && Date::yearOf(to).last == to;
    const QString first = describe(inYears ? Date::yearOf(from) : Date{from, from});
    const QString last = describe(inYears ? Date::yearOf(to) : Date{to, to});
    if (from == earliestDay || to == latestDay) {
        return from == earliestDay ? DigestWording::tr("Up to %1").arg(last) : DigestWording::tr("From %1").arg(first);
    }
    return DigestWording::tr("%1 to %2").arg(first, last);
}

QString describe(CueDomain domain) {
    const PerDomain<QString> names{DigestWording::tr("General"), DigestWording::tr("Business"),
                                   DigestWording::tr("Science"), DigestWording::tr("Legal"),
                                   DigestWording::tr("Technical")};
    return names.at(static_cast<std::size_t>(domain));
}

QString describe(ReviewState state) {
    const std::array names{DigestWording::tr("Unreviewed"), DigestWording::tr("Approved"), DigestWording::tr("Flagged"),
                           DigestWording::tr("Stale")};
    return names.at(static_cast<std::size_t>(state));
}

QString classText(const std::string& name) {
    return name.empty() ? labelsText({}) : toQString(name);
}

QString standoutsText(const BreakdownShifts& standouts) {
    QStringList parts;
    const auto add = [&](const QString& name, const Shift& shift) {
        parts << DigestWording::tr("%1 (%2 against %3)")
                     .arg(name, percentText(shift.now.share()), percentText(shift.before.share()));
    };
    for (const Shift& shift : standouts.classes) {
        add(classText(shift.name), shift);
    }
    for (const Shift& shift : standouts.intents) {
        add(intentText(shift.name), shift);
    }
    return parts.isEmpty() ? QString() : DigestWording::tr("More than at other times: %1.").arg(parts.join(", "));
}

QString echoesText(const DigestSentence& sentence, bool sampled) {
    if (sentence.echoCount <= 1) {
        return sentence.echoCount == 0 ? QString() : DigestWording::tr("1 other makes the same point");
    }
    return (sampled ? DigestWording::tr("about %1 others make the same point")
                    : DigestWording::tr("%1 others make the same point"))
        .arg(numberText(sentence.echoCount));
}

QString overlappingText(const Digest& digest) {
    return digest.overlapping == 0
               ? QString()
               : DigestWording::tr("Left out: %1 dated by a month or year that lies only partly in the period.")
                     .arg(documentsText(digest.overlapping));
}

QString staleText(const Digest& digest) {
    return digest.counts.stale == 0
               ? QString()
               : DigestWording::tr("Results are out of date for %1.").arg(documentsText(digest.counts.stale));
}

QString silenceText(const Digest& digest) {
    return digest.options.approvedOnly
               ? DigestWording::tr("Only approved summaries are quoted, and none of these has one.")
               : DigestWording::tr("Nothing can be quoted: all of it is flagged or boilerplate.");
}

QString methodText(const Digest& digest) {
    const QString read = digest.options.approvedOnly ? DigestWording::tr("Approved summaries read: %1.")
                                                     : DigestWording::tr("Summaries read: %1.");
    const QString count = numberText(digest.summariesRead);
    return read.arg(digest.sampled ? DigestWording::tr("a sample of %1").arg(count) : count) + ' ' +
           DigestWording::tr("Cue dictionary: %1. Cues found: %2.")
               .arg(describe(digest.domain), numberText(digest.cuesFound));
}

QString baselineText(const Comparison& comparison) {
    return DigestWording::tr("Compared with %1 (%2).")
        .arg(describe(comparison.baseline), documentsText(comparison.documentsBefore));
}

QString changeText(const Shift& shift) {
    const QString arrow = !shift.isSignificant() ? "" : shift.significance() > 0 ? "▲ " : "▼ ";
    return arrow + DigestWording::tr("was %1").arg(finePercentText(shift.before.share()));
}

std::vector<FilterPart> partsOf(const Filter& filter) {
    std::vector<FilterPart> parts;
    const auto add = [&](const QString& text) -> Filter& {
        return parts.emplace_back(FilterPart{text, filter}).without;
    };
    const auto addIf = [&](auto member, const QString& text) {
        if (filter.*member != Filter().*member) {
            add(text).*member = Filter().*member;
        }
    };
    for (const std::string& name : filter.classes) {
        std::erase(add(DigestWording::tr("Class: %1").arg(toQString(name))).classes, name);
    }
    for (const std::string& name : filter.intents) {
        std::erase(add(DigestWording::tr("Intent: %1").arg(intentText(name))).intents, name);
    }
    for (const Field& field : filter.fields) {
        std::erase(add(DigestWording::tr("%1: %2").arg(toQString(field.name), toQString(field.value))).fields, field);
    }
    addIf(&Filter::language, languageText(filter.language));
    addIf(&Filter::unclassified, labelsText({}));
    addIf(&Filter::undated, describe(std::optional<Date>()));
    addIf(&Filter::folder, DigestWording::tr("Folder: %1").arg(toQString(filter.folder)));
    addIf(&Filter::source, DigestWording::tr("Source: %1").arg(toQString(filter.source)));
    addIf(&Filter::review, describe(filter.review.value_or(ReviewState())));
    addIf(&Filter::ids, DigestWording::tr("Chosen documents"));
    addIf(&Filter::keys, DigestWording::tr("Chosen documents"));
    return parts;
}

} // namespace perigist
