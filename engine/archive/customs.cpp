#include "archive/customs.h"

namespace perigist {

Customs readCustoms(Database& database) {
    Customs customs;
    for (Rows rows = database.query("SELECT name, entries FROM own_words"); rows.next();) {
        customs.words[rows.text(0)] = rows.text(1);
    }
    if (Rows rows = database.query("SELECT method, model FROM intent_detector"); rows.next()) {
        const auto* method = std::ranges::find(intentMethodNames, rows.bytes(0));
        if (method == intentMethodNames.end()) {
            throw Error(Fault::DamagedData);
        }
        customs.intentMethod = static_cast<IntentMethod>(method - intentMethodNames.begin());
        customs.intentModel = rows.text(1);
    }
    return customs;
}

void saveCustoms(Database& database, const Customs& customs) {
    const std::string method(nameOf(customs.intentMethod));
    Hash version = hashBytes(customs.intentModel, hashBytes(method));
    database.executeScript("DELETE FROM own_words; DELETE FROM intent_detector");
    database.execute("INSERT INTO intent_detector VALUES(?, ?)", {method, Blob{customs.intentModel}});
    for (const auto& [name, entries] : customs.words) {
        database.execute("INSERT INTO own_words VALUES(?, ?)", {name, entries});
        version = hashBytes(entries, hashBytes(name, version));
    }
    database.execute("REPLACE INTO settings VALUES('customs version', ?)", {customs == Customs() ? 0 : version});
}

Hash readCustomsVersion(Database& database) {
    return static_cast<Hash>(database.number("SELECT value FROM settings WHERE name = 'customs version'"));
}

} // namespace perigist
