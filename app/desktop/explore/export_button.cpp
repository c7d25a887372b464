#include "explore/export_button.h"

#include "report_file.h"
#include "widgets/basics.h"
#include "widgets/save_dialog.h"
#include "wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace perigist::desktop {

ExportButton::ExportButton(const OpenArchive& archive, JobRunner& runner, std::function<Question()> question)
    : QPushButton(tr("E&xport")), archive_(&archive), runner_(&runner), question_(std::move(question)) {
    setMenu(new QMenu(this));
    const QStringList tables{tr("Spreadsheet (*.csv)"), tr("JSON (*.json)")};
    offer("exportReport", tr("&Report…"), tr("Ctrl+E"),
          {tr("PDF (*.pdf)"), tr("Web page (*.html)"), tr("Markdown (*.md)")}, false);
    offer("exportNumbers", tr("&Numbers…"), {}, tables, false);
    offer("exportDocuments", tr("&List of Documents…"), {}, tables, true);
    menu()->addSeparator();
    named(menu()->addAction(tr("Copy the &Digest"), this, &ExportButton::copyChosen), "copyDigest");
    named(menu()->addAction(
              tr("Copy as &Command"), this,
              [this] { QGuiApplication::clipboard()->setText(toQString(commandsFor(question_(), archive_->path))); }),
          "copyCommand");
}

void ExportButton::offer(const char* name, const QString& text, const QKeySequence& keys, const QStringList& formats,
                         bool listsDocuments) {
    const auto start = [this, listsDocuments](const QString& path) {
        const auto job = [archive = *archive_, question = question_(), path,
                          listsDocuments](const JobControl& control) {
            const std::shared_ptr<const Engine> engine = archive.engine();
            Explorer explorer(*engine, archive.path);
            explorer.stopWith(control.stop);
            listsDocuments ? writeDocumentList(explorer, question.filter, toPath(path))
                           : writeReport(explorer, question, toPath(path));
            return tr("Wrote %1.").arg(path);
        };
        runner_->start({job, tr("The export was cancelled, and no file was written.")});
    };
    named(menu()->addAction(text, keys, this, [=, this] { askWhereToSave(this, text, formats, start); }), name);
}

} // namespace perigist::desktop
