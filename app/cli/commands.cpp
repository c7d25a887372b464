#include "commands.h"

#include "class_commands.h"
#include "layout.h"
#include "question.h"
#include "review_commands.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "word_commands.h"
#include "workflows/backup.h"
#include "workflows/refresh.h"
#include "workflows/remove.h"
#include "workflows/sample.h"
#include "workflows/show.h"
#include "workflows/watch.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <thread>

namespace perigist::cli {
namespace {

/// An export with one fault in every record should not scroll its refusals away.
constexpr std::int64_t mostWarnings = 20;

class Execution {
public:
    Execution(const Invocation& invocation, Console& console)
        : asked_(invocation), console_(console),
          output_((invocation.json ? makeJsonOutput : makeTextOutput)(console, invocation)) {}

    ExitStatus run() {
        dispatch();
        output_->finish();
        if (warnings_ > mostWarnings) {
            console_.complain(counted(warnings_ - mostWarnings, "more warning", "more warnings") + " like these");
        }
        for (const Problem& problem : engine_.dictionaries().problems()) {
            console_.complain(problem.message());
        }
        console_.flush();
        return refusals_.empty() ? status_ : ExitStatus::SomeRefused;
    }

private:
    void dispatch() {
        const std::filesystem::path& archive = asked_.archive;
        const std::vector<InputRoot> roots = rootsOf(asked_.paths, asked_.training.options);
        const auto answer = [this](const auto& one) {
            return one.refusal ? output_->printRefused(one.id, *one.refusal) : output_->print(one.id, one.result);
        };
        const CommandContext context{asked_,    engine_,  control_,
                                     refusals_, *output_, [this](const std::string& what) { return confirm(what); }};
        checkIntentNames(asked_, engine_);
        switch (asked_.command) {
        case Command::Train:
            return runTrain(context);
        case Command::Classes:
            return runClasses(context);
        case Command::Evaluate:
            return runEvaluate(context);
        case Command::Import:
            return importPaths();
        case Command::Rescan:
            return output_->print(rescan(engine_, archive, {asked_.paths, asked_.changes}, control_), refusals_);
        case Command::Watch:
            return watch();
        case Command::Sources:
            return showSources();
        case Command::Reanalyse:
            return output_->printCount("reanalysed", reanalyse(engine_, archive, control_));
        case Command::Correct:
            return runCorrect(context);
        case Command::Remove:
            return remove();
        case Command::Purge:
            return purge(engine_, archive, control_);
        case Command::List:
            explorer().list(asked_.filter, 0, -1, [this](const auto& one) { output_->print(one); });
            return;
        case Command::Show:
            return show();
        case Command::Sample:
            buildSample(engine_, archive, control_);
            return digest();
        case Command::Digest:
            return digest();
        case Command::Compare:
            return output_->print(explorer().comparison(asked_.filter, asked_.baseline.value_or(Baseline())));
        case Command::Trend:
            return output_->print(explorer().timeline(asked_.filter, asked_.step));
        case Command::Report:
            return; // It is a program of its own.
        case Command::Words:
            return runWords(context);
        case Command::Detectors:
            return runDetectors(context);
        case Command::Filters:
            return filters();
        case Command::Review:
            return runReview(context);
        case Command::Boilerplate:
            return runBoilerplate(context);
        case Command::Check:
            return check();
        case Command::Backup:
            return output_->printCount("copied", backUpArchive(archive, asked_.copy, control_));
        case Command::Export:
            return output_->printCount("exported", exportArchive(archive, asked_.copy, control_));
        case Command::Restore:
            return output_->printCount("restored", restoreArchive(shipped_, asked_.copy, archive, control_));
        case Command::Classify:
            return classifyPaths(engine_, archive, roots, asked_.classifying, control_, answer);
        case Command::Summarize:
            return summarizePaths(engine_, roots, asked_.summary, control_, answer);
        case Command::Intents:
            return detectIntents(engine_, roots, asked_.intentMethod, asked_.explains, control_, answer);
        case Command::Extract:
            return extractPaths(engine_, roots, control_, answer);
        }
    }

    [[nodiscard]] Explorer explorer() const { return {engine_, asked_.archive}; }

    void importPaths() {
        output_->print(
            perigist::importPaths(engine_, asked_.archive, {asked_.paths, asked_.source, asked_.changes}, control_),
            refusals_);
    }

    void check() {
        const CheckReport report =
            asked_.repairs ? repairArchive(shipped_, asked_.archive, control_) : checkArchive(asked_.archive, control_);
        output_->print(report);
        status_ = report.problems.empty() ? ExitStatus::Done : ExitStatus::Failed;
    }

    void digest() {
        Explorer archive = explorer();
        output_->print(archive.digest(asked_.filter, asked_.digest),
                       asked_.by.empty() ? std::vector<NamedCount>() : archive.countBy(asked_.filter, asked_.by));
    }

    void show() {
        showDocuments(engine_, asked_.archive, asked_.filter, control_, [this](const ShownDocument& shown) {
            output_->print(shown.stored, shown.summary, shown.similar);
        });
    }

    void filters() {
        if (const std::optional<std::string>& name = asked_.filterToRemove) {
            if (const SavedFilters saved = explorer().overview().filters;
                !saved.contains(collapseSpace(toValidUtf8(*name)))) {
                throw Error(Fault::UnknownName,
                            {*name, joined(saved | std::views::keys | std::ranges::to<std::vector>(), ", ")});
            }
        }
        if (const std::optional<std::string>& name =
                asked_.filterToSave ? asked_.filterToSave : asked_.filterToRemove) {
            nameFilter(asked_.archive, collapseSpace(toValidUtf8(*name)),
                       asked_.filterToSave ? std::optional(asked_.filter) : std::nullopt);
        }
        for (const auto& [name, filter] : explorer().overview().filters) {
            output_->printFilter(name, std::string(trimmed(filterOptions(filter))));
        }
    }

    void showSources() {
        if (asked_.watched) {
            setWatched(asked_.archive, asked_.source, *asked_.watched);
        }
        Explorer archive = explorer();
        const SourceId chosen = asked_.source.empty() ? 0 : archive.source(asked_.source).id;
        for (const SourceState& state : archive.sourceStates()) {
            if (chosen == 0 || state.source.id == chosen) {
                output_->print(state);
            }
        }
        for (const FileNote& note : archive.fileNotes(chosen)) {
            output_->print(note);
        }
    }

    void remove() {
        const Filter& filter = asked_.filter;
        const bool wholeSource = filter == Filter{.source = filter.source};
        const std::int64_t matches = explorer().count(filter);
        const std::string what =
            (wholeSource ? "the source " + filter.source + " with " : "") + counted(matches, "document", "documents");
        if ((matches > 0 || wholeSource) && !confirm("remove " + what)) {
            return;
        }
        output_->printCount("removed", wholeSource ? removeSource(engine_, asked_.archive, filter.source, control_)
                                                   : removeDocuments(engine_, asked_.archive, filter, control_));
    }

    [[nodiscard]] bool confirm(const std::string& what) {
        const std::optional<bool> agreed = asked_.confirmed ? true : console_.ask("This will " + what + ". Go on?");
        if (!agreed.value_or(false)) {
            console_.complain(agreed ? "nothing was changed" : "this would " + what + "; add --yes to confirm");
            status_ = agreed ? ExitStatus::Failed : ExitStatus::WrongUsage;
        }
        return agreed.value_or(false);
    }

    [[nodiscard]] std::vector<Source> sourcesToWatch() const {
        const std::vector<Source> all = explorer().sources();
        std::vector<Source> chosen = all;
        std::erase_if(chosen, [&](const Source& source) {
            const auto holds = [&](const std::string& path) {
                return std::ranges::any_of(
                    source.roots, [&](const std::string& root) { return isWithinRoot(canonicalPath(path), root); });
            };
            return asked_.paths.empty() ? !source.watched : std::ranges::none_of(asked_.paths, holds);
        });
        return chosen.empty() && asked_.paths.empty() ? all : chosen;
    }

    void watch() {
        if (!asked_.paths.empty()) {
            importPaths();
        }
        FolderWatcher watcher(asked_.archive);
        for (std::vector<Source> sources = sourcesToWatch(); !sources.empty(); sources = sourcesToWatch()) {
            if (std::vector<std::string> changed = watcher.changedAmong(sources, {}); !changed.empty()) {
                refusals_.clear();
                warnings_ = 0;
                const ImportReport report = rescan(*shipped_.of(asked_.archive), asked_.archive,
                                                   {std::move(changed), asked_.changes, true}, control_);
                if (report.hasNews()) {
                    output_->print(report, refusals_);
                }
            }
            console_.flush();
            std::this_thread::sleep_for(watcher.pause());
        }
        console_.complain("there is nothing to watch; give a folder");
        status_ = ExitStatus::Failed;
    }

    void notice(const Notice& one) {
        if (one.refused) {
            refusals_.push_back(one);
        }
        const std::string line = one.id + ": " + one.problem.message();
        const bool saidBefore = asked_.command == Command::Watch && !said_.insert(line).second;
        if (!saidBefore && (one.refused || ++warnings_ <= mostWarnings)) {
            console_.complain(line);
        }
    }

    const Invocation& asked_;
    Console& console_;
    const Engine shipped_;
    /// These two must get by with a damaged archive.
    const std::shared_ptr<const Engine> customized_ =
        asked_.command == Command::Check || asked_.command == Command::Restore ? nullptr : shipped_.of(asked_.archive);
    const Engine& engine_ = customized_ ? *customized_ : shipped_;
    const std::unique_ptr<Output> output_;
    const JobControl control_{.onProgress = [this](const Progress& progress) { console_.show(progress); },
                              .onNotice = [this](const Notice& one) { notice(one); }};
    std::vector<Notice> refusals_;
    std::int64_t warnings_ = 0;
    std::set<std::string> said_; ///< Every scan finds the same faults again.
    ExitStatus status_ = ExitStatus::Done;
};

} // namespace

ExitStatus execute(const Invocation& invocation, Console& console) {
    return Execution(invocation, console).run();
}

} // namespace perigist::cli
