#pragma once

#include "workflows/correct.h"

#include <QDialog>

namespace perigist::desktop {

/// Lets the user tick up to two intents. It deletes itself when it closes.
class IntentDialog : public QDialog {
    Q_OBJECT

public:
    IntentDialog(const std::vector<std::string>& names, const std::vector<std::string>& current, bool canRestore,
                 QWidget* parent);

Q_SIGNALS:
    void corrected(const perigist::Correction& correction);
};

} // namespace perigist::desktop
