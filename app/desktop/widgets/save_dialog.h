#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace perigist::desktop {

/// Formats are name filters with one extension each, such as "PDF (*.pdf)". A name without one gets the chosen one's.
/// The title may be the text of a menu entry.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& formats,
                    const std::function<void(const QString&)>& chosen);

} // namespace perigist::desktop
