#include "train/settings_panel.h"

#include "jobs/class_jobs.h"
#include "text/ngrams.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace perigist::desktop {
namespace {

/// The button works only while a row is chosen.
QPushButton* buttonFor(QListWidget* list, const char* name, const QString& text) {
    auto* button = named(new QPushButton(text), name);
    button->setEnabled(false);
    QObject::connect(list, &QListWidget::currentRowChanged, button,
                     [button](int row) { button->setEnabled(row >= 0); });
    return button;
}

QWidget* aboveRow(QWidget* list, std::initializer_list<QWidget*> controls) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    auto* row = new QHBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(list);
    column->addLayout(row);
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    row->addStretch();
    return box;
}

} // namespace

SettingsPanel::SettingsPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher)
    : garbage_(named(new QComboBox, "garbageClass")), ngrams_(named(new QComboBox, "ngrams")),
      bans_(named(new QListWidget, "bannedPhrases")), sources_(named(new QListWidget, "exampleSources")) {
    garbage_->setToolTip(tr("Texts like the examples of this class are left Unclassified"));
    for (int words = 1; words <= longestNgram; ++words) {
        ngrams_->addItem(QString::number(words));
    }
    bans_->setAccessibleName(tr("Banned phrases"));
    sources_->setAccessibleName(tr("Sources of examples"));
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Garbage class"), garbage_);
    form->addRow(tr("&Words in the longest phrase"), ngrams_);
    garbage_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(titled(tr("Banned phrases"), makeBans(teacher)), 1);
    column->addWidget(titled(tr("Sources of examples"), makeSources(archive, runner)), 1);
    connect(garbage_, &QComboBox::activated, this, [this, &archive, &runner] {
        startTraining(runner, archive, {.changes = {.garbageClass = garbage_->currentData().toString().toStdString()}});
    });
    connect(ngrams_, &QComboBox::activated, this,
            [&archive, &runner](int index) { startTraining(runner, archive, {.changes = {.ngrams = index + 1}}); });
}

QWidget* SettingsPanel::makeBans(Teacher& teacher) {
    auto* phrase = named(new QLineEdit, "phraseToBan");
    phrase->setPlaceholderText(tr("A letterhead or footer that should count for no class"));
    phrase->setAccessibleName(tr("Phrase to ban"));
    phrase->setMinimumWidth(fontMetrics().averageCharWidth() * 56);
    auto* ban = named(new QPushButton(tr("&Ban")), "ban");
    QPushButton* unban = buttonFor(bans_, "unban", tr("&Allow Again"));
    connect(phrase, &QLineEdit::returnPressed, ban, &QPushButton::click);
    connect(ban, &QPushButton::clicked, this, [phrase, &teacher] {
        teacher.ban(phrase->text());
        phrase->clear();
    });
    connect(unban, &QPushButton::clicked, this, [this, &teacher] { teacher.unban(bans_->currentItem()->text()); });
    return aboveRow(bans_, {phrase, ban, unban});
}

QWidget* SettingsPanel::makeSources(const OpenArchive& archive, JobRunner& runner) {
    QPushButton* forget = buttonFor(sources_, "forgetSource", tr("Forget…"));
    connect(forget, &QPushButton::clicked, this, [this, &archive, &runner] {
        const QString path = sources_->currentItem()->data(Qt::UserRole).toString();
        confirmRemoval(this, tr("Forget the examples from %1?").arg(path), [&archive, &runner, path] {
            startTraining(runner, archive, {.forget = {toPath(path).string()}});
        });
    });
    return aboveRow(sources_, {forget});
}

void SettingsPanel::setState(const ClassesState& state) {
    const Shown now{state.settings.bannedPhrases, state.sources, state.sizes.names()};
    if (std::exchange(shown_, now) != now) { // Or else the user's place in the lists stays.
        fillLists(state);
    }
    garbage_->setCurrentIndex(std::max(garbage_->findData(toQString(state.settings.garbageClass)), 0));
    garbage_->setEnabled(state.trained);
    ngrams_->setCurrentIndex(state.settings.ngrams - 1);
    ngrams_->setEnabled(state.trained);
}

void SettingsPanel::fillLists(const ClassesState& state) {
    garbage_->clear();
    garbage_->addItem(tr("None"), QString());
    for (const QString& name : toQStrings(withAncestors(state.sizes.names()))) {
        garbage_->addItem(name, name);
    }
    bans_->clear();
    bans_->addItems(toQStrings(state.settings.bannedPhrases));
    sources_->clear();
    for (const auto& [path, examples] : state.sources) {
        (new QListWidgetItem(tr("%1 (%2)").arg(toQString(path), numberText(examples)), sources_))
            ->setData(Qt::UserRole, toQString(path));
    }
}

} // namespace perigist::desktop
