#pragma once

// The language and the palette, which are the user's settings and not an archive's.

#include <QString>

#include <filesystem>

namespace perigist::desktop {

enum class Theme : std::uint8_t { System, Light, Dark };

/// The setting "language": "en", "fr" or "de", or else the system's. It also sets how dates and numbers are written.
/// Call it before any window is made.
void useLanguage(const std::filesystem::path& dataFolder, const QString& code);

/// The setting "theme".
void useTheme(Theme theme);

} // namespace perigist::desktop
