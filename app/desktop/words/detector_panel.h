#pragma once

#include "jobs/teacher.h"

#include <QStandardItemModel>
#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace perigist::desktop {

/// Chooses, trains and measures the intent detectors, and suggests entries, from labelled texts and corrections.
class DetectorPanel : public QWidget {
    Q_OBJECT

public:
    DetectorPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher);

    /// For another archive.
    void reset();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Study = std::function<QString(const Engine&, const IntentLessons&, const JobControl&)>;

    [[nodiscard]] QLayout* makeControls();
    void chooseTexts(bool folder);
    void study(const Study& work, const std::function<void()>& done);
    void evaluate();
    void train();
    void suggest();
    void acceptSelected();
    void showResults(const std::vector<DetectorResult>& results);
    void showSuggestions();
    void reload();

    const OpenArchive* archive_;
    JobRunner* runner_;
    Teacher* teacher_;
    std::vector<std::string> paths_;
    std::vector<Suggestion> suggestions_;
    QStandardItemModel results_;
    QStandardItemModel suggested_;
    QComboBox* method_;
    QComboBox* kernel_;
    QLabel* source_;
    QTableView* suggestionList_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
