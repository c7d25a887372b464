#pragma once

#include "jobs/inquiry.h"
#include "jobs/job_runner.h"
#include "workflows/correct.h"

namespace perigist::desktop {

/// Saves what the user teaches the archive, from any page, and then has the stored results updated in the background.
class Teacher : public QObject {
    Q_OBJECT

public:
    Teacher(const OpenArchive& archive, JobRunner& runner);

    void correct(const Filter& filter, const Correction& correction);
    void refile(Hash example, const std::vector<std::string>& labels);
    void undo();
    void setLeastGrade(float grade);
    void ban(const QString& phrase);
    void unban(const QString& phrase);

Q_SIGNALS:
    void saved();
    void failed(const QString& message);

private:
    void save(const std::function<void(const std::filesystem::path&)>& change, bool teaches = true);

    const OpenArchive* archive_;
    JobRunner* runner_;
    Inquiry saving_;
};

} // namespace perigist::desktop
