#include "archive/schema.h"

#include <array>

namespace perigist {
namespace {

// docs/archive.md gives the rules behind these tables. Days count from 1970; lists have one item a line.
constexpr const char* firstFormat = R"sql(
CREATE TABLE settings(name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE sources(
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    options BLOB NOT NULL,
    keep_labels INTEGER NOT NULL,
    watched INTEGER NOT NULL,
    scanned INTEGER NOT NULL,   -- When its last import ended, in seconds since 1970; and what that did.
    added INTEGER NOT NULL,
    updated INTEGER NOT NULL);

-- The folders and files that a rescan of a source reads.
CREATE TABLE roots(path TEXT PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources) WITHOUT ROWID;

CREATE TABLE files(
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL REFERENCES sources,
    folder TEXT NOT NULL,   -- From the name of its root folder on.
    size INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    stamp INTEGER,          -- Of its size, time and options when it was last read whole. Null: read it again.
    documents INTEGER NOT NULL,
    offline INTEGER NOT NULL);

-- The refusals and warnings of a file's last reading.
CREATE TABLE notices(
    file INTEGER NOT NULL REFERENCES files,
    id TEXT NOT NULL,
    problem BLOB NOT NULL,
    refused INTEGER NOT NULL);
CREATE INDEX notices_by_file ON notices(file);

CREATE TABLE skipped(path TEXT PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources) WITHOUT ROWID;

CREATE TABLE locations(
    id INTEGER PRIMARY KEY,
    key INTEGER NOT NULL UNIQUE,    -- Of the path and part, or of the source and the record's id or content.
    document INTEGER NOT NULL REFERENCES documents,
    file INTEGER NOT NULL REFERENCES files,
    record TEXT,
    part TEXT NOT NULL,
    deleted INTEGER NOT NULL);      -- The file is there, but no longer has this part.
CREATE INDEX locations_by_document ON locations(document);
CREATE INDEX locations_by_file ON locations(file, part, document);
CREATE INDEX locations_by_record ON locations(record) WHERE record NOT NULL;

-- What documents are counted by, and what computed it. Many documents share one. Merging classes can make two alike.
CREATE TABLE profiles(
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    labels TEXT NOT NULL,
    intents TEXT,   -- Null if the detector has nothing for the language.
    analysis_version INTEGER NOT NULL,
    token_version INTEGER NOT NULL,
    classifier_version INTEGER NOT NULL);
CREATE INDEX profiles_by_content ON profiles(labels, intents, language, analysis_version, token_version,
    classifier_version);

CREATE TABLE documents(
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint INTEGER NOT NULL UNIQUE,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    profile INTEGER NOT NULL REFERENCES profiles,
    caption TEXT NOT NULL);

CREATE TABLE contents(
    document INTEGER PRIMARY KEY REFERENCES documents,
    title TEXT NOT NULL,
    text BLOB NOT NULL,     -- UTF-8 in a zstd frame with a checksum.
    outline BLOB NOT NULL); -- Blocks and candidate dates.

CREATE TABLE fields(
    document INTEGER NOT NULL REFERENCES documents,
    key INTEGER NOT NULL,   -- Of the folded name and value. SQLite 3.40 misjudges this table unless its key is first.
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY(document, key)) WITHOUT ROWID;
CREATE INDEX fields_by_key ON fields(key);
CREATE TABLE field_names(name TEXT PRIMARY KEY COLLATE NOCASE) WITHOUT ROWID;

CREATE TABLE analyses(
    document INTEGER PRIMARY KEY REFERENCES documents,
    grades BLOB NOT NULL,   -- With the labels that the classifier gave.
    summary BLOB NOT NULL,
    intents BLOB NOT NULL); -- Those that the detector gave, with the sentences that carry them.

-- The user's decisions, which outrank what is computed and survive any new analysis.
CREATE TABLE chosen_labels(
    document INTEGER PRIMARY KEY REFERENCES documents,
    labels TEXT NOT NULL,
    lesson INTEGER REFERENCES lessons);  -- Null if they are the record's own, and not the user's.
CREATE INDEX chosen_labels_by_lesson ON chosen_labels(lesson) WHERE lesson NOT NULL;
CREATE TABLE chosen_dates(
    document INTEGER PRIMARY KEY REFERENCES documents,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL);
CREATE TABLE chosen_intents(document INTEGER PRIMARY KEY REFERENCES documents, intents TEXT NOT NULL);
CREATE TABLE reviews(
    document INTEGER PRIMARY KEY REFERENCES documents,
    verdict INTEGER NOT NULL,
    state INTEGER NOT NULL,     -- The verdict, or stale while the text has another hash.
    edited INTEGER NOT NULL,
    reviewer TEXT NOT NULL,
    time INTEGER NOT NULL,
    note TEXT NOT NULL,
    text_hash INTEGER NOT NULL,
    sentences BLOB NOT NULL,    -- Their byte ranges.
    summary BLOB NOT NULL);     -- Computed from them. It stands in for that of the analysis.
CREATE INDEX reviews_by_state ON reviews(state);
CREATE TABLE boilerplate(sentence TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE removed(mark INTEGER PRIMARY KEY);  -- Fingerprints and record keys that a rescan does not bring back.

CREATE TABLE saved_filters(name TEXT PRIMARY KEY, filter BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE own_words(name TEXT PRIMARY KEY, entries TEXT NOT NULL);  -- By a name such as en/intents.
CREATE TABLE intent_detector(method TEXT NOT NULL, model BLOB NOT NULL);

-- The dates, profiles and lots of the documents, packed as engine/archive/cards.h says.
CREATE TABLE cards(
    drawer INTEGER PRIMARY KEY,
    documents INTEGER NOT NULL,
    first_day INTEGER NOT NULL,  -- Of its dated documents. Without any, the first is after the last.
    last_day INTEGER NOT NULL,
    bytes BLOB NOT NULL);
CREATE INDEX cards_in_brief ON cards(documents, first_day, last_day);

-- Holds our own tokens, split at spaces only. A row's id is its document's.
CREATE VIRTUAL TABLE search USING fts5(tokens, content='', columnsize=0, tokenize="ascii tokenchars '.,'''");
-- Merging fewer segments at a time, as by default, takes a fifth of an import into a large archive.
INSERT INTO search(search, rank) VALUES('automerge', 16), ('crisismerge', 32);

CREATE TABLE examples(
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    labels TEXT NOT NULL,
    title TEXT NOT NULL,
    text BLOB NOT NULL,
    outline BLOB NOT NULL);
CREATE INDEX examples_by_fingerprint ON examples(fingerprint, labels);

-- Renamed classes, or deleted ones if the new name is empty. They apply again when the source is read again.
-- The empty source stands for the labels of imported records.
CREATE TABLE class_edits(
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    old_name TEXT NOT NULL,
    new_name TEXT NOT NULL,
    merges INTEGER NOT NULL);

-- The texts that the user has labelled. Their labels replace those of examples with the same fingerprint.
CREATE TABLE lessons(
    fingerprint INTEGER PRIMARY KEY,
    refiled TEXT,       -- What the user gave it as an example.
    labels TEXT,        -- Those of its corrected documents, or else the refiled ones. Null once all are taken back.
    learned TEXT,       -- What they were when the stored model was built.
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    text BLOB NOT NULL,
    outline BLOB NOT NULL);
CREATE INDEX lessons_pending ON lessons(fingerprint) WHERE labels IS NOT learned;

-- What each correction replaced: a document's chosen labels, date, intents and review; whether a sentence was
-- boilerplate; or else an example's refiled labels.
CREATE TABLE corrections(
    step INTEGER NOT NULL,
    document INTEGER REFERENCES documents,
    labels TEXT,
    lesson INTEGER REFERENCES lessons,
    first_day INTEGER,
    last_day INTEGER,
    review BLOB,
    sentence TEXT,
    was_boilerplate INTEGER,
    intents TEXT);
CREATE INDEX corrections_by_step ON corrections(step);
CREATE INDEX corrections_by_document ON corrections(document);

CREATE TABLE classifier_parts(number INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE graders(version INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE verdicts(model INTEGER NOT NULL, bytes BLOB NOT NULL);  -- Of the last cross-validation.
)sql";

} // namespace

FormatSteps formatSteps() {
    // A step that has been released is never edited. Each change adds one, and an archive for tests/archive/formats.
    static constexpr std::array steps{firstFormat};
    return steps;
}

} // namespace perigist
