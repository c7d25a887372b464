#pragma once

#include "support/support.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace perigist::testing {

struct Run {
    int status = -1;
    QString out;
    QString errors;

    [[nodiscard]] QList<QJsonObject> objects() const {
        QList<QJsonObject> parsed;
        for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
            parsed << QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return parsed;
    }
};

/// In the scratch folder, which is also the user's data folder.
inline void start(QProcess& process, const Scratch& scratch, const QString& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", qt(scratch.path("data")));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(qt(scratch.path()));
    process.start(PERIGIST_PROGRAM, QProcess::splitCommand(arguments).replaceInStrings("''", ""));
}

inline Run finish(QProcess& process) {
    constexpr int patience = 120'000;
    process.waitForFinished(patience);
    const bool ended = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Run run(const Scratch& scratch, const QString& arguments, const QByteArray& input = {}) {
    QProcess process;
    start(process, scratch, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finish(process);
}

} // namespace perigist::testing
