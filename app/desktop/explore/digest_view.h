#pragma once

#include "widgets/class_colors.h"
#include "workflows/explorer.h"

#include <QTextBrowser>

namespace perigist::desktop {

/// The sentences of a digest by date, each of which opens its source.
class DigestView : public QTextBrowser {
    Q_OBJECT

public:
    explicit DigestView(const ClassColors& colors);

    void setDigest(const Digest& digest, const Filter& filter);

Q_SIGNALS:
    void sentenceChosen(perigist::DocumentKey document, perigist::TextRange sentence);
    void undatedChosen();
    void updateChosen();

private:
    void writeNotes(QTextCursor& cursor, const Digest& digest, const Filter& filter) const;
    void writeSentences(QTextCursor& cursor) const;
    void writeSource(QTextCursor& cursor, const DocumentHeader& source, const QString& target) const;
    void follow(const QUrl& link);

    const ClassColors* colors_;
    std::vector<DigestSentence> sentences_;
    Filter shownFor_;
};

} // namespace perigist::desktop
