#include "words/words_page.h"

#include "widgets/basics.h"
#include "words/detector_panel.h"
#include "words/entry_editor.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace perigist::desktop {

WordsPage::WordsPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher)
    : editor_(new EntryEditor(archive, teacher)), detectors_(new DetectorPanel(archive, runner, teacher)) {
    auto* tabs = named(new QTabWidget, "wordsTabs");
    tabs->addTab(editor_, tr("E&ntries"));
    tabs->addTab(detectors_, tr("&Intent Detectors"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addWidget(tabs);
}

void WordsPage::reset() {
    detectors_->reset();
    if (editor_->isVisible()) {
        editor_->load();
    }
}

} // namespace perigist::desktop
