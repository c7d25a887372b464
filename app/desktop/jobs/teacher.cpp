#include "jobs/teacher.h"

#include "jobs/archive_jobs.h"
#include "jobs/class_jobs.h"
#include "wording.h"
#include "workflows/watch.h"

namespace perigist::desktop {

Teacher::Teacher(const OpenArchive& archive, JobRunner& runner) : archive_(&archive), runner_(&runner) {
    saving_.setMaxThreadCount(1);
}

void Teacher::correct(const Filter& filter, const Correction& correction) {
    save([=](const auto& path) { correctDocuments(path, filter, correction); },
         correction.labels || correction.restoreLabels);
}

void Teacher::refile(Hash example, const std::vector<std::string>& labels) {
    save([=](const auto& path) { refileExamples(path, {&example, 1}, labels); });
}

void Teacher::undo() {
    save([this](const auto& path) {
        QMetaObject::invokeMethod(this, [this, changed = undoCorrection(path).back()] { Q_EMIT undone(changed); });
    });
}

void Teacher::review(const std::shared_ptr<const ReviewSheet>& sheet, const Decision& decision) {
    save([=, archive = *archive_](const auto& path) { saveReview(*archive.engine(), path, *sheet, decision); }, false);
}

void Teacher::markBoilerplate(const std::string& sentence, bool marked) {
    save([=](const auto& path) { perigist::markBoilerplate(path, {sentence}, marked); }, false);
}

void Teacher::saveWords(const OpenArchive& archive, const DictionaryId& dictionary, const std::string& entries) {
    save([=](const auto&) {
        changeCustoms(archive.path, [&](Customs& customs) { customs.words[dictionary.key()] = entries; });
    });
}

void Teacher::accept(const std::vector<Suggestion>& suggestions) {
    save([=](const auto& path) { acceptSuggestions(path, suggestions); });
}

void Teacher::useDetector(IntentMethod method) {
    save([method, archive = *archive_](const auto& path) { perigist::useDetector(*archive.engine(), path, method); });
}

void Teacher::nameFilter(const std::string& name, const std::optional<Filter>& filter) {
    save([=](const auto& path) { perigist::nameFilter(path, name, filter); }, false);
}

void Teacher::setWatched(const std::string& source, bool watched) {
    save([=](const auto& path) { perigist::setWatched(path, source, watched); }, false);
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
    const auto done = std::make_shared<std::promise<void>>();
    lastSave_ = done->get_future();
    saving_.start([this, change, done, teaches, path = archive_->path] {
        try {
            change(path);
            QMetaObject::invokeMethod(this, [this, teaches] {
                Q_EMIT saved();
                if (teaches) {
                    startReanalysis(*runner_, *archive_);
                }
            });
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this, [this, message = describe(error)] { Q_EMIT failed(message); });
        }
        done->set_value();
    });
}

} // namespace perigist::desktop
