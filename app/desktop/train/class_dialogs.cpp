#include "train/class_dialogs.h"

#include "train/class_tree.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

struct ClassDialogs {
    Q_DECLARE_TR_FUNCTIONS(ClassDialogs)
};

QDialog* openDialog(QWidget* parent, const QString& action, const QString& text, QWidget* content) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(action);
    dialog->setMinimumWidth(parent->fontMetrics().averageCharWidth() * 70);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = named(buttons->addButton(action, QDialogButtonBox::AcceptRole), "confirm");
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel("question", text));
    column->addWidget(content, 1);
    column->addWidget(buttons);
    confirm->setDefault(true); // Only a button that is in the dialog already can be its default.
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
    return dialog;
}

} // namespace

void confirmTraining(QWidget* parent, const ClassSizes& sizes, const std::function<void()>& confirmed) {
    auto* tree = named(new ClassTree(true), "previewTree");
    tree->setClasses(sizes);
    tree->setMinimumSize(parent->fontMetrics().averageCharWidth() * 96, parent->fontMetrics().height() * 22);
    QString text = ClassDialogs::tr("Classes: %1. Examples: %2.")
                       .arg(numberText(std::ssize(sizes.classes)), numberText(sizes.examples));
    if (sizes.withSeveral > 0) {
        text += ' ' + ClassDialogs::tr("In more than one class: %1.").arg(numberText(sizes.withSeveral));
    }
    QDialog* dialog = openDialog(parent, ClassDialogs::tr("Train"), text, tree);
    QObject::connect(dialog, &QDialog::accepted, parent, confirmed);
}

void completeChange(QWidget* parent, const ClassChange& change, const std::vector<std::string>& allClasses,
                    const std::function<void(const ClassChange&)>& completed) {
    using enum ClassChange::Kind;
    const QString names = toQStrings(change.classes).join(", ");
    if (change.kind == Delete) {
        confirmRemoval(parent, ClassDialogs::tr("Delete %1, with all examples and subclasses?").arg(names),
                       [=] { completed(change); });
        return;
    }
    auto* target = named(new QComboBox, "classTarget");
    target->setEditable(true);
    target->setAccessibleName(ClassDialogs::tr("Name"));
    target->setCompleter(nullptr); // It would turn a new name into the class that starts alike.
    if (change.kind != Rename) {
        target->addItems(toQStrings(allClasses));
    }
    const bool keepsName = change.kind == Rename || (change.kind == Merge && change.classes.size() > 1);
    target->setEditText(keepsName ? toQString(change.classes[0]) : QString());
    target->lineEdit()->selectAll();
    const std::array actions{ClassDialogs::tr("Rename"), ClassDialogs::tr("Merge"), ClassDialogs::tr("Move")};
    const std::array questions{ClassDialogs::tr("Rename %1 to:"), ClassDialogs::tr("Merge %1 into the class:"),
                               ClassDialogs::tr("Move %1 under this class, or to the top if it is left empty:")};
    const auto kind = static_cast<std::size_t>(change.kind);
    const QDialog* dialog = openDialog(parent, actions.at(kind), questions.at(kind).arg(names), target);
    target->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        completed({change.kind, change.classes,
                   target->currentText().normalized(QString::NormalizationForm_C).toStdString()});
    });
}

} // namespace perigist::desktop
