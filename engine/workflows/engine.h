#pragma once

#include "archive/customs.h"
#include "archive/profile.h"
#include "dictionary/dictionaries.h"
#include "formats/reader_pool.h"

#include "summarize/summarizer.h"

#include <filesystem>
#include <memory>

namespace perigist {

/// The dictionaries and the analysers that need no training. A program has one, shared by all its threads.
class Engine {
public:
    /// Takes the folder that holds "dictionaries" and "sample".
    explicit Engine(const std::filesystem::path& dataFolder, ReaderSetup reader = {}, Customs customs = {});
    /// With the data that was installed beside the program.
    Engine();
    ~Engine();

    [[nodiscard]] const std::filesystem::path& dataFolder() const { return dataFolder_; }
    [[nodiscard]] const ReaderSetup& reader() const { return reader_; }
    [[nodiscard]] const Dictionaries& dictionaries() const { return dictionaries_; }
    [[nodiscard]] const Summarizer& summarizer() const { return summarizer_; }
    [[nodiscard]] const Customs& customs() const { return customs_; }
    [[nodiscard]] const IntentDetectors& intentDetectors() const { return intentDetectors_; }
    [[nodiscard]] const IntentDetector& intentDetector() const { return intentDetectors_[customs_.intentMethod]; }

    /// The engine with an archive's customs as they are now, which is the one to use on it. That is this one if the
    /// archive has none or is missing, and then the pointer does not own it.
    [[nodiscard]] std::shared_ptr<const Engine> of(const std::filesystem::path& archive) const;

    /// The result refers to the document.
    [[nodiscard]] AnalyzedText analyze(const Document& document, std::string_view languageCode = {}) const;
    [[nodiscard]] std::string searchTokens(const AnalyzedText& text) const;

    /// What results computed now, with this classifier, are marked with.
    [[nodiscard]] Versions versions(Hash classifier) const;

    /// Of all that a trained classifier depends on.
    [[nodiscard]] Hash wordsVersion() const;

private:
    struct Analyzers;

    std::filesystem::path dataFolder_;
    ReaderSetup reader_;
    Customs customs_;
    Dictionaries dictionaries_;
    Summarizer summarizer_;
    IntentDetectors intentDetectors_;
    std::unique_ptr<Analyzers> analyzers_;
    Hash detectorVersion_;
    mutable std::mutex mutex_;
    mutable std::pair<Hash, std::shared_ptr<const Engine>> customized_; ///< The last one, by its customs' version.
};

/// The archive that is used when none is named.
[[nodiscard]] std::filesystem::path defaultArchivePath();

} // namespace perigist
