#include "train/try_panel.h"

#include "widgets/basics.h"
#include "widgets/explanation_view.h"
#include "widgets/source_text.h"
#include "wording.h"

#include <QLabel>
#include <QVBoxLayout>

namespace perigist::desktop {

TryPanel::TryPanel(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors)
    : archive_(&archive), text_(named(new SourceText, "triedText")), answer_(headingLabel("triedAnswer", {}, 1.15)),
      explanation_(new ExplanationView(colors, *text_)), inquiry_(archive) {
    text_->setReadOnly(false);
    text_->setUndoRedoEnabled(true);
    text_->setPlaceholderText(tr("Type or paste any text."));
    auto* column = new QVBoxLayout(this);
    column->addWidget(answer_);
    column->addWidget(sideBySide(text_, explanation_, 55), 1);
    connect(text_, &QPlainTextEdit::textChanged, this, &TryPanel::classify);
    connect(explanation_, &ExplanationView::banChosen, &teacher, &Teacher::ban);
    connect(&inquiry_, &Inquiry::failed, answer_, &QLabel::setText);
}

void TryPanel::classify() {
    const std::string text = text_->toPlainText().toStdString();
    if (text_->toPlainText().trimmed().isEmpty()) {
        inquiry_.cancel();
        answer_->setText(tr("There is no text yet"));
        explanation_->setResult({});
        return;
    }
    inquiry_.run(
        [archive = *archive_, text](const std::stop_token& stop) {
            return classifyTyped(*archive.engine(), archive.path, text, {stop});
        },
        [this, text](const ExplainedClassification& result) {
            answer_->setText(labelsText(result.labels));
            text_->adoptSource(text);
            explanation_->setResult(result);
        });
}

} // namespace perigist::desktop
