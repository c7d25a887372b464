#include "words/detector_panel.h"

#include "jobs/archive_jobs.h"
#include "widgets/basics.h"
#include "widgets/tables.h"
#include "wording.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

void appendTexts(QStandardItemModel& model, const QStringList& texts) {
    QList<QStandardItem*> row;
    for (const QString& text : texts) {
        row.emplace_back(new QStandardItem(text))->setEditable(false);
    }
    model.appendRow(row);
}

} // namespace

DetectorPanel::DetectorPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher)
    : archive_(&archive), runner_(&runner), teacher_(&teacher), method_(named(new QComboBox, "detector")),
      kernel_(named(new QComboBox, "kernel")), source_(plainLabel("lessonSource")),
      suggestionList_(named(rowTable(&suggested_), "suggestions")), inquiry_(archive) {
    method_->addItems({tr("Dictionary"), tr("Patterns"), tr("SVM")});
    kernel_->addItems({tr("Polynomial"), tr("Gaussian"), tr("Linear")});
    results_.setHorizontalHeaderLabels({"", method_->itemText(0), method_->itemText(1), method_->itemText(2)});
    suggested_.setHorizontalHeaderLabels({tr("Phrase"), tr("Intent"), tr("Texts"), tr("Missed"), tr("Against")});
    QTableView* scores = named(rowTable(&results_), "detectorScores");
    suggestionList_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (const QTableView* table : {scores, suggestionList_}) {
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    const auto button = [this](const char* name, const QString& text, void (DetectorPanel::*act)()) {
        auto* made = named(new QPushButton(text), name);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QWidget* left = titled(tr("Accuracy on the labelled texts"), scores);
    left->layout()->addWidget(button("evaluateDetectors", tr("&Measure All Three"), &DetectorPanel::evaluate));
    left->layout()->addWidget(button("trainDetector", tr("&Train the SVM"), &DetectorPanel::train));
    QWidget* right = titled(tr("Entries that would find what the dictionary misses"), suggestionList_);
    right->layout()->addWidget(button("suggestEntries", tr("S&uggest Entries"), &DetectorPanel::suggest));
    right->layout()->addWidget(button("acceptSuggestions", tr("&Accept the Selected"), &DetectorPanel::acceptSelected));
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeControls());
    column->addWidget(source_);
    column->addWidget(sideBySide(left, right, 45), 1);
    connect(method_, &QComboBox::activated, this,
            [this](int row) { teacher_->useDetector(static_cast<IntentMethod>(row)); });
    connect(&teacher, &Teacher::failed, this, &DetectorPanel::reload);
}

QLayout* DetectorPanel::makeControls() {
    auto* row = new QHBoxLayout;
    row->addWidget(labelFor(method_, tr("&Detector in use")));
    row->addWidget(method_);
    row->addWidget(labelFor(kernel_, tr("SVM &kernel")));
    row->addWidget(kernel_);
    row->addStretch(1);
    for (const bool folder : {false, true}) {
        auto* choose = named(new QPushButton(folder ? tr("Labelled F&olders…") : tr("Labelled &Records…")),
                             folder ? "lessonFolder" : "lessonRecords");
        connect(choose, &QPushButton::clicked, this, [this, folder] { chooseTexts(folder); });
        row->addWidget(choose);
    }
    return row;
}

void DetectorPanel::reset() {
    paths_.clear();
    source_->setText(tr("Learns from the documents whose intents you have corrected."));
    results_.setRowCount(0);
    suggestions_.clear();
    showSuggestions();
    if (isVisible()) {
        reload();
    }
}

void DetectorPanel::showEvent(QShowEvent* /*event*/) {
    reload();
}

void DetectorPanel::reload() {
    inquiry_.run([archive = *archive_](const std::stop_token&) { return archive.engine()->customs().intentMethod; },
                 [this](IntentMethod method) { method_->setCurrentIndex(static_cast<int>(method)); });
}

void DetectorPanel::chooseTexts(bool folder) {
    auto* dialog = new QFileDialog(window(), folder ? tr("A Folder with a Subfolder for Each Intent")
                                                    : tr("Records with Intents as Labels"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        paths_ = toPathStrings(paths);
        source_->setText(tr("Learns from your corrections and from %1.").arg(paths.join(", ")));
    });
    dialog->open();
}

void DetectorPanel::study(const Study& work, const std::function<void()>& done) {
    const auto job = [archive = *archive_, paths = paths_, work](const JobControl& control) {
        const std::shared_ptr<const Engine> engine = archive.engine();
        return work(*engine, IntentLessons(*engine, archive.path, rootsOf(paths, {}), control), control);
    };
    runner_->start({job, tr("Cancelled. Nothing was changed."), done});
}

void DetectorPanel::evaluate() {
    const auto results = std::make_shared<std::vector<DetectorResult>>();
    study(
        [results, kernel = static_cast<Kernel>(kernel_->currentIndex())](
            const Engine& engine, const IntentLessons& lessons, const JobControl& control) {
            *results = evaluateDetectors(engine, lessons, kernel, control);
            const auto untested =
                std::ranges::find_if(*results, [](const DetectorResult& one) { return one.problem.has_value(); });
            return untested == results->end()
                       ? QString()
                       : tr("One detector was not tested: %1.").arg(describe(*untested->problem));
        },
        [this, results] { showResults(*results); });
}

void DetectorPanel::train() {
    study(
        [path = archive_->path, kernel = static_cast<Kernel>(kernel_->currentIndex())](
            const Engine&, const IntentLessons& lessons, const JobControl& control) {
            const DetectorResult result = trainDetector(path, lessons, kernel, control);
            return tr("The SVM is trained, and can now be chosen. Its mean F1 on texts that it had not seen was %1.")
                .arg(percentText(result.scores.macroF1()));
        },
        [this] { startReanalysis(*runner_, *archive_); });
}

void DetectorPanel::suggest() {
    const auto found = std::make_shared<std::vector<Suggestion>>();
    study(
        [found](const Engine& engine, const IntentLessons& lessons, const JobControl&) {
            *found = suggestEntries(engine, lessons);
            return found->empty() ? tr("No phrase recurs in the texts whose intents the dictionary misses.")
                                  : QString();
        },
        [this, found] {
            suggestions_ = *found;
            showSuggestions();
        });
}

void DetectorPanel::acceptSelected() {
    std::vector<Suggestion> accepted;
    std::vector<Suggestion> left;
    for (int row = 0; const Suggestion& one : suggestions_) {
        (suggestionList_->selectionModel()->isRowSelected(row++) ? accepted : left).push_back(one);
    }
    if (!accepted.empty()) {
        teacher_->accept(accepted);
        suggestions_ = left;
        showSuggestions();
    }
}

void DetectorPanel::showResults(const std::vector<DetectorResult>& results) {
    results_.setRowCount(0);
    const auto add = [&](const QString& name, const std::function<QString(IntentScores)>& value) {
        QStringList row{name};
        for (const DetectorResult& result : results) {
            row << (result.problem ? QString() : value(result.scores));
        }
        appendTexts(results_, row);
    };
    for (const auto& entry : results.at(0).scores.intents) {
        if (entry.second.stated > 0) {
            add(tr("F1: %1").arg(intentText(entry.first)),
                [&](IntentScores scores) { return finePercentText(scores.intents[entry.first].f1()); });
        }
    }
    add(tr("Mean F1"), [](const IntentScores& scores) { return finePercentText(scores.macroF1()); });
    for (const auto& [name, member] :
         {std::pair(tr("All right"), &IntentScores::matches), std::pair(tr("Partly right"), &IntentScores::partial),
          std::pair(tr("Nothing found"), &IntentScores::unidentified),
          std::pair(tr("All wrong"), &IntentScores::mismatches)}) {
        add(name, [count = member](const IntentScores& scores) { return numberText(scores.*count); });
    }
}

void DetectorPanel::showSuggestions() {
    suggested_.setRowCount(0);
    for (const Suggestion& one : suggestions_) {
        appendTexts(suggested_, {toQString(one.phrase), intentText(one.intent), numberText(one.texts),
                                 numberText(one.missed), numberText(one.against)});
    }
}

} // namespace perigist::desktop
