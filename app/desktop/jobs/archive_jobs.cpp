#include "jobs/archive_jobs.h"

#include "wording.h"
#include "workflows/backup.h"
#include "workflows/check.h"
#include "workflows/refresh.h"
#include "workflows/remove.h"
#include "workflows/sample.h"

#include <QCoreApplication>

namespace perigist::desktop {
namespace {

struct Jobs {
    Q_DECLARE_TR_FUNCTIONS(Jobs)
};

QString reportText(const ImportReport& report) {
    QStringList parts;
    const auto add = [&](std::int64_t count, const QString& text) {
        if (count > 0) {
            parts << text.arg(numberText(count));
        }
    };
    add(report.added, Jobs::tr("%1 added"));
    add(report.updated, Jobs::tr("%1 updated"));
    add(report.unchanged, Jobs::tr("%1 unchanged"));
    add(report.duplicates, Jobs::tr("%1 already there under another name"));
    add(report.refused, Jobs::tr("%1 refused"));
    const QString found = parts.isEmpty()
                              ? Jobs::tr("Found no files to import.")
                              : Jobs::tr("Found %1: %2.").arg(documentsText(report.found()), parts.join(", "));
    parts = {found};
    add(report.moved, Jobs::tr("Moved: %1."));
    add(report.skipped, Jobs::tr("Skipped: %1."));
    add(report.offline, Jobs::tr("Files offline: %1."));
    return parts.join(' ');
}

QString importCancelled() {
    return Jobs::tr("The import was cancelled. What it had stored stays, and importing again does the rest.");
}

QString removalCancelled() {
    return Jobs::tr("Removing was cancelled. The text of what was removed is cleared when the archive is next opened.");
}

} // namespace

void startImport(JobRunner& runner, const OpenArchive& archive, const QStringList& paths) {
    runner.start({[archive, request = ImportRequest{.paths = toPathStrings(paths)}](const JobControl& control) {
                      return reportText(importPaths(*archive.engine(), archive.path, request, control));
                  },
                  importCancelled()});
}

void startRescan(JobRunner& runner, const OpenArchive& archive, const RescanRequest& request) {
    runner.start({[archive, request](const JobControl& control) {
                      const ImportReport report = rescan(*archive.engine(), archive.path, request, control);
                      return report.hasNews() || !request.onlySettled ? reportText(report)
                                                                      : QString(); // Watching is quiet.
                  },
                  importCancelled()});
}

void startRemoval(JobRunner& runner, const OpenArchive& archive, const Filter& filter) {
    runner.start({[archive, filter](const JobControl& control) {
                      return Jobs::tr("Removed %1.")
                          .arg(documentsText(removeDocuments(*archive.engine(), archive.path, filter, control)));
                  },
                  removalCancelled()});
}

void startSourceRemoval(JobRunner& runner, const OpenArchive& archive, const std::string& source) {
    runner.start({[archive, source](const JobControl& control) {
                      return Jobs::tr("Removed the source and %1.")
                          .arg(documentsText(removeSource(*archive.engine(), archive.path, source, control)));
                  },
                  removalCancelled()});
}

void startPurge(JobRunner& runner, const OpenArchive& archive) {
    runner.start({[archive](const JobControl& control) {
                      purge(*archive.engine(), archive.path, control);
                      return QString();
                  },
                  removalCancelled()});
}

void startReanalysis(JobRunner& runner, const OpenArchive& archive) {
    const auto job = [archive](const JobControl& control) {
        const std::int64_t updated = reanalyse(*archive.engine(), archive.path, control);
        return updated == 0 ? QString() : Jobs::tr("Brought %1 up to date.").arg(documentsText(updated));
    };
    runner.start({.job = job,
                  .cancelledMessage = Jobs::tr("Updating was cancelled. It will go on from where it stopped."),
                  .background = "update"});
}

void startBackup(JobRunner& runner, const OpenArchive& archive, const std::filesystem::path& file) {
    runner.start({[archive, file](const JobControl& control) {
                      const QString documents = documentsText(backUpArchive(archive.path, file, control));
                      return Jobs::tr("Copied %1 to %2. The copy opens as any archive does.")
                          .arg(documents, toQString(file.string()));
                  },
                  Jobs::tr("The backup was cancelled, and no file was written.")});
}

void startRepair(JobRunner& runner, const OpenArchive& archive) {
    runner.start({[archive](const JobControl& control) {
                      const CheckReport report = repairArchive(archive.shipped, archive.path, control);
                      for (const Problem& problem : report.problems.empty() ? report.repaired : report.problems) {
                          control.notify({archive.path.filename().string(), problem, false});
                      }
                      if (!report.problems.empty()) {
                          return Jobs::tr("The archive has damage that cannot be repaired. Open a backup of it.");
                      }
                      return report.repaired.empty() ? Jobs::tr("The archive is sound.")
                                                     : Jobs::tr("The archive was repaired.");
                  },
                  Jobs::tr("The check was cancelled.")});
}

void startSample(JobRunner& runner, const OpenArchive& archive) {
    runner.start({[archive](const JobControl& control) {
                      buildSample(*archive.engine(), archive.path, control);
                      return Jobs::tr(
                          "This is the sample: two years of an invented bicycle maker. Drag across the timeline to "
                          "choose a period.");
                  },
                  Jobs::tr("Loading the sample was cancelled.")});
}

} // namespace perigist::desktop
