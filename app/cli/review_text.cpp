#include "review_text.h"

#include "digest_text.h"
#include "layout.h"

#include <fmt/chrono.h>

namespace perigist::cli {

std::string sheetText(const ReviewSheet& sheet, bool whole, std::size_t width) {
    const DocumentHeader& header = sheet.stored.header;
    std::string state =
        fmt::format("{}, {}{}", dateText(header.date), nameOf(header.review), sheet.edited ? ", edited" : "");
    if (const std::optional<Review>& review = sheet.stored.review) {
        state += fmt::format(" ({}{}, {}){}{}",
                             header.review == ReviewState::Stale ? std::string(nameOf(review->verdict)) + " by " : "",
                             review->reviewer, timeText(review->time), review->note.empty() ? "" : ": ", review->note);
    }
    std::string text = wrapped("  ", header.caption, width) + wrapped("  ", state, width);
    for (std::size_t number = 1; const SheetSentence& one : sheet.sentences) {
        const std::string lead = fmt::format("  {} {:3}  ", one.chosen ? '*' : ' ', number++);
        text += one.chosen || whole ? wrapped(lead, sheet.textOf(one), width) : "";
        if (whole && (one.boilerplate || one.rank > 0)) {
            text += fmt::format("{:{}}{}\n", "", lead.size(),
                                one.boilerplate ? "boilerplate"
                                                : fmt::format("rank {}: {}", one.rank, scoresText(one.scores)));
        }
    }
    return text;
}

std::string scoresText(const SentenceScores& scores) {
    return fmt::format("keywords {:.2f}, position {:.2f}, cues {:.2f}, title {:.2f}, {}flaws {:.2f}", scores.keywords,
                       scores.position, scores.cues, scores.title,
                       scores.focus == 0 ? "" : fmt::format("focus {:.2f}, ", scores.focus), scores.flaws);
}

std::string timeText(std::int64_t seconds) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(static_cast<std::time_t>(seconds)));
}

} // namespace perigist::cli
