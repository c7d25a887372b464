#include "workflows/engine.h"

#include "platform/platform.h"
#include "text/search_tokens.h"
#include "text/text_analyzer.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

namespace perigist {
namespace {

/// Raise this when a change to the code gives a document other sentences, keywords, intents or grades.
constexpr Hash analysisCodeVersion = 1;

} // namespace

struct Engine::Analyzers {
    explicit Analyzers(const WordLists& lists) : ofThread([&lists] { return TextAnalyzer(lists); }) {}

    tbb::enumerable_thread_specific<TextAnalyzer> ofThread;
};

Engine::Engine(const std::filesystem::path& dataFolder, ReaderSetup reader)
    : dataFolder_(dataFolder), reader_(std::move(reader)), dictionaries_(dataFolder / "dictionaries"),
      summarizer_(dictionaries_), intentDetector_(dictionaries_),
      analyzers_(std::make_unique<Analyzers>(dictionaries_.wordLists())) {}

Engine::Engine() : Engine(platform::installedDataFolder()) {}

Engine::~Engine() = default;

AnalyzedText Engine::analyze(const Document& document, std::string_view languageCode) const {
    return analyzers_->ofThread.local().analyze(document.text, document.blocks, document.title, languageCode);
}

std::string Engine::searchTokens(const AnalyzedText& text) const {
    return searchTokensOf(text, analyzers_->ofThread.local().lexicon());
}

Versions Engine::versions(Hash classifier) const {
    return {chainHash(analysisCodeVersion, dictionaries_.version()), searchTokenVersion(), classifier};
}

std::filesystem::path defaultArchivePath() {
    return platform::userDataFolder() / "archive.sqlite";
}

} // namespace perigist
