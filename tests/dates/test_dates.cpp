#include "dates/written_date.h"
#include "support/property.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

QString shown(const WrittenDate& written) {
    return qt(written.date) + (written.monthFirst ? " or " + qt(written.monthFirst) : "");
}

} // namespace

class TestDates : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsValues_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [value, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"2022-03-08", "2022-03-08"},
                 {"2018-10", "2018-10"},
                 {"1789", "1789"},
                 {" 2022/3/8 ", "2022-03-08"},
                 {"2023-07-01T23:30:00-08:00", "2023-07-01"},
                 {"2023-07-01 00:10:00+12:00", "2023-07-01"},
                 {"20230701", "2023-07-01"},
                 {"Sat Sep 04 10:15:00 +0000 2021", "2021-09-04"},
                 {"Tue, 14 Feb 2017 09:00:00 +0100", "2017-02-14"},
                 {"July 1st, 2023", "2023-07-01"},
                 {"1er août 2023", "2023-08-01"},
                 {"3. März 2021", "2021-03-03"},
                 {"3 de mayo de 2020", "2020-05-03"},
                 {"9 giugno 2022", "2022-06-09"},
                 {"26-FEB-87", "1987-02-26"},
                 {"October 2018", "2018-10"},
                 {"2021年4月9日", "2021-04-09"},
                 {"04.09.2021", "2021-09-04"},
                 {"25/12/2020", "2020-12-25"},
                 {"12/25/20", "2020-12-25"},
                 {"04/09/2021", "2021-09-04 or 2021-04-09"},
                 {"05/05/2021", "2021-05-05"},
                 {"2021-02-30", "none"},
                 {"2021-13-01", "none"},
                 {"2021-02-00", "none"},
                 {"soon", "none"},
                 {"", "none"},
                 {"1700000000", "none"}}) {
            QTest::newRow(value) << expected;
        }
    }

    void readsValues() {
        const std::optional<WrittenDate> written = readDate(QTest::currentDataTag());
        QTEST(written ? shown(*written) : "none", "expected");
    }

    void findsDatesInNames_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [name, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"1987-10-19_story-2001.txt", "1987-10-19"},
                 {"scan_20240131_120000.txt", "2024-01-31"},
                 {"minutes 3 May 2021.txt", "2021-05-03"},
                 {"report_2024_03.txt", "2024-03"},
                 {"Bulletin, October 2018.txt", "2018-10"},
                 {"2024-01-01 to 2024-02-01", "2024-01-01, 2024-02-01"},
                 {"invoice-2019.txt", ""},
                 {"order 48211907.txt", ""},
                 {"season 2011-12.txt", ""},
                 {"v1.2.10.txt", ""},
                 {"ng-20190304ab.txt", ""}}) {
            QTest::newRow(name) << expected;
        }
    }

    void findsDatesInNames() {
        QStringList found;
        for (const WrittenDate& written : findDates(QTest::currentDataTag())) {
            found << shown(written);
        }
        QTEST(found.join(", "), "expected");
    }

    void aMonthOrYearStandsForAllOfIt() {
        const Period period = *between("2023", "2024-02").period;
        QCOMPARE(qt(Date{period.from, period.from}), "2023-01-01");
        QCOMPARE(qt(Date{period.to, period.to}), "2024-02-29");
        QCOMPARE(faultOf([] { static_cast<void>(between("2024-03-02", "2024-03-01")); }), Fault::ReversedPeriod);
    }

    void agreesWithQtOnEveryDay() {
        QVERIFY(holds(2000, [] {
            const Day day = anyFrom(earliestDay, latestDay);
            const Date date{day, day};
            RC_ASSERT(date.iso() == QDate(1970, 1, 1).addDays(day).toString(Qt::ISODate).toStdString());
            for (const Date around : {date, Date::monthOf(day), Date::yearOf(day)}) {
                RC_ASSERT(around.first <= day && day <= around.last);
                RC_ASSERT(readDate(around.iso()).value().date.iso() == around.iso());
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestDates)
#include "test_dates.moc"
