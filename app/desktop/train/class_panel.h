#pragma once

#include "jobs/teacher.h"
#include "workflows/class_edits.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace perigist::desktop {

class ClassTree;
class KeywordList;

/// The tree of classes, the strongest phrases of the chosen one, and the buttons that change them.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    ClassPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher);

    void setClasses(const ClassesState& state, const std::vector<ClassResult>& results);

private:
    void showChosen();

    std::vector<std::string> allClasses_;
    bool trained_ = false;
    ClassTree* tree_;
    QLabel* phrasesTitle_;
    KeywordList* phrases_;
    std::vector<std::pair<ClassChange::Kind, QPushButton*>> buttons_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
