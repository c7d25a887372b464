#include "train/train_page.h"

#include "train/class_dialogs.h"
#include "train/class_panel.h"
#include "train/confusion_panel.h"
#include "train/coverage_slider.h"
#include "train/method_panel.h"
#include "train/settings_panel.h"
#include "train/try_panel.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

constexpr std::size_t shownDoubtful = 100;

} // namespace

struct TrainPage::Fetched {
    Fetched() = default;

    explicit Fetched(Explorer& explorer) : state(explorer.classes()) {
        for (const auto& [header, grades] : explorer.doubtful(shownDoubtful)) {
            doubtful.push_back({toQString(header.caption), 0, header.key, header.labels, grades});
        }
        std::optional<StoredVerdicts> stored = explorer.verdicts();
        if (!stored) {
            return;
        }
        outOfDate = stored->model != state.model;
        verdicts = std::make_shared<std::vector<Verdict>>(std::move(stored->verdicts));
        evaluation = evaluationOf(*verdicts, state.settings.garbageClass, state.leastGrade);
        for (const Misfiled& one : evaluation.misfiled) {
            misfiled.push_back(caseOf((*verdicts)[one.verdict]));
        }
        for (int step = 0; step < CoverageSlider::steps; ++step) {
            curve.push_back(
                coverageOf(*verdicts, state.settings.garbageClass, static_cast<float>(step) / CoverageSlider::steps));
        }
    }

    ClassesState state;
    std::shared_ptr<const std::vector<Verdict>> verdicts; ///< Null while the classes are untested.
    bool outOfDate = false;
    Evaluation evaluation;
    std::vector<Coverage> curve;
    std::vector<Case> misfiled;
    std::vector<Case> doubtful;
};

TrainPage::TrainPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher, const ClassColors& colors)
    : archive_(&archive), runner_(&runner), headline_(plainLabel("trainState")),
      test_(named(new QPushButton(tr("Test A&gain")), "testClasses")),
      fromCorrections_(named(new QPushButton(tr("Train from Corrections")), "trainFromCorrections")),
      classes_(new ClassPanel(archive, runner, teacher)), tabs_(named(new QTabWidget, "trainTabs")),
      confusions_(new ConfusionPanel(archive, teacher, colors)),
      misfiled_(named(new CaseBrowser(archive, teacher, colors, tr("No example looks misfiled.")), "misfiled")),
      doubtful_(named(new CaseBrowser(archive, teacher, colors,
                                      tr("The imported documents that the classifier is torn about appear here. "
                                         "Labelling them teaches it most.")),
                      "doubtful")),
      try_(new TryPanel(archive, teacher, colors)), methods_(new MethodPanel(archive, runner)),
      settings_(new SettingsPanel(archive, runner, teacher)), coverage_(new CoverageSlider), inquiry_(archive) {
    tabs_->addTab(confusions_, tr("Confusions"));
    tabs_->addTab(misfiled_, tr("Misfiled"));
    tabs_->addTab(doubtful_, tr("Doubtful"));
    tabs_->addTab(try_, tr("Try a Text"));
    tabs_->addTab(methods_, tr("Methods"));
    tabs_->addTab(settings_, tr("Settings"));
    auto* top = new QHBoxLayout;
    top->addWidget(headline_, 1);
    top->addWidget(test_);
    top->addWidget(fromCorrections_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addLayout(top);
    column->addWidget(sideBySide(classes_, tabs_, 35), 1);
    column->addWidget(coverage_);

    connect(test_, &QPushButton::clicked, this, [this] { startEvaluation(*runner_, *archive_); });
    connect(fromCorrections_, &QPushButton::clicked, this, [this] { startTraining(*runner_, *archive_, {}); });
    connect(coverage_, &CoverageSlider::gradeChosen, &teacher, &Teacher::setLeastGrade);
    connect(&inquiry_, &Inquiry::failed, this, [this](const QString& message, bool archiveIsMissing) {
        display({});
        coverage_->setEnabled(false);
        settings_->setEnabled(false);
        if (!archiveIsMissing) {
            headline_->setText(message);
        }
    });
}

void TrainPage::reload() {
    if (isVisible()) {
        inquiry_.ask([](Explorer& explorer) { return std::make_shared<const Fetched>(explorer); },
                     [this](const auto& fetched) { display(*fetched); });
    }
}

void TrainPage::offerTraining(const QStringList& paths) {
    const TrainRequest request{toPathStrings(paths)};
    startPreview(*runner_, *archive_, request.paths, [this, request](const ClassSizes& sizes) {
        confirmTraining(this, sizes, [this, request] { startTraining(*runner_, *archive_, request); });
    });
}

void TrainPage::showEvent(QShowEvent* /*event*/) {
    reload();
}

void TrainPage::display(const Fetched& fetched) {
    const ClassesState& state = fetched.state;
    const bool testable = state.trained && state.sizes.examples > 1;
    headline_->setText(headlineOf(fetched));
    test_->setVisible(testable && (!fetched.verdicts || fetched.outOfDate));
    fromCorrections_->setVisible(!state.trained && state.sizes.examples > 0);
    classes_->setClasses(state, fetched.evaluation.classes);
    confusions_->setResult(fetched.verdicts, fetched.evaluation.confusions);
    misfiled_->setCases(fetched.misfiled);
    doubtful_->setCases(fetched.doubtful);
    methods_->setState(state.settings.method, state.sizes);
    settings_->setState(state);
    settings_->setEnabled(true);
    coverage_->setState(state.leastGrade, fetched.curve);
    coverage_->setEnabled(true);
    try_->classify();
    const bool wasTestable = tabs_->isTabEnabled(tabs_->indexOf(confusions_));
    for (QWidget* tab : std::initializer_list<QWidget*>{confusions_, misfiled_, methods_}) {
        tabs_->setTabEnabled(tabs_->indexOf(tab), testable);
    }
    if (testable != wasTestable) {
        tabs_->setCurrentWidget(testable ? static_cast<QWidget*>(confusions_) : try_);
    }
    const Hash model =
        hashBytes(archive_->path.string(), state.model); // Loaded classes are the same in another archive.
    if (testable && !fetched.verdicts && std::exchange(testedModel_, model) != model) {
        startEvaluation(*runner_, *archive_);
    }
}

QString TrainPage::headlineOf(const Fetched& fetched) {
    const ClassesState& state = fetched.state;
    if (!state.trained) {
        return tr("The starter topics are in use. To teach your own classes, drop a folder here that has one subfolder "
                  "of examples for each.");
    }
    QString text = tr("Classes: %1. Examples: %2. Method: %3.")
                       .arg(numberText(std::ssize(state.sizes.classes)), numberText(state.sizes.examples),
                            toQString(state.settings.method));
    if (!fetched.verdicts) {
        return text;
    }
    const QString tested =
        fetched.outOfDate
            ? tr("Before your latest corrections it was right on %1 of the examples that it had not seen.")
            : tr("It is right on %1 of the examples when it has not seen them.");
    return text + ' ' + tested.arg(finePercentText(fetched.evaluation.accuracy));
}

} // namespace perigist::desktop
