#include "grammar/grammar.h"

namespace perigist::cli {

void Grammar::addAskingCommands() {
    addFilter(add(Command::List, "list", "List the documents that match, by date"));
    addFilter(add(Command::Show, "show", "Show the stored results and the similar documents of those that match"));
    for (CLI::App* digest : {&add(Command::Digest, "digest", "Sum up the documents that match"),
                             &add(Command::Sample, "sample", "Load the built-in sample and print its digest")}) {
        addDigestOptions(*digest);
        digest->add_option("--by", result_.by, "Also count by language, folder or any field")->type_name("FIELD");
    }
    CLI::App& filters = add(Command::Filters, "filters", "List the saved filters, with the options that give each");
    addFilter(filters);
    CLI::Option* saved =
        filters.add_option("--save", result_.filterToSave, "Keep the filter that is given under this name")
            ->type_name("NAME");
    filters.add_option("--remove", result_.filterToRemove, "Forget one")->type_name("NAME")->excludes(saved);

    CLI::App& compare = add(Command::Compare, "compare", "Compare a period with the one before it, or with another");
    addFilter(compare);
    addBaseline(compare);
    compare.add_flag("--verbose", result_.verbose, "Show every class");

    CLI::App& trend = add(Command::Trend, "trend", "Count a class, intent or search over time");
    addFilter(trend);
    trend.add_option("--step", typed_.step, "Chosen by the length of the period by default")->check(oneOf(stepNames));

    CLI::App& report =
        add(Command::Report, "report", "Write a digest or comparison, its numbers or its documents to a file");
    report.add_option("FILE", result_.report.file, "A report as .html, .pdf or .md, or its numbers as .csv or .json")
        ->required()
        ->type_name("");
    addDigestOptions(report);
    addBaseline(report);
    report.add_flag("--documents", result_.report.listsDocuments, "Write the list of documents, as .csv or .json")
        ->excludes("--against", "--against-from", "--against-to");
    report.add_flag("--yes", result_.confirmed, "Replace the file if it exists");
}

void Grammar::addInspectingCommands() {
    CLI::App& classify = addWithPaths(Command::Classify, "classify", "Classify without storing");
    classify.add_option("--top", typed_.top, "How many classes to grade; 5 by default")
        ->check(CLI::Range(1, largestCount));
    classify.add_flag("--explain", typed_.explain, "Show the phrases for and against the likeliest classes");
    addLeastGrade(classify, "The grade that a label needs; by default the archive's, which is 0.4 at first");
    CLI::App& summarize = addWithPaths(Command::Summarize, "summarize", "Summarize without storing");
    addSummaryOptions(summarize, usualSummaryWords);
    summarize.add_option("--percent", typed_.percent, "The length, as a percentage of the text")
        ->check(CLI::Range(1, 100));
    summarize.add_option("--focus", result_.summary.focus, "Words that the summary should be about")->type_name("TEXT");
    CLI::App& intents = addWithPaths(Command::Intents, "intents", "Detect intents without storing");
    intents.add_option("--method", typed_.intentMethod, "How to detect; by default as the archive does")
        ->check(oneOf(intentMethodNames));
    intents.add_flag("--explain", typed_.explain, "Show the sentences and words behind each intent");
    addWithPaths(Command::Extract, "extract", "Show the text, language, dates and sentences that are read");
}

void Grammar::addFilter(CLI::App& command) {
    Filter& filter = result_.filter;
    const auto option = [&](const char* name, auto& value, const char* type, const char* description) {
        return command.add_option(name, value, description)->type_name(type)->allow_extra_args(false)->group("Filter");
    };
    option("--from", typed_.from, "DATE", "The first day, month or year");
    option("--to", typed_.to, "DATE", "The last day, month or year");
    option("--query", filter.query, "TEXT", "Words, \"a phrase\", prefix*, OR, NOT");
    option("--class", filter.classes, "NAME", "A class, with its subclasses");
    option("--intent", filter.intents, "NAME", "purchase, quit, recommend, warn, praise, complain, or one of your own");
    option("--language", filter.language, "CODE", "A language, such as en or fr");
    option("--folder", filter.folder, "PATH", "A folder, with its subfolders");
    option("--source", filter.source, "NAME", "A source, by its name or path");
    option("--id", filter.ids, "ID", "A document; repeat it for more");
    option("--field", typed_.fields, "NAME=VALUE", "A field of a record")->check([](const std::string& field) {
        return field.contains('=') ? "" : "write NAME=VALUE";
    });
    option("--review", typed_.review, "STATE", "Of the summary")->check(oneOf(reviewStateNames));
    option("--key", filter.keys, "N", "A document by the archive's own number, as the window's commands give it");
    command.add_flag("--undated", filter.undated, "Only documents without a date")->group("Filter");
    command.add_flag("--unclassified", filter.unclassified, "Only documents without a class")->group("Filter");
}

void Grammar::addSummaryOptions(CLI::App& command, std::size_t usualWords) {
    command.add_option("--words", typed_.words, "The length; " + std::to_string(usualWords) + " by default")
        ->check(CLI::Range(1, largestCount));
    command.add_option("--sentences", typed_.sentences, "The length in sentences")->check(CLI::Range(1, largestCount));
    command.add_option("--threshold", typed_.threshold, "Keep sentences with this share of the best one's weight")
        ->check(share());
    command.add_option("--cues", typed_.cues, "general, business, science, legal or technical")->type_name("DOMAIN");
    command.add_flag("--verbose", result_.verbose, "Show the weights and scores of the sentences");
}

void Grammar::addDigestOptions(CLI::App& command) {
    addFilter(command);
    addSummaryOptions(command, usualDigestWords);
    command.add_option("--order", typed_.order, "Of the sentences; by class at first")
        ->check(CLI::IsMember({"class", "date"}));
    command.add_option("--keywords", typed_.keywordSource, "Where they come from; the summaries by default")
        ->check(CLI::IsMember({"summaries", "classes"}));
    command.add_flag("--approved-only", result_.digest.approvedOnly, "Quote approved summaries only");
}

void Grammar::addBaseline(CLI::App& command) {
    const auto option = [&](const char* name, std::optional<std::string>& value, const char* type,
                            const char* description) {
        return command.add_option(name, value, description)->type_name(type)->group("Comparison");
    };
    CLI::Option* against =
        option("--against", typed_.against, "PERIOD", "previous, year-before, or a day, month or year");
    option("--against-from", typed_.againstFrom, "DATE", "The start of any other period")->excludes(against);
    option("--against-to", typed_.againstTo, "DATE", "Its end")->excludes(against);
}

} // namespace perigist::cli
