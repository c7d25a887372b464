#include "workflows/intent_lessons.h"

#include "archive/document_reader.h"
#include "core/class_name.h"
#include "intent/svm_detector.h"
#include "text/decoding.h"
#include "workflows/own_words.h"
#include "workflows/pipeline.h"

#include <chrono>

namespace perigist {
namespace {

/// Texts are dealt into so many heaps, of which this many are tested at a time.
constexpr std::size_t heaps = 10;
constexpr std::size_t testedHeaps = 3;

std::vector<std::string> statedIntents(std::vector<std::string> labels) {
    std::ranges::transform(labels, labels.begin(),
                           [](const std::string& label) { return toAsciiLower(trimmed(label)); });
    std::erase_if(labels, [](const std::string& label) { return label.empty() || label == "none"; });
    std::ranges::sort(labels);
    labels.erase(std::ranges::unique(labels).begin(), labels.end());
    return labels;
}

void testDetector(const IntentDetector& detector, std::span<const LabelledText> texts, const JobControl& control,
                  DetectorResult& result) {
    const auto start = std::chrono::steady_clock::now();
    for (const LabelledText& one : texts) {
        control.throwIfStopped();
        result.scores.add(one.intents, detector.detect(*one.text).intents);
    }
    result.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void testSvm(std::span<const LabelledText> texts, std::size_t firstHeap, Kernel kernel, const JobControl& control,
             DetectorResult& result) {
    std::vector<LabelledText> trained;
    std::vector<LabelledText> tested;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (((index % heaps) + heaps - firstHeap) % heaps >= testedHeaps) {
            trained.push_back(texts[index]);
        } else if (index % heaps >= firstHeap) { // The last round wraps around to heaps that have been tested.
            tested.push_back(texts[index]);
        }
    }
    control.report({Stage::Learning});
    testDetector(SvmDetector(trainIntentSvm(trained, kernel, control)), tested, control, result);
}

template <typename Test>
DetectorResult resultOf(IntentMethod method, const Test& test) {
    DetectorResult result{method};
    try {
        test(result);
    } catch (const Error& error) {
        if (error.fault() != Fault::MissingTagger && error.fault() != Fault::NoIntentExamples) {
            throw;
        }
        result.problem = error.problem();
    }
    return result;
}

} // namespace

IntentLessons::IntentLessons(const Engine& engine, const std::filesystem::path& archive,
                             std::span<const InputRoot> roots, const JobControl& control) {
    readInParallel(
        findInputFiles(roots, control).files, engine.reader(), Stage::Reading, Dating::Needless, control,
        [&](FilePart part) -> InOrder {
            return [this, folder = tidyClassName(toValidUtf8(part.file->subfolder())),
                    readings = std::move(part.readings)] {
                for (const Reading& reading : readings) {
                    if (!reading.refusal) {
                        const auto [place, isNew] =
                            documents_.try_emplace(hashBytes(reading.document.text), reading.document);
                        std::vector<std::string>& labels = place->second.labels;
                        labels.insert(labels.end(), reading.document.labels.begin(), reading.document.labels.end());
                        labels.push_back(reading.document.labels.empty() ? folder.substr(0, folder.find('/')) : "");
                    }
                }
            };
        });
    if (std::filesystem::exists(archive)) {
        Database database(archive, Database::IfMissing::Fail);
        const Transaction transaction(database, Transaction::Kind::Read);
        for (const DocumentKey key : documentsWithChosenIntents(database)) {
            Document document = unpackContent(readContent(database, key));
            document.labels = readChosenIntents(database, key).value();
            const Hash hash = hashBytes(document.text);
            documents_[hash] = std::move(document);
        }
    }
    for (const auto& [hash, document] : documents_) {
        control.throwIfStopped();
        texts_.push_back({&analyzed_.emplace_back(engine.analyze(document)), statedIntents(document.labels)});
    }
    if (std::ranges::all_of(texts_, [](const LabelledText& one) { return one.intents.empty(); })) {
        throw Error(Fault::NoIntentExamples);
    }
}

std::vector<DetectorResult> evaluateDetectors(const Engine& engine, const IntentLessons& lessons, Kernel kernel,
                                              const JobControl& control) {
    std::vector<DetectorResult> results;
    for (const IntentMethod method : {IntentMethod::Dictionary, IntentMethod::Patterns}) {
        results.push_back(resultOf(method, [&](DetectorResult& result) {
            testDetector(engine.intentDetectors()[method], lessons.texts(), control, result);
        }));
    }
    results.push_back(resultOf(IntentMethod::Svm, [&](DetectorResult& result) {
        for (std::size_t firstHeap = 0; firstHeap < heaps; firstHeap += testedHeaps) {
            testSvm(lessons.texts(), firstHeap, kernel, control, result);
        }
    }));
    return results;
}

DetectorResult trainDetector(const std::filesystem::path& archive, const IntentLessons& lessons, Kernel kernel,
                             const JobControl& control) {
    const std::string model = trainIntentSvm(lessons.texts(), kernel, control);
    DetectorResult tested = resultOf(
        IntentMethod::Svm, [&](DetectorResult& result) { testSvm(lessons.texts(), 0, kernel, control, result); });
    changeCustoms(archive, [&](Customs& customs) { customs.intentModel = model; });
    return tested;
}

void useDetector(const Engine& engine, const std::filesystem::path& archive, IntentMethod method) {
    (void)engine.intentDetectors()[method];
    changeCustoms(archive, [&](Customs& customs) { customs.intentMethod = method; });
}

std::vector<Suggestion> suggestEntries(const Engine& engine, const IntentLessons& lessons) {
    constexpr std::size_t mostSuggestions = 40;
    return suggestEntries(lessons.texts(), engine.intentDetectors()[IntentMethod::Dictionary], mostSuggestions);
}

void acceptSuggestions(const std::filesystem::path& archive, std::span<const Suggestion> suggestions) {
    changeCustoms(archive, [&](Customs& customs) {
        for (const Suggestion& one : suggestions) {
            std::string& entries = customs.words[DictionaryId{one.language, "intents"}.key()];
            entries = withEntry(entries, one.intent, one.phrase);
        }
    });
}

} // namespace perigist
