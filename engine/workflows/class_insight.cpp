#include "workflows/class_insight.h"

#include "archive/selection.h"
#include "workflows/training_set.h"

#include <cmath>
#include <map>

namespace perigist {
namespace {

constexpr std::size_t sampledExamples = 150;
constexpr std::size_t phrasesPerExample = 40;
constexpr double sampledDocuments = 20'000;
/// A document with one grade of 0.9 and no rival has less.
constexpr float leastDoubt = 0.1F;

struct PhraseUses {
    float weight = 0;
    std::size_t examples = 0;
    std::map<std::string, int> spellings;
};

float doubtOf(const GradedDocument& document) {
    float doubt = 0;
    for (const Grade& grade : document.grades) {
        doubt += grade.probability * (1 - grade.probability);
    }
    return doubt;
}

} // namespace

ClassesState describeClasses(Database& database) {
    ClassifierStore store(database);
    const std::optional<ModelInfo> model = store.model();
    const std::vector<StoredExample> examples = ExampleStore(database).allLabels();
    return {.trained = model.has_value(),
            .sizes = sizesOf(labelledSetOf(listOf(examples), {})),
            .settings = store.settings(),
            .recipe = model ? model->recipe : "",
            .leastGrade = store.leastGrade(),
            .sources = ExampleStore(database).sources(),
            .lessons = std::ranges::count_if(examples, &StoredExample::isLesson),
            .model = store.amendedVersion()};
}

std::optional<StoredVerdicts> currentVerdicts(Database& database) {
    ClassifierStore store(database);
    std::optional<StoredVerdicts> stored = store.verdicts();
    if (stored && stored->model != store.amendedVersion()) {
        const std::vector<StoredExample> examples =
            distinctExamples(ExampleStore(database).allLabels(), store.settings().garbageClass);
        for (Verdict& verdict : stored->verdicts) {
            const auto found = std::ranges::lower_bound(examples, verdict.fingerprint, {}, &StoredExample::fingerprint);
            verdict.truth =
                found != examples.end() && found->fingerprint == verdict.fingerprint ? found->labels : Labels();
        }
        std::erase_if(stored->verdicts, [](const Verdict& verdict) { return verdict.truth.empty(); });
    }
    return stored;
}

std::vector<WeighedPhrase> strongestPhrases(const Engine& engine, Database& database,
                                            std::span<const StoredExample> labels, const Classifier& classifier,
                                            const std::string& name, std::size_t count) {
    ExampleStore store(database);
    std::map<Hash, PhraseUses> uses;
    std::size_t sampled = 0;
    for (const StoredExample& example : labels) {
        const auto label =
            std::ranges::find_if(example.labels, [&](const std::string& one) { return isWithinClass(one, name); });
        if (label == example.labels.end() || sampled == sampledExamples) {
            continue;
        }
        ++sampled;
        const Document document = unpackContent(store.withFingerprint(example.fingerprint).content);
        for (const WeighedPhrase& phrase :
             classifier.explain(engine.analyze(document), *label, phrasesPerExample).inFavour) {
            PhraseUses& use = uses[phrase.key];
            use.weight += phrase.weight;
            ++use.examples;
            ++use.spellings[phrase.text];
        }
    }
    std::vector<WeighedPhrase> phrases;
    phrases.reserve(uses.size());
    for (const auto& [key, use] : uses) {
        // Breadth counts most, or the names of a few busy writers would lead. One example alone shows little.
        const auto examples = static_cast<float>(use.examples);
        const float strength = std::sqrt(use.weight / examples) * (examples - 0.8F) / static_cast<float>(sampled);
        phrases.push_back(
            {std::ranges::max_element(use.spellings, {}, [](const auto& one) { return one.second; })->first, strength,
             key});
    }
    std::ranges::stable_sort(phrases, std::greater(), &WeighedPhrase::weight);
    phrases.resize(std::min(phrases.size(), count));
    return phrases;
}

std::vector<DoubtfulDocument> doubtfulDocuments(Database& database, std::size_t count) {
    const std::int64_t all = countAll(database);
    std::vector<GradedDocument> sample = sampleGrades(database, sampledDocuments / static_cast<double>(all + 1));
    std::ranges::stable_sort(sample, std::greater(), doubtOf);
    std::vector<DoubtfulDocument> documents;
    for (GradedDocument& document : std::span(sample).first(std::min(sample.size(), count))) {
        if (doubtOf(document) >= leastDoubt) {
            documents.push_back({readHeader(database, document.key), std::move(document.grades)});
        }
    }
    return documents;
}

} // namespace perigist
