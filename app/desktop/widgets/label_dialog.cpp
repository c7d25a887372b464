#include "widgets/label_dialog.h"

#include "core/class_name.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

/// The first row stands for the typed name while no class has it.
constexpr int newRow = 0;

} // namespace

LabelDialog::LabelDialog(const OpenArchive& archive, const std::vector<std::string>& current,
                         const std::vector<Grade>& likeliest, bool canRestore, QWidget* parent)
    : QDialog(parent), typed_(named(new QLineEdit, "className")), list_(named(new QListWidget, "classChoices")),
      inquiry_(archive) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Correct the Class"));
    typed_->setPlaceholderText(tr("Find a class, or name a new one"));
    typed_->setAccessibleName(typed_->placeholderText());
    list_->setAccessibleName(tr("Classes"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    (new QListWidgetItem(list_))->setHidden(true);
    addClasses(current, true);
    for (const Grade& grade : likeliest) {
        addClasses({grade.name});
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* none = named(buttons->addButton(tr("&Unclassified"), QDialogButtonBox::ActionRole), "chooseNoClass");
    QPushButton* restore = named(buttons->addButton(tr("&Automatic"), QDialogButtonBox::ResetRole), "restoreLabels");
    restore->setToolTip(tr("Leave it to the classifier again"));
    restore->setVisible(canRestore);
    auto* column = new QVBoxLayout(this);
    column->addWidget(typed_);
    column->addWidget(list_);
    column->addWidget(plainLabel("", tr("Hold Ctrl to choose several. The classifier learns from your choice.")));
    column->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 66, fontMetrics().height() * 24);

    const auto take = [this] {
        std::vector<std::string> labels;
        for (const QListWidgetItem* item : list_->selectedItems()) {
            labels.push_back(item->data(Qt::UserRole).toString().toStdString());
        }
        if (!labels.empty()) {
            finish({.labels = labels});
        }
    };
    connect(typed_, &QLineEdit::textChanged, this, &LabelDialog::narrow);
    connect(list_, &QListWidget::itemDoubleClicked, this, take);
    connect(buttons, &QDialogButtonBox::accepted, this, take);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(none, &QPushButton::clicked, this, [this] { finish({.labels = std::vector<std::string>()}); });
    connect(restore, &QPushButton::clicked, this, [this] { finish({.restoreLabels = true}); });
    inquiry_.ask([](Explorer& explorer) { return explorer.classNames(); },
                 [this](const std::vector<std::string>& names) {
                     addClasses(names);
                     narrow();
                 });
}

void LabelDialog::addClasses(const std::vector<std::string>& names, bool chosen) {
    QSet<QString> listed;
    for (int row = newRow + 1; row < list_->count(); ++row) {
        listed << list_->item(row)->text();
    }
    for (const QString& name : toQStrings(names)) {
        if (!listed.contains(name)) {
            auto* item = new QListWidgetItem(name, list_);
            item->setData(Qt::UserRole, name);
            item->setSelected(chosen);
        }
    }
}

/// Typing chooses the class of that name, or else the first that holds it, or else a new one.
void LabelDialog::narrow() {
    const QString name =
        toQString(tidyClassName(typed_->text().normalized(QString::NormalizationForm_C).toStdString()));
    QListWidgetItem* exact = nullptr;
    QListWidgetItem* partial = nullptr;
    for (int row = list_->count() - 1; row > newRow; --row) {
        QListWidgetItem* item = list_->item(row);
        item->setHidden(!item->text().contains(name, Qt::CaseInsensitive));
        partial = item->isHidden() ? partial : item;
        exact = item->text().compare(name, Qt::CaseInsensitive) == 0 ? item : exact;
    }
    QListWidgetItem* added = list_->item(newRow);
    added->setText(tr("New class: %1").arg(name));
    added->setData(Qt::UserRole, name);
    added->setHidden(name.isEmpty() || exact != nullptr);
    if (!name.isEmpty()) {
        list_->setCurrentItem(exact != nullptr     ? exact
                              : partial != nullptr ? partial
                                                   : added,
                              QItemSelectionModel::ClearAndSelect);
    } else {
        added->setSelected(false);
    }
}

void LabelDialog::finish(const Correction& correction) {
    Q_EMIT corrected(correction);
    accept();
}

} // namespace perigist::desktop
