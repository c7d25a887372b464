#include "grammar/grammar.h"

#include "classify/methods.h"
#include "core/strings.h"
#include "text/ngrams.h"

namespace perigist::cli {

namespace {

std::string methodNames() {
    std::vector<std::string> names;
    for (const Method& method : classifierMethods()) {
        names.emplace_back(method.name);
    }
    return joined(names, ", ");
}

/// Before an archive is created or any text is read.
void checkMethod(const std::string& typed) {
    static_cast<void>(MethodChoice(typed));
}

} // namespace

void Grammar::addTrainingOptions(CLI::App& command) {
    SettingChanges& changes = result_.training.changes;
    command
        .add_option("--method", changes.method,
                    "How to classify, with any options, as in knn:weighting=cw,k=9. One of: " + methodNames())
        ->type_name("METHOD")
        ->each(checkMethod);
    command.add_option("--ngrams", changes.ngrams, "The longest run of words to learn; 3 at first")
        ->check(CLI::Range(1, longestNgram));
    command
        .add_option("--garbage", changes.garbageClass, "The class whose texts should be Unclassified; \"\" for none")
        ->type_name("CLASS");
    addReadingOptions(command);
}

void Grammar::addLeastGrade(CLI::App& command, const char* description) {
    command.add_option("--min-grade", result_.classifying.leastGrade, description)->check(share());
}

void Grammar::addClassCommands() {
    CLI::App& train = add(Command::Train, "train", "Learn classes from class folders or labelled records");
    CLI::Option* paths =
        train.add_option("PATH", result_.paths, "Folders or records; without any, the stored examples and corrections")
            ->type_name("");
    train.add_flag("--dry-run", result_.dryRun, "Only show the classes that the paths have")->needs(paths);
    addTrainingOptions(train);

    CLI::App& evaluate =
        add(Command::Evaluate, "evaluate", "Measure the classes on a test set, or by cross-validation");
    evaluate.add_option("PATH", result_.paths, "A test set; without one, the archive's examples are cross-validated")
        ->type_name("");
    evaluate.add_option("--folds", result_.folds, "Cross-validate in this many folds; 5 by default")
        ->check(CLI::Range(2, 100));
    addLeastGrade(evaluate, "The grade that a label needs; by default the archive's");
    evaluate.add_flag("--verbose", result_.verbose,
                      "List every confusion and misfiled example, or every pair of methods");
    addTrainingOptions(evaluate);
    addBenchOptions(evaluate);
    addClassActions(add(Command::Classes, "classes", "List or change the classes"));
}

void Grammar::addBenchOptions(CLI::App& command) {
    const auto take = [this](const std::vector<std::string>& methods) {
        result_.comparesMethods = true;
        std::ranges::copy_if(methods, std::back_inserter(result_.bench.methods),
                             [](const std::string& one) { return !one.empty(); });
    };
    CLI::Option* compare = command
                               .add_option_function<std::vector<std::string>>(
                                   "--compare", take, "Compare these methods, or all, on random splits or the test set")
                               ->expected(0, -1)
                               ->option_text("[METHOD...]")
                               ->excludes("--method")
                               ->excludes("--folds")
                               ->excludes("--min-grade");
    command
        .add_option("--splits", result_.bench.splits,
                    "Compare on this many splits, of PATH if there is one; 5 by default")
        ->check(CLI::Range(1, mostSplits))
        ->needs(compare);
    command.add_option("--seed", result_.bench.seed, "Another number gives other splits")->needs(compare);
    command
        .add_option("--curve", result_.bench.curve,
                    "Go through the values of an option, such as k, share, size or clusters")
        ->type_name("OPTION[=VALUE,...]")
        ->needs(compare);
}

void Grammar::addClassActions(CLI::App& command) {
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
    actions.add_flag("--rules", result_.classes.withRules, "Also list the rules of the method \"rules\"");
    actions.add_option("--doubtful", result_.classes.doubtful, "List this many of the documents best worth labelling")
        ->check(CLI::Range(1, largestCount));
    change("--rename", ClassChange::Kind::Rename, "CLASS NAME", "Give a class another name")->expected(2);
    change("--merge", ClassChange::Kind::Merge, "CLASS... INTO", "Join classes to the last one")->expected(2, -1);
    change("--move", ClassChange::Kind::Move, "CLASS... PARENT", "Put classes under another, or under \"\"")
        ->expected(2, -1);
    change("--delete", ClassChange::Kind::Delete, "CLASS...", "Delete classes with their examples")->expected(1, -1);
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
    command.parse_complete_callback([this, &training] {
        if (!training.onlyClasses.empty() && result_.classes.exportTo.empty() && training.archives.empty()) {
            throw CLI::RequiresError("--only", "--export or --load");
        }
    });
}

} // namespace perigist::cli
