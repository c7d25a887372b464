#pragma once

#include "class_colors.h"
#include "workflows/explorer.h"

#include <QTextBrowser>

namespace perigist::desktop {

/// The sentences of a digest, each of which opens its source.
class DigestView : public QTextBrowser {
    Q_OBJECT

public:
    explicit DigestView(const ClassColors& colors);

    void setDigest(const Digest& digest, const Filter& filter);
    /// To the clipboard.
    void copyAll();

Q_SIGNALS:
    void sentenceChosen(perigist::DocumentKey document, perigist::TextRange sentence);
    void undatedChosen();
    void classChosen(const QString& name);
    void documentsChosen(const perigist::Filter& filter);
    void updateChosen();

private:
    void writeNotes(QTextCursor& cursor, const Digest& digest, const Filter& filter) const;
    void writeSentences(QTextCursor& cursor) const;
    void writeSource(QTextCursor& cursor, const DigestSentence& sentence, const QString& number) const;
    [[nodiscard]] QTextCharFormat smaller(QTextCharFormat format) const;
    void follow(const QUrl& link);

    const ClassColors* colors_;
    Digest digest_;
    Filter shownFor_;
};

} // namespace perigist::desktop
