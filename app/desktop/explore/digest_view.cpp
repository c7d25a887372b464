#include "explore/digest_view.h"

#include "text/unicode.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QScrollBar>
#include <QTextTable>

namespace perigist::desktop {

DigestView::DigestView(const ClassColors& colors) : colors_(&colors) {
    setAccessibleName(tr("Digest"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(14);
    document()->setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this, &DigestView::follow);
}

// All text goes in through a cursor, which never reads markup.
void DigestView::setDigest(const Digest& digest, const Filter& filter) {
    const int scrolled = std::exchange(shownFor_, filter) == filter ? verticalScrollBar()->value() : 0;
    sentences_ = digest.sentences;
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    heading.setFontPointSize(font().pointSizeF() * 1.25);
    cursor.insertText(documentsText(digest.counts.documents), heading);
    writeNotes(cursor, digest, filter);
    if (!sentences_.empty()) {
        writeSentences(cursor);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void DigestView::writeNotes(QTextCursor& cursor, const Digest& digest, const Filter& filter) const {
    const QTextCharFormat quiet = colored(quietText(palette()));
    const QColor link = palette().color(QPalette::Link);
    if (digest.undated > 0 && !filter.undated) {
        const QString text = filter.period ? tr("%1 more without a date") : tr("%1 of them without a date");
        cursor.insertText("    ", quiet);
        cursor.insertText(text.arg(numberText(digest.undated)), linkTo("undated", link));
    }
    if (digest.overlapping > 0) {
        cursor.insertText('\n' + tr("Left out: %1 dated by a month or year that lies only partly in the period.")
                                     .arg(documentsText(digest.overlapping)),
                          quiet);
    }
    if (digest.counts.stale > 0) {
        cursor.insertText('\n' + tr("Results are out of date for %1.").arg(documentsText(digest.counts.stale)) + ' ',
                          quiet);
        cursor.insertText(tr("Update them"), linkTo("update", link));
    }
    if (digest.counts.documents == 0) {
        cursor.insertText('\n' + tr("Choose another period on the timeline, or remove a part of the filter."), quiet);
    }
}

void DigestView::writeSentences(QTextCursor& cursor) const {
    QTextTableFormat layout;
    layout.setBorder(0);
    layout.setCellSpacing(0);
    layout.setTopMargin(4);
    const QTextLength dates(QTextLength::FixedLength, fontMetrics().horizontalAdvance("September 0000 "));
    layout.setColumnWidthConstraints({dates, QTextLength()});
    QTextTable* table = cursor.insertTable(1, 2, layout);
    QTextTableCellFormat spaced;
    spaced.setTopPadding(9);

    // One row for each document, whose sentences come together.
    for (std::size_t index = 0; index < sentences_.size(); ++index) {
        const auto& [quoted, source] = sentences_[index];
        const DocumentHeader* before = index == 0 ? nullptr : &sentences_[index - 1].source;
        if (before == nullptr || before->key != source.key) {
            table->appendRows(before == nullptr ? 0 : 1);
            table->cellAt(table->rows() - 1, 0).setFormat(spaced);
            table->cellAt(table->rows() - 1, 1).setFormat(spaced);
        }
        if (before == nullptr || before->date != source.date) {
            table->cellAt(table->rows() - 1, 0)
                .firstCursorPosition()
                .insertText(describe(source.date), colored(quietText(palette())));
        }
        QTextCursor cell = table->cellAt(table->rows() - 1, 1).lastCursorPosition();
        QTextCharFormat sentence = linkTo(QString::number(index), palette().color(QPalette::Text));
        sentence.setToolTip(plainToolTip(tr("Open %1").arg(toQString(source.id))));
        cell.insertText(toQString(quoted.text), sentence);
        if (index + 1 < sentences_.size() && sentences_[index + 1].source.key == source.key) {
            cell.insertText(" ", {});
        } else {
            writeSource(cell, source, sentence.anchorHref());
        }
    }
}

void DigestView::writeSource(QTextCursor& cursor, const DocumentHeader& source, const QString& target) const {
    constexpr std::size_t longestTitle = 70;
    const auto small = [&](QTextCharFormat format) {
        format.setFontPointSize(font().pointSizeF() * 0.9);
        return format;
    };
    cursor.insertBlock({}, {});
    cursor.insertText("■ ", small(colored(colors_->of(source.labels.empty() ? "" : source.labels[0]))));
    cursor.insertText(labelsText(source.labels) + "  ·  ", small(colored(quietText(palette()))));
    cursor.insertText(toQString(abridged(source.caption, longestTitle)),
                      small(linkTo(target, palette().color(QPalette::Link))));
}

void DigestView::follow(const QUrl& link) {
    if (link.path() == "undated") {
        Q_EMIT undatedChosen();
    } else if (link.path() == "update") {
        Q_EMIT updateChosen();
    } else {
        const DigestSentence& sentence = sentences_.at(link.path().toUInt());
        Q_EMIT sentenceChosen(sentence.source.key, sentence.quoted.range);
    }
}

} // namespace perigist::desktop
