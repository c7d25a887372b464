#include "archive/search_query.h"

#include "core/error.h"
#include "core/strings.h"
#include "text/decoding.h"
#include "text/search_tokens.h"
#include "text/unicode.h"
#include "text/word_scanner.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

constexpr std::size_t mostTerms = 200;
/// FTS5's parser has a stack of 100 entries, and each level here takes up to nine.
constexpr int deepestNesting = 8;

struct Token {
    enum class Kind : std::uint8_t { Words, And, Or, Not, Open, Close };

    Kind kind = Kind::Words;
    std::string_view text;
};

/// The end of a phrase in quotation marks, or of a word.
std::size_t termEnd(std::string_view query, std::size_t at, bool quoted) {
    while (at < query.size()) {
        std::size_t next = at;
        const char32_t c = readCharacter(query, next);
        if (isQuotationMark(c)) {
            return quoted ? next + (characterAt(query, next) == U'*' ? 1 : 0) : at;
        }
        if (!quoted && (isSpace(c) || c == U'(' || c == U')')) {
            break;
        }
        at = next;
    }
    return at;
}

bool hasSearchableWord(std::string_view text) {
    return std::ranges::any_of(scanWords(text), [](const Word& word) { return !word.is(Emoji); });
}

std::vector<Token> tokenize(std::string_view query) {
    std::vector<Token> tokens;
    int depth = 0;
    for (std::size_t at = skipSpace(query, 0); at < query.size(); at = skipSpace(query, at)) {
        const std::size_t begin = at;
        const char32_t first = readCharacter(query, at);
        const char32_t second = characterAt(query, at);
        if (first == U'(') {
            tokens.push_back({Token::Kind::Open});
            ++depth;
        } else if (first == U')') {
            tokens.resize(tokens.size() + (depth > 0 ? 1 : 0), {Token::Kind::Close});
            depth = std::max(depth - 1, 0);
        } else if (first == U'-' && second != 0 && !isSpace(second) && second != U'-' &&
                   (second < U'0' || second > U'9')) {
            tokens.push_back({Token::Kind::Not, "-"});
        } else {
            at = termEnd(query, at, isQuotationMark(first));
            const std::string_view text = query.substr(begin, at - begin);
            if (text == "AND" || text == "OR") {
                tokens.push_back({text == "OR" ? Token::Kind::Or : Token::Kind::And, text});
            } else if (hasSearchableWord(text)) {
                tokens.push_back({text == "NOT" ? Token::Kind::Not : Token::Kind::Words, text});
            }
        }
        constexpr std::size_t tokensPerTerm = 5; // With its operators and brackets.
        if (std::cmp_greater(std::ranges::count(tokens, Token::Kind::Words, &Token::kind), mostTerms) ||
            tokens.size() > tokensPerTerm * mostTerms || depth > deepestNesting) {
            throw Error(Fault::QueryTooLarge, {std::to_string(mostTerms), std::to_string(deepestNesting)});
        }
    }
    return tokens;
}

/// Recursive descent, in which OR binds weakest. Each function returns nothing where there are no words.
class Translator {
public:
    Translator(std::span<const Token> tokens, Language language, Lexicon& lexicon)
        : tokens_(tokens), language_(language), lexicon_(&lexicon) {}

    std::string anyOf() { // NOLINT(misc-no-recursion): bounded by deepestNesting.
        std::vector<std::string> choices{allOf()};
        while (take(Token::Kind::Or)) {
            choices.push_back(allOf());
        }
        if (choices.size() > 1 && std::ranges::contains(choices, "")) {
            throw Error(Fault::BadQuery, {"OR"});
        }
        return joined(choices, " OR ");
    }

private:
    std::string allOf() { // NOLINT(misc-no-recursion)
        std::vector<std::string> wanted;
        std::vector<std::string> unwanted;
        while (!tokens_.empty() && tokens_[0].kind != Token::Kind::Or && tokens_[0].kind != Token::Kind::Close) {
            const bool conjoined = take(Token::Kind::And);
            const bool negated = take(Token::Kind::Not);
            const bool hasLeft = !wanted.empty() || !unwanted.empty();
            if (std::string term = oneTerm(); !term.empty() && (hasLeft || !conjoined)) {
                (negated ? unwanted : wanted).push_back(std::move(term));
            } else if (conjoined || negated) {
                throw Error(Fault::BadQuery, {conjoined ? "AND" : "NOT"});
            }
        }
        if (unwanted.empty()) {
            return joined(wanted, " AND ");
        }
        if (wanted.empty()) {
            throw Error(Fault::QueryOnlyExcludes);
        }
        // NOT binds tightest in FTS5, and excluding from the last term excludes from all.
        return joined(wanted, " AND ") + " NOT " + joined(unwanted, " NOT ");
    }

    std::string oneTerm() { // NOLINT(misc-no-recursion)
        if (take(Token::Kind::Open)) {
            const std::string inner = anyOf();
            take(Token::Kind::Close);
            return inner.empty() ? inner : '(' + inner + ')';
        }
        const std::string_view text = tokens_.empty() ? "" : tokens_[0].text;
        return take(Token::Kind::Words) ? phrase(text) : "";
    }

    /// Tokens hold letters, digits, stops, commas and apostrophes, so they need no escaping inside quotes.
    std::string phrase(std::string_view text) {
        const std::vector<Word> words = scanWords(text);
        std::string stems;
        appendSearchTokens(stems, text, words, language_, *lexicon_);
        if (!text.ends_with('*') || words.back().is(Unspaced) || words.back().is(Emoji)) {
            return '"' + stems + '"';
        }
        // The index holds stems, which can be shorter than what was typed.
        std::string typed;
        appendSearchTokens(typed, text, std::span(words).first(words.size() - 1), language_, *lexicon_);
        typed += searchPrefix(words.back().range.in(text), language_);
        return "(\"" + typed + "\"* OR \"" + stems + "\")";
    }

    bool take(Token::Kind kind) {
        const bool found = !tokens_.empty() && tokens_[0].kind == kind;
        tokens_ = tokens_.subspan(found ? 1 : 0);
        return found;
    }

    std::span<const Token> tokens_;
    Language language_;
    Lexicon* lexicon_;
};

/// Calls `visit` with each search token of a text, and the word that it is of.
template <typename Visit>
void forEachSearchToken(std::string_view text, Language language, Lexicon& lexicon, const Visit& visit) {
    std::string tokens;
    for (const Word& word : scanWords(text)) {
        tokens.clear();
        appendSearchTokens(tokens, text, {&word, 1}, language, lexicon);
        for (std::size_t at = 0, end = 0; at < tokens.size(); at = end + 1) {
            end = tokens.find(' ', at);
            visit(std::string_view(tokens).substr(at, end - at), word.range);
        }
    }
}

/// Finds a word or phrase of a query among the tokens that it is given in turn.
class PhraseFinder {
public:
    PhraseFinder(std::string_view typed, Language language, Lexicon& lexicon) {
        forEachSearchToken(typed, language, lexicon, [&](std::string_view token, TextRange word) {
            tokens_.emplace_back(token);
            prefix_ = typed.ends_with('*') ? searchPrefix(word.in(typed), language) : "";
        });
    }

    void take(std::string_view token, TextRange word, std::vector<TextRange>& hits) {
        begun_.push_back({word.begin});
        std::size_t kept = 0;
        for (const auto [begin, matched] : begun_) {
            if (matched + 1 < tokens_.size()) {
                begun_[kept] = {begin, matched + 1};
                kept += token == tokens_[matched] ? 1 : 0;
            } else if (token == tokens_.back() || (!prefix_.empty() && token.starts_with(prefix_))) {
                hits.push_back({begin, word.end});
            }
        }
        begun_.resize(kept);
    }

private:
    struct Begun {
        std::uint32_t begin = 0;
        std::size_t matched = 0;
    };

    std::vector<std::string> tokens_;
    std::string prefix_; ///< Stands for the last token too.
    std::vector<Begun> begun_;
};

} // namespace

std::vector<TextRange> findHits(std::string_view query, std::string_view text, Language language) {
    const std::string typed = toNfc(toValidUtf8(query));
    const WordLists noLists;
    Lexicon lexicon(noLists);
    std::vector<PhraseFinder> finders;
    for (bool excluded = false; const Token& token : tokenize(typed)) {
        if (!std::exchange(excluded, token.kind == Token::Kind::Not) && token.kind == Token::Kind::Words) {
            finders.emplace_back(token.text, language, lexicon);
        }
    }
    std::vector<TextRange> hits;
    forEachSearchToken(finders.empty() ? std::string_view() : text, language, lexicon,
                       [&](std::string_view token, TextRange word) {
                           for (PhraseFinder& finder : finders) {
                               finder.take(token, word, hits);
                           }
                       });
    std::ranges::stable_sort(hits, {}, &TextRange::begin);
    return hits;
}

std::string toMatchExpression(std::string_view query, std::span<const Language> languages) {
    const std::string text = toNfc(toValidUtf8(query));
    const std::vector<Token> tokens = tokenize(text);
    const WordLists noLists;
    Lexicon lexicon(noLists);
    std::vector<std::string> variants;
    for (const Language language : languages) {
        variants.push_back(Translator(tokens, language, lexicon).anyOf());
        if (variants.back().empty()) {
            throw Error(Fault::QueryWithoutWords, {text});
        }
    }
    return joined(variants, " OR ");
}

} // namespace perigist
