#include "support/support.h"
#include "workflows/correct.h"

#include <ctime>

using namespace perigist;
using namespace perigist::testing;

namespace {

QString shown(const FoundDate& found) {
    return qt(found.date) + ' ' + nameOf(found.origin) + (found.ambiguous ? "?" : "");
}

QStringList candidatesOf(const Document& document) {
    QStringList candidates;
    std::ranges::transform(document.dates, std::back_inserter(candidates), shown);
    return candidates;
}

void useZone(const char* zone) {
    qputenv("TZ", zone);
    tzset();
}

} // namespace

class TestDating : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useZone("UTC"); }

    void choosesTheDate_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("chosen");
        const char* const none = "2020-09-13 modification time";
        for (const auto& [text, name, chosen] : std::initializer_list<std::array<const char*, 3>>{
                 {"Mill built 3 May 1961. Report date: 9 June 2022. Next check 1 July 2030.", "a.txt",
                  "2022-06-09 dateline"},
                 {"Bulletin, October 2018", "a.txt", "2018-10 dateline"},
                 {"Notes\n\nTuesday, 14 February 2017\n\nIt rained.", "2019-01-01.txt", "2017-02-14 dateline"},
                 {"OSLO, March 3, 2021 (Wire) - The harbour is shut.", "a.txt", "2021-03-03 dateline"},
                 {"Lyon, le 1er mai 2021\n\nMadame,", "a.txt", "2021-05-01 dateline"},
                 {"Köln, den 4.9.2021\n\nGuten Tag,", "a.txt", "2021-09-04 dateline"},
                 {"Fecha: 3 de mayo de 2020", "a.txt", "2020-05-03 dateline"},
                 {"Roma, 9 giugno 2022", "a.txt", "2022-06-09 dateline"},
                 {"Issued 04/09/2021. Pay by 25/09/2021.", "a.txt", "2021-09-04 dateline"},
                 {"Issued 04/09/2021", "2021-04-09.txt", "2021-04-09 dateline"},
                 {"Issued 04/09/2021.", "a.txt", "2021 dateline?"},
                 {"Bulletin, March 2019", "2019-03-12.txt", "2019-03-12 file name"},
                 {"Due date:\n3 May 2030\nInvoice date:\n1 April 2021", "a.txt", "2021-04-01 dateline"},
                 {"Contract renewal - 1 July 2030\n\nReport date: 9 June 2022", "a.txt", "2022-06-09 dateline"},
                 {"Subject: Outage, 3 May 2019\nDate: 9 June 2022", "a.txt", "2022-06-09 dateline"},
                 {"Berlin, 03.05.21", "a.txt", "2021-05-03 dateline"},
                 {"Date: 25/12/21", "a.txt", "2021-12-25 dateline"},
                 {"3\u202FMay\u202F2021", "a.txt", "2021-05-03 dateline"},
                 {"Frankfurt a. M., den 3. Mai 2021", "a.txt", "2021-05-03 dateline"},
                 {"Fait à Saint-Denis le 3 mai 2021", "a.txt", "2021-05-03 dateline"},
                 {"Ref: 123/45    3 May 2021", "a.txt", "2021-05-03 dateline"},
                 {"Monday 3rd May 2021 10:30 AM CEST", "a.txt", "2021-05-03 dateline"},
                 {"Date of birth:\n3 May 1961", "a.txt", none},
                 {"We met in Paris, 3 May 2019\nand agreed on it.", "a.txt", none},
                 {"The wheel turned for the last time in the dry month of\nAugust 1984.", "a.txt", none},
                 {"The miller was told of the sale on a much later\ndate - 3 May 1961 - than the others.", "a.txt",
                  none},
                 {"Minutes of the annual meeting of the mill society\n3 May 2021", "a.txt", "2021-05-03 dateline"},
                 {"The mill was built on 3 May 1961.", "a.txt", none},
                 {"On 3 May 1961 the mill was built.", "a.txt", none},
                 {"Due date: 3 May 2021", "a.txt", none},
                 {"Date of birth: 3 May 1961", "a.txt", none},
                 {"Plans for October 2018\n\nWe will paint.", "a.txt", none},
                 {"Yes.\n\n> Date: 3 May 2021", "a.txt", none},
                 {"Minutes\rDate: 3 May 2021\rIt rained.", "a.txt", "2021-05-03 dateline"},
                 {"A word is no month.", "data_set_2019.txt", none},
                 {"With a day it is.", "3 set 2019.txt", "2019-09-03 file name"},
                 {"In a dated folder.", "2021-05/a.txt", "2021-05 folder name"},
                 {"In a year's folder.", "2021/a.txt", "2021 folder name"},
                 {"The name first.", "2021/2019-01-02.txt", "2019-01-02 file name"}}) {
            QTest::newRow(text) << name << chosen;
        }
    }

    void choosesTheDate() {
        QFETCH(QString, name);
        Scratch scratch;
        QTEST(shown(scratch.extract(name, QTest::currentDataTag()).at(0).result.document.chosenDate().value()),
              "chosen");
    }

    void offersTheOtherDates() {
        Scratch scratch;
        QCOMPARE(
            candidatesOf(
                scratch.extract("a.txt", "Mill built 3 May 1961. Report date: 9 June 2022. Next check 1 July 2030.")
                    .at(0)
                    .result.document),
            QStringList(
                {"2022-06-09 dateline", "2020-09-13 modification time", "1961-05-03 mention", "2030-07-01 mention"}));
        QCOMPARE(candidatesOf(scratch.extract("a.txt", "Issued 04/09/2021").at(0).result.document).first(2),
                 QStringList({"2021-09-04 dateline?", "2021-04-09 dateline?"}));
        QVERIFY(scratch.notices.value(0).contains("--date-order"));
    }

    void theOrderSettlesOnlyWhatIsOpen() {
        Scratch scratch;
        QCOMPARE(
            qt(scratch.extract("a.txt", "Issued 04/09/2021", {DateOrder::MonthFirst}).at(0).result.document.date()),
            "2021-04-09");
        QCOMPARE(qt(scratch.extract("a.txt", "2022-03-08", {DateOrder::DayFirst}).at(0).result.document.date()),
                 "2022-03-08");
    }

    void nestedFoldersMakeADay() {
        Scratch scratch;
        scratch.write("in/2024/03/15/log.txt", "The same.");
        scratch.write("in/2024/March/16/log.txt", "The same.");
        QCOMPARE(scratch.import({"in"}), "2 0 0 0 0");
        QCOMPARE(scratch.list(between("2024-03-16", "2024-03-16")), QStringList{"in/2024/March/16/log.txt"});
    }

    void aCorrectionOutlivesANewOrderAndAnEdit() {
        Scratch scratch;
        scratch.write("in/a.txt", "Date: 02/05/2020\n\nFirst.");
        scratch.write("in/b.txt", "Date: 02/05/2020\n\nSecond.");
        scratch.import({"in"}, {.changes = {DateOrder::DayFirst}});
        QCOMPARE(scratch.list(between("2020-05-02", "2020-05-02")).size(), 2);
        const Filter second{.ids = {scratch.path("in/b.txt")}};
        correctDocuments(scratch.archive(), second, {.date = Date::of(2020, 5, 3)});

        rescan(engine(), scratch.archive(), {.changes = {DateOrder::MonthFirst}}, {});
        scratch.write("in/b.txt", "Date: 02/05/2020\n\nSecond, edited.");
        QCOMPARE(scratch.import({"in"}), "0 1 1 0 0");
        QCOMPARE(scratch.list(between("2020-02-05", "2020-02-05")), QStringList{"in/a.txt"});
        QCOMPARE(scratch.list(between("2020-05-03", "2020-05-03")), QStringList{"in/b.txt"});

        correctDocuments(scratch.archive(), second, {.restoreDate = true});
        QCOMPARE(scratch.digest(between("2020-02", "2020-02")).counts.documents, 2);
    }

    void aDayIsTheSameInEveryZone() {
        Scratch scratch;
        scratch.write("a.txt", "1 July 2023\n\nThe ferry is back.");
        useZone("<+12>-12");
        scratch.import({"a.txt"});
        useZone("<-08>8");
        QCOMPARE(scratch.list(between("2023-07-01", "2023-07-01")), QStringList{"a.txt"});
    }

    void undatedRecordsStayFindable() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "A.", "2024-02-29") + record("2", "B.", "2024-03-01") +
                                     record("3", "C.", "2024") + record("4", "D.") + record("5", "E.", "soon"));
        scratch.import({"a.jsonl"});
        QCOMPARE(scratch.list(between("2024-02", "2024-02")), QStringList{"1"});
        QCOMPARE(scratch.digest(between("2024-02", "2024-02")).undated, 2);
        QCOMPARE(scratch.list({.undated = true}), QStringList({"4", "5"}));
    }
};

QTEST_GUILESS_MAIN(TestDating)
#include "test_dating.moc"
