#include "jobs/class_jobs.h"

#include "wording.h"
#include "workflows/evaluate.h"

#include <QCoreApplication>

namespace perigist::desktop {
namespace {

struct ClassJobs {
    Q_DECLARE_TR_FUNCTIONS(ClassJobs)
};

/// For all that builds a classifier.
void startBuild(JobRunner& runner, const std::function<TrainReport(const JobControl&)>& build) {
    const auto job = [build](const JobControl& control) {
        const TrainReport report = build(control);
        const QString learned =
            report.sizes.classes.empty()
                ? ClassJobs::tr("The starter topics are in use.")
                : ClassJobs::tr("Training is done. Classes: %1. Examples: %2.")
                      .arg(numberText(std::ssize(report.sizes.classes)), numberText(report.sizes.examples));
        return report.reclassified == 0
                   ? learned
                   : ClassJobs::tr("%1 Reclassified %2.").arg(learned, documentsText(report.reclassified));
    };
    runner.start({job, ClassJobs::tr("Training was cancelled.")});
}

} // namespace

void startPreview(JobRunner& runner, const OpenArchive& archive, const std::vector<std::string>& paths,
                  const std::function<void(const ClassSizes&)>& show) {
    const auto sizes = std::make_shared<ClassSizes>();
    const auto job = [archive, paths, sizes](const JobControl& control) {
        *sizes = previewClasses(*archive.engine(), archive.path, rootsOf(paths, {}), control);
        return ClassJobs::tr("Found %1 to learn from.").arg(documentsText(sizes->examples));
    };
    runner.start({job, ClassJobs::tr("Reading the examples was cancelled."), [sizes, show] { show(*sizes); }});
}

void startTraining(JobRunner& runner, const OpenArchive& archive, const TrainRequest& request) {
    startBuild(runner,
               [=](const JobControl& control) { return train(*archive.engine(), archive.path, request, control); });
}

void startClassChange(JobRunner& runner, const OpenArchive& archive, const ClassChange& change) {
    startBuild(runner, [=](const JobControl& control) {
        return changeClasses(*archive.engine(), archive.path, change, control);
    });
}

void startBanChange(JobRunner& runner, const OpenArchive& archive, const SettingChanges& changes) {
    startBuild(runner, [=](const JobControl& control) {
        return changeBans(*archive.engine(), archive.path, changes, control);
    });
}

void startClassExport(JobRunner& runner, const OpenArchive& archive, const std::filesystem::path& file) {
    const auto job = [=](const JobControl& control) {
        exportClasses(*archive.engine(), archive.path, file, {}, control);
        return ClassJobs::tr("The classes are in %1, with the texts of their examples.").arg(toQString(file.string()));
    };
    runner.start({job, ClassJobs::tr("The export was cancelled.")});
}

void startEvaluation(JobRunner& runner, const OpenArchive& archive) {
    const auto job = [archive](const JobControl& control) {
        static_cast<void>(evaluate(*archive.engine(), archive.path, {}, control));
        return QString();
    };
    runner.start({.job = job, .cancelledMessage = ClassJobs::tr("Testing was cancelled."), .background = "evaluation"});
}

void startComparison(JobRunner& runner, const OpenArchive& archive, const BenchRequest& request,
                     const std::function<void(const BenchReport&)>& show) {
    const auto report = std::make_shared<BenchReport>();
    const auto job = [=](const JobControl& control) {
        *report = compareMethods(*archive.engine(), archive.path, request, control);
        return QString();
    };
    runner.start({job, ClassJobs::tr("Comparing was cancelled."), [report, show] { show(*report); }});
}

} // namespace perigist::desktop
