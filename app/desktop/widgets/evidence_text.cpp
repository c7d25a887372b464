#include "widgets/evidence_text.h"

#include "widgets/source_text.h"
#include "wording.h"

#include <QTextCursor>

namespace perigist::desktop {

void writeEvidence(QTextCursor& cursor, const ExplainedIntents& found) {
    constexpr int mostShown = 8;
    if (found.intents.empty()) {
        cursor.insertBlock({}, {});
        cursor.insertText(intentsText({}, found.judged, true), {});
    }
    for (const std::string& intent : found.intents) {
        cursor.insertBlock({}, {});
        cursor.insertText(intentText(intent) + ':', {});
        for (int index = 0, shown = 0; const IntentEvidence& one : found.evidence) {
            if (one.match.intent == intent && shown < mostShown) {
                QTextCharFormat format = SourceText::intentFormat(intent);
                format.setAnchor(true);
                format.setAnchorHref(QString("evidence:%1").arg(index));
                cursor.insertText(shown++ == 0 ? " " : ", ", {});
                cursor.insertText(toQString(one.words), format);
            }
            ++index;
        }
    }
}

void writeHeading(QTextCursor& cursor, const QString& text) {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextBlockFormat apart;
    apart.setTopMargin(8);
    if (!cursor.atStart()) {
        cursor.insertBlock(apart);
    }
    cursor.insertText(text, bold);
}

} // namespace perigist::desktop
