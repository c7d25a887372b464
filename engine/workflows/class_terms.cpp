#include "workflows/class_terms.h"

#include "formats/plain_text.h"

#include "summarize/digester.h"
#include "summarize/keywords.h"
#include "workflows/breakdown.h"
#include "workflows/stored_classifier.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

constexpr std::size_t mostTermClasses = 8;
constexpr std::size_t mostTermBytes = 200'000;

std::vector<NamedCount> largestLabels(const Tally& tally, const Profiles& profiles) {
    std::map<std::string, std::int64_t> sizes;
    for (const auto& [profile, documents] : tally) {
        for (const std::string& label : profiles.at(profile).labels) {
            sizes[label] += documents;
        }
    }
    std::vector<NamedCount> labels;
    labels.reserve(sizes.size());
    for (const auto& [name, documents] : sizes) {
        labels.push_back({name, documents});
    }
    std::ranges::stable_sort(labels, std::greater(), &NamedCount::documents);
    labels.resize(std::min(labels.size(), mostTermClasses));
    return labels;
}

std::vector<TermKey> termsOfPhrase(const Engine& engine, const std::string& phrase, const std::string& language) {
    const Document document{.text = phrase};
    const AnalyzedText text = engine.analyze(document, language);
    std::vector<TermKey> terms;
    for (const Word& word : text.words) {
        if (word.isContent()) {
            terms.push_back(termKey(text.terms[word.term]));
        }
    }
    return terms;
}

} // namespace

std::vector<Theme> classTermsIn(const Engine& engine, Database& database, const Tally& tally, const Profiles& profiles,
                                std::span<const Summary> summaries) {
    Document keywords;
    const float loudest = std::ranges::max_element(summaries, {}, &Summary::voice)->voice();
    for (const Summary& summary : summaries) {
        if (2 * summary.voice() >= loudest && keywords.text.size() < mostTermBytes) {
            for (const Keyword& keyword : summary.keywords) {
                keywords.text += keyword.text + ".\n";
            }
        }
    }
    layOutPlainText(keywords);
    const std::string language = countLanguages(tally, profiles).at(0).name;
    const AnalyzedText text = engine.analyze(keywords, language);
    const StoredClassifier classifier(engine, database.path(), StoredClassifier::Guard::Snapshot,
                                      {.stop = database.stopToken()});

    std::vector<Theme> candidates;
    for (const auto& [name, documents] : largestLabels(tally, profiles)) {
        std::vector<WeighedPhrase> phrases = classifier->explain(text, name, 4 * guidingThemeCount).inFavour;
        std::ranges::stable_sort(phrases, std::greater(), [](const WeighedPhrase& one) {
            return one.weight * std::sqrt(static_cast<float>(one.ranges.size()));
        });
        for (float divisor = 1; const WeighedPhrase& phrase : phrases) {
            candidates.push_back(
                {{phrase.text, termsOfPhrase(engine, phrase.text, language)}, static_cast<float>(documents) / divisor});
            divisor += 2; // As seats are shared out by Sainte-Laguë's method.
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Theme::strength);
    std::vector<Theme> themes;
    for (const auto& [keyword, strength] : candidates) {
        const auto repeats = [&terms = keyword.terms](const Theme& one) {
            return isNearRepeat(one.keyword.terms, terms);
        };
        if (themes.size() < guidingThemeCount && !keyword.terms.empty() && std::ranges::none_of(themes, repeats)) {
            themes.push_back({keyword, strength / candidates[0].strength});
        }
    }
    return themes;
}

} // namespace perigist
