#pragma once

#include "shades.h"

#include <QString>
#include <QTextCharFormat>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QKeyEvent;
class QLabel;

class QKeySequence;
class QToolButton;
class QWidget;

namespace perigist::desktop {

/// Gives a widget the name that tests find it by.
template <typename Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

/// A label that wraps and never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const char* name, const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const char* name, const QString& text, double scale = 1);

/// A label whose shortcut goes to a widget, which also takes it as its accessible name.
[[nodiscard]] QLabel* labelFor(QWidget* widget, const QString& text);
[[nodiscard]] QToolButton* arrowButton(const char* name, Qt::ArrowType arrow, const QString& meaning,
                                       const QKeySequence& keys);

/// A banner for what went wrong. It is hidden while it has no text.
[[nodiscard]] QLabel* problemLabel(const char* name);
void showProblemIn(QLabel& label, const QString& message);

/// A heading above a widget, which also takes it as its accessible name.
[[nodiscard]] QWidget* titled(const QString& title, QWidget* content);

/// A splitter that at first gives this much of its width to the left widget.
[[nodiscard]] QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent);

/// Pops up a menu at the pointer, and calls `chosen` if the user bans the phrase.
void offerBan(QWidget* parent, const QString& phrase, const std::function<void(const QString&)>& chosen);

/// Asks before something is removed for good, and calls `confirmed` on a yes.
void confirmRemoval(QWidget* parent, const QString& question, const std::function<void()>& confirmed);

/// Gives a dialog its title, and makes it delete itself when these close it.
[[nodiscard]] QDialogButtonBox* closingButtons(QDialog* dialog, const QString& title);

/// Tooltips read markup wherever they find some, so text has to be escaped.
[[nodiscard]] QString plainToolTip(const QString& text);

[[nodiscard]] bool isChoosingKey(const QKeyEvent& event);

[[nodiscard]] QTextCharFormat colored(const QColor& color);
[[nodiscard]] QTextCharFormat linkTo(const QString& target, const QColor& color);

} // namespace perigist::desktop
