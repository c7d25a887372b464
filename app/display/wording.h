#pragma once

// The engine's values as the window shows them, in the user's language and locale.

#include "core/job_control.h"
#include "dates/date.h"

#include <QDate>
#include <QString>

#include <filesystem>

namespace perigist {

[[nodiscard]] QString toQString(std::string_view text);
[[nodiscard]] QStringList toQStrings(const std::vector<std::string>& texts);
[[nodiscard]] std::filesystem::path toPath(const QString& path);
[[nodiscard]] std::vector<std::string> toPathStrings(const QStringList& paths);
[[nodiscard]] QDate toQDate(Day day);
[[nodiscard]] Day toDay(QDate date);

[[nodiscard]] QString describe(const Problem& problem);
/// A whole sentence.
[[nodiscard]] QString describe(const std::exception& error);
[[nodiscard]] QString describe(const Progress& progress);
[[nodiscard]] QString describe(const std::optional<Date>& date);
/// With where it came from.
[[nodiscard]] QString describe(const FoundDate& found);

[[nodiscard]] QString numberText(std::int64_t number);
[[nodiscard]] QString percentText(double share);
/// With one decimal.
[[nodiscard]] QString finePercentText(double share);
[[nodiscard]] QString documentsText(std::int64_t count);
[[nodiscard]] QString intentText(std::string_view name);
/// Says so if they are not known, and with `sayNone` also if there are none.
[[nodiscard]] QString intentsText(const std::vector<std::string>& names, bool judged, bool sayNone = false);
[[nodiscard]] QString labelsText(const std::vector<std::string>& labels);
[[nodiscard]] QString languageText(std::string_view code);

} // namespace perigist
