#include "classify/starter_topics.h"

#include "classify/bayes/term_lists.h"
#include "core/class_name.h"
#include "text/ngrams.h"
#include "text/stemmer.h"

#include <map>

namespace perigist {
namespace {

/// A class's chance grows with this power of its evidence.
constexpr float sharpness = 2.5F;
/// The evidence that a text gathers by chance, at one word, and the power of its length by which that grows.
constexpr float chanceEvidence = 0.3F;
constexpr float chanceGrowth = 0.35F;
/// The share of a topic's evidence that makes a subtopic as likely as the topic in general.
constexpr float evenSubtopicShare = 0.35F;

using TermsByClass = std::map<std::string, std::vector<bayes::ListedTerm>>;

std::string_view topicOf(std::string_view name) {
    return name.substr(0, name.find('/'));
}

std::optional<bayes::Feature> featureOf(const std::vector<Hash>& stems) {
    if (stems.empty() || stems.size() > longestNgram) {
        return std::nullopt;
    }
    bayes::Feature feature{.ngram = stems[0], .length = static_cast<std::uint8_t>(stems.size())};
    for (const Hash stem : std::span(stems).subspan(1)) {
        feature.ngram = chainHash(feature.ngram, stem);
    }
    return feature;
}

TermsByClass readTerms(const Dictionaries& dictionaries, Language language) {
    TermsByClass terms;
    Stemmer stemmer;
    for (const DictionaryEntry& entry : dictionaries.read(language, "topics")) {
        const std::string name = tidyClassName(entry.section);
        if (name.empty()) {
            dictionaries.report(entry.problem(Fault::NeedsSection, {"sport"}));
            continue;
        }
        std::vector<bayes::ListedTerm>& listed = terms[name];
        for (const std::string& phrase : entry.phrases) {
            if (const std::optional<bayes::Feature> feature = featureOf(stemmer.termsOf(phrase, language))) {
                listed.push_back({*feature, 0, entry.weight});
            } else {
                dictionaries.report(entry.problem(Fault::BadTermLength));
            }
        }
    }
    if (terms.size() > mostClasses) {
        throw Error(Fault::TooManyClasses, {std::to_string(terms.size()), std::to_string(mostClasses)});
    }
    return terms;
}

/// Each topic with all the terms below it.
TermsByClass topicsOf(const TermsByClass& terms) {
    TermsByClass topics;
    for (const auto& [name, listed] : terms) {
        std::vector<bayes::ListedTerm>& all = topics[std::string(topicOf(name))];
        all.insert(all.end(), listed.begin(), listed.end());
    }
    return topics;
}

TermsByClass subtopicsOf(TermsByClass terms) {
    std::erase_if(terms, [](const auto& one) { return topicOf(one.first) == one.first; });
    return terms;
}

} // namespace

/// The topic is settled first, and its grade is then shared among its subtopics.
class StarterTopics::Topics {
public:
    Topics(const Dictionaries& dictionaries, Language language) : Topics(readTerms(dictionaries, language)) {}

    [[nodiscard]] Grading grade(const AnalyzedText& text, std::size_t count) const {
        if (topics_.names.empty()) {
            return {};
        }
        const bayes::Features features = bayes::featuresOf(text, topics_.scorer->ngrams());
        const std::vector<float> support = topics_.scorer->score(features).support;
        const std::vector<float> subSupport = subtopics_.scorer->score(features).support;
        const auto words = static_cast<float>(std::max<std::size_t>(text.words.size(), 1));
        float sum = std::pow(chanceEvidence * std::pow(words, chanceGrowth - 1), sharpness);
        for (const float one : support) {
            sum += std::pow(one, sharpness);
        }
        Grading grading;
        for (std::size_t topic = 0; topic < support.size(); ++topic) {
            if (support[topic] > 0) {
                grading.answerable = true;
                share({topics_.names[topic], std::pow(support[topic], sharpness) / sum}, support[topic], subSupport,
                      grading.grades);
            } else {
                grading.grades.push_back({topics_.names[topic]});
            }
        }
        std::ranges::stable_sort(grading.grades, std::greater(), &Grade::probability);
        grading.grades.resize(std::min(grading.grades.size(), std::max(count, decidingAmong(grading.grades).size())));
        return grading;
    }

    [[nodiscard]] NgramWeights weigh(const AnalyzedText& text, const std::string& name) const {
        const auto found = std::ranges::find(topics_.names, topicOf(name));
        return found == topics_.names.end()
                   ? NgramWeights()
                   : topics_.scorer->weigh(text, static_cast<ClassId>(found - topics_.names.begin()));
    }

private:
    /// Classes that compete, with their terms.
    struct Level {
        explicit Level(const TermsByClass& terms) {
            std::vector<bayes::ListedTerm> all;
            for (const auto& [name, listed] : terms) {
                for (const bayes::ListedTerm& term : listed) {
                    all.push_back({term.feature, static_cast<ClassId>(names.size()), term.weight});
                }
                names.push_back(name);
            }
            scorer = bayes::scorerOf(std::move(all), names.size());
        }

        std::vector<std::string> names;
        std::unique_ptr<bayes::BayesScorer> scorer;
    };

    explicit Topics(const TermsByClass& terms) : topics_(topicsOf(terms)), subtopics_(subtopicsOf(terms)) {}

    void share(const Grade& topic, float support, std::span<const float> subSupport, std::vector<Grade>& grades) const {
        const std::size_t first = grades.size();
        grades.push_back({topic.name, std::pow(evenSubtopicShare, sharpness)});
        float sum = grades.back().probability;
        for (std::size_t id = 0; id < subSupport.size(); ++id) {
            if (subSupport[id] > 0 && isWithinClass(subtopics_.names[id], topic.name)) {
                grades.push_back({subtopics_.names[id], std::pow(subSupport[id] / support, sharpness)});
                sum += grades.back().probability;
            }
        }
        for (Grade& grade : std::span(grades).subspan(first)) {
            grade.probability *= topic.probability / sum;
        }
    }

    Level topics_;
    Level subtopics_;
};

StarterTopics::StarterTopics(const Dictionaries& dictionaries, std::span<const std::string> bannedPhrases)
    : Classifier(bannedPhrases), topics_(dictionaries) {}

StarterTopics::~StarterTopics() = default;

Grading StarterTopics::gradeAllowed(const AnalyzedText& text, std::size_t count) const {
    return topics_[text.language].grade(text, count);
}

NgramWeights StarterTopics::weighAllowed(const AnalyzedText& text, const std::string& name) const {
    return topics_[text.language].weigh(text, name);
}

} // namespace perigist
