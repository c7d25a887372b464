#include "explore/intent_dialog.h"

#include "intent/intent.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace perigist::desktop {

IntentDialog::IntentDialog(const std::vector<std::string>& names, const std::vector<std::string>& current,
                           bool canRestore, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Correct the Intents"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        plainLabel("", tr("Choose up to two, or none. The Words page suggests entries from your choices.")));
    std::vector<QCheckBox*> boxes;
    for (const std::string& name : names) {
        column->addWidget(boxes.emplace_back(named(new QCheckBox(intentText(name).replace('&', "&&")), name.c_str())));
        boxes.back()->setChecked(std::ranges::contains(current, name));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    named(buttons->button(QDialogButtonBox::Save), "saveIntents");
    QPushButton* restore = buttons->addButton(tr("&Automatic"), QDialogButtonBox::ResetRole);
    restore->setVisible(canRestore);
    column->addWidget(buttons);

    const auto ticked = [=] {
        std::vector<std::string> chosen;
        for (std::size_t index = 0; index < names.size(); ++index) {
            chosen.insert(chosen.end(), boxes[index]->isChecked() ? 1 : 0, names[index]);
        }
        return chosen;
    };
    const auto allowTwo = [=] {
        for (QCheckBox* box : boxes) {
            box->setEnabled(box->isChecked() || ticked().size() < mostIntents);
        }
    };
    const auto finish = [this](const Correction& correction) {
        Q_EMIT corrected(correction);
        accept();
    };
    for (const QCheckBox* box : boxes) {
        connect(box, &QCheckBox::toggled, this, allowTwo);
    }
    allowTwo();
    connect(buttons, &QDialogButtonBox::accepted, this, [=] { finish({.intents = ticked()}); });
    connect(restore, &QPushButton::clicked, this, [=] { finish({.restoreIntents = true}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace perigist::desktop
