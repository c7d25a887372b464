#include "explore/source_text.h"

#include "text/unicode.h"
#include "wording.h"

#include <QTimer>

namespace perigist::desktop {
namespace {

/// About a hundred pages each way. Laying out more would stall the window.
constexpr std::size_t bytesAround = 300'000;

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

    clear();
    QTextCursor cursor(document());
    cursor.insertText((first > 0 ? leftOut + "\n\n" : "") + shownText(text.substr(first, begin - first)));
    const int from = cursor.position();
    cursor.insertText(shownText(text.substr(begin, end - begin)));
    const int to = cursor.position();
    cursor.insertText(shownText(text.substr(end, last - end)) + (last < text.size() ? "\n\n" + leftOut : ""));

    cursor.setPosition(from);
    setTextCursor(cursor);
    QTextEdit::ExtraSelection highlight{cursor, {}};
    highlight.cursor.setPosition(to, QTextCursor::KeepAnchor);
    highlight.format.setBackground(QColor(255, 200, 40, 110));
    setExtraSelections({highlight});
    QTimer::singleShot(0, this, &QPlainTextEdit::centerCursor); // Once it is shown and knows its size.
}

} // namespace perigist::desktop
