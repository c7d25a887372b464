#include "welcome_page.h"

#include "widgets/basics.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QLabel>
#include <QVBoxLayout>

namespace perigist::desktop {

WelcomePage::WelcomePage(const QList<QAction*>& actions) : state_(plainLabel("archiveState")) {
    auto* content = new QWidget;
    content->setFixedWidth(fontMetrics().averageCharWidth() * 84);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(headingLabel("", tr("See what your documents were about in any period"), 1.6));
    column->addWidget(state_);
    column->addSpacing(10);
    for (QAction* action : actions) {
        auto* button = new QCommandLinkButton(action->iconText(), action->statusTip());
        button->setObjectName(action->objectName() + "Button");
        button->setIcon(action->icon());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        column->addWidget(button);
    }
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(content);
}

void WelcomePage::setState(const QString& text) {
    state_->setText(text);
}

} // namespace perigist::desktop
