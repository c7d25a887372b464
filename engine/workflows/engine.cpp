#include "workflows/engine.h"

#include "platform/platform.h"
#include "text/search_tokens.h"
#include "text/text_analyzer.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

namespace perigist {
namespace {

/// Raise this when a change to the code gives a document other sentences, keywords, intents or grades.
constexpr Hash analysisCodeVersion = 3;

} // namespace

struct Engine::Analyzers {
    explicit Analyzers(const WordLists& lists) : ofThread([&lists] { return TextAnalyzer(lists); }) {}

    tbb::enumerable_thread_specific<TextAnalyzer> ofThread;
};

Engine::Engine(const std::filesystem::path& dataFolder, ReaderSetup reader, Customs customs)
    : dataFolder_(dataFolder), reader_(std::move(reader)), customs_(std::move(customs)),
      dictionaries_(dataFolder / "dictionaries", customs_.words), summarizer_(dictionaries_),
      intentDetectors_(dictionaries_, customs_.intentModel, platform::taggerFolder()),
      analyzers_(std::make_unique<Analyzers>(dictionaries_.wordLists())),
      detectorVersion_(hashBytes(customs_.intentMethod == IntentMethod::Svm ? std::string_view(customs_.intentModel)
                                                                            : nameOf(customs_.intentMethod))) {}

Engine::Engine() : Engine(platform::installedDataFolder()) {}

Engine::~Engine() = default;

AnalyzedText Engine::analyze(const Document& document, std::string_view languageCode) const {
    return analyzers_->ofThread.local().analyze(document.text, document.blocks, document.title, languageCode);
}

std::string Engine::searchTokens(const AnalyzedText& text) const {
    return searchTokensOf(text, analyzers_->ofThread.local().lexicon());
}

Versions Engine::versions(Hash classifier) const {
    return {chainHash(analysisCodeVersion + detectorVersion_, dictionaries_.version()), searchTokenVersion(),
            classifier};
}

Hash Engine::wordsVersion() const {
    return chainHash(analysisCodeVersion, dictionaries_.wordListsVersion());
}

std::shared_ptr<const Engine> Engine::of(const std::filesystem::path& archive) const {
    std::shared_ptr<const Engine> self(std::shared_ptr<const Engine>(), this);
    std::optional<Database> database;
    try {
        database.emplace(archive, Database::IfMissing::Fail);
    } catch (const Error& error) {
        if (error.fault() == Fault::ArchiveMissing) {
            return self;
        }
        throw;
    }
    const Transaction transaction(*database, Transaction::Kind::Read);
    const Hash version = readCustomsVersion(*database);
    const std::scoped_lock lock(mutex_);
    if (version != 0 && version != customized_.first) {
        customized_ = {version, std::make_shared<const Engine>(dataFolder_, reader_, readCustoms(*database))};
    }
    return version == 0 ? self : customized_.second;
}

std::filesystem::path defaultArchivePath() {
    return platform::userDataFolder() / "archive.sqlite";
}

} // namespace perigist
