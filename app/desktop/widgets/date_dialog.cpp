#include "widgets/date_dialog.h"

#include "dates/written_date.h"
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

std::optional<Date> typedDate(const QString& text) {
    const std::optional<WrittenDate> written = readDate(text.toStdString());
    return written && !written->monthFirst ? std::optional(written->date) : std::nullopt;
}

} // namespace

DateDialog::DateDialog(const Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Correct the Date"));
    auto* found = named(new QListWidget, "foundDates");
    for (const FoundDate& one : document.dates) {
        (new QListWidgetItem(describe(one), found))->setData(Qt::UserRole, toQString(one.date.iso()));
    }
    auto* typed = named(new QLineEdit, "typedDate");
    auto* meaning = plainLabel("dateMeaning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = named(buttons->button(QDialogButtonBox::Save), "saveDate");
    QPushButton* restore =
        named(buttons->addButton(tr("Undo the Correction"), QDialogButtonBox::ResetRole), "restoreDate");
    restore->setVisible(!document.dates.empty() && document.dates[0].origin == DateOrigin::Correction);
    auto* column = new QVBoxLayout(this);
    column->addWidget(titled(tr("Dates that were found"), found));
    column->addWidget(titled(tr("Date"), typed));
    column->addWidget(meaning);
    column->addWidget(buttons);
    resize(420, 320);

    const auto explain = [=](const QString& text) {
        const std::optional<Date> date = typedDate(text);
        save->setEnabled(date.has_value());
        meaning->setText(date ? describe(date) : tr("Type a day, month or year: 2024-03-31, March 2024 or 2024."));
    };
    const auto finish = [this](const Correction& correction) {
        Q_EMIT corrected(correction);
        accept();
    };
    connect(typed, &QLineEdit::textChanged, this, explain);
    connect(found, &QListWidget::currentItemChanged, typed, [=](const QListWidgetItem* item) {
        if (item != nullptr) {
            typed->setText(item->data(Qt::UserRole).toString());
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [=] { finish({.date = typedDate(typed->text())}); });
    connect(restore, &QPushButton::clicked, this, [=] { finish({.restoreDate = true}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    explain({});
    typed->setText(document.date() ? toQString(document.date()->iso()) : "");
    typed->selectAll();
    typed->setFocus();
}

} // namespace perigist::desktop
