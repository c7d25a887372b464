#include "filter/saved_filter_button.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QInputDialog>
#include <QMenu>

namespace perigist::desktop {

SavedFilterButton::SavedFilterButton(FilterModel& model, Teacher& teacher)
    : QPushButton(tr("Saved F&ilters")), model_(&model), teacher_(&teacher) {
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &SavedFilterButton::fillMenu);
}

void SavedFilterButton::fillMenu() {
    menu()->clear();
    for (const auto& saved : filters_) {
        QAction* action = menu()->addAction(toQString(saved.first).replace('&', "&&"), this,
                                            [this, saved] { model_->set(saved.second); });
        action->setCheckable(true);
        action->setChecked(saved.second == model_->filter());
    }
    menu()->addSeparator();
    named(menu()->addAction(tr("&Save This Filter…"), this, &SavedFilterButton::askForName), "saveFilter")
        ->setEnabled(model_->filter() != Filter());
    for (const auto& saved : filters_) {
        if (saved.second == model_->filter()) {
            menu()->addAction(tr("&Forget \"%1\"").arg(toQString(saved.first).replace('&', "&&")), this,
                              [this, saved] { teacher_->nameFilter(saved.first, std::nullopt); });
        }
    }
}

void SavedFilterButton::askForName() {
    auto* dialog = named(new QInputDialog(window()), "filterName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save the Filter"));
    dialog->setLabelText(tr("Name"));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { teacher_->nameFilter(name.simplified().toStdString(), model_->filter()); });
    dialog->open();
}

} // namespace perigist::desktop
