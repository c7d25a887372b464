#pragma once

#include "intent/tagger.h"
#include "intent/text_reader.h"

namespace perigist {

/// Finds sequences of parts of speech whose slots are tied to sections of the dictionary. English only.
class PatternDetector final : public IntentDetector {
public:
    /// Throws MissingTagger.
    PatternDetector(const Dictionaries& dictionaries, const IntentDictionary& english,
                    const std::filesystem::path& taggerFolder);

    [[nodiscard]] IntentFinding detect(const AnalyzedText& text) const override;

private:
    /// A word, or all the words of a dictionary entry.
    struct Token {
        unsigned parts = 0; ///< A bit for each part of speech that it has.
        const Hit* hit = nullptr;
        bool isWriter = false;
        std::uint32_t firstWord = 0;
        std::uint32_t endWord = 0;
    };

    struct Slot {
        unsigned parts = 0;
        std::optional<Marker> marker;
        Intent intent{};

        [[nodiscard]] bool takes(const Token& token) const;
        bool operator==(const Slot&) const = default;
    };

    /// All patterns make one tree, so that a start that they share is tried once.
    struct Node {
        Slot slot;
        std::vector<Node> next;
        std::optional<Sign> meaning;
    };

    [[nodiscard]] std::optional<Slot> slotOf(std::string_view written) const;
    [[nodiscard]] std::vector<Token> tokensOf(std::string_view text, const OwnSentence& own) const;
    /// Keeps the longest match in `best`, with the number of its tokens.
    static void follow(const Node& node, std::span<const Token> tokens, std::size_t taken,
                       std::pair<const Sign*, std::size_t>& best);
    void findSigns(std::string_view text, const OwnSentence& own, std::vector<Sign>& signs) const;

    const IntentDictionary* english_;
    Tagger tagger_;
    Node root_;
};

} // namespace perigist
