#include "archive/audit.h"

#include "archive/classifier_store.h"
#include "archive/document_store.h"
#include "core/class_name.h"
#include "core/strings.h"

#include "text/unicode.h"

namespace perigist {
namespace {

/// Of tokens as FTS5 takes them with the schema's tokenizer, which folds ASCII and cuts at 32 kB.
Hash checksumOfTokens(std::string_view tokens) {
    constexpr std::size_t longestToken = 32'768;
    const auto isInToken = [](char byte) {
        return static_cast<unsigned char>(byte) >= 0x80U || isAsciiLetter(byte) || isAsciiDigit(byte) || byte == '.' ||
               byte == ',' || byte == '\'';
    };
    const std::string folded = toAsciiLower(tokens);
    Hash sum = 0;
    Hash place = 0;
    for (auto at = std::ranges::find_if(folded, isInToken); at != folded.end();
         at = std::find_if(at, folded.end(), isInToken)) {
        const auto start = std::exchange(at, std::find_if_not(at, folded.end(), isInToken));
        sum += chainHash(hashBytes(std::string_view(start, at).substr(0, longestToken)), place++);
    }
    return sum;
}

bool resultsAgree(const AuditedDocument& stored, const Document& document) {
    const auto& [grades, summary, intents] = stored.analysis;
    const std::vector<std::string> classified = unpackClassification(grades).labels;
    const std::vector<std::string> detected = unpackIntents(intents).names;
    const auto isInText = [&](const RankedSentence& one) { return one.range.end <= document.text.size(); };
    const auto fits = [&](std::string_view packed) {
        return std::ranges::all_of(unpackSummary(packed).sentences, isInText);
    };
    const bool reviewHolds = stored.reviewedText && stored.reviewedText == hashBytes(document.text);
    if (!stored.profile || !fits(summary) || (reviewHolds && !fits(stored.reviewedSummary))) {
        return false;
    }
    // Renaming a class changes the labels at once, and the grades as the documents are reclassified.
    const bool labelsAgree =
        !stored.classifiedNow || stored.profile->labels == stored.expectedLabels.value_or(classified);
    return labelsAgree && stored.profile->intents == stored.chosenIntents.value_or(detected) &&
           stored.date == storedDate(stored.chosenDate ? stored.chosenDate : document.date()) &&
           (!stored.reviewedText || stored.reviewIsStale != reviewHolds);
}

} // namespace

std::vector<Problem> auditTables(Database& database) {
    std::vector<Problem> problems;
    for (Rows rows = database.query("PRAGMA main.integrity_check(5)"); rows.next();) {
        if (rows.bytes(0) != "ok") {
            problems.push_back({Fault::FaultyFile, {collapseSpace(rows.bytes(0))}});
        }
    }
    if (!problems.empty()) {
        return problems;
    }
    for (Rows rows = database.query("SELECT \"table\", parent, count(*) FROM pragma_foreign_key_check GROUP BY 1, 2");
         rows.next();) {
        problems.push_back({Fault::MissingRows, {rows.text(0), rows.text(1), rows.text(2)}});
    }
    if (const std::int64_t count =
            database.number("SELECT count(*) FROM documents WHERE id NOT IN (SELECT document FROM locations)");
        count > 0) {
        problems.push_back({Fault::MissingRows, {"documents", "locations", std::to_string(count)}});
    }
    return problems;
}

std::int64_t countLostExamples(Database& database) {
    std::int64_t lost = 0;
    for (Rows rows = database.query("SELECT text, outline FROM examples UNION ALL SELECT text, outline FROM lessons");
         rows.next();) {
        lost += tryUnpackContent({{}, rows.text(0), rows.text(1)}) ? 0 : 1;
    }
    return lost;
}

std::optional<absl::flat_hash_map<DocumentKey, Hash>> readIndexChecksums(Database& database) {
    // FTS5's own check takes the writer's lock, and cannot compare an index that holds no text.
    absl::flat_hash_map<DocumentKey, Hash> sums;
    try {
        database.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.tokens USING fts5vocab(main, search, instance)");
        std::string token;
        Hash hash = 0;
        constexpr std::size_t tokensPerProbe = 32;
        std::size_t tokens = 0;
        for (Rows rows = database.query("SELECT term, doc, offset FROM temp.tokens"); rows.next();) {
            if (rows.bytes(0) != token) {
                token = rows.bytes(0);
                hash = hashBytes(token);
                // Reading it all passes by the table that a search finds a page of tokens through.
                if (tokens++ % tokensPerProbe == 0 &&
                    database.number("SELECT doc FROM temp.tokens WHERE term = ?", {token}) != rows.number(1)) {
                    return std::nullopt;
                }
            }
            sums[rows.number(1)] += chainHash(hash, rows.number<Hash>(2));
        }
    } catch (const Error& error) {
        if (error.fault() != Fault::ArchiveDamaged) {
            throw;
        }
        return std::nullopt;
    }
    return sums;
}

AuditedDocument::Finding AuditedDocument::examine() const {
    Finding finding{.textLost = true};
    try {
        const Document document = unpackContent(content);
        finding = {.resultsWrong = true};
        if (indexedNow) {
            finding.indexChecksum = checksumOfTokens(indexedTokensOf(document, profile->language));
        }
        finding.resultsWrong = !resultsAgree(*this, document);
    } catch (const Error&) { // The finding says how far it got.
        return finding;
    }
    return finding;
}

AuditReader::AuditReader(Database& database)
    : profiles_(readProfiles(database)), classifier_(ClassifierStore(database).version()),
      withoutGarbage_{ClassifierStore(database).settings().garbageClass},
      tokens_(database.number("SELECT value FROM settings WHERE name = 'token version'")),
      rows_(database.query("SELECT id, d.first_day, d.last_day, profile, title, text, outline, "
                           "grades, a.summary, a.intents, "
                           "t.first_day, t.last_day, i.intents, labels, text_hash, state, r.summary FROM documents d "
                           "LEFT JOIN contents c ON c.document = id LEFT JOIN analyses a ON a.document = id "
                           "LEFT JOIN chosen_dates t ON t.document = id LEFT JOIN chosen_intents i ON i.document = id "
                           "LEFT JOIN chosen_labels l ON l.document = id LEFT JOIN reviews r ON r.document = id")) {}

std::optional<AuditedDocument> AuditReader::next() {
    if (!rows_.next()) {
        return std::nullopt;
    }
    AuditedDocument one{.key = rows_.number(0),
                        .date = {rows_.number<Day>(1), rows_.number<Day>(2)},
                        .content = {rows_.text(4), rows_.text(5), rows_.text(6)},
                        .analysis = {rows_.text(7), rows_.text(8), rows_.text(9)}};
    if (const auto found = profiles_.find(rows_.number(3)); found != profiles_.end()) {
        one.profile = found->second;
        one.classifiedNow = found->second.versions.classifier == classifier_;
        one.indexedNow = found->second.versions.tokens == tokens_;
    }
    if (!rows_.isNull(10)) {
        one.chosenDate = {rows_.number<Day>(10), rows_.number<Day>(11)};
    }
    if (!rows_.isNull(12)) {
        one.chosenIntents = unpackNames(rows_.bytes(12));
    }
    if (!rows_.isNull(13)) {
        one.expectedLabels = withoutGarbage_.appliedTo(unpackNames(rows_.bytes(13)));
    }
    if (!rows_.isNull(14)) {
        one.reviewedText = rows_.number<Hash>(14);
        one.reviewedSummary = rows_.text(16);
        one.reviewIsStale = rows_.number(15) == static_cast<int>(ReviewState::Stale);
    }
    return one;
}

} // namespace perigist
