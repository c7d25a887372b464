#include "archive/review_store.h"

#include "archive/document_reader.h"
#include "core/bytes.h"
#include "summarize/sentence_describer.h"

namespace perigist {

std::optional<Review> ReviewStore::reviewOf(DocumentKey key) {
    Rows rows = database_->query(
        "SELECT verdict, edited, reviewer, time, note, text_hash, sentences, summary FROM reviews WHERE document = ?",
        {key});
    if (!rows.next()) {
        return std::nullopt;
    }
    return Review{static_cast<ReviewState>(rows.number(0)),
                  rows.number(1) != 0,
                  rows.text(2),
                  rows.number(3),
                  rows.text(4),
                  rows.number<Hash>(5),
                  unpackRanges(rows.bytes(6)),
                  rows.text(7)};
}

void ReviewStore::save(DocumentKey key, const std::optional<Review>& review) {
    if (!review) {
        database_->execute("DELETE FROM reviews WHERE document = ?", {key});
        return;
    }
    database_->execute("REPLACE INTO reviews VALUES(?1, ?2, ?2, ?, ?, ?, ?, ?, ?, ?)",
                       {key, static_cast<int>(review->verdict), review->edited, review->reviewer, review->time,
                        review->note, review->textHash, Blob{packRanges(review->sentences)}, Blob{review->summary}});
    checkStaleness(key);
}

void ReviewStore::checkStaleness(DocumentKey key) {
    if (database_->number("SELECT 1 FROM reviews WHERE document = ?", {key}) != 0) {
        database_->execute(
            "UPDATE reviews SET state = iif(text_hash = ?, verdict, ?) WHERE document = ?",
            {hashBytes(unpackContent(readContent(*database_, key)).text), static_cast<int>(ReviewState::Stale), key});
    }
}

void ReviewStore::updateSummary(DocumentKey key, const Review& review) {
    database_->execute("UPDATE reviews SET summary = ? WHERE (document, text_hash, sentences) = (?, ?, ?)",
                       {Blob{review.summary}, key, review.textHash, Blob{packRanges(review.sentences)}});
}

SentenceSet ReviewStore::boilerplate() {
    SentenceSet hashes;
    for (const std::string& sentence : boilerplateTexts()) {
        hashes.insert(sentenceHash(sentence));
    }
    return hashes;
}

std::vector<std::string> ReviewStore::boilerplateTexts() {
    std::vector<std::string> texts;
    for (Rows rows = database_->query("SELECT sentence FROM boilerplate ORDER BY 1"); rows.next();) {
        texts.push_back(rows.text(0));
    }
    return texts;
}

bool ReviewStore::isBoilerplate(const std::string& sentence) {
    return boilerplate().contains(sentenceHash(sentence));
}

void ReviewStore::markBoilerplate(const std::string& sentence, bool marked) {
    const Hash hash = sentenceHash(sentence);
    for (const std::string& other : boilerplateTexts()) {
        if (sentenceHash(other) == hash) {
            database_->execute("DELETE FROM boilerplate WHERE sentence = ?", {other});
        }
    }
    if (marked) {
        database_->execute("INSERT INTO boilerplate VALUES(?)", {sentence});
    }
}

std::string packReview(const std::optional<Review>& review) {
    ByteWriter bytes;
    if (review) {
        bytes.fixed(review->verdict);
        bytes.count(review->edited ? 1 : 0);
        bytes.text(review->reviewer);
        bytes.fixed(review->time);
        bytes.text(review->note);
        bytes.fixed(review->textHash);
        bytes.text(packRanges(review->sentences));
        bytes.text(review->summary);
    }
    return bytes.take();
}

std::optional<Review> unpackReview(std::string_view packed) {
    if (packed.empty()) {
        return std::nullopt;
    }
    ByteReader bytes(packed);
    return Review{bytes.fixed<ReviewState>(),  bytes.count() != 0,        std::string(bytes.text()),
                  bytes.fixed<std::int64_t>(), std::string(bytes.text()), bytes.fixed<Hash>(),
                  unpackRanges(bytes.text()),  std::string(bytes.text())};
}

} // namespace perigist
