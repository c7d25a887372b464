#pragma once

#include "workflows/digest.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace perigist::desktop {

/// The options of a digest, the rarer ones behind a button.
class DigestControls : public QWidget {
    Q_OBJECT

public:
    DigestControls();

    [[nodiscard]] DigestOptions options() const;

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QWidget* makeMoreButton();

    QSpinBox* words_;
    QComboBox* order_;
    QCheckBox* approvedOnly_;
    QSpinBox* threshold_;
    QComboBox* cues_;
    QComboBox* keywordSource_;
};

} // namespace perigist::desktop
