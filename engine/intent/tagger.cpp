#include "intent/tagger.h"

#include "core/error.h"
#include "core/file.h"
#include "core/strings.h"

#include <algorithm>
#include <charconv>

namespace perigist {
namespace {

/// Room for the 44 tags that there are.
constexpr std::size_t mostTags = 64;
constexpr float unseenSuccession = 1e-5F;

/// Each line of the tables is `key: { name: number, ... }`, and the key may be in quotation marks.
template <typename Row, typename Cell>
void readTable(std::string_view table, const Row& startRow, const Cell& addCell) {
    for (const std::string_view line : split(table, '\n')) {
        const std::size_t colon = line.find(": {");
        if (colon == std::string_view::npos ||
            !startRow(line[0] == '"' ? line.substr(1, colon - 2) : line.substr(0, colon))) {
            continue;
        }
        for (std::size_t at = colon + 4, end = 0; (end = line.find(": ", at)) != std::string_view::npos;) {
            float number = 0;
            const char* after = std::from_chars(line.data() + end + 2, line.data() + line.size(), number).ptr;
            addCell(line.substr(at, end - at), number);
            at = static_cast<std::size_t>(after - line.data()) + 2;
        }
    }
}

PartOfSpeech partOf(std::string_view tag) {
    constexpr std::array<std::string_view, 8> starts{"nn", "vb", "jj", "rb", "prp", "md", "det", "in"};
    const auto* found = std::ranges::find_if(starts, [&](std::string_view start) { return tag.starts_with(start); });
    return tag == "prps" ? PartOfSpeech::Determiner
           : tag == "to" ? PartOfSpeech::Preposition
                         : static_cast<PartOfSpeech>(found - starts.begin());
}

/// The row of the table that stands for a word that it lacks.
std::string_view standInFor(std::string_view written, const Word& word) {
    if (word.is(Numeric) || word.is(Emoji)) {
        return word.is(Numeric) ? "two" : "-sym-";
    }
    if (written.contains('\'') || written.contains("’")) {
        return written.ends_with('t') ? "would" : "he";
    }
    constexpr std::array<std::string_view, 5> endings{"-ing-", "-ly-", "-ed-", "-tion-", "-s-"};
    const auto* ending = std::ranges::find_if(
        endings, [&](std::string_view one) { return written.ends_with(one.substr(1, one.size() - 2)); });
    return ending != endings.end() ? *ending : word.is(Lowercase) ? "-unknown-" : "-cap-";
}

} // namespace

Tagger::Tagger(const std::filesystem::path& folder)
    : following_(mostTags, std::vector(mostTags, unseenSuccession)), totals_(mostTags, 1) {
    const auto contentOf = [&](const char* name) {
        try {
            return File((folder / name).string()).readAll();
        } catch (const Error&) {
            throw Error(Fault::MissingTagger, {(folder / name).string()});
        }
    };
    (void)tagNamed("pp"); // The end of a sentence, and so tag 0.
    std::uint8_t first = 0;
    readTable(
        contentOf("tags.yml"),
        [&](std::string_view tag) {
            first = tagNamed(tag);
            return true;
        },
        [&](std::string_view tag, float chance) { following_[first][tagNamed(tag)] = chance; });
    readWords(contentOf("words.yml"));
    readWords(contentOf("unknown.yml"));
    for (std::vector<float>& chances : following_) {
        std::ranges::transform(chances, totals_, chances.begin(), std::divides());
    }
}

std::uint8_t Tagger::tagNamed(std::string_view name) {
    const auto number = static_cast<std::size_t>(std::ranges::find(tags_, name) - tags_.begin());
    if (number == tags_.size() && number < mostTags) {
        tags_.emplace_back(name);
        parts_.push_back(partOf(name));
    }
    return static_cast<std::uint8_t>(std::min(number, mostTags - 1));
}

/// A word in small letters replaces the same with capitals, as texts are compared without case.
void Tagger::readWords(std::string_view table) {
    std::pair<std::uint32_t, std::uint32_t>* row = nullptr;
    readTable(
        table,
        [&](std::string_view word) {
            const std::string folded = toAsciiLower(word);
            row = &words_[hashBytes(folded)];
            const bool counts = row->second == 0 || folded == word;
            *row = counts ? std::pair(static_cast<std::uint32_t>(choices_.size()), 0U) : *row;
            return counts;
        },
        [&](std::string_view tag, float count) {
            totals_[choices_.emplace_back(Choice{tagNamed(tag), count}).tag] += count;
            ++row->second;
        });
}

std::span<const Tagger::Choice> Tagger::choicesFor(std::string_view written, const Word& word) const {
    static constexpr Choice none;
    auto found = words_.find(written == "I" || written == "i" ? hashBytes("he") : word.form);
    found = found != words_.end() ? found : words_.find(hashBytes(standInFor(written, word)));
    return found == words_.end() || found->second.second == 0
               ? std::span(&none, 1)
               : std::span(choices_).subspan(found->second.first, found->second.second);
}

std::vector<PartOfSpeech> Tagger::tag(std::string_view text, std::span<const Word> sentence) const {
    struct Step {
        std::uint8_t tag = 0;
        float chance = 1;
        std::size_t before = 0;
    };
    std::vector<Step> steps(1);
    std::size_t first = 0; // Of the last word's steps, which end the list.
    for (const Word& word : sentence) {
        const std::size_t end = steps.size();
        float best = std::numeric_limits<float>::min();
        for (const Choice& choice : choicesFor(word.range.in(text), word)) {
            Step step{choice.tag, 0, first};
            for (std::size_t before = first; before < end; ++before) {
                if (const float chance =
                        steps[before].chance * following_[steps[before].tag][choice.tag] * choice.count;
                    chance > step.chance) {
                    step = {choice.tag, chance, before};
                }
            }
            best = std::max(best, steps.emplace_back(step).chance);
        }
        for (Step& step : std::span(steps).subspan(first = end)) {
            step.chance /= best;
        }
    }
    std::vector<PartOfSpeech> parts(sentence.size());
    const std::span<const Step> last = std::span(steps).subspan(first);
    const Step* step = &*std::ranges::max_element(last, {}, &Step::chance);
    for (auto part = parts.rbegin(); part != parts.rend(); ++part, step = &steps[step->before]) {
        *part = parts_[step->tag];
    }
    return parts;
}

} // namespace perigist
