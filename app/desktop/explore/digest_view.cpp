#include "explore/digest_view.h"

#include "digest_wording.h"
#include "text/unicode.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QScrollBar>

namespace perigist::desktop {

namespace {

QTextBlockFormat spacedBy(double above) {
    QTextBlockFormat format;
    format.setTopMargin(above);
    return format;
}

} // namespace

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
    digest_ = digest;
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    heading.setFontPointSize(font().pointSizeF() * 1.25);
    cursor.insertText(documentsText(digest.counts.documents), heading);
    writeNotes(cursor, digest, filter);
    writeSentences(cursor);
    if (digest.counts.documents > 0) {
        cursor.insertBlock(spacedBy(12), {});
        cursor.insertText(methodText(digest), smaller(colored(quietText(palette()))));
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
        cursor.insertText('\n' + overlappingText(digest), quiet);
    }
    if (digest.counts.stale > 0) {
        cursor.insertText('\n' + staleText(digest) + ' ', quiet);
        cursor.insertText(tr("Update them"), linkTo("update", link));
    }
    if (digest.counts.documents == 0) {
        cursor.insertText('\n' + tr("Choose another period on the timeline, or remove a part of the filter."), quiet);
    } else if (digest.sentences.empty()) {
        cursor.insertText('\n' + silenceText(digest), quiet);
        cursor.insertText(digest.options.approvedOnly ? ' ' + tr("Approve some on the Review page.") : QString(),
                          quiet);
    }
    if (const QString standouts = standoutsText(digest.standouts); !standouts.isEmpty()) {
        cursor.insertText('\n' + standouts, {});
    }
}

void DigestView::writeSentences(QTextCursor& cursor) const {
    const bool byClass = digest_.options.order == DigestOptions::Order::ByClass;
    for (std::size_t index = 0; index < digest_.sentences.size(); ++index) {
        const DigestSentence& sentence = digest_.sentences[index];
        const QString number = QString::number(index);
        const bool startsGroup = byClass && (index == 0 || digest_.sentences[index - 1].group != sentence.group);
        if (startsGroup) {
            QTextCharFormat title = linkTo("class:" + number, palette().color(QPalette::Text));
            title.setFontWeight(QFont::Bold);
            cursor.insertBlock(spacedBy(12), {});
            cursor.insertText("■ ", colored(colors_->of(sentence.group.name)));
            cursor.insertText(tr("%1 (%2)").arg(classText(sentence.group.name), numberText(sentence.group.documents)),
                              title);
        }
        QTextBlockFormat block = spacedBy(startsGroup ? 2 : 7);
        block.setLeftMargin(byClass ? 14 : 0);
        cursor.insertBlock(block, {});
        QTextCharFormat quoted = linkTo("sentence:" + number, palette().color(QPalette::Text));
        quoted.setToolTip(plainToolTip(tr("Open %1").arg(toQString(sentence.source.id))));
        cursor.insertText(toQString(sentence.quoted.text), quoted);
        block.setTopMargin(0);
        cursor.insertBlock(block, {});
        writeSource(cursor, sentence, number);
    }
}

void DigestView::writeSource(QTextCursor& cursor, const DigestSentence& sentence, const QString& number) const {
    constexpr std::size_t longestTitle = 50;
    const QTextCharFormat quiet = smaller(colored(quietText(palette())));
    const QColor link = palette().color(QPalette::Link);
    cursor.insertText(describe(sentence.source.date) + "  ·  ", quiet);
    if (digest_.options.order == DigestOptions::Order::ByDate) {
        cursor.insertText(labelsText(sentence.source.labels) + "  ·  ", quiet);
    }
    cursor.insertText(toQString(abridged(sentence.source.caption, longestTitle)),
                      smaller(linkTo("sentence:" + number, link)));
    if (sentence.echoCount > 0) {
        cursor.insertText("  ·  ", quiet);
        cursor.insertText(echoesText(sentence, digest_.sampled), smaller(linkTo("echoes:" + number, link)));
        cursor.insertText(digest_.sampled ? ' ' + tr("(%1 in the sample)").arg(sentence.echoes.size()) : QString(),
                          quiet);
    }
}

QTextCharFormat DigestView::smaller(QTextCharFormat format) const {
    format.setFontPointSize(font().pointSizeF() * 0.9);
    return format;
}

void DigestView::copyAll() {
    selectAll();
    copy();
    moveCursor(QTextCursor::Start);
}

void DigestView::follow(const QUrl& link) {
    if (link.path() == "undated") {
        Q_EMIT undatedChosen();
    } else if (link.path() == "update") {
        Q_EMIT updateChosen();
    } else {
        const DigestSentence& sentence = digest_.sentences.at(link.path().toUInt());
        if (link.scheme() == "class") {
            Q_EMIT classChosen(toQString(sentence.group.name));
        } else if (link.scheme() == "echoes") {
            Filter filter = shownFor_;
            filter.keys = {sentence.source.key};
            std::ranges::transform(sentence.echoes, std::back_inserter(filter.keys), &DocumentHeader::key);
            Q_EMIT documentsChosen(filter);
        } else {
            Q_EMIT sentenceChosen(sentence.source.key, sentence.quoted.range);
        }
    }
}

} // namespace perigist::desktop
