#include "archive/document_store.h"

#include "archive/classifier_store.h"
#include "archive/document_reader.h"
#include "archive/example_store.h"
#include "archive/review_store.h"
#include "text/search_tokens.h"
#include "text/text_analyzer.h"

#include <thread>

namespace perigist {
namespace {

bool isIndexedBy(Database& database, Hash tokenVersion) {
    return database.number("SELECT value = ? FROM settings WHERE name = 'token version'", {tokenVersion}) != 0;
}

/// The index holds no text, so a document is taken out by giving it the very tokens that it got.
void removeFromIndex(Database& database, DocumentKey key, const Profile& profile) {
    if (profile.versions.tokens != searchTokenVersion()) {
        return; // The index has been emptied since.
    }
    if (const std::optional<Document> document = tryUnpackContent(readContent(database, key))) {
        database.execute("INSERT INTO search(search, rowid, tokens) VALUES('delete', ?, ?)",
                         {key, indexedTokensOf(*document, profile.language)});
    } else {
        database.execute("DELETE FROM settings WHERE name = 'token version'"); // So the next job builds it anew.
    }
}

} // namespace

bool isSearchIndexCurrent(Database& database) {
    return isIndexedBy(database, searchTokenVersion());
}

std::string indexedTokensOf(const Document& document, const std::string& language) {
    static const WordLists noLists; // Tokens do not depend on them.
    thread_local TextAnalyzer analyzer(noLists);
    return searchTokensOf(analyzer.analyze(document.text, {}, document.title, language), analyzer.lexicon());
}

DocumentStore::DocumentStore(Database& database)
    : database_(&database), transaction_(database, Transaction::Kind::Write) {
    // 64 MB hold a batch and the indexes that it updates at random places.
    database.execute("PRAGMA cache_size = -65536");
}

DocumentKey DocumentStore::withFingerprint(Hash fingerprint) {
    return findDocument(*database_, fingerprint);
}

DocumentKey DocumentStore::add(const PackedDocument& document) {
    DocumentKey key = 0;
    insert(key, document, {storedDate(document.date), idOf(document.results.profile)});
    return key;
}

void DocumentStore::replace(DocumentKey key, const PackedDocument& document) {
    erase(key);
    const std::optional<Date> chosen = readChosenDate(*database_, key);
    insert(key, document,
           {storedDate(chosen ? chosen : document.date), idOf(withChoices(key, document.results.profile))});
    ReviewStore(*database_).checkStaleness(key);
}

void DocumentStore::remove(DocumentKey key) {
    erase(key);
    dropChosenLabels(key);
    database_->execute("DELETE FROM chosen_dates WHERE document = ?", {key});
    database_->execute("DELETE FROM chosen_intents WHERE document = ?", {key});
    ReviewStore(*database_).save(key, std::nullopt);
    database_->execute("DELETE FROM corrections WHERE document = ?", {key});
}

void DocumentStore::updateResults(DocumentKey key, const Results& results) {
    Profile profile = results.profile;
    if (!results.intents) { // They may have been corrected since the job read them.
        const Profile stored = readProfile(*database_, placingOf(key).profile);
        std::tie(profile.intents, profile.judged) = std::tie(stored.intents, stored.judged);
    }
    setProfile(key, withChoices(key, profile));
    database_->execute("UPDATE analyses SET grades = ?, summary = coalesce(?, summary), "
                       "intents = coalesce(?, intents) WHERE document = ?",
                       {Blob{results.grades}, results.summary ? Value(Blob{*results.summary}) : nullptr,
                        results.intents ? Value(Blob{*results.intents}) : nullptr, key});
    if (results.review) {
        ReviewStore(*database_).updateSummary(key, *results.review);
    }
    if (results.searchTokens) {
        database_->execute("INSERT INTO search(rowid, tokens) VALUES(?, ?)", {key, *results.searchTokens});
    }
}

bool DocumentStore::isCorrected(DocumentKey key) {
    return readChosenDate(*database_, key) || readChosenIntents(*database_, key) ||
           ReviewStore(*database_).reviewOf(key) ||
           database_->number("SELECT lesson NOT NULL FROM chosen_labels WHERE document = ?", {key}) != 0;
}

void DocumentStore::chooseLabels(DocumentKey key, const std::vector<std::string>& labels, std::optional<Hash> lesson) {
    if (lesson) {
        dropChosenLabels(key);
    }
    database_->execute(
        "INSERT INTO chosen_labels VALUES(?1, ?2, ?3) ON CONFLICT DO UPDATE SET labels = ?2 WHERE lesson IS NULL",
        {key, packNames(labels), lesson ? Value(*lesson) : nullptr});
    if (lesson) {
        ExampleStore(*database_).settleLesson(*lesson);
    }
    setProfile(key, withChoices(key, readProfile(*database_, placingOf(key).profile)));
}

void DocumentStore::unchooseLabels(DocumentKey key) {
    dropChosenLabels(key);
    Profile profile = readProfile(*database_, placingOf(key).profile);
    if (Rows rows = database_->query("SELECT grades FROM analyses WHERE document = ?", {key}); rows.next()) {
        profile.labels = unpackClassification(rows.bytes(0)).labels;
    }
    setProfile(key, profile);
}

void DocumentStore::chooseIntents(DocumentKey key, const std::optional<std::vector<std::string>>& intents) {
    database_->execute("DELETE FROM chosen_intents WHERE document = ?", {key});
    if (intents) {
        database_->execute("INSERT INTO chosen_intents VALUES(?, ?)", {key, packNames(*intents)});
    }
    Profile profile = readProfile(*database_, placingOf(key).profile);
    if (Rows rows = database_->query("SELECT intents FROM analyses WHERE document = ?", {key}); rows.next()) {
        const StoredIntents found = unpackIntents(rows.bytes(0));
        std::tie(profile.intents, profile.judged) = std::tie(found.names, found.judged);
    }
    setProfile(key, withChoices(key, profile));
}

void DocumentStore::chooseDate(DocumentKey key, const std::optional<Date>& date) {
    const Placing placing = placingOf(key);
    if (date) {
        database_->execute("REPLACE INTO chosen_dates VALUES(?, ?, ?)", {key, date->first, date->last});
    } else {
        database_->execute("DELETE FROM chosen_dates WHERE document = ?", {key});
    }
    move(key, {storedDate(date ? date : unpackContent(readContent(*database_, key)).date()), placing.profile});
}

void DocumentStore::addField(DocumentKey key, const Field& field) {
    database_->execute("INSERT OR IGNORE INTO fields VALUES(?, ?, ?, ?)",
                       {key, fieldKey(field), field.name, field.value});
    if (fieldNames_.insert(field.name).second) {
        database_->execute("INSERT OR IGNORE INTO field_names VALUES(?)", {field.name});
    }
}

void DocumentStore::removeFields(DocumentKey key, const std::string& name) {
    database_->execute("DELETE FROM fields WHERE document = ? AND name = ?", {key, name});
}

void DocumentStore::useTokenVersion(Hash version) {
    if (isIndexedBy(*database_, version)) {
        return;
    }
    database_->execute("INSERT INTO search(search) VALUES('delete-all')");
    database_->execute("REPLACE INTO settings VALUES('token version', ?)", {version});
    // Going back to an earlier version must not make the documents that it indexed look indexed still.
    database_->execute("UPDATE profiles SET token_version = id WHERE token_version = ?", {version});
}

void DocumentStore::resetDerived() {
    database_->executeScript("REINDEX; DELETE FROM settings WHERE name = 'token version';"
                             "INSERT INTO profiles SELECT DISTINCT profile, '', '', '', 0, 0, 0 FROM documents WHERE "
                             "profile NOT IN (SELECT id FROM profiles);"
                             "INSERT OR IGNORE INTO analyses SELECT id, x'', x'', x'' FROM documents");
    cardChanges_.addAll(*database_);
    useTokenVersion(searchTokenVersion());
}

void DocumentStore::commit() {
    cardChanges_.write(*database_);
    transaction_.commit();
    // SQLite's lock is not fair. A writer that is waiting gets its turn in this gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

DocumentStore::Placing DocumentStore::placingOf(DocumentKey key) {
    Rows rows = database_->query("SELECT first_day, last_day, profile FROM documents WHERE id = ?", {key});
    if (!rows.next()) {
        throw Error(Fault::DocumentGone);
    }
    return {{rows.number<Day>(0), rows.number<Day>(1)}, rows.number(2)};
}

ProfileId DocumentStore::idOf(const Profile& profile) {
    ProfileId& id = profileIds_[profile];
    if (id == 0) {
        id = storeProfile(*database_, profile);
    }
    return id;
}

Profile DocumentStore::withChoices(DocumentKey key, Profile profile) {
    if (Rows rows = database_->query("SELECT labels FROM chosen_labels WHERE document = ?", {key}); rows.next()) {
        if (!garbageClass_) {
            garbageClass_ = ClassifierStore(*database_).settings().garbageClass;
        }
        profile.labels = ClassEdit{*garbageClass_}.appliedTo(unpackNames(rows.bytes(0)));
    }
    if (std::optional<std::vector<std::string>> intents = readChosenIntents(*database_, key)) {
        profile.intents = std::move(*intents);
        profile.judged = true;
    }
    return profile;
}

void DocumentStore::move(DocumentKey key, const Placing& to) {
    cardChanges_.add(key);
    database_->execute("UPDATE documents SET first_day = ?, last_day = ?, profile = ? WHERE id = ?",
                       {to.date.first, to.date.last, to.profile, key});
}

void DocumentStore::setProfile(DocumentKey key, const Profile& profile) {
    move(key, {placingOf(key).date, idOf(profile)});
}

void DocumentStore::insert(DocumentKey& key, const PackedDocument& document, const Placing& placing) {
    const PackedContent& content = document.content;
    const Results& results = document.results;
    key = database_->insert(
        "INSERT INTO documents VALUES(nullif(?, 0), ?, ?, ?, ?, ?)",
        {key, document.fingerprint, placing.date.first, placing.date.last, placing.profile, document.caption});
    database_->execute("INSERT INTO contents VALUES(?, ?, ?, ?)",
                       {key, content.title, Blob{content.text}, Blob{content.outline}});
    database_->execute("INSERT INTO analyses VALUES(?, ?, ?, ?)",
                       {key, Blob{results.grades}, Blob{results.summary.value()}, Blob{results.intents.value()}});
    database_->execute("INSERT INTO search(rowid, tokens) VALUES(?, ?)", {key, results.searchTokens.value()});
    for (const Field& field : document.fields) {
        addField(key, field);
    }
    cardChanges_.add(key);
}

void DocumentStore::erase(DocumentKey key) {
    removeFromIndex(*database_, key, readProfile(*database_, placingOf(key).profile));
    cardChanges_.add(key);
    database_->execute("DELETE FROM fields WHERE document = ?", {key});
    database_->execute("DELETE FROM analyses WHERE document = ?", {key});
    database_->execute("DELETE FROM contents WHERE document = ?", {key});
    database_->execute("DELETE FROM documents WHERE id = ?", {key});
}

void DocumentStore::dropChosenLabels(DocumentKey key) {
    const auto lesson =
        static_cast<Hash>(database_->number("SELECT lesson FROM chosen_labels WHERE document = ?", {key}));
    database_->execute("DELETE FROM chosen_labels WHERE document = ?", {key});
    if (lesson != 0) {
        ExampleStore(*database_).settleLesson(lesson);
    }
}

} // namespace perigist
