#include "layout.h"
#include "output.h"
#include "workflows/refresh.h"
#include "workflows/sample.h"

namespace perigist::cli {
namespace {

/// Gathers what was wrong with the inputs, and says it on standard error.
class Notices {
public:
    explicit Notices(Console& console) : console_(&console) {}

    void add(const Notice& notice) {
        if (notice.refused) {
            refusals_.push_back(notice);
        }
        if (notice.refused || ++warnings_ <= mostWarnings) {
            console_->complain(notice.id + ": " + notice.problem.message());
        }
    }

    void finish() {
        if (warnings_ > mostWarnings) {
            console_->complain(counted(warnings_ - mostWarnings, "more warning", "more warnings") + " like these");
        }
    }

    [[nodiscard]] const std::vector<Notice>& refusals() const { return refusals_; }

private:
    /// An export with one fault in every record should not scroll its refusals away.
    static constexpr std::int64_t mostWarnings = 20;

    Console* console_;
    std::vector<Notice> refusals_;
    std::int64_t warnings_ = 0;
};

void execute(const Invocation& invocation, const Engine& engine, const JobControl& control, const Notices& notices,
             Output& output) {
    const std::filesystem::path& archive = invocation.archive;
    const std::vector<InputRoot> roots = rootsOf(invocation.paths, invocation.training.options);
    const auto answer = [&](const auto& one) {
        if (one.refusal) {
            output.printRefused(one.id, *one.refusal);
        } else {
            output.print(one.id, one.result);
        }
    };
    switch (invocation.command) {
    case Command::Train:
        return output.print(train(engine, archive, invocation.training, control), notices.refusals());
    case Command::Import:
        return output.print(importPaths(engine, archive, invocation.importing, control), notices.refusals());
    case Command::Reanalyse:
        return output.printReanalysed(reanalyse(engine, archive, control));
    case Command::List:
        return Explorer(engine, archive).list(invocation.filter, 0, -1, [&](const auto& one) { output.print(one); });
    case Command::Sample:
        buildSample(engine, archive, control);
        [[fallthrough]];
    case Command::Digest:
        return output.print(Explorer(engine, archive).digest(invocation.filter, invocation.summary));
    case Command::Classify:
        return classifyPaths(engine, archive, roots, invocation.top.value_or(usualGradeCount), control, answer);
    case Command::Summarize:
        return summarizePaths(engine, roots, invocation.summary, control, answer);
    case Command::Intents:
        return detectIntents(engine, roots, control, answer);
    case Command::Extract:
        return extractPaths(engine, roots, control, answer);
    }
}

ExitStatus run(const Invocation& invocation, Console& console) {
    const Engine engine;
    Notices notices(console);
    const JobControl control{.onProgress = [&](const Progress& progress) { console.show(progress); },
                             .onNotice = [&](const Notice& notice) { notices.add(notice); }};
    const std::unique_ptr<Output> output = (invocation.json ? makeJsonOutput : makeTextOutput)(console, invocation);
    execute(invocation, engine, control, notices, *output);
    output->finish();
    notices.finish();
    for (const Problem& problem : engine.dictionaries().problems()) {
        console.complain(problem.message());
    }
    console.flush();
    return notices.refusals().empty() ? ExitStatus::Done : ExitStatus::SomeRefused;
}

ExitStatus runArguments(int count, char** arguments) {
    Console console;
    try {
        const std::variant<Invocation, ExitStatus> parsed = parseArguments(count, arguments);
        const auto* invocation = std::get_if<Invocation>(&parsed);
        return invocation != nullptr ? run(*invocation, console) : std::get<ExitStatus>(parsed);
    } catch (const Error& error) {
        console.complain(error.what());
        return isWrongUsage(error.fault()) ? ExitStatus::WrongUsage : ExitStatus::Failed;
    } catch (const std::bad_alloc&) {
        console.complain("there is not enough memory");
    } catch (const std::exception& error) {
        console.complain(error.what());
    }
    return ExitStatus::Failed;
}

} // namespace
} // namespace perigist::cli

int main(int count, char** arguments) {
    return static_cast<int>(perigist::cli::runArguments(count, arguments));
}
