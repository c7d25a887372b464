#include "review_commands.h"

#include "workflows/show.h"

namespace perigist::cli {

void runCorrect(const CommandContext& context) {
    const Invocation& asked = context.asked;
    if (asked.undo) {
        context.output.printCount("restored", std::ssize(undoCorrection(asked.archive)));
    } else if (!asked.examples.empty()) {
        context.output.printCount(
            "corrected",
            refileExamples(asked.archive, examplesNamed(asked.archive, asked.examples), asked.correction.labels));
    } else {
        context.output.printCount("corrected", correctDocuments(asked.archive, asked.filter, asked.correction));
    }
}

void runReview(const CommandContext& context) {
    const Invocation& asked = context.asked;
    const ReviewChange& change = asked.review.change;
    const bool changes = change.decision.verdict != ReviewState::Unreviewed || change.reset || change.length ||
                         !change.decision.note.empty() || !change.added.empty() || !change.dropped.empty();
    if (!changes) {
        showReviewSheets(context.engine, asked.archive, asked.filter, context.control,
                         [&](const ReviewSheet& sheet) { context.output.print(sheet); });
    } else if (asked.filter != Filter() || context.confirm("change the review of every document")) {
        context.output.printCount(
            "reviewed", reviewDocuments(context.engine, asked.archive, asked.filter, change, context.control));
    }
}

void runBoilerplate(const CommandContext& context) {
    const ReviewRequest& request = context.asked.review;
    if (const bool marks = !request.marked.empty(); marks || !request.unmarked.empty()) {
        markBoilerplate(context.asked.archive, marks ? request.marked : request.unmarked, marks);
    }
    context.output.printBoilerplate(Explorer(context.engine, context.asked.archive).boilerplate());
}

} // namespace perigist::cli
