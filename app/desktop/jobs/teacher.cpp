#include "jobs/teacher.h"

#include "jobs/archive_jobs.h"
#include "jobs/class_jobs.h"

namespace perigist::desktop {

Teacher::Teacher(const OpenArchive& archive, JobRunner& runner)
    : archive_(&archive), runner_(&runner), saving_(archive) {
    connect(&saving_, &Inquiry::failed, this, &Teacher::failed);
}

void Teacher::correct(const Filter& filter, const Correction& correction) {
    save([=](const auto& path) { correctDocuments(path, filter, correction); },
         correction.labels || correction.restoreLabels);
}

void Teacher::refile(Hash example, const std::vector<std::string>& labels) {
    save([=](const auto& path) { refileExamples(path, {&example, 1}, labels); });
}

void Teacher::undo() {
    save(undoCorrection);
}

void Teacher::setLeastGrade(float grade) {
    save([grade](const auto& path) { perigist::setLeastGrade(path, grade); });
}

void Teacher::ban(const QString& phrase) {
    startBanChange(*runner_, *archive_, {.ban = {phrase.toStdString()}});
}

void Teacher::unban(const QString& phrase) {
    startBanChange(*runner_, *archive_, {.unban = {phrase.toStdString()}});
}

void Teacher::save(const std::function<void(const std::filesystem::path&)>& change, bool teaches) {
    saving_.save([change, path = archive_->path] { change(path); },
                 [this, teaches] {
                     Q_EMIT saved();
                     if (teaches) {
                         startReanalysis(*runner_, *archive_);
                     }
                 });
}

} // namespace perigist::desktop
