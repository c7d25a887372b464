#pragma once

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace perigist::desktop {

/// The list of pages at the side of the window, and the chosen page beside it. Ctrl and a digit choose one.
class PageSwitcher : public QWidget {
    Q_OBJECT

public:
    PageSwitcher();

    void addPage(const QString& name, QWidget* page);
    void showPage(QWidget* page);

private:
    QListWidget* names_;
    QStackedWidget* stack_;
};

} // namespace perigist::desktop
