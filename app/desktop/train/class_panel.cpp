#include "train/class_panel.h"

#include "jobs/class_jobs.h"
#include "train/class_dialogs.h"
#include "train/class_tree.h"
#include "widgets/basics.h"
#include "widgets/keyword_list.h"
#include "wording.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

constexpr std::size_t shownPhrases = 14;

} // namespace

ClassPanel::ClassPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher)
    : tree_(named(new ClassTree(false), "classTree")), phrasesTitle_(headingLabel("", {})),
      phrases_(named(new KeywordList, "classPhrases")), inquiry_(archive) {
    using enum ClassChange::Kind;
    buttons_ = {{Rename, named(new QPushButton(tr("Re&name…")), "renameClass")},
                {Merge, named(new QPushButton(tr("&Merge…")), "mergeClasses")},
                {Move, named(new QPushButton(tr("Mo&ve…")), "moveClasses")},
                {Delete, named(new QPushButton(tr("Delete…")), "deleteClasses")}};
    auto* row = new QHBoxLayout;
    for (const auto& [kind, button] : buttons_) {
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &archive, &runner, chosenKind = kind] {
            completeChange(
                this, {chosenKind, tree_->chosenClasses()}, allClasses_,
                [&archive, &runner](const ClassChange& change) { startClassChange(runner, archive, change); });
        });
    }
    phrases_->setAccessibleName(tr("Strongest phrases"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->addWidget(tree_, 1);
    column->addLayout(row);
    column->addWidget(phrasesTitle_);
    column->addWidget(phrases_);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &ClassPanel::showChosen);
    connect(phrases_, &KeywordList::chosen, this, [this, &teacher](const QString& phrase) {
        offerBan(phrases_, phrase, [&teacher](const QString& banned) { teacher.ban(banned); });
    });
}

void ClassPanel::setClasses(const ClassesState& state, const std::vector<ClassResult>& results) {
    allClasses_ = withAncestors(state.sizes.names());
    trained_ = state.trained;
    tree_->setClasses(state.sizes, results);
    showChosen();
}

void ClassPanel::showChosen() {
    const std::vector<std::string> chosen = tree_->chosenClasses();
    for (const auto& [kind, button] : buttons_) {
        button->setEnabled(trained_ && (kind == ClassChange::Kind::Rename ? chosen.size() == 1 : !chosen.empty()));
    }
    if (chosen.size() != 1) {
        inquiry_.cancel();
        phrasesTitle_->setText(tr("Choose a class to see its strongest phrases"));
        phrases_->setKeywords({});
        return;
    }
    inquiry_.ask([chosen](Explorer& explorer) { return explorer.phrasesOf(chosen, shownPhrases)[0]; },
                 [this, chosen](const std::vector<WeighedPhrase>& phrases) {
                     std::vector<std::string> texts;
                     std::ranges::transform(phrases, std::back_inserter(texts), &WeighedPhrase::text);
                     phrasesTitle_->setText(tr("Strongest phrases of %1").arg(toQString(chosen[0])));
                     phrases_->setKeywords(toQStrings(texts));
                 });
}

} // namespace perigist::desktop
