#include "class_commands.h"

#include "core/strings.h"
#include "workflows/refresh.h"

namespace perigist::cli {
namespace {

constexpr std::size_t phrasesPerClass = 10;

std::optional<TrainReport> changeAsAsked(const CommandContext& context) {
    const auto& [asked, engine, control, refusals, output, confirm] = context;
    const ClassesRequest& request = asked.classes;
    if (request.change) {
        return changeClasses(engine, asked.archive, *request.change, control);
    }
    if (!request.exportTo.empty()) {
        return exportClasses(engine, asked.archive, request.exportTo, asked.training.onlyClasses, control);
    }
    if (!asked.training.archives.empty() || !asked.training.forget.empty()) {
        return train(engine, asked.archive, asked.training, control);
    }
    if (asked.training.changes != SettingChanges()) {
        return changeBans(engine, asked.archive, asked.training.changes, control);
    }
    return std::nullopt;
}

void list(const CommandContext& context) {
    Explorer explorer(context.engine, context.asked.archive);
    if (const std::optional<int> count = context.asked.classes.doubtful) {
        for (const DoubtfulDocument& document : explorer.doubtful(*count)) {
            context.output.print(document);
        }
        return;
    }
    ClassListing listing{explorer.classes()};
    if (context.asked.classes.withPhrases) {
        listing.phrases = explorer.phrasesOf(listing.state.sizes.names(), phrasesPerClass);
    }
    if (context.asked.classes.withRules) {
        listing.rules = explorer.rules();
    }
    context.output.print(listing);
}

} // namespace

void runTrain(const CommandContext& context) {
    const Invocation& asked = context.asked;
    if (asked.dryRun) {
        context.output.print(TrainReport{previewClasses(context.engine, asked.archive,
                                                        rootsOf(asked.paths, asked.training.options), context.control)},
                             context.refusals);
    } else {
        context.output.print(train(context.engine, asked.archive, asked.training, context.control), context.refusals);
    }
}

void runEvaluate(const CommandContext& context) {
    const Invocation& asked = context.asked;
    if (asked.comparesMethods) {
        BenchRequest request = asked.bench;
        request.paths = asked.paths;
        request.options = asked.training.options;
        request.changes = asked.training.changes;
        context.output.print(compareMethods(context.engine, asked.archive, request, context.control));
        return;
    }
    EvaluationReport report =
        evaluate(context.engine, asked.archive,
                 {asked.paths, asked.training.options, asked.folds, asked.training.changes}, context.control);
    report.leastGrade = asked.classifying.leastGrade.value_or(report.leastGrade);
    context.output.print(report);
}

void runClasses(const CommandContext& context) {
    const Invocation& asked = context.asked;
    const std::optional<ClassChange>& change = asked.classes.change;
    if (change && change->kind == ClassChange::Kind::Delete &&
        !context.confirm("delete " + joined(change->classes, ", ") + " with all examples and subclasses")) {
        return;
    }
    if (asked.classifying.leastGrade) {
        setLeastGrade(asked.archive, *asked.classifying.leastGrade);
        context.output.printCount("reclassified", reanalyse(context.engine, asked.archive, context.control));
    } else if (const std::optional<TrainReport> report = changeAsAsked(context)) {
        context.output.print(*report, context.refusals);
    } else {
        list(context);
    }
}

} // namespace perigist::cli
