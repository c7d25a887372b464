#pragma once

#include "intent/dictionary_detector.h"

namespace perigist {

/// Reads the sentences of one text in order, and weighs each dictionary entry by what stands around it: inverse
/// words, intensifiers, a "but", and whether the words are the writer's own.
class SentenceReader {
public:
    SentenceReader(const IntentDictionary& dictionary, std::string_view text) : dictionary_(&dictionary), text_(text) {}

    void read(const Sentence& sentence, std::span<const Word> words, float weight, std::vector<IntentMatch>& matches);

    /// Whether any sentence so far had the writer in it, outside quotation marks.
    [[nodiscard]] bool metWriter() const { return metWriter_; }
    /// Whether any sentence so far gave somebody else's view.
    [[nodiscard]] bool metReport() const { return metReport_; }

private:
    /// The first word that names the writer outside quotation marks, or one past the last word.
    std::size_t findWriter(const Sentence& sentence, std::span<const Word> words);

    const IntentDictionary* dictionary_;
    std::string_view text_;
    bool inQuotes_ = false;
    std::uint32_t readUpTo_ = 0;
    bool metWriter_ = false;
    bool metReport_ = false;
};

} // namespace perigist
