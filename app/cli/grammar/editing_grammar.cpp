#include "grammar/grammar.h"

namespace perigist::cli {

void Grammar::addEditingCommands() {
    CLI::App& correct =
        add(Command::Correct, "correct", "Set the date, classes or intents of the documents that match");
    addFilter(correct);
    CLI::App& changes = *correct.add_option_group("Changes");
    changes.require_option(1, 0);
    CLI::Option* date = changes.add_option("--date", typed_.date, "The date, or \"auto\" for the one that was found")
                            ->type_name("DATE");
    CLI::Option* label =
        changes.add_option("--label", typed_.labels, "A class, which the classifier learns; \"\" for none")
            ->type_name("NAME")
            ->allow_extra_args(false);
    CLI::Option* reset =
        changes
            .add_flag("--reset-labels", result_.correction.restoreLabels, "Leave the classes to the classifier again")
            ->excludes(label);
    CLI::Option* intent =
        changes.add_option("--set-intent", typed_.intents, "An intent; repeat it for two, or give none")
            ->type_name("NAME")
            ->allow_extra_args(false);
    CLI::Option* resetIntents =
        changes
            .add_flag("--reset-intents", result_.correction.restoreIntents, "Leave the intents to the detector again")
            ->excludes(intent);
    CLI::Option* undo = changes.add_flag("--undo", result_.undo, "Take back the last correction")
                            ->excludes(label, reset, date, intent, resetIntents);
    correct.add_option("--example", result_.examples, "A training example to refile, by the id that evaluate prints")
        ->type_name("ID")
        ->allow_extra_args(false)

        ->excludes(date, intent, resetIntents, undo);

    CLI::App& remove =
        add(Command::Remove, "remove", "Remove the documents that match; with --source alone, that source");
    addFilter(remove);
    remove.add_flag("--yes", result_.confirmed, "Do not ask first");
    add(Command::Purge, "purge", "Finish clearing removed text from the archive's file");
}

void Grammar::addReviewCommands() {
    CLI::App& review =
        add(Command::Review, "review", "Show, edit, approve or flag the summaries of the documents that match");
    addFilter(review);
    ReviewRequest& request = result_.review;
    ReviewChange& change = request.change;
    CLI::App& verdicts = *review.add_option_group("Verdict");
    verdicts.require_option(0, 1);
    const auto verdict = [&](const char* name, ReviewState state, const char* description) {
        verdicts.add_flag_callback(name, [&change, state] { change.decision.verdict = state; }, description);
    };
    verdict("--approve", ReviewState::Approved, "Approve them as they are now, after any edits");
    verdict("--flag", ReviewState::Flagged, "Keep them out of digests until they are approved");
    CLI::Option* reset = verdicts.add_flag("--reset", change.reset, "Forget their verdicts and edits");
    const auto edit = [&](const char* name, auto& value, const char* description) {
        review.add_option(name, value, description)
            ->check(CLI::Range(1, largestCount))
            ->delimiter(',')
            ->excludes(reset)
            ->group("Edits");
    };
    edit("--add", change.added, "Add sentences, by the numbers that --verbose shows");
    edit("--drop", change.dropped, "Drop sentences");
    edit("--words", typed_.words, "Start again from the best sentences, up to this length");
    edit("--sentences", typed_.sentences, "The same, with a length in sentences");
    review.add_option("--note", change.decision.note, "A remark to keep with the verdict")
        ->type_name("TEXT")
        ->excludes(reset);
    review.add_option("--reviewer", change.decision.reviewer, "Your name; by default the one you log in with")
        ->type_name("NAME");
    review.add_flag("--verbose", result_.verbose, "Show every sentence, with its scores");
    review.add_flag("--yes", result_.confirmed, "Do not ask before changing every summary of the archive");

    CLI::App& boilerplate =
        add(Command::Boilerplate, "boilerplate", "List or change the sentences that no summary or digest quotes");
    CLI::Option* added = boilerplate.add_option("--add", request.marked, "A whole sentence")->type_name("TEXT");
    boilerplate.add_option("--remove", request.unmarked, "One that may be quoted again")
        ->type_name("TEXT")
        ->excludes(added);
}

} // namespace perigist::cli
