#pragma once

#include "archive/profile.h"
#include "dictionary/dictionaries.h"
#include "formats/reader_pool.h"
#include "intent/dictionary_detector.h"
#include "summarize/summarizer.h"

#include <filesystem>
#include <memory>

namespace perigist {

/// The dictionaries and the analysers that need no training. A program has one, shared by all its threads.
class Engine {
public:
    /// Takes the folder that holds "dictionaries" and "sample".
    explicit Engine(const std::filesystem::path& dataFolder, ReaderSetup reader = {});
    /// With the data that was installed beside the program.
    Engine();
    ~Engine();

    [[nodiscard]] const std::filesystem::path& dataFolder() const { return dataFolder_; }
    [[nodiscard]] const ReaderSetup& reader() const { return reader_; }
    [[nodiscard]] const Dictionaries& dictionaries() const { return dictionaries_; }
    [[nodiscard]] const Summarizer& summarizer() const { return summarizer_; }
    [[nodiscard]] const DictionaryDetector& intentDetector() const { return intentDetector_; }

    /// The result refers to the document.
    [[nodiscard]] AnalyzedText analyze(const Document& document, std::string_view languageCode = {}) const;
    [[nodiscard]] std::string searchTokens(const AnalyzedText& text) const;

    /// What results computed now, with this classifier, are marked with.
    [[nodiscard]] Versions versions(Hash classifier) const;

private:
    struct Analyzers;

    std::filesystem::path dataFolder_;
    ReaderSetup reader_;
    Dictionaries dictionaries_;
    Summarizer summarizer_;
    DictionaryDetector intentDetector_;
    std::unique_ptr<Analyzers> analyzers_;
};

/// The archive that is used when none is named.
[[nodiscard]] std::filesystem::path defaultArchivePath();

} // namespace perigist
