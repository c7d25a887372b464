#include "typed_options.h"

#include "classify/methods.h"
#include "text/ngrams.h"
#include "workflows/explorer.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace perigist::cli {
namespace {

constexpr int largestCount = 100'000'000;

/// CLI::Range lets "nan" through.
CLI::Validator share() {
    const auto check = [](const std::string& typed) {
        double value = 0;
        return CLI::detail::lexical_cast(typed, value) && value >= 0 && value <= 1 ? "" : "give a number from 0 to 1";
    };
    return {check, "0..1"};
}

class Grammar {
public:
    Grammar() {
        app_.set_version_flag("--version", "perigist " PERIGIST_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("Try \"perigist sample\", or \"perigist COMMAND --help\". A PATH is a file, a folder, or - for "
                    "standard input.");
        addStoringCommands();
        addClassCommands();
        addSourceCommands();
        addEditingCommands();
        addAskingCommands();
        addInspectingCommands();
    }

    std::variant<Invocation, ExitStatus> parse(int count, char** arguments) {
        try {
            app_.parse(shielded(std::span(arguments, count).subspan(1)));
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
        }
        if (app_.get_subcommands().empty()) {
            std::cerr << app_.help();
            return ExitStatus::WrongUsage;
        }
        settle(typed_, result_);
        return std::move(result_);
    }

private:
    /// CLI11 reads "[a,b]" as a list and drops "" from one, but both can be names. So such an argument gets a null
    /// character at its end, which no real argument has, and every option takes that off again. CLI11 wants the last
    /// argument first.
    std::vector<std::string> shielded(std::span<char*> arguments) {
        for (CLI::App* command : app_.get_subcommands({})) {
            std::vector<CLI::App*> groups = command->get_subcommands({});
            groups.push_back(command);
            for (CLI::App* group : groups) {
                for (CLI::Option* option :
                     group->get_options([](CLI::Option* one) { return one->get_expected() > 0; })) {
                    option->transform([](const std::string& value) { return value.substr(0, value.find('\0')); });
                }
            }
        }
        std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
        for (std::string& argument : reversed) {
            argument.append(argument.empty() || argument.ends_with(']') ? 1 : 0, '\0');
        }
        return reversed;
    }

    CLI::App& add(Command command, const char* name, const char* description) {
        CLI::App& added = *app_.add_subcommand(name, description);
        added.callback([this, command] { result_.command = command; });
        added.add_option("--archive", typed_.archive, "The archive to use")->type_name("FILE");
        added.add_flag("--json", result_.json, "Print one JSON object a line");
        return added;
    }

    CLI::App& addWithPaths(Command command, const char* name, const char* description) {
        CLI::App& added = add(command, name, description);
        added.add_option("PATH", result_.paths, "Files, folders, or - for standard input")->required()->type_name("");
        addReadingOptions(added);
        return added;
    }

    void addReadingOptions(CLI::App& command) {
        SourceChanges& changes = result_.changes;
        const auto option = [&](const std::string& name, auto& value, const char* type,
                                const std::string& description) {
            return command.add_option(name, value, description)
                ->type_name(type)
                ->allow_extra_args(false)
                ->group("Reading");
        };
        const auto flag = [&](const char* names, std::optional<bool>& value, const char* description) {
            command.add_flag_function(
                       names, [&value](std::int64_t count) { value = count > 0; }, description)
                ->group("Reading");
        };
        option("--date-order", typed_.dateOrder, "ORDER", "How to read 04/09/2021")
            ->check(CLI::IsMember({"day-first", "month-first", "auto"}));
        option("--encoding", changes.encoding, "NAME", "Of text that is not Unicode");
        option("--skip", typed_.skip, "PATTERN", "Names or paths to leave out, such as *.log");
        flag("--hidden,!--no-hidden", typed_.hidden, "Read hidden files and lock files too");
        flag("--ocr,!--no-ocr", changes.ocr, "Read scans and pictures with Tesseract");
        flag("--rows,!--no-rows", changes.sheetRows, "Make each row of a spreadsheet a document");
        for (std::size_t role = 0; role < columnRoleNames.size(); ++role) {
            const std::string name(columnRoleNames.at(role));
            option("--" + name + "-column", changes.columns.at(role), "NAME",
                   "The " + name + " column of a table, or none");
        }
    }

    void addKeepLabels(CLI::App& command) {
        command.add_flag_function(
            "--keep-labels,!--no-keep-labels", [this](std::int64_t count) { result_.changes.keepLabels = count > 0; },
            "Use the records' own labels as their classes");
    }

    void addSourceCommands() {
        CLI::App& rescan = add(Command::Rescan, "rescan", "Import what has changed in the remembered sources");
        rescan.add_option("SOURCE", result_.paths, "Their names or paths; all by default")->type_name("");
        CLI::App& watch = add(Command::Watch, "watch", "Keep importing what changes, until interrupted");
        watch
            .add_option("PATH", result_.paths, "What to import and watch; by default the watched sources, or else all")
            ->type_name("");
        for (CLI::App* command : {&rescan, &watch}) {
            addReadingOptions(*command);
            addKeepLabels(*command);
        }
        CLI::App& sources =
            add(Command::Sources, "sources", "List the sources, or what was refused and skipped in one");
        CLI::Option* source = sources.add_option("SOURCE", result_.source, "Its name or path")->type_name("");
        sources
            .add_flag_function(
                "--watch,!--no-watch", [this](std::int64_t count) { result_.watched = count > 0; },
                "Whether the window and the watch command follow it")
            ->needs(source);
    }

    void addEditingCommands() {
        CLI::App& correct = add(Command::Correct, "correct", "Set the date or classes of the documents that match");
        addFilter(correct);
        CLI::App& changes = *correct.add_option_group("Changes");
        changes.require_option(1, 0);
        CLI::Option* date =
            changes.add_option("--date", typed_.date, "The date, or \"auto\" for the one that was found")
                ->type_name("DATE");
        CLI::Option* label =
            changes.add_option("--label", typed_.labels, "A class, which the classifier learns; \"\" for none")
                ->type_name("NAME")
                ->allow_extra_args(false);
        CLI::Option* reset = changes
                                 .add_flag("--reset-labels", result_.correction.restoreLabels,
                                           "Leave the classes to the classifier again")
                                 ->excludes(label);
        changes.add_flag("--undo", result_.undo, "Take back the last correction")->excludes(label, reset, date);
        correct
            .add_option("--example", result_.examples, "A training example to refile, by the id that evaluate prints")
            ->type_name("ID")
            ->allow_extra_args(false)

            ->excludes(date);

        CLI::App& remove =
            add(Command::Remove, "remove", "Remove the documents that match; with --source alone, that source");
        addFilter(remove);
        remove.add_flag("--yes", result_.confirmed, "Do not ask first");
        add(Command::Purge, "purge", "Finish clearing removed text from the archive's file");
    }

    void addTrainingOptions(CLI::App& command) {
        SettingChanges& changes = result_.training.changes;
        command.add_option("--method", changes.method, "How to classify")->check(CLI::IsMember(classifierMethods()));
        command.add_option("--ngrams", changes.ngrams, "The longest run of words to learn; 3 at first")
            ->check(CLI::Range(1, longestNgram));
        command
            .add_option("--garbage", changes.garbageClass,
                        "The class whose texts should be Unclassified; \"\" for none")
            ->type_name("CLASS");
        addReadingOptions(command);
    }

    void addLeastGrade(CLI::App& command, const char* description) {
        command.add_option("--min-grade", result_.classifying.leastGrade, description)->check(share());
    }

    void addClassCommands() {
        CLI::App& train = add(Command::Train, "train", "Learn classes from class folders or labelled records");
        CLI::Option* paths = train
                                 .add_option("PATH", result_.paths,
                                             "Folders or records; without any, the stored examples and corrections")
                                 ->type_name("");
        train.add_flag("--dry-run", result_.dryRun, "Only show the classes that the paths have")->needs(paths);
        addTrainingOptions(train);

        CLI::App& evaluate =
            add(Command::Evaluate, "evaluate", "Measure the classes on a test set, or by cross-validation");
        evaluate
            .add_option("PATH", result_.paths, "A test set; without one, the archive's examples are cross-validated")
            ->type_name("");
        evaluate.add_option("--folds", result_.folds, "Cross-validate in this many folds; 5 by default")
            ->check(CLI::Range(2, 100));
        addLeastGrade(evaluate, "The grade that a label needs; by default the archive's");
        evaluate.add_flag("--verbose", result_.verbose, "List every confusion and misfiled example");
        addTrainingOptions(evaluate);
        addClassActions(add(Command::Classes, "classes", "List or change the classes"));
    }

    void addClassActions(CLI::App& command) {
        TrainRequest& training = result_.training;
        CLI::App& actions = *command.add_option_group("Actions");
        actions.require_option(0, 1);
        const auto change = [&](const char* name, ClassChange::Kind kind, const char* type, const char* description) {
            const auto take = [this, kind](const std::vector<std::string>& names) {
                result_.classes.change = {kind, names};
            };
            return actions.add_option_function<std::vector<std::string>>(name, take, description)->option_text(type);
        };
        const auto option = [&](const char* name, auto& value, const char* type, const char* description) {
            actions.add_option(name, value, description)->type_name(type)->allow_extra_args(false);
        };
        actions.add_flag("--phrases", result_.classes.withPhrases, "Also list each class's strongest phrases");
        actions
            .add_option("--doubtful", result_.classes.doubtful, "List this many of the documents best worth labelling")
            ->check(CLI::Range(1, largestCount));
        change("--rename", ClassChange::Kind::Rename, "CLASS NAME", "Give a class another name")->expected(2);
        change("--merge", ClassChange::Kind::Merge, "CLASS... INTO", "Join classes to the last one")->expected(2, -1);
        change("--move", ClassChange::Kind::Move, "CLASS... PARENT", "Put classes under another, or under \"\"")
            ->expected(2, -1);
        change("--delete", ClassChange::Kind::Delete, "CLASS...", "Delete classes with their examples")
            ->expected(1, -1);
        option("--forget", training.forget, "PATH", "Drop the examples that came from this path");
        option("--ban", training.changes.ban, "PHRASE", "Let a phrase count for no class");
        option("--unban", training.changes.unban, "PHRASE", "Let it count again");
        option("--export", result_.classes.exportTo, "FILE", "Write the classes to a new archive");
        option("--load", training.archives, "FILE", "Add the classes of an export, or of any archive");
        addLeastGrade(actions, "Set the grade that a label needs: higher is fewer labels, and fewer wrong ones");
        command.add_option("--only", training.onlyClasses, "Export or load only this class")
            ->type_name("CLASS")
            ->allow_extra_args(false);
        command.add_flag("--yes", result_.confirmed, "Do not ask before deleting");
    }

    void addStoringCommands() {
        CLI::App& import = addWithPaths(Command::Import, "import", "Analyse and store what is new or changed");
        import.add_option("--source", result_.source, "The source that these paths continue")->type_name("NAME");
        addKeepLabels(import);

        add(Command::Reanalyse, "reanalyse", "Bring stale results up to date");
    }

    void addAskingCommands() {
        addFilter(add(Command::List, "list", "List the documents that match, by date"));
        addFilter(add(Command::Show, "show", "Show the stored results and the similar documents of those that match"));
        for (CLI::App* digest : {&add(Command::Digest, "digest", "Sum up the documents that match"),
                                 &add(Command::Sample, "sample", "Load the built-in sample and print its digest")}) {
            addFilter(*digest);
            digest->add_option("--by", result_.by, "Also count by language, folder or any field")->type_name("FIELD");
            addSummaryOptions(*digest, usualDigestWords);
        }
    }

    void addInspectingCommands() {
        CLI::App& classify = addWithPaths(Command::Classify, "classify", "Classify without storing");
        classify.add_option("--top", typed_.top, "How many classes to grade; 5 by default")
            ->check(CLI::Range(1, largestCount));
        classify.add_flag("--explain", typed_.explain, "Show the phrases for and against the likeliest classes");
        addLeastGrade(classify, "The grade that a label needs; by default the archive's, which is 0.4 at first");
        CLI::App& summarize = addWithPaths(Command::Summarize, "summarize", "Summarize without storing");
        addSummaryOptions(summarize, usualSummaryWords);
        summarize.add_option("--percent", typed_.percent, "The length, as a percentage of the text")
            ->check(CLI::Range(1, 100));
        summarize.add_option("--focus", result_.summary.focus, "Words that the summary should be about")
            ->type_name("TEXT");
        addWithPaths(Command::Intents, "intents", "Detect intents without storing")
            .add_option("--method", typed_.intentMethod, "How to detect")
            ->check(CLI::IsMember({"dictionary"}));
        addWithPaths(Command::Extract, "extract", "Show the text, language, dates and sentences that are read");
    }

    void addFilter(CLI::App& command) {
        Filter& filter = result_.filter;
        const auto option = [&](const char* name, auto& value, const char* type, const char* description) {
            return command.add_option(name, value, description)
                ->type_name(type)
                ->allow_extra_args(false)
                ->group("Filter");
        };
        option("--from", typed_.from, "DATE", "The first day, month or year");
        option("--to", typed_.to, "DATE", "The last day, month or year");
        option("--query", filter.query, "TEXT", "Words, \"a phrase\", prefix*, OR, NOT");
        option("--class", filter.classes, "NAME", "A class, with its subclasses");
        option("--intent", filter.intents, "NAME", "purchase, quit, recommend, warn, praise or complain");
        option("--language", filter.language, "CODE", "A language, such as en or fr");
        option("--folder", filter.folder, "PATH", "A folder, with its subfolders");
        option("--source", filter.source, "NAME", "A source, by its name or path");
        option("--id", filter.ids, "ID", "A document; repeat it for more");
        option("--field", typed_.fields, "NAME=VALUE", "A field of a record")->check([](const std::string& field) {
            return field.find('=') == std::string::npos ? "write NAME=VALUE" : "";
        });
        command.add_flag("--undated", filter.undated, "Only documents without a date")->group("Filter");
        command.add_flag("--unclassified", filter.unclassified, "Only documents without a class")->group("Filter");
    }

    void addSummaryOptions(CLI::App& command, std::size_t usualWords) {
        command.add_option("--words", typed_.words, "The length; " + std::to_string(usualWords) + " by default")
            ->check(CLI::Range(1, largestCount));
        command.add_option("--sentences", typed_.sentences, "The length in sentences")
            ->check(CLI::Range(1, largestCount));
        command.add_option("--threshold", typed_.threshold, "Keep sentences with this share of the best one's weight")
            ->check(share());
        command.add_option("--cues", typed_.cues, "general, business, science, legal or technical")
            ->type_name("DOMAIN");
        command.add_flag("--verbose", result_.verbose, "Show the weights and the count of cue words");
    }

    CLI::App app_{"Perigist shows what your documents were about in any period.", "perigist"};
    TypedOptions typed_;
    Invocation result_;
};

} // namespace

std::variant<Invocation, ExitStatus> parseArguments(int count, char** arguments) {
    return Grammar().parse(count, arguments);
}

} // namespace perigist::cli
