#pragma once

#include "jobs/teacher.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace perigist::desktop {

/// The garbage class, the phrase length, the banned phrases, and where the examples came from.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    SettingsPanel(const OpenArchive& archive, JobRunner& runner, Teacher& teacher);

    void setState(const ClassesState& state);

private:
    using Shown = std::tuple<std::vector<std::string>, std::vector<ExampleSource>, std::vector<std::string>>;

    void fillLists(const ClassesState& state);
    [[nodiscard]] QWidget* makeBans(Teacher& teacher);
    [[nodiscard]] QWidget* makeSources(const OpenArchive& archive, JobRunner& runner);

    std::optional<Shown> shown_;
    QComboBox* garbage_;
    QComboBox* ngrams_;
    QListWidget* bans_;
    QListWidget* sources_;
};

} // namespace perigist::desktop
