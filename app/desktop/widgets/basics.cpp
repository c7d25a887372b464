#include "widgets/basics.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

namespace perigist::desktop {

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = named(new QLabel, name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const char* name, const QString& text, double scale) {
    QLabel* label = plainLabel(name, text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* labelFor(QWidget* widget, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(widget);
    widget->setAccessibleName(QString(text).remove('&'));
    return label;
}

QToolButton* arrowButton(const char* name, Qt::ArrowType arrow, const QString& meaning, const QKeySequence& keys) {
    auto* button = named(new QToolButton, name);
    button->setArrowType(arrow);
    button->setShortcut(keys);
    button->setAccessibleName(meaning);
    button->setToolTip(meaning + " (" + keys.toString(QKeySequence::NativeText) + ')');
    return button;
}

QLabel* problemLabel(const char* name) {
    QLabel* label = headingLabel(name, {});
    label->setMargin(6);
    label->setStyleSheet("background: rgba(220, 70, 50, 50)");
    label->hide();
    return label;
}

void showProblemIn(QLabel& label, const QString& message) {
    label.setText(message);
    label.setVisible(!message.isEmpty());
}

QWidget* titled(const QString& title, QWidget* content) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(headingLabel("", title));
    column->addWidget(content, 1);
    content->setAccessibleName(title);
    return box;
}

QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({100 * leftPercent, 100 * (100 - leftPercent)}); // Only their ratio counts.
    return splitter;
}

void offerBan(QWidget* parent, const QString& phrase, const std::function<void(const QString&)>& chosen) {
    auto* menu = named(new QMenu(parent), "phraseMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QMenu::tr("&Ban \"%1\" for All Classes").arg(QString(phrase).replace('&', "&&")), parent,
                    [=] { chosen(phrase); });
    menu->popup(parent->underMouse() ? QCursor::pos() : parent->mapToGlobal(parent->rect().center()));
}

void confirmRemoval(QWidget* parent, const QString& question, const std::function<void()>& confirmed) {
    const QString consequence = QMessageBox::tr("This cannot be undone. The original files are not touched.");
    auto* box = new QMessageBox(QMessageBox::Warning, QMessageBox::tr("Remove from the Archive"), {},
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + consequence);
    QPushButton* remove =
        named(box->addButton(QMessageBox::tr("Remove"), QMessageBox::DestructiveRole), "confirmRemoval");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(remove, &QPushButton::clicked, parent, confirmed);
    box->open();
}

QDialogButtonBox* closingButtons(QDialog* dialog, const QString& title) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

bool isChoosingKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

QTextCharFormat colored(const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

QTextCharFormat linkTo(const QString& target, const QColor& color) {
    QTextCharFormat format = colored(color);
    format.setAnchor(true);
    format.setAnchorHref(target);
    return format;
}

} // namespace perigist::desktop
