#pragma once

#include "archive/cards.h"
#include "archive/packing.h"
#include "archive/profile.h"
#include "archive/review.h"
#include "archive/schema.h"

#include <optional>
#include <set>
#include <tuple>

namespace perigist {

/// Computed results, ready to store. A part that is not set stays as it is.
struct Results {
    Profile profile;
    std::string grades;
    std::optional<std::string> summary;
    std::optional<std::string> intents;
    std::optional<std::string> searchTokens;
    std::optional<Review> review; ///< For its summary.
};

/// A document and all its results, ready to store.
struct PackedDocument {
    Hash fingerprint = 0;
    std::optional<Date> date;
    std::string caption; ///< Its title, or else its first words.
    PackedContent content;
    std::vector<Field> fields;
    Results results;
};

/// Whether this version's token rules filled it.
[[nodiscard]] bool isSearchIndexCurrent(Database& database);

/// What the search index was given for a stored document.
[[nodiscard]] std::string indexedTokensOf(const Document& document, const std::string& language);

/// One writing transaction on documents. It keeps the card index and the search index in step with them.
class DocumentStore {
public:
    explicit DocumentStore(Database& database);

    /// 0 if there is none.
    [[nodiscard]] DocumentKey withFingerprint(Hash fingerprint);

    DocumentKey add(const PackedDocument& document);
    /// The document keeps its key and the user's decisions.
    void replace(DocumentKey key, const PackedDocument& document);
    void remove(DocumentKey key);
    void updateResults(DocumentKey key, const Results& results);
    /// These labels stand from now on, whatever the classifier says. The user's come with the lesson that they teach,
    /// and a record's own, which have none, do not replace them.
    void chooseLabels(DocumentKey key, const std::vector<std::string>& labels, std::optional<Hash> lesson = {});
    /// Gives the document the classifier's labels again.
    void unchooseLabels(DocumentKey key);
    [[nodiscard]] bool isCorrected(DocumentKey key);
    /// These stand from now on, whatever the detector says. Nothing brings its own back.
    void chooseIntents(DocumentKey key, const std::optional<std::vector<std::string>>& intents);
    /// This date stands from now on, whatever the file says. Nothing brings the found one back.
    void chooseDate(DocumentKey key, const std::optional<Date>& date);

    void addField(DocumentKey key, const Field& field);
    void removeFields(DocumentKey key, const std::string& name);

    /// Empties the search index if other token rules filled it. Every document is then stale.
    void useTokenVersion(Hash version);

    /// Fills the card index anew, and makes all else that is derived from the documents stale.
    void resetDerived();
    void commit();

private:
    struct Placing {
        Date date;
        ProfileId profile = 0;
    };

    [[nodiscard]] Placing placingOf(DocumentKey key);
    [[nodiscard]] ProfileId idOf(const Profile& profile);
    [[nodiscard]] Profile withChoices(DocumentKey key, Profile profile);
    void move(DocumentKey key, const Placing& to);
    void setProfile(DocumentKey key, const Profile& profile);
    void insert(DocumentKey& key, const PackedDocument& document, const Placing& placing);
    void erase(DocumentKey key);
    void dropChosenLabels(DocumentKey key);

    Database* database_;
    Transaction transaction_;
    std::map<Profile, ProfileId> profileIds_;
    std::set<std::string> fieldNames_;
    std::optional<std::string> garbageClass_;
    CardChanges cardChanges_;
};

} // namespace perigist
