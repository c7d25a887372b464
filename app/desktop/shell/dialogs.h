#pragma once

#include <filesystem>
#include <functional>

class QWidget;

namespace perigist::desktop {

/// Calls `restyled` after each change of the palette.
void showSettings(QWidget* parent, const std::function<void()>& restyled);
/// The pages of the manual, from a folder of Markdown files.
void showManual(QWidget* parent, const std::filesystem::path& folder);
void showAbout(QWidget* parent);

} // namespace perigist::desktop
