#include "intent/svm_detector.h"

#include "core/bytes.h"

#include <oneapi/tbb/parallel_for.h>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace perigist {
namespace {

using Unigrams = std::vector<std::pair<Hash, float>>;

/// Sorted, with 1 + ln of their uses in the writer's own sentences.
Unigrams unigramsOf(const AnalyzedText& text) {
    std::vector<float> uses(text.terms.size());
    for (const Sentence& sentence : text.sentences) {
        for (const Word& word : sentence.isOwnText() ? text.wordsOf(sentence) : std::span<const Word>()) {
            ++uses[word.term];
        }
    }
    Unigrams unigrams;
    for (std::size_t term = 0; term < uses.size(); ++term) {
        if (uses[term] > 0) {
            unigrams.emplace_back(text.terms[term], 1 + std::log(uses[term]));
        }
    }
    std::ranges::sort(unigrams);
    return unigrams;
}

struct Vocabulary {
    std::vector<Hash> stems; ///< Sorted. A stem's place is its column.
    std::vector<float> rarities;
    std::vector<SparseVector> rows;

    explicit Vocabulary(const std::vector<Unigrams>& texts) {
        std::map<Hash, float> counts;
        for (const Unigrams& text : texts) {
            std::ranges::for_each(text, [&](const auto& unigram) { ++counts[unigram.first]; });
        }
        for (const auto& [stem, count] : counts) {
            stems.push_back(stem);
            rarities.push_back(1 + std::log(static_cast<float>(texts.size()) / count));
        }
        for (const Unigrams& text : texts) {
            SparseVector& row = rows.emplace_back();
            for (const auto& [stem, value] : text) {
                const auto column = static_cast<std::uint32_t>(std::ranges::lower_bound(stems, stem) - stems.begin());
                row.push_back({column, value * rarities[column]});
            }
            scaleToUnitLength(row);
        }
    }
};

bool areOpposed(const std::string& one, const std::string& other) {
    const auto* found = std::ranges::find(intentNames, one);
    return found != intentNames.end() &&
           intentNames.at(indexOf(opposite(static_cast<Intent>(found - intentNames.begin())))) == other;
}

} // namespace

std::string trainIntentSvm(std::span<const LabelledText> texts, Kernel kernel, const JobControl& control) {
    std::vector<Unigrams> unigrams;
    std::set<std::string> languages;
    std::map<std::string, std::vector<bool>> sides;
    const std::size_t count = std::min(texts.size(), mostSvmTexts);
    for (std::size_t row = 0; row < count; ++row) {
        const LabelledText& one = texts[row * texts.size() / count];
        unigrams.push_back(unigramsOf(*one.text));
        languages.insert(one.text->language == Language::Other ? one.text->languageCode : codeOf(one.text->language));
        for (const std::string& intent : one.intents) {
            sides.try_emplace(intent, count).first->second[row] = true;
        }
    }
    std::erase_if(sides, [](const auto& side) { return !std::ranges::contains(side.second, false); });
    if (sides.empty()) {
        throw Error(Fault::NoIntentExamples);
    }
    const Vocabulary vocabulary(unigrams);
    const std::vector<std::pair<std::string, std::vector<bool>>> intents(sides.begin(), sides.end());
    std::vector<KernelMachine> machines(intents.size());
    tbb::parallel_for(std::size_t{0}, intents.size(), [&](std::size_t index) {
        control.throwIfStopped();
        machines[index] = trainKernelSvm(vocabulary.rows, intents[index].second, kernel);
    });

    ByteWriter bytes;
    bytes.fixed(kernel);
    bytes.texts({languages.begin(), languages.end()});
    bytes.count(intents.size());
    for (std::size_t index = 0; index < intents.size(); ++index) {
        bytes.text(intents[index].first);
        bytes.numbers(machines[index].coefficients);
        bytes.fixed(machines[index].bias);
    }
    bytes.numbers(vocabulary.stems);
    bytes.numbers(vocabulary.rarities);
    for (const SparseVector& row : vocabulary.rows) {
        bytes.count(row.size());
        for (const SparseEntry& entry : row) {
            bytes.count(entry.column);
            bytes.fixed(entry.value);
        }
    }
    return bytes.take();
}

SvmDetector::SvmDetector(std::string_view model) {
    ByteReader bytes(model);
    kernel_ = bytes.fixed<Kernel>();
    languages_ = bytes.texts();
    for (std::size_t left = bytes.length(); left > 0; --left) {
        names_.emplace_back(bytes.text());
        machines_.push_back({bytes.numbers<float>(), bytes.fixed<float>()});
    }
    const std::vector<Hash> stems = bytes.numbers<Hash>();
    const std::vector<float> rarities = bytes.numbers<float>();
    std::uint32_t row = 0;
    for (; !bytes.atEnd(); ++row) {
        for (std::size_t left = bytes.length(); left > 0; --left) {
            const auto column = bytes.count();
            if (column >= std::min(stems.size(), rarities.size())) {
                throw Error(Fault::DamagedData);
            }
            Unigram& unigram = unigrams_[stems[column]];
            unigram.rarity = rarities[column];
            unigram.rows.push_back({row, bytes.fixed<float>()});
        }
    }
    if (machines_.empty() ||
        std::ranges::any_of(machines_, [&](const KernelMachine& one) { return one.coefficients.size() != row; })) {
        throw Error(Fault::DamagedData);
    }
}

IntentFinding SvmDetector::detect(const AnalyzedText& text) const {
    IntentFinding finding{.judged = std::ranges::contains(languages_, text.language == Language::Other
                                                                          ? text.languageCode
                                                                          : codeOf(text.language))};
    std::vector<float> kernels(machines_[0].coefficients.size());
    float squares = 0;
    for (const auto& [stem, uses] : finding.judged ? unigramsOf(text) : Unigrams()) {
        if (const auto found = unigrams_.find(stem); found != unigrams_.end()) {
            const float value = uses * found->second.rarity;
            squares += value * value;
            for (const SparseEntry& row : found->second.rows) {
                kernels[row.column] += value * row.value;
            }
        }
    }
    if (squares == 0) {
        return finding;
    }
    std::ranges::transform(kernels, kernels.begin(),
                           [&, length = std::sqrt(squares)](float dot) { return kernelOf(kernel_, dot / length); });
    std::vector<std::pair<float, std::size_t>> decisions;
    decisions.reserve(machines_.size());
    for (const KernelMachine& machine : machines_) {
        decisions.emplace_back(
            std::transform_reduce(kernels.begin(), kernels.end(), machine.coefficients.begin(), machine.bias),
            decisions.size());
    }
    std::ranges::sort(decisions, std::greater());
    for (const auto& [decision, intent] : decisions) {
        if (decision > 0 && finding.intents.size() < mostIntents &&
            (finding.intents.empty() || !areOpposed(finding.intents[0], names_[intent]))) {
            finding.intents.push_back(names_[intent]);
            addEvidence(text, intent, finding);
        }
    }
    std::ranges::sort(finding.matches, {}, [](const IntentMatch& match) { return match.range.begin; });
    return finding;
}

void SvmDetector::addEvidence(const AnalyzedText& text, std::size_t intent, IntentFinding& finding) const {
    constexpr std::size_t mostWords = 3;
    std::vector<IntentMatch> matches;
    std::vector<bool> seen(text.terms.size());
    for (const Sentence& sentence : text.sentences) {
        for (const Word& word : sentence.isOwnText() ? text.wordsOf(sentence) : std::span<const Word>()) {
            const auto found = seen[word.term] ? unigrams_.end() : unigrams_.find(text.terms[word.term]);
            seen[word.term] = true;
            float weight = 0;
            for (const SparseEntry& row :
                 found == unigrams_.end() ? std::span<const SparseEntry>() : found->second.rows) {
                weight += row.value * machines_[intent].coefficients[row.column];
            }
            if (weight > 0) {
                matches.push_back({word.range, sentence.range, names_[intent], false, weight});
            }
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &IntentMatch::weight);
    std::copy_n(matches.begin(), std::min(matches.size(), mostWords), std::back_inserter(finding.matches));
}

} // namespace perigist
