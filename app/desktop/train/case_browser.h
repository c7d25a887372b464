#pragma once

#include "class_colors.h"
#include "jobs/teacher.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace perigist::desktop {

class ExplanationView;
class SourceText;

/// An example or a document that the user may want to label.
struct Case {
    QString name;
    Hash example = 0;
    DocumentKey document = 0; ///< 0 for an example.
    std::vector<std::string> labels;
    std::vector<Grade> grades; ///< For an example, those of a classifier that had not seen it.

    bool operator==(const Case&) const = default;
};

[[nodiscard]] Case caseOf(const Verdict& verdict);

/// A list of cases, the text of the chosen one with the reasons for its grades, and buttons to label it.
class CaseBrowser : public QWidget {
    Q_OBJECT

public:
    CaseBrowser(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors, const QString& emptyText);

    /// The chosen case stays so if it is still there, and else the one that takes its place.
    void setCases(std::vector<Case> cases);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Case* chosen() const;
    void showChosen();
    void label(const Case& one, const Correction& correction);

    Teacher* teacher_;
    std::vector<Case> cases_;
    QStandardItemModel model_;
    QLabel* empty_;
    QTableView* list_;
    SourceText* text_;
    ExplanationView* explanation_;
    QPushButton* accept_;
    QPushButton* choose_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
