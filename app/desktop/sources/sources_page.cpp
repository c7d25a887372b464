#include "sources/sources_page.h"

#include "jobs/archive_jobs.h"
#include "sources/source_form.h"
#include "widgets/basics.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QCheckBox>
#include <QDateTime>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace perigist::desktop {

SourcesPage::SourcesPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher)
    : archive_(&archive), runner_(&runner), list_(named(new QTreeWidget, "sourceList")),
      summary_(plainLabel("sourceSummary")), form_(new SourceForm),
      watch_(named(new QCheckBox(tr("&Watch for changes")), "watch")),
      rescan_(named(new QPushButton(tr("&Rescan")), "rescan")),
      remove_(named(new QPushButton(tr("Remove…")), "removeSource")), sourcesInquiry_(archive), notesInquiry_(archive) {
    list_->setHeaderLabels({tr("Source"), tr("Documents"), tr("Refused"), tr("Skipped"), tr("Offline"), tr("Watched")});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QTableView* notes = named(rowTable(&notes_), "fileNotes");
    notes->horizontalHeader()->resizeSection(FileNoteTable::StatusColumn, fontMetrics().averageCharWidth() * 13);
    notes->horizontalHeader()->resizeSection(FileNoteTable::FileColumn, fontMetrics().averageCharWidth() * 30);
    notes->horizontalHeader()->setStretchLastSection(true);
    rescan_->setToolTip(tr("Save these settings, and import what has changed"));

    auto* lists = new QVBoxLayout;
    lists->addWidget(titled(tr("Sources"), list_), 1);
    lists->addWidget(summary_);
    lists->addWidget(titled(tr("Refused, skipped and offline files"), notes), 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(rescan_);
    buttons->addWidget(remove_);
    auto* settings = new QVBoxLayout;
    settings->addWidget(titled(tr("How the source is read"), form_));
    settings->addSpacing(8);
    settings->addLayout(buttons);
    settings->addWidget(watch_);
    settings->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(14);
    row->addLayout(lists, 5);
    row->addLayout(settings, 2);

    connect(list_, &QTreeWidget::currentItemChanged, this, &SourcesPage::showChosen);
    connect(watch_, &QCheckBox::clicked, this,
            [this, &teacher](bool watched) { teacher.setWatched(chosen()->source.name, watched); });
    connect(remove_, &QPushButton::clicked, this, &SourcesPage::removeChosen);
    connect(rescan_, &QPushButton::clicked, this,
            [this] { startRescan(*runner_, *archive_, {{chosen()->source.name}, form_->changes()}); });
    connect(&runner, &JobRunner::started, this, &SourcesPage::enableButtons);
    connect(&runner, &JobRunner::finished, this, &SourcesPage::enableButtons);

    connect(&notesInquiry_, &Inquiry::failed, summary_, &QLabel::setText);
    connect(&sourcesInquiry_, &Inquiry::failed, this, [this](const QString& message, bool archiveIsMissing) {
        showSources({});
        if (!archiveIsMissing) {
            summary_->setText(message);
        }
    });
    showChosen();
}

void SourcesPage::reload() {
    if (isVisible()) {
        sourcesInquiry_.ask([](Explorer& explorer) { return explorer.sourceStates(); },
                            [this](const std::vector<SourceState>& states) { showSources(states); });
    }
}

void SourcesPage::showEvent(QShowEvent* /*event*/) {
    reload();
}

const SourceState* SourcesPage::chosen() const {
    const int row = list_->currentIndex().row();
    return row < 0 || row >= std::ssize(states_) ? nullptr : &states_[row];
}

void SourcesPage::showSources(const std::vector<SourceState>& states) {
    const std::string before = chosen() != nullptr ? chosen()->source.name : "";
    const QSignalBlocker quiet(list_);
    states_ = states;
    list_->clear();
    for (const SourceState& state : states_) {
        auto* item = new QTreeWidgetItem(
            list_, {toQString(state.source.name), numberText(state.documents), numberText(state.refused),
                    numberText(state.skipped), numberText(state.offline), state.source.watched ? tr("Yes") : tr("No")});
        item->setToolTip(0, plainToolTip(toQStrings(state.source.roots).join('\n')));
        for (int column = 1; column < item->columnCount() - 1; ++column) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        if (state.source.name == before || list_->topLevelItemCount() == 1) {
            list_->setCurrentItem(item);
        }
    }
    showChosen();
}

void SourcesPage::showChosen() {
    enableButtons();
    const SourceState* state = chosen();
    if (state == nullptr) {
        notesInquiry_.cancel();
        notes_.setNotes({}, {});
        summary_->setText(tr("There are no sources yet. Choose Import a Folder."));
        return;
    }
    const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(state->scanned), tr("d MMM yyyy, HH:mm"));
    summary_->setText(state->scanned == 0 ? tr("Its first import has not finished. Rescan does the rest.")
                                          : tr("Last scan %1: %2 added, %3 updated.")
                                                .arg(when, numberText(state->added), numberText(state->updated)));
    form_->setSource(state->source);
    watch_->setChecked(state->source.watched);
    notesInquiry_.ask(
        [id = state->source.id](Explorer& explorer) { return explorer.fileNotes(id); },
        [this, root = state->source.name](const std::vector<FileNote>& notes) { notes_.setNotes(notes, root); });
}

void SourcesPage::enableButtons() {
    form_->setEnabled(chosen() != nullptr);
    watch_->setEnabled(chosen() != nullptr);
    rescan_->setEnabled(chosen() != nullptr && !runner_->isBusy());
    remove_->setEnabled(rescan_->isEnabled());
}

void SourcesPage::removeChosen() {
    const std::string name = chosen()->source.name;
    confirmRemoval(this,
                   tr("Remove the source %1 with its %2?").arg(toQString(name), documentsText(chosen()->documents)),
                   [this, name] { startSourceRemoval(*runner_, *archive_, name); });
}

} // namespace perigist::desktop
