#pragma once

#include "jobs/inquiry.h"
#include "workflows/correct.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace perigist::desktop {

/// Lets the user choose a text's classes among the archive's, or type a new one. It deletes itself when it closes.
class LabelDialog : public QDialog {
    Q_OBJECT

public:
    /// `likeliest` come first in the list. With `canRestore` it also offers to leave the text to the classifier.
    LabelDialog(const OpenArchive& archive, const std::vector<std::string>& current,
                const std::vector<Grade>& likeliest, bool canRestore, QWidget* parent);

Q_SIGNALS:
    void corrected(const perigist::Correction& correction);

private:
    void addClasses(const std::vector<std::string>& names, bool chosen = false);
    void narrow();
    void finish(const Correction& correction);

    QLineEdit* typed_;
    QListWidget* list_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
