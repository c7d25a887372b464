#include "formats/csv.h"
#include "support/property.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

/// "id|date|title|text|labels|fields" for each document, or the reason for a refusal.
QStringList rowsOf(Scratch& scratch, const QByteArray& bytes, const ReadOptions& options = {}) {
    QStringList rows;
    for (const Answer<Extraction>& answer : scratch.extract("t.csv", bytes, options)) {
        const Document& document = answer.result.document;
        QStringList fields;
        for (const Field& field : document.fields) {
            fields << qt(field.name + '=' + field.value).toLower();
        }
        rows << (answer.refusal ? qt(answer.refusal->message())
                                : QStringList{qt(answer.id), qt(document.date()), qt(document.title), qt(document.text),
                                              qt(document.labels).join('+'), fields.join(' ')}
                                      .join('|'));
    }
    return rows;
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const QByteArray tickets = "Ticket ID,Customer ID,Subject,Created,Due date,Description,Category\n"
                           "41,7,Leak,2024-03-04,2024-06-01,\"The pump leaks, and the café is wet.\",repairs\n"
                           "42,7,Bill,2024-03-25,2024-06-02,The bill for March is too high.,billing\n";

} // namespace

class TestTables : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAnExportHoweverSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto with = [](const char* before, const char* after) {
            return QByteArray(tickets).replace(before, after);
        };
        const auto separated = [&](const char* separator) {
            return with(",", separator).replace(QByteArray("leaks") + separator, "leaks,");
        };
        QTest::newRow("clean") << tickets;
        QTest::newRow("semicolons") << separated(";");
        QTest::newRow("semicolons, unquoted") << separated(";").replace("\"", "");
        QTest::newRow("tabs") << separated("\t");
        QTest::newRow("a separator line") << "sep=|\n" + separated("|");
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + with("\n", "\r\n");
        QTest::newRow("Latin-1") << QString(tickets).toLatin1();
        QTest::newRow("titles") << "Tickets of March,,,,,,\nExported on,2024-04-01\n\n" + tickets;
        QTest::newRow("empty rows") << with("\n", "\n,,,,,,\n\n");
        QTest::newRow("spaces") << with(",7,", " , 7 , ");
        QTest::newRow("the header again") << with("\n42", "\n" + tickets.split('\n')[0] + "\n42");
        QTest::newRow("letter case") << with("Ticket ID", "ticket_id").replace("Description", "DESCRIPTION");
        QTest::newRow("day first") << with("2024-03-04", "04/03/2024").replace("2024-03-25", "25/03/2024");
        QTest::newRow("month first") << with("2024-03-04", "3/4/24 9:15 AM").replace("2024-03-25", "3/25/24 1:00 PM");
        QTest::newRow("day numbers") << with("2024-03-04", "45355").replace("2024-03-25", "45376.5");
        QTest::newRow("Unix time") << with("2024-03-04", "1709550000").replace("2024-03-25", "1711360000000");
        QTest::newRow("ids as decimals") << with("\n41,", "\n41.0,").replace("\n42,", "\n42.0,");
        QTest::newRow("month names") << with("2024-03-04", "4 März 2024").replace("2024-03-25", "25-Mar-2024");
    }

    void readsAnExportHoweverSaved() {
        QFETCH(QByteArray, bytes);
        Scratch scratch;
        QCOMPARE(rowsOf(scratch, bytes),
                 QStringList({"41|2024-03-04|Leak|The pump leaks, and the café is wet.|repairs|category=repairs "
                              "customer id=7 due date=2024-06-01",
                              "42|2024-03-25|Bill|The bill for March is too high.|billing|category=billing customer "
                              "id=7 due date=2024-06-02"}));
        QCOMPARE(scratch.notices.join('\n').toLower().replace('_', ' '),
                 "t.csv: used these columns: id \"ticket id\", text \"description\", title \"subject\", date "
                 "\"created\", label \"category\"");
    }

    void findsColumnsByContent_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("first");
        QTest::newRow("unknown names") << QByteArray("Wann,Was\n2024-01-02,The north gate will not shut at all\n")
                                       << "t.csv#1|2024-01-02||The north gate will not shut at all||";
        QTest::newRow("no header")
            << QByteArray("2024-01-02,The north gate will not shut.\n2024-01-03,The south gate will not open.\n")
            << "t.csv#1|2024-01-02||The north gate will not shut.||";
        QTest::newRow("one column") << QByteArray("text\nGood, but slow\nBad\nFine\n")
                                    << "t.csv#1|none||Good, but slow||";
        QTest::newRow("no quoting") << QByteArray("id\ttext\n1\t\"Great\" service\n2\tFine\n3\tGo \"north\"\n")
                                    << "1|none||\"Great\" service||";
        QTest::newRow("unnamed columns") << QByteArray("id,text,,\n1,Fine.,a,b\n")
                                         << "1|none||Fine.||column 3=a column 4=b";
        QTest::newRow("a question as a name")
            << QByteArray("Timestamp,How was it? Please tell us.\n2024-01-02,The bed was soft and the room was warm\n")
            << "t.csv#1|2024-01-02||The bed was soft and the room was warm||";
        QTest::newRow("a stray comma")
            << QByteArray("id,text\n1,Good, but slow\n2,Bad\n3,Fine\n")
            << "row 2 has more cells than the header; a text with a separator in it needs quotation marks";
        for (const QByteArray other : {"Fälligkeitsdatum", "Fecha de nacimiento", "Account created", "Order date"}) {
            QTest::newRow(other) << "text," + other + ",Opened\nFine.,2020-01-01,2024-01-02\n"
                                 << "t.csv#1|2024-01-02||Fine.||" + QString(other).toLower() + "=2020-01-01";
        }
        QTest::newRow("only a header") << QByteArray("id,text\n") << "t.csv|2020-09-13||id\ttext||";
        QTest::newRow("a header and empty rows") << QByteArray("id,text\n,\n,\n") << "t.csv|2020-09-13||id\ttext||";
        QTest::newRow("Unix time under a vague name")
            << QByteArray("id,timestamp,text\n1,1709550000,Fine.\n") << "1|2024-03-04||Fine.||";
        QTest::newRow("a duration is no day")
            << QByteArray("id,time,text\n1,45355,Fine.\n") << "1|none||Fine.||time=45355";
        QTest::newRow("an old line end") << QByteArray("id,text\n1,\"It leaks\rthe most.\"\n")
                                         << "1|none||It leaks\nthe most.||";
        QTest::newRow("no prose") << QByteArray("Town,Litres\nNorth,12\nSouth,15\n")
                                  << "t.csv|2020-09-13||Town\tLitres\nNorth\t12\nSouth\t15||";
    }

    void findsColumnsByContent() {
        QFETCH(QByteArray, bytes);
        Scratch scratch;
        QTEST(rowsOf(scratch, bytes).value(0), "first");
    }

    void namesTheOptionThatSettlesADoubt() {
        Scratch scratch;
        const QByteArray dates = "date,text\n\n04/09/2021,One.\n05/09/2021,Two.\n";
        QCOMPARE(rowsOf(scratch, dates),
                 QStringList{"the dates in the column \"date\" are ambiguous, such as 04/09/2021 in row 3; "
                             "--date-order day-first or month-first settles it"});
        QCOMPARE(rowsOf(scratch, dates, {.dateOrder = DateOrder::MonthFirst}).value(0), "t.csv#1|2021-04-09||One.||");
        QVERIFY(rowsOf(scratch, dates + "25/09/2021,A.\n09/25/2021,B.\n")
                    .value(0)
                    .contains("with the day first (25/09/2021)"));

        const QByteArray texts = "Pros,Cons\nIt is light and it folds up well,It is slow and it costs too much\n";
        QCOMPARE(rowsOf(scratch, texts),
                 QStringList{"the text could be in any of the columns \"Pros\", \"Cons\"; --text-column names it"});
        QVERIFY(rowsOf(scratch, texts, {.columns = {"", "cons"}})
                    .value(0)
                    .contains("||It is slow and it costs too much||pros="));
        QCOMPARE(rowsOf(scratch, texts, {.columns = {"", "Body"}}),
                 QStringList{"has no column \"Body\"; its columns are: Pros, Cons"});
        QVERIFY(rowsOf(scratch, "id,text\n1,\"Never closed.\n2,Lost, too.\n")
                    .value(0)
                    .startsWith("row 2 has a quotation mark"));
    }

    void overlappingExportsGiveEachTicketOnce() {
        Scratch scratch;
        scratch.write("in/week1.csv", "id,text\n1,The pump leaks.\n2,The gate is stuck.\n");
        QCOMPARE(scratch.import({"in"}), "2 0 0 0 0");
        scratch.write("in/week2.csv", "text;id\nThe oven is cold.;3\nThe gate is mended.;2\nThe pump leaks.;1\n");
        QCOMPARE(scratch.import({"in"}), "1 1 3 0 0");
        QCOMPARE(scratch.list(), QStringList({"1", "2", "3"}));
        QCOMPARE(scratch.list({.query = "mended"}), QStringList{"2"});
    }

    void anotherOptionDoublesNoRow() {
        Scratch scratch;
        scratch.write("a.csv", "date,code,text\n02/05/2020,x1,The pump leaks.\n");
        scratch.import({"a.csv"}, {.changes = {DateOrder::DayFirst}});
        QCOMPARE(scratch.import({"a.csv"}, {.changes = {DateOrder::MonthFirst}}), "0 1 0 0 0");
        QCOMPARE(scratch.list(between("2020-02-05", "2020-02-05")), QStringList{"a.csv#1"});
        scratch.import({"a.csv"}, {.changes = {.columns = {"code"}}});
        QCOMPARE(scratch.list(), QStringList{"x1"});
    }

    void anyQuotedCellComesBack() {
        QVERIFY(holds(300, [] {
            const std::string separator = *rc::gen::element<std::string>(",", ";", "\t");
            std::string text = "id" + separator + "text\n";
            std::vector<std::string> cells;
            for (int rows = anyFrom(1, 6); rows > 0; --rows) {
                cells.push_back('x' + *rc::gen::scale(0.2, textOf({"a", "é", " ", ",", "\"", "\n"})) + 'x');
                text += "1" + separator + '"' + qt(cells.back()).replace("\"", "\"\"").toStdString() + "\"\r\n";
            }
            const Table table = parseCsv(text);
            RC_ASSERT(table.rows() == cells.size() + 1);
            for (std::size_t row = 0; row < cells.size(); ++row) {
                RC_ASSERT(std::string(table.cell(row + 1, 1)) == cells[row]);
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestTables)
#include "test_tables.moc"
