#pragma once

#include "formats/document.h"
#include "workflows/correct.h"

#include <QDialog>

namespace perigist::desktop {

/// Offers the dates that were found in a document, and takes any other. It deletes itself when it closes.
class DateDialog : public QDialog {
    Q_OBJECT

public:
    DateDialog(const Document& document, QWidget* parent);

Q_SIGNALS:
    void corrected(const perigist::Correction& correction);
};

} // namespace perigist::desktop
