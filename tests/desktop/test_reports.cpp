#include "report_file.h"
#include "result_csv.h"
#include "support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTextDocument>

using namespace perigist;
using namespace perigist::testing;

namespace {

constexpr const char* hostile =
    "1. The <script>pump</script> &amp; its *seal* at [home](x) broke | %1 `twice` on www.example.org today.";

} // namespace

class TestReports : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        scratch_.write("a.jsonl", record("=SUM(A1)", hostile, "2024-02-01", {"<i>pumps"}) +
                                      record("2", "The roof leaks.", "2024-02-20") +
                                      record("3", "All is well.", "2024-01-05"));
        scratch_.import({"a.jsonl"}, {.changes = {.keepLabels = true}});
    }

    void documentTextStaysText_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("html") << "r.HTML";
        QTest::newRow("markdown") << "r.md";
        QTest::newRow("pdf") << "r.pdf";
    }

    void documentTextStaysText() {
        QFETCH(QString, name);
        const QByteArray bytes = written(name);
        QTextDocument read;
        if (name == "r.pdf") {
            read.setPlainText(qt(scratch_.extract("copy.pdf", bytes).at(0).result.document.text));
        } else {
            name == "r.md" ? read.setMarkdown(bytes) : read.setHtml(bytes);
        }
        const QString text = read.toPlainText().simplified();
        for (const QString& wanted : {QString(hostile).mid(3), QString("<i>pumps"), QString("=SUM(A1)"),
                                      QString("Compared with January 2024")}) {
            QVERIFY2(text.contains(wanted), qPrintable(text));
        }
    }

    void aPageNeedsNoOtherFile() {
        const QByteArray page = written("r.html");
        QVERIFY(page.count("src=\"") > 2);
        QCOMPARE(page.count("src=\"data:"), page.count("src=\""));
        QCOMPARE(page.count("href=\"#"), page.count("href=\""));
    }

    void aCellIsNeverAFormula_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("equals") << "=1+1" << "\"'=1+1\"";
        QTest::newRow("after space") << "\t @x" << "\"'\t @x\"";
        QTest::newRow("minus") << "-2" << "\"'-2\"";
        QTest::newRow("quotation") << "a \"b\",\nc" << "\"a \"\"b\"\",\nc\"";
        QTest::newRow("empty") << "" << "\"\"";
    }

    void aCellIsNeverAFormula() {
        QFETCH(QString, text);
        QTEST(qt(csvCell(text.toStdString())), "cell");
    }

    void exportsNumbersAndLists() {
        QVERIFY(written("n.csv").contains("\r\nclass,\"<i>pumps\",1,0.5000,0,0.0000,"));
        QCOMPARE(QJsonDocument::fromJson(written("n.json"))["comparison"]["baseline"]["documents"].toInt(), 1);
        QVERIFY(written("l.csv", true).contains("\r\n\"'=SUM(A1)\",2024-02-01,"));
        QCOMPARE(QJsonDocument::fromJson(written("l.json", true)).array().size(), 2);
        QCOMPARE(faultOf([&] { written("r.docx"); }), Fault::UnknownName);
        QCOMPARE(faultOf([&] { written("nowhere/r.md"); }), Fault::Unwritable);
    }

    void aCopiedCommandSurvivesTheShell() {
        const std::string query = "-it's \"$(x)\" `y`; *";
        QProcess shell;
        shell.start("sh", {"-c", "perigist() { printf '%s\\n' \"$@\"; }; " +
                                     qt(commandsFor({.filter = {.query = query}}, "/a b"))});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAll()), qt("digest\n--archive=/a b\n--query=" + query + '\n'));
    }

private:
    QByteArray written(const QString& name, bool list = false) {
        Explorer explorer(engine(), scratch_.archive());
        const Filter filter = between("2024-02", "2024-02");
        list ? writeDocumentList(explorer, filter, scratch_.path(name))
             : writeReport(explorer, {filter, {}, Baseline()}, scratch_.path(name));
        QFile file(qt(scratch_.path(name)));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Scratch scratch_;
};

QTEST_MAIN(TestReports)
#include "test_reports.moc"
