#pragma once

#include "class_colors.h"
#include "jobs/teacher.h"

#include <QWidget>

class QLabel;

namespace perigist::desktop {

class ExplanationView;
class SourceText;

/// Classifies any text as it is typed or pasted.
class TryPanel : public QWidget {
    Q_OBJECT

public:
    TryPanel(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors);

    /// Call it whenever the classifier may have changed.
    void classify();

private:
    const OpenArchive* archive_;
    SourceText* text_;
    QLabel* answer_;
    ExplanationView* explanation_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
