#pragma once

#include "archive/source_store.h"
#include "workflows/import.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace perigist::desktop {

/// The settings by which a source is read.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    SourceForm();

    /// What the user has entered stays, unless this is another source or its settings have changed.
    void setSource(const Source& source);
    [[nodiscard]] SourceChanges changes() const;

private:
    Source shown_;
    QComboBox* dateOrder_;
    QLineEdit* encoding_;
    QLineEdit* skip_;
    QCheckBox* ocr_;
    QCheckBox* rows_;
    QCheckBox* keepLabels_;
    std::array<QLineEdit*, columnRoleNames.size()> columns_{};
};

} // namespace perigist::desktop
