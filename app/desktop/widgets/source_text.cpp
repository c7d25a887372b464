#include "widgets/source_text.h"

#include "class_colors.h"
#include "shades.h"
#include "text/unicode.h"
#include "wording.h"

#include <QMouseEvent>
#include <QTimer>

#include <algorithm>

namespace perigist::desktop {
namespace {

/// About a hundred pages each way. Laying out more would stall the window.
constexpr std::size_t bytesAround = 300'000;

constexpr std::size_t mostMarksOfPhrase = 100;

constexpr QColor sentenceColor(255, 200, 40, 110);

QString shownText(std::string_view text) {
    QString shown = toQString(text);
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control && !character.isSpace()) {
            character = ' ';
        }
    }
    return shown;
}

} // namespace

SourceText::SourceText() {
    setAccessibleName(tr("Text"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    document()->setDocumentMargin(14);
}

void SourceText::setSource(std::string_view text, const std::optional<TextRange>& highlighted) {
    const std::size_t begin = std::min<std::size_t>(highlighted.value_or(TextRange()).begin, text.size());
    const std::size_t end = std::min<std::size_t>(highlighted.value_or(TextRange()).end, text.size());
    const std::size_t first = characterStart(text, begin - std::min(begin, bytesAround));
    const std::size_t last = characterStart(text, end + bytesAround);
    const QString leftOut = tr("[The text is too long to show whole. Open the original for the rest.]");

    const QString before = first > 0 ? leftOut + "\n\n" : "";
    setPlainText(before + shownText(text.substr(first, last - first)) + (last < text.size() ? "\n\n" + leftOut : ""));
    adoptSource(text.substr(first, last - first));
    firstByte_ = first;
    firstPosition_ = static_cast<int>(before.size());

    QTextEdit::ExtraSelection highlight{*cursorOn({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}),
                                        {}};
    highlight.format.setBackground(sentenceColor);
    sentence_ = {highlight};
    phrases_.clear();
    intents_.clear();
    hits_.clear();
    setExtraSelections(sentence_);
    highlight.cursor.setPosition(highlight.cursor.selectionStart());
    setTextCursor(highlight.cursor);
    QTimer::singleShot(0, this, &QPlainTextEdit::centerCursor); // Once it is shown and knows its size.
}

void SourceText::adoptSource(std::string_view text) {
    firstByte_ = 0;
    firstPosition_ = 0;
    positions_.clear();
    int position = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = readCharacter(text, at);
        positions_.resize(at, position);
        // The document counts UTF-16 units, and makes one line end of a carriage return and a line feed.
        position += character == '\r' && characterAt(text, at) == '\n' ? 0
                    : QChar::requiresSurrogates(character)             ? 2
                                                                       : 1;
    }
    positions_.push_back(position);
}

void SourceText::setMarks(const Explanation& explanation) {
    phrases_.clear();
    for (const bool inFavour : {true, false}) {
        for (const WeighedPhrase& phrase : inFavour ? explanation.inFavour : explanation.against) {
            for (const TextRange range :
                 std::span(phrase.ranges).first(std::min(phrase.ranges.size(), mostMarksOfPhrase))) {
                if (const std::optional<QTextCursor> cursor = cursorOn(range)) {
                    phrases_.push_back({*cursor, markFormat(inFavour)});
                }
            }
        }
    }
    setExtraSelections(sentence_ + phrases_ + intents_ + hits_);
}

void SourceText::markIntents(std::span<const IntentEvidence> evidence) {
    intents_.clear();
    for (const IntentEvidence& one : evidence) {
        if (const std::optional<QTextCursor> cursor = cursorOn(one.match.range)) {
            intents_.push_back({*cursor, intentFormat(one.match.intent)});
        }
    }
    setExtraSelections(sentence_ + phrases_ + intents_ + hits_);
}

void SourceText::markHits(std::span<const TextRange> hits) {
    constexpr qsizetype mostHits = 500;
    QTextCharFormat format;
    format.setBackground(palette().highlight());
    format.setForeground(palette().highlightedText());
    hits_.clear();
    for (const TextRange range : hits) {
        if (const std::optional<QTextCursor> cursor = hits_.size() < mostHits ? cursorOn(range) : std::nullopt) {
            hits_.push_back({*cursor, format});
        }
    }
    setExtraSelections(sentence_ + phrases_ + intents_ + hits_);
}

QTextCharFormat SourceText::intentFormat(std::string_view intent) {
    QTextCharFormat format;
    format.setBackground(withAlpha(intentColor(intent), 80));
    format.setUnderlineStyle(QTextCharFormat::DashUnderline);
    format.setUnderlineColor(intentColor(intent));
    return format;
}

void SourceText::scrollTo(TextRange range) {
    if (const std::optional<QTextCursor> cursor = cursorOn({range.begin, range.begin})) {
        setTextCursor(*cursor);
        centerCursor();
    }
}

bool SourceText::showSentences(std::span<const TextRange> chosen, TextRange current) {
    std::optional<QTextCursor> onCurrent = cursorOn(current);
    if (!onCurrent) {
        return false;
    }
    sentence_.clear();
    for (const TextRange range : chosen) {
        if (const std::optional<QTextCursor> cursor = cursorOn(range)) {
            sentence_.emplace_back(QTextEdit::ExtraSelection{*cursor, {}}).format.setBackground(sentenceColor);
        }
    }
    QTextCharFormat& underlined = sentence_.emplace_back(QTextEdit::ExtraSelection{*onCurrent, {}}).format;
    underlined.setFontUnderline(true);
    underlined.setUnderlineColor(palette().color(QPalette::Highlight));
    underlined.setBackground(std::ranges::contains(chosen, current) ? QColor(255, 170, 20, 90)
                                                                    : QColor(60, 140, 220, 50));
    setExtraSelections(sentence_);
    for (const int position :
         {onCurrent->selectionEnd(), onCurrent->selectionStart()}) { // So that all of it is in view.
        onCurrent->setPosition(position);
        setTextCursor(*onCurrent);
    }
    return true;
}

void SourceText::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        const auto after = std::ranges::lower_bound(positions_, textCursor().position() - firstPosition_);
        Q_EMIT clicked(static_cast<std::uint32_t>(firstByte_ + (after - positions_.begin())));
    }
}

QTextCharFormat SourceText::markFormat(bool inFavour) {
    QTextCharFormat format;
    format.setBackground(inFavour ? QColor(40, 170, 110, 70) : QColor(230, 80, 60, 50));
    if (!inFavour) {
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(QColor(220, 70, 50));
    }
    return format;
}

std::optional<QTextCursor> SourceText::cursorOn(TextRange range) const {
    if (range.begin < firstByte_ || range.end - firstByte_ >= positions_.size()) {
        return std::nullopt;
    }
    const auto positionOf = [this](std::size_t byte) {
        return std::min(firstPosition_ + positions_[byte - firstByte_], document()->characterCount() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.begin));
    cursor.setPosition(positionOf(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace perigist::desktop
