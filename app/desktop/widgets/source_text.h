#pragma once

#include "workflows/inspect.h"

#include <QPlainTextEdit>

#include <optional>

namespace perigist::desktop {

/// A document's own text, with one sentence highlighted and in view, and with the phrases of an explanation marked.
class SourceText : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceText();

    void setSource(std::string_view text, const std::optional<TextRange>& highlighted);
    /// For a text that the user types: makes ranges refer to `text`, which must be what is shown.
    void adoptSource(std::string_view text);
    void setMarks(const Explanation& explanation);
    void markIntents(std::span<const IntentEvidence> evidence);
    void markHits(std::span<const TextRange> hits);
    void scrollTo(TextRange range);
    /// Highlights the sentences of a summary, and underlines the one that keys apply to. Returns false, and does
    /// nothing, if that one is outside the part that is shown.
    bool showSentences(std::span<const TextRange> chosen, TextRange current);

    /// Besides its colour, a phrase against has a wavy line.
    [[nodiscard]] static QTextCharFormat markFormat(bool inFavour);
    /// Underlined with dashes, in the colour of its side.
    [[nodiscard]] static QTextCharFormat intentFormat(std::string_view intent);

Q_SIGNALS:
    void clicked(std::uint32_t byte);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Nothing outside the part that is shown.
    [[nodiscard]] std::optional<QTextCursor> cursorOn(TextRange range) const;

    std::size_t firstByte_ = 0;
    int firstPosition_ = 0;
    std::vector<int> positions_; ///< Of each byte that is shown, and of their end, from firstPosition_.
    QList<QTextEdit::ExtraSelection> sentence_;
    QList<QTextEdit::ExtraSelection> phrases_;
    QList<QTextEdit::ExtraSelection> intents_;
    QList<QTextEdit::ExtraSelection> hits_;
};

} // namespace perigist::desktop
