#include "core/file.h"
#include "support/property.h"
#include "support/support.h"

#include <QFile>
#include <QStringEncoder>
#include <sys/stat.h>

using namespace perigist;
using namespace perigist::testing;

namespace {

/// "id|date|title|text", or "id: reason".
QStringList read(const Scratch& scratch, const QString& name) {
    QStringList results;
    extractPaths(engine(), rootsOf({scratch.path(name)}, {}), {}, [&](const Answer<Extraction>& answer) {
        const Document& document = answer.result.document;
        const QString id = qt(answer.id).remove(qt(scratch.path()));
        results << (answer.refusal
                        ? id + ": " + qt(answer.refusal->message())
                        : QStringList{id, qt(document.date()), qt(document.title), qt(document.text)}.join('|'));
    });
    return results;
}

} // namespace

class TestReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRecordsHoweverSaved_data() {
        const QByteArray clean = "{'id': '7', 'title': 'Café', 'date': '2024-03-01', 'text': 'It is open.'}"_json;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean + '\n';
        QTest::newRow("no last line end") << clean;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + clean + "\r\n";
        QTest::newRow("blank lines") << "\n \n" + clean + "\n\n";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(clean)));
        QTest::newRow("other spellings") << QByteArray(
            "{'Text': 'It is open.', 'DATE': '1 March 2024', ' Id': 7, 'Title': 'Cafe\\u0301'}"_json);
    }

    void readsRecordsHoweverSaved() {
        QFETCH(QByteArray, bytes);
        Scratch scratch;
        scratch.write("in.JSONL", bytes);
        QCOMPARE(read(scratch, "in.JSONL"), QStringList{"7|2024-03-01|Café|It is open."});
    }

    void takesTheEncodingThatItIsTold() {
        Scratch scratch;
        const auto textOf = [&](const char* name, const QByteArray& bytes, const char* encoding) {
            return qt(scratch.extract(name, bytes, {.encoding = encoding}).at(0).result.document.text);
        };
        QCOMPARE(textOf("a.jsonl", "{'text': 'Caf\xE9'}"_json, "latin1"), "Café");
        QCOMPARE(textOf("a.txt", "\x1B$BF|K\\\x1B(B", "iso-2022-jp"), "日本");
    }

    void onlyTheArchivesOwnFilesAreLeftOut() {
        Scratch scratch;
        scratch.write("archive.sqlite-2024.txt", "Notes.");
        QCOMPARE(scratch.import({"."}), "1 0 0 0 0");
    }

    void aFolderNamedNewIsNoMaildir() {
        Scratch scratch;
        for (const char* name : {"new/202403151230.2.v2.txt", "new/2024031512.gate.v2.txt"}) {
            QCOMPARE(qt(scratch.extract(name, "Fine.").at(0).result.document.text), "Fine.");
        }
    }

    void answersEveryLine() {
        Scratch scratch;
        scratch.write("a.jsonl", "{\"text\": \"One.\"}\n{\"text\": \"Two\n[1]\n{\"id\": \"x\", \"text\": \" \"}\n"
                                 "{\"body\": \"Five.\"}\n{\"text\": [\"Six.\"]}\n{\"title\": \"Seven\"}\n");
        const QStringList results = read(scratch, "a.jsonl");
        QCOMPARE(results.size(), 7);
        QCOMPARE(results[0], "a.jsonl#1|none||One.");
        QVERIFY(results[1].startsWith("a.jsonl#2: line 2 is not valid JSON: "));
        QCOMPARE(results[2], "a.jsonl#3: line 3 is not a JSON object with a \"text\" field");
        QCOMPARE(results[3], "x: has no text");
        QCOMPARE(results[4], "a.jsonl#5: line 5 is not a JSON object with a \"text\" field");
        QCOMPARE(results[5], "a.jsonl#6: line 6: the field \"text\" does not hold text");
        QCOMPARE(results[6], "a.jsonl#7|none|Seven|Seven");
    }

    void accountsForEveryFileInAFolder() {
        Scratch scratch;
        scratch.write("in/b/2024-05-06 note.TXT", "Fine.");
        scratch.write("in/blank.txt", " \n\n");
        scratch.write("in/empty.jsonl", "");
        scratch.write("in/empty.txt", "");
        scratch.write("in/noise", QByteArray("\x00\x01\x02\xFF", 4));
        scratch.write("in/program.exe", "MZ");
        scratch.write("in/.hidden/secret.txt", "Skipped.");
        std::filesystem::create_directory_symlink(scratch.path("in"), scratch.path("in/b/loop"));
        std::filesystem::create_symlink("nowhere", scratch.path("in/dangling.txt"));
        QCOMPARE(mkfifo(scratch.path("in/pipe.txt").c_str(), 0600), 0);
        QVERIFY(QFile(qt(scratch.write("in/huge.txt", ""))).resize(largestDocument + 1));
        QCOMPARE(read(scratch, "in"),
                 QStringList(
                     {"in/b/2024-05-06 note.TXT|2024-05-06||Fine.", "in/blank.txt: has no text",
                      "in/dangling.txt: no such file or folder", "in/empty.jsonl: the file is empty, so it has no text",
                      "in/empty.txt: the file is empty, so it has no text",
                      "in/huge.txt: is larger than the limit of 256 MB", "in/noise: is not text in any known encoding",
                      "in/pipe.txt: is a device, pipe or socket, not a file",
                      "in/program.exe: .exe files are not supported"}));
        QCOMPARE(read(scratch, "missing"), QStringList{"missing: no such file or folder"});
    }

    void recordsKeepTheirOrderAndNumberAcrossPieces() {
        QVERIFY(holds(12, [] {
            Scratch scratch;
            QByteArray bytes;
            QStringList expected;
            for (int line = 1, lines = anyFrom(1, 40); line <= lines; ++line) {
                const QString text(anyFrom(0, 3) == 0 ? anyFrom(1, 300'000) : anyFrom(1, 20), 'x');
                bytes += record({}, text);
                expected << QString("a.jsonl#%1|none||%2").arg(line).arg(text);
            }
            scratch.write("a.jsonl", bytes.chopped(anyFrom(0, 1)));
            RC_ASSERT_FALSE(bool(read(scratch, "a.jsonl") != expected));
        }));
    }
};

QTEST_GUILESS_MAIN(TestReading)
#include "test_reading.moc"
