#include "cli/program.h"

#include <QDir>
#include <QRegularExpression>

using namespace perigist;
using namespace perigist::testing;

namespace {

QString textOf(const QString& path) {
    return bytesOf(QFINDTESTDATA("../../" + path).toStdString());
}

} // namespace

class TestManual : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExampleRuns_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : QDir(QFINDTESTDATA("../../docs")).entryList({"*.md"})) {
            // The benchmarks need their corpora.
            if (page != "benchmarks.md" && textOf("docs/" + page).contains("\n    perigist ")) {
                QTest::newRow(qPrintable(page)) << page;
            }
        }
    }

    void everyExampleRuns() {
        QFETCH(QString, page);
        const Scratch scratch;
        std::filesystem::copy(engine().dataFolder() / "sample" / "", scratch.path("sample"),
                              std::filesystem::copy_options::recursive);
        QStringList lines = textOf("docs/" + page).split('\n').filter(QRegularExpression("^    perigist "));
        if (!page.startsWith("for-")) { // A guide starts from nothing.
            lines = QStringList{"perigist train sample/classes", "perigist import sample/documents"} + lines;
        }
        for (const QString& line : lines) {
            const Run done = run(scratch, line.trimmed().section(' ', 1));
            QVERIFY2(done.status == 0 && !done.out.isEmpty(), qPrintable(line + ": " + done.errors));
        }
    }

    void everyCommandIsInTheReferenceAndTheManPage() {
        const Scratch scratch;
        QStringList commands;
        for (const auto& match : QRegularExpression("\n  ([a-z]+)  ").globalMatch(run(scratch, "--help").out)) {
            const QString command = commands.emplace_back(match.captured(1));
            QVERIFY2(textOf("docs/commands.md").contains(QRegularExpression('`' + command + "[ `]")),
                     qPrintable(command));
            QVERIFY2(textOf("packaging/perigist.1").contains(QRegularExpression("\\.BR.* " + command + "\\b")),
                     qPrintable(command));
        }
        QVERIFY(commands.contains("digest"));
    }
};

QTEST_GUILESS_MAIN(TestManual)
#include "test_manual.moc"
