// Kills commands at random moments. PERIGIST_KILLS sets how often for each, and PERIGIST_SEED gives other moments.

#include "cli/program.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

using namespace perigist;
using namespace perigist::testing;

namespace {

/// Enough for a job to write several batches.
constexpr int documentCount = 7000;

QByteArray madeRecords() {
    const QStringList words =
        QString("boat harbour sail rope wind anchor loaf oven flour yeast dough crust").split(' ');
    QRandomGenerator random(1);
    const auto word = [&] { return words[random.bounded(words.size())]; };
    QByteArray lines;
    for (int number = 0; number < documentCount; ++number) {
        lines += record(QString("d%1").arg(number),
                        QString("The %1 met the %2 on day %3. I love the %4. Then a %5 came by.")
                            .arg(word(), word(), QString::number(number), word(), word()),
                        QDate(2020, 1, 1).addDays(random.bounded(700)).toString(Qt::ISODate));
    }
    return lines;
}

} // namespace

class TestKills : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        scratch_.writeClasses();
        scratch_.write("first.jsonl",
                       record("kept", "The mast broke in the storm. We rowed home. It took all night.", "2019-05-01"));
        scratch_.write("many.jsonl", madeRecords());
        for (const char* command : {"import first.jsonl", "review --id kept --drop 1 --approve --note sound",
                                    "correct --id kept --label sailing --date 2019-06"}) {
            QCOMPARE(run(scratch_, QString(command) + " --archive small").status, 0);
        }
        copy("small", "large");
        QCOMPARE(run(scratch_, "import many.jsonl --archive large").status, 0);
    }

    void losesNothingAndGoesOn_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("command");
        QTest::newRow("import") << "small" << "import many.jsonl";
        QTest::newRow("training") << "large" << "train classes";
        QTest::newRow("re-analysis") << "large" << "words intents --section quit --add \"came by\"";
        QTest::newRow("review") << "large" << "review --from 2020-01 --to 2020-06 --sentences 1 --approve";
        QTest::newRow("correction") << "large"
                                    << "correct --from 2020-01 --to 2020-06 --set-intent warn --label sailing";
        QTest::newRow("removal") << "large" << "remove --from 2020-03 --yes";
    }

    void losesNothingAndGoesOn() {
        QFETCH(QString, start);
        QFETCH(QString, command);
        command += " --archive work";
        copy(start, "work");
        const QString confirmed = edits();
        QVERIFY(confirmed.contains("sound") && confirmed.contains("2019-06"));
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(run(scratch_, command).status, 0);
        const qint64 microseconds = clock.nsecsElapsed() / 1000;
        const QString unstopped = state();

        for (int kills = 0; kills < std::max(qEnvironmentVariableIntValue("PERIGIST_KILLS"), 1);) {
            copy(start, "work");
            QProcess process;
            testing::start(process, scratch_, command);
            QThread::usleep(random_.bounded(microseconds));
            process.kill();
            kills += finish(process).status == 0 ? 0 : 1;
            QCOMPARE(run(scratch_, "check --archive work --json").out,
                     "{'ok':true,'problems':[],'repaired':[]}\n"_json);
            QCOMPARE(edits(), confirmed);
            QCOMPARE(run(scratch_, command).status, 0);
            QVERIFY(state() == unstopped);
        }
    }

private:
    void copy(const QString& from, const QString& to) const {
        for (const char* suffix : {"", "-wal", "-shm"}) {
            std::filesystem::remove(scratch_.path(to + suffix));
        }
        std::filesystem::copy_file(scratch_.path(from), scratch_.path(to));
    }

    [[nodiscard]] QString edits() const { return run(scratch_, "review --id kept --archive work --json").out; }

    [[nodiscard]] QString state() const {
        QString all;
        for (const char* command :
             {"list", "classes", "words", "digest --query boat", "review --to 2020-01", "show --to 2020-01"}) {
            all += run(scratch_, QString(command) + " --archive work --json").out;
        }
        return all.remove(QRegularExpression("\"reviewed\":[^,]*"));
    }

    Scratch scratch_;
    QRandomGenerator random_{static_cast<quint32>(qEnvironmentVariableIntValue("PERIGIST_SEED"))};
};

QTEST_GUILESS_MAIN(TestKills)
#include "test_kills.moc"
