#include "words/preview_panel.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "widgets/evidence_text.h"
#include "widgets/source_text.h"
#include "wording.h"

#include <QTextBrowser>
#include <QVBoxLayout>

namespace perigist::desktop {

PreviewPanel::PreviewPanel(const OpenArchive& archive)
    : archive_(&archive), text_(named(new SourceText, "previewText")),
      result_(named(new QTextBrowser, "previewResult")), inquiry_(archive) {
    text_->setReadOnly(false);
    text_->setUndoRedoEnabled(true);
    text_->setPlaceholderText(tr("Type or paste any text."));
    result_->setOpenLinks(false);
    result_->document()->setDocumentMargin(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 0, 0);
    column->addWidget(titled(tr("Try a text"), text_), 1);
    column->addWidget(titled(tr("What the dictionaries make of it"), result_), 1);
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(150));
    connect(&pause_, &QTimer::timeout, this, &PreviewPanel::refresh);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        inquiry_.cancel();
        pause_.start();
    });
    connect(&inquiry_, &Inquiry::failed, result_, &QTextBrowser::setPlainText);
}

void PreviewPanel::setDraft(const DictionaryId& dictionary, const std::string& entries) {
    dictionary_ = dictionary;
    entries_ = entries;
    inquiry_.cancel();
    pause_.start();
}

void PreviewPanel::refresh() {
    const std::string text = text_->toPlainText().toStdString();
    inquiry_.run([archive = *archive_, dictionary = dictionary_, entries = entries_,
                  text](const std::stop_token&) { return previewWords(*archive.engine(), dictionary, entries, text); },
                 [this, text](const WordsPreview& preview) {
                     text_->adoptSource(text);
                     text_->markIntents(preview.intents.evidence);
                     display(preview);
                     Q_EMIT previewed(preview);
                 });
}

void PreviewPanel::display(const WordsPreview& preview) {
    result_->clear();
    if (preview.sentences.empty()) {
        return;
    }
    QTextCursor cursor(result_->document());
    const auto line = [&](const QString& text) {
        cursor.insertBlock({}, {});
        cursor.insertText(text, {});
    };
    const std::string& name = dictionary_.name;
    if (name == "intents" || name == "patterns") {
        writeHeading(cursor, tr("Intents"));
        writeEvidence(cursor, preview.intents);
    } else if (name == "topics") {
        writeHeading(cursor, tr("Starter topic"));
        line(labelsText(preview.topics));
    } else if (name == "abbreviations") {
        writeHeading(cursor, tr("Sentences"));
        std::ranges::for_each(preview.sentences,
                              [&](const std::string& sentence) { line("• " + toQString(sentence)); });
    } else {
        writeHeading(cursor, tr("Keywords"));
        line(toQStrings(preview.summary.keywords).join(", "));
        writeHeading(cursor, tr("Summary"));
        line(tr("Cue dictionary: %1. Cues found: %2.")
                 .arg(describe(preview.summary.domain), numberText(preview.summary.cuesFound)));
        for (const QuotedSentence& sentence : preview.summary.sentences) {
            line(tr("Rank %1, cues %2: %3")
                     .arg(QString::number(sentence.rank), QLocale().toString(sentence.scores.value().cues, 'f', 2),
                          toQString(sentence.text)));
        }
    }
    result_->moveCursor(QTextCursor::Start);
}

} // namespace perigist::desktop
