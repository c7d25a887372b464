#pragma once

#include <QWidget>

class QAction;
class QLabel;

namespace perigist::desktop {

/// Shown while the archive has no documents: what the product is for, and the ways to start.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button, with its status tip as the description.
    explicit WelcomePage(const QList<QAction*>& actions);

    void setState(const QString& text);

private:
    QLabel* state_;
};

} // namespace perigist::desktop
