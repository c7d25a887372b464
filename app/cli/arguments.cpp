#include "invocation.h"

#include "classify/methods.h"
#include "core/class_name.h"
#include "core/strings.h"
#include "dates/written_date.h"
#include "formats/input_file.h"
#include "text/decoding.h"
#include "text/ngrams.h"
#include "text/unicode.h"
#include "workflows/explorer.h"
#include "workflows/sample.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace perigist::cli {
namespace {

/// Options as they were typed, where they need checking or have a default that depends on others.
struct Typed {
    std::string archive;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::vector<std::string> fields;
    std::optional<int> words;
    std::optional<float> threshold;
    std::optional<std::string> cues;
    std::optional<int> top;
    std::string intentMethod = "dictionary";
};

constexpr int largestCount = 100'000'000;

class Grammar {
public:
    Grammar() {
        app_.set_version_flag("--version", "perigist " PERIGIST_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer(
            "Try \"perigist sample\", or \"perigist COMMAND --help\". A PATH is a text file, a JSON Lines file, "
            "a folder, or - for standard input.");
        addStoringCommands();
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
        settle();
        return std::move(result_);
    }

private:
    /// CLI11 reads "[a,b]" as a list, but it can be a folder's name. So such an argument gets a null character at its
    /// end, which no real argument has, and every option takes that off again. CLI11 wants the last argument first.
    std::vector<std::string> shielded(std::span<char*> arguments) {
        for (CLI::App* command : app_.get_subcommands({})) {
            for (CLI::Option* option : command->get_options([](CLI::Option* one) { return one->get_expected() > 0; })) {
                option->transform([](const std::string& value) { return value.substr(0, value.find('\0')); });
            }
        }
        std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
        for (std::string& argument : reversed) {
            argument.append(argument.ends_with(']') ? 1 : 0, '\0');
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
        return added;
    }

    void addStoringCommands() {
        CLI::App& train = addWithPaths(Command::Train, "train", "Learn classes from class folders or labelled records");
        train.add_option("--method", result_.training.method, "How to classify")
            ->check(CLI::IsMember(classifierMethods()));
        train.add_option("--ngrams", result_.training.ngrams, "The longest run of words to learn; 3 at first")
            ->check(CLI::Range(1, longestNgram));
        train.add_option("--garbage", result_.training.garbageClass, "The class whose texts should be Unclassified")
            ->type_name("CLASS");

        CLI::App& import = addWithPaths(Command::Import, "import", "Analyse and store what is new or changed");
        import.add_option("--source", result_.importing.source, "The source that these paths continue")
            ->type_name("NAME");
        import.add_flag("--keep-labels", result_.importing.keepLabels, "Use the records' own labels as their classes");

        add(Command::Reanalyse, "reanalyse", "Bring stale results up to date");
    }

    void addAskingCommands() {
        addFilter(add(Command::List, "list", "List the documents that match, by date"));
        for (CLI::App* digest : {&add(Command::Digest, "digest", "Sum up the documents that match"),
                                 &add(Command::Sample, "sample", "Load the built-in sample and print its digest")}) {
            addFilter(*digest);
            addSummaryOptions(*digest, usualDigestWords);
        }
    }

    void addInspectingCommands() {
        addWithPaths(Command::Classify, "classify", "Classify without storing")
            .add_option("--top", typed_.top, "How many classes to grade; 5 by default")
            ->check(CLI::Range(1, largestCount));
        addSummaryOptions(addWithPaths(Command::Summarize, "summarize", "Summarize without storing"),
                          usualSummaryWords);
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
        option("--field", typed_.fields, "NAME=VALUE", "A field of a record")->check([](const std::string& field) {
            return field.find('=') == std::string::npos ? "write NAME=VALUE" : "";
        });
        command.add_flag("--undated", filter.undated, "Only documents without a date")->group("Filter");
        command.add_flag("--unclassified", filter.unclassified, "Only documents without a class")->group("Filter");
    }

    void addSummaryOptions(CLI::App& command, std::size_t usualWords) {
        command.add_option("--words", typed_.words, "The length; " + std::to_string(usualWords) + " by default")
            ->check(CLI::Range(1, largestCount));
        command.add_option("--threshold", typed_.threshold, "Keep sentences with this share of the best one's weight")
            ->check(CLI::Range(0.0, 1.0));
        command.add_option("--cues", typed_.cues, "general, business, science, legal or technical")
            ->type_name("DOMAIN");
        command.add_flag("--verbose", result_.verbose, "Show the weights and the count of cue words");
    }

    static std::optional<Date> dateOf(const std::optional<std::string>& typed) {
        if (!typed) {
            return std::nullopt;
        }
        const std::optional<WrittenDate> written = readDate(toValidUtf8(*typed));
        if (!written || written->monthFirst) {
            throw Error(Fault::BadDate, {*typed});
        }
        return written->date;
    }

    void settleFilter() {
        Filter& filter = result_.filter;
        if (typed_.from || typed_.to) {
            filter.period = Period::between(dateOf(typed_.from), dateOf(typed_.to));
        }
        for (std::string& name : filter.classes) {
            name = tidyClassName(toNfc(toValidUtf8(name)));
        }
        for (std::string& name : filter.intents) {
            name = toAsciiLower(name);
            if (std::ranges::count(intentNames, name) == 0) {
                throw Error(Fault::UnknownName, {name, joined({intentNames.begin(), intentNames.end()}, ", ")});
            }
        }
        filter.language = toAsciiLower(filter.language);
        filter.folder = filter.folder.empty() ? "" : canonicalPath(filter.folder);
        for (const std::string& typed : typed_.fields) {
            const std::string field = toValidUtf8(typed);
            filter.fields.push_back({field.substr(0, field.find('=')), field.substr(field.find('=') + 1)});
        }
    }

    void settle() {
        settleFilter();
        result_.archive = typed_.archive;
        if (typed_.archive.empty()) {
            result_.archive = result_.command == Command::Sample ? sampleArchivePath() : defaultArchivePath();
        }
        result_.training.paths = result_.importing.paths = result_.paths;
        result_.top = typed_.top;
        Budget& budget = result_.summary.budget;
        budget.threshold = typed_.threshold.value_or(0);
        if (typed_.words) {
            budget.words = *typed_.words;
        } else if (!typed_.threshold) {
            budget.words = result_.command == Command::Summarize ? usualSummaryWords : usualDigestWords;
        }
        if (typed_.cues) {
            result_.summary.domain = cueDomainNamed(*typed_.cues);
        }
    }

    CLI::App app_{"Perigist shows what your documents were about in any period.", "perigist"};
    Typed typed_;
    Invocation result_;
};

} // namespace

std::variant<Invocation, ExitStatus> parseArguments(int count, char** arguments) {
    return Grammar().parse(count, arguments);
}

} // namespace perigist::cli
