#include "review/sheet_view.h"

#include "digest_wording.h"
#include "text/unicode.h"
#include "widgets/basics.h"
#include "widgets/source_text.h"
#include "wording.h"

#include <QDateTime>
#include <QLabel>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <algorithm>

namespace perigist::desktop {
namespace {

QString reasonsFor(const SheetSentence& sentence) {
    if (sentence.boilerplate || sentence.rank == 0) {
        return sentence.boilerplate ? SheetView::tr("Marked as boilerplate for the whole archive")
                                    : SheetView::tr("Not prose, so never picked automatically");
    }
    const SentenceScores& scores = sentence.scores;
    QStringList parts{SheetView::tr("Rank %1").arg(sentence.rank)};
    for (const auto& [name, score] :
         {std::pair(SheetView::tr("keywords"), scores.keywords), std::pair(SheetView::tr("position"), scores.position),
          std::pair(SheetView::tr("cues"), scores.cues), std::pair(SheetView::tr("title words"), scores.title),
          std::pair(SheetView::tr("flaws"), scores.flaws)}) {
        constexpr float worthShowing = 0.1F;
        if (std::abs(score) >= worthShowing || parts.size() == 1) {
            parts << name + (score < 0 ? " " : " +") + QLocale().toString(score, 'f', 2);
        }
    }
    return parts.join("  ·  ");
}

QString stateOf(const ReviewSheet& sheet) {
    const DocumentHeader& header = sheet.stored.header;
    QStringList facts{describe(header.date), labelsText(header.labels), describe(header.review)};
    if (const std::optional<Review>& review = sheet.stored.review) {
        const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(review->time), QLocale::ShortFormat);
        const QString who = header.review == ReviewState::Stale
                                ? SheetView::tr("The text has changed since %1 saw it on %2")
                                : SheetView::tr("%1, %2");
        if (header.review == ReviewState::Stale) {
            facts << describe(review->verdict);
        }
        facts << who.arg(toQString(review->reviewer), when) << toQString(review->note);
    }
    facts << (sheet.edited ? SheetView::tr("Edited") : QString())
          << SheetView::tr("Words: %1").arg(sheet.chosenWords());
    facts.removeAll(QString());
    return facts.join("  ·  ");
}

} // namespace

SheetView::SheetView()
    : title_(headingLabel("sheetTitle", {}, 1.15)), facts_(plainLabel("sheetFacts")),
      text_(named(new SourceText, "sheetText")), reasons_(plainLabel("sentenceReasons")),
      summary_(named(new QTextBrowser, "sheetSummary")) {
    summary_->setAccessibleName(tr("Summary"));
    summary_->setOpenLinks(false);
    summary_->document()->setDocumentMargin(10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(facts_);
    column->addWidget(sideBySide(text_, summary_, 56), 1);
    column->addWidget(reasons_);
    setFocusProxy(text_);
    connect(summary_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showCurrent(link.path().toUInt()); });
    connect(text_, &SourceText::clicked, this, [this](std::uint32_t byte) {
        const std::vector<SheetSentence>& sentences = sheet_->sentences;
        showCurrent(
            std::ranges::lower_bound(sentences, byte, {}, [](const SheetSentence& one) { return one.range.end; }) -
            sentences.begin());
    });
}

void SheetView::setSheet(const std::shared_ptr<const ReviewSheet>& sheet) {
    constexpr std::size_t longestTitle = 120;
    if (!sheet_ || sheet_->stored.document.text != sheet->stored.document.text) {
        current_ = std::ranges::find(sheet->sentences, true, &SheetSentence::chosen) - sheet->sentences.begin();
        text_->setSource(sheet->stored.document.text, std::nullopt);
    }
    sheet_ = sheet;
    title_->setText(toQString(abridged(sheet->stored.header.caption, longestTitle)));
    facts_->setText(stateOf(*sheet));
    showSummary();
    showCurrent(current_);
}

void SheetView::move(int direction, bool chosenOnly) {
    for (std::size_t index = current_ + direction; index < sheet_->sentences.size(); index += direction) {
        if (!chosenOnly || sheet_->sentences[index].chosen) {
            showCurrent(index);
            return;
        }
    }
}

void SheetView::showCurrent(std::size_t index) {
    if (sheet_->sentences.empty()) {
        return;
    }
    current_ = std::min(index, sheet_->sentences.size() - 1);
    const SheetSentence& sentence = sheet_->sentences[current_];
    if (!text_->showSentences(sheet_->chosenRanges(), sentence.range)) {
        text_->setSource(sheet_->stored.document.text, sentence.range);
        text_->showSentences(sheet_->chosenRanges(), sentence.range);
    }
    reasons_->setText(tr("Sentence %1 of %2: %3")
                          .arg(numberText(static_cast<std::int64_t>(current_) + 1),
                               numberText(std::ssize(sheet_->sentences)), reasonsFor(sentence)));
}

void SheetView::showSummary() {
    summary_->clear();
    QTextCursor cursor(summary_->document());
    QTextCharFormat quiet = colored(quietText(palette()));
    quiet.setFontPointSize(font().pointSizeF() * 0.9);
    QTextBlockFormat apart;
    apart.setTopMargin(8);
    for (std::size_t index = 0; index < sheet_->sentences.size(); ++index) {
        if (const SheetSentence& sentence = sheet_->sentences[index]; sentence.chosen) {
            if (!cursor.atStart()) {
                cursor.insertBlock(apart);
            }
            cursor.insertText(toQString(sheet_->textOf(sentence)),
                              linkTo(QString::number(index), palette().color(QPalette::Text)));
            cursor.insertBlock({});
            cursor.insertText(reasonsFor(sentence), quiet);
        }
    }
    summary_->moveCursor(QTextCursor::Start);
}

} // namespace perigist::desktop
