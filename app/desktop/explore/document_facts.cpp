#include "explore/document_facts.h"

#include "text/unicode.h"
#include "wording.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace perigist::desktop {
namespace {

struct Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)
};

constexpr std::size_t longestField = 60;
constexpr std::size_t mostFields = 8;

} // namespace

QString factsOf(const StoredDocument& stored, const Readability& readability) {
    const Document& document = stored.document;
    const std::optional<FoundDate> date = document.chosenDate();
    QStringList facts{date ? describe(*date) : describe(stored.header.date), languageText(stored.language),
                      stored.labelsChosen ? Facts::tr("%1 (chosen)").arg(labelsText(stored.header.labels))
                                          : labelsText(stored.header.labels)};
    facts << Facts::tr("%1 min to read").arg(numberText((readability.seconds + 59) / 60));
    if (readability.lix) {
        const QStringList levels{Facts::tr("Very easy"), Facts::tr("Easy"), Facts::tr("Medium"), Facts::tr("Hard"),
                                 Facts::tr("Very hard")};
        facts << Facts::tr("%1 (LIX %2)")
                     .arg(levels[std::clamp((*readability.lix / 10) - 2, 0, 4)], numberText(*readability.lix));
    }
    if (stored.header.offline) {
        facts << Facts::tr("Offline");
    }
    if (stored.intentsChosen || !stored.header.intents.empty()) {
        const QString intents = intentsText(stored.header.intents, true, true);
        facts << Facts::tr("Intents: %1").arg(stored.intentsChosen ? Facts::tr("%1 (chosen)").arg(intents) : intents);
    }
    for (const Field& field : std::span(document.fields).first(std::min(document.fields.size(), mostFields))) {
        facts << toQString(abridged(field.name + ": " + field.value, longestField));
    }
    const bool isRecord = stored.paths.empty() || toQString(stored.paths[0]) != toQString(stored.header.id);
    facts << (isRecord ? toQString(abridged(stored.header.id, longestField))
                       : QFileInfo(toQString(stored.header.id)).fileName());
    return facts.join("  ·  ");
}

} // namespace perigist::desktop
