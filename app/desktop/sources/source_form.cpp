#include "sources/source_form.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace perigist::desktop {

SourceForm::SourceForm()
    : dateOrder_(named(new QComboBox, "dateOrder")), encoding_(new QLineEdit), skip_(named(new QLineEdit, "skip")),
      ocr_(new QCheckBox(tr("Read scans and pictures (OCR)"))),
      rows_(new QCheckBox(tr("Each spreadsheet row is a document"))),
      keepLabels_(new QCheckBox(tr("Use records' labels as classes"))) {
    dateOrder_->addItems(
        {tr("Tell from the dates"), tr("Day first: 31/12"), tr("Month first: 12/31")}); // As DateOrder.
    encoding_->setPlaceholderText(tr("Detect"));
    skip_->setToolTip(tr("Patterns such as *.log or drafts/*, with semicolons between them"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    form->addRow(tr("Date order"), dateOrder_);
    form->addRow(tr("Encoding"), encoding_);
    form->addRow(tr("Skip"), skip_);
    const QStringList titles{tr("Id column"), tr("Text column"), tr("Title column"), tr("Date column"),
                             tr("Label column")};
    for (int role = 0; QLineEdit*& column : columns_) {
        column = new QLineEdit;
        column->setPlaceholderText(tr("Detect"));
        form->addRow(titles.at(role++), column);
    }
    for (QCheckBox* box : {ocr_, rows_, keepLabels_}) {
        form->addRow(box);
    }
}

void SourceForm::setSource(const Source& source) {
    if (source.name == shown_.name && source.options == shown_.options && source.keepLabels == shown_.keepLabels) {
        return;
    }
    shown_ = source;
    const ReadOptions& options = source.options;
    dateOrder_->setCurrentIndex(static_cast<int>(options.dateOrder));
    encoding_->setText(toQString(options.encoding));
    skip_->setText(toQStrings(options.skip).join("; "));
    ocr_->setChecked(options.ocr);
    rows_->setChecked(options.sheetRows);
    keepLabels_->setChecked(source.keepLabels);
    for (std::size_t role = 0; role < columns_.size(); ++role) {
        columns_.at(role)->setText(toQString(options.columns.at(role)));
    }
}

SourceChanges SourceForm::changes() const {
    SourceChanges changes{.dateOrder = static_cast<DateOrder>(dateOrder_->currentIndex()),
                          .encoding = encoding_->text().trimmed().toStdString(),
                          .ocr = ocr_->isChecked(),
                          .sheetRows = rows_->isChecked(),
                          .skip = std::vector<std::string>(),
                          .hidden = true, // The field lists the usual patterns too.

                          .keepLabels = keepLabels_->isChecked()};
    for (const QString& pattern : skip_->text().split(';')) {
        if (!pattern.trimmed().isEmpty()) {
            changes.skip->push_back(pattern.trimmed().toStdString());
        }
    }
    for (std::size_t role = 0; role < columns_.size(); ++role) {
        changes.columns.at(role) = columns_.at(role)->text().trimmed().toStdString();
    }
    return changes;
}

} // namespace perigist::desktop
