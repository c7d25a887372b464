#include "wording.h"

#include "intent/intent.h"

#include <QCoreApplication>
#include <QLocale>
#include <unicode/locid.h>

#include <algorithm>

namespace perigist {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

constexpr qint64 julianDayOf1970 = 2'440'588;

} // namespace

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), toQString);
    return list;
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdString();
}

std::vector<std::string> toPathStrings(const QStringList& paths) {
    std::vector<std::string> strings;
    strings.reserve(paths.size());
    for (const QString& path : paths) {
        strings.push_back(toPath(path).string());
    }
    return strings;
}

QDate toQDate(Day day) {
    return QDate::fromJulianDay(julianDayOf1970 + day);
}

Day toDay(QDate date) {
    return static_cast<Day>(date.toJulianDay() - julianDayOf1970);
}

QString describe(const Problem& problem) {
    return toQString(problem.message(
        [](Fault fault) { return QCoreApplication::translate("Engine", wording(fault)).toStdString(); }));
}

QString describe(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Wording::tr("There is not enough memory.");
    }
    const auto* known = dynamic_cast<const Error*>(&error);
    const QString text = known != nullptr ? describe(known->problem()) : toQString(error.what());
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString describe(const Progress& progress) {
    switch (progress.stage) {
    case Stage::Waiting:
        return Wording::tr("Waiting for another job on this archive");
    case Stage::Finding:
        return Wording::tr("Finding files: %1").arg(numberText(progress.items));
    case Stage::Reading:
        return Wording::tr("Reading examples: %1").arg(numberText(progress.items));
    case Stage::Importing:
        return Wording::tr("Importing: %1").arg(documentsText(progress.items));
    case Stage::Learning:
        return Wording::tr("Learning the classes");
    case Stage::Evaluating:
        return Wording::tr("Testing the classes on their examples");
    case Stage::Reclassifying:
        return Wording::tr("Updating: %1").arg(documentsText(progress.items));
    case Stage::Removing:
        return Wording::tr("Removing: %1").arg(documentsText(progress.items));
    case Stage::Purging:
        return Wording::tr("Clearing the removed text from the archive");
    case Stage::Checking:
        return Wording::tr("Checking the archive");
    case Stage::Copying:
        return Wording::tr("Copying the archive");
    }
    return {};
}

QString describe(const std::optional<Date>& date) {
    if (!date) {
        return Wording::tr("Undated");
    }
    const QString wide = date->isYear() ? Wording::tr("yyyy") : Wording::tr("MMMM yyyy");
    return QLocale().toString(toQDate(date->first), date->isDay() ? Wording::tr("d MMM yyyy") : wide);
}

QString describe(const FoundDate& found) {
    const QString text = found.ambiguous ? Wording::tr("%1 (%2; day and month are ambiguous)") : Wording::tr("%1 (%2)");
    return text.arg(describe(found.date), QCoreApplication::translate("Engine", nameOf(found.origin)));
}

QString numberText(std::int64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would leave out the separators.
    return locale.toString(static_cast<qlonglong>(number));
}

QString percentText(double share) {
    const double percent = 100 * share;
    return Wording::tr("%1 %").arg(percent > 0 && percent < 0.5 ? "< 1" : QLocale().toString(percent, 'f', 0));
}

QString finePercentText(double share) {
    return Wording::tr("%1 %").arg(QLocale().toString(100 * share, 'f', 1));
}

QString documentsText(std::int64_t count) {
    return count <= 1 ? (count == 0 ? Wording::tr("0 documents") : Wording::tr("1 document"))
                      : Wording::tr("%1 documents").arg(numberText(count));
}

QString intentText(std::string_view name) {
    const std::array<QString, intentNames.size()> texts{Wording::tr("Purchase"),  Wording::tr("Quit"),
                                                        Wording::tr("Recommend"), Wording::tr("Warn"),
                                                        Wording::tr("Praise"),    Wording::tr("Complain")};
    const auto* found = std::ranges::find(intentNames, name);
    return found == intentNames.end() ? toQString(name) : texts.at(found - intentNames.begin());
}

QString intentsText(const std::vector<std::string>& names, bool judged, bool sayNone) {
    if (!judged || (sayNone && names.empty())) {
        return judged ? Wording::tr("None") : Wording::tr("Unknown in this language");
    }
    QStringList texts;
    std::ranges::transform(names, std::back_inserter(texts), intentText);
    return texts.join(", ");
}

QString labelsText(const std::vector<std::string>& labels) {
    return labels.empty() ? Wording::tr("Unclassified") : toQStrings(labels).join(", ");
}

QString languageText(std::string_view code) {
    if (code.empty() || code == undeterminedLanguage) {
        return Wording::tr("Language unknown");
    }
    icu::UnicodeString name;
    icu::Locale(std::string(code).c_str())
        .getDisplayLanguage(icu::Locale(QLocale().bcp47Name().toLatin1().constData()), name);
    return QString::fromUtf16(name.getBuffer(), name.length());
}

} // namespace perigist
