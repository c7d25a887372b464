#include "review_text.h"

#include "digest_text.h"
#include "layout.h"

#include <chrono>
#include <format>

namespace perigist::cli {

std::string sheetText(const ReviewSheet& sheet, bool whole, std::size_t width) {
    const DocumentHeader& header = sheet.stored.header;
    std::string state =
        std::format("{}, {}{}", dateText(header.date), nameOf(header.review), sheet.edited ? ", edited" : "");
    if (const std::optional<Review>& review = sheet.stored.review) {
        state += std::format(" ({}{}, {}){}{}",
                             header.review == ReviewState::Stale ? std::string(nameOf(review->verdict)) + " by " : "",
                             review->reviewer, timeText(review->time), review->note.empty() ? "" : ": ", review->note);
    }
    std::string text = wrapped("  ", header.caption, width) + wrapped("  ", state, width);
    for (std::size_t number = 1; const SheetSentence& one : sheet.sentences) {
        const std::string lead = std::format("  {} {:3}  ", one.chosen ? '*' : ' ', number++);
        text += one.chosen || whole ? wrapped(lead, sheet.textOf(one), width) : "";
        if (whole && (one.boilerplate || one.rank > 0)) {
            text += std::format("{:{}}{}\n", "", lead.size(),
                                one.boilerplate ? "boilerplate"
                                                : std::format("rank {}: {}", one.rank, scoresText(one.scores)));
        }
    }
    return text;
}

std::string scoresText(const SentenceScores& scores) {
    return std::format("keywords {:.2f}, position {:.2f}, cues {:.2f}, title {:.2f}, {}flaws {:.2f}", scores.keywords,
                       scores.position, scores.cues, scores.title,
                       scores.focus == 0 ? "" : std::format("focus {:.2f}, ", scores.focus), scores.flaws);
}

std::string timeText(std::int64_t seconds) {
    return std::format("{:%Y-%m-%dT%H:%M:%SZ}", std::chrono::sys_seconds(std::chrono::seconds(seconds)));
}

} // namespace perigist::cli
