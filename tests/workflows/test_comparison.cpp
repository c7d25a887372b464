#include "dates/presets.h"
#include "support/property.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

QString shown(Period period) {
    return qt(Date{period.from, period.from}.iso() + ' ' + Date{period.to, period.to}.iso());
}

QStringList shown(const std::vector<Shift>& shifts) {
    QStringList texts;
    for (const Shift& one : shifts) {
        texts << QString("%1 %2 %3").arg(qt(one.name)).arg(one.now.part).arg(one.before.part);
    }
    return texts;
}

QByteArray notes(const QString& text, int count, const QString& date) {
    QByteArray records;
    for (int number = 0; number < count; ++number) {
        records += record(date + text + QString::number(number),
                          QString("%1 at %2 on %3.").arg(text).arg(number).arg(date), date);
    }
    return records;
}

} // namespace

class TestComparison : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheBaseline_data() {
        QTest::addColumn<Filter>("filter");
        QTest::addColumn<QString>("previous");
        QTest::addColumn<QString>("yearBefore");
        QTest::newRow("month") << between("2025-02", "2025-02") << "2025-01-01 2025-01-31" << "2024-02-01 2024-02-29";
        QTest::newRow("quarter") << between("2024-04", "2024-06") << "2024-01-01 2024-03-31" << "2023-04-01 2023-06-30";
        QTest::newRow("years") << between("1861", "1865") << "1856-01-01 1860-12-31" << "1860-01-01 1864-12-31";
        QTest::newRow("leap day") << between("2024-02-29", "2024-03-02") << "2024-02-26 2024-02-28"
                                  << "2023-02-28 2023-03-02";
    }

    void findsTheBaseline() {
        QFETCH(Filter, filter);
        QTEST(shown(Baseline().of(*filter.period)), "previous");
        QTEST(shown(Baseline{Baseline::Kind::YearBefore}.of(*filter.period)), "yearBefore");
    }

    void presetsCountFromToday() {
        const Day today = Date::of(2024, 3, 10)->first;
        QCOMPARE(shown(periodOf(Preset::LastMonth, today)), "2024-02-01 2024-02-29");
        QCOMPARE(shown(periodOf(Preset::LastQuarter, today)), "2023-10-01 2023-12-31");
        QCOMPARE(shown(periodOf(Preset::ThisQuarter, today + 200)), "2024-07-01 2024-09-30");
        QCOMPARE(shown(periodOf(Preset::LastWeek, today)), "2024-02-26 2024-03-03");
    }

    void theTestAgreesWithOneWorkedByHand() {
        // 30 of 100 against 10 of 100: G is 12.9715, and Williams's correction 1.0131.
        QVERIFY(std::abs(signedG({30, 100}, {10, 100}) - 12.8035) < 0.001);
        QVERIFY(std::abs(chanceOf(-6.6349) - 0.01) < 1e-6);
        QVERIFY(holds(200, [] {
            const Proportion one{anyFrom(0, 50), anyFrom(50, 90)};
            const Proportion other{anyFrom(0, 50), anyFrom(50, 900)};
            RC_ASSERT(std::abs(signedG(one, other) + signedG(other, one)) < 1e-9);
            RC_ASSERT(std::abs(signedG(one, {3 * one.part, 3 * one.whole})) < 1e-9);
        }));
    }

    void phrasesAreRankedBySignificanceAndNotByCounts() {
        Scratch scratch;
        scratch.write("a.jsonl", notes("There was routine maintenance", 200, "2024-01-10") +
                                     notes("There was routine maintenance", 410, "2024-02-10") +
                                     notes("There was a flash flood", 2, "2024-01-10") +
                                     notes("There was a flash flood", 50, "2024-02-10") +
                                     notes("There was black ice", 30, "2024-01-10") +
                                     notes("There was a dock strike", 20, "2024-02-10"));
        scratch.import({"a.jsonl"});
        Explorer explorer(engine(), scratch.archive());
        const Comparison comparison = explorer.comparison(between("2024-02", "2024-02"), {});
        QCOMPARE(shown(comparison.rising), QStringList("flash flood 50 2"));
        QCOMPARE(shown(comparison.fresh), QStringList("dock strike 20 0"));
        QCOMPARE(shown(comparison.falling), QStringList("black ice 0 30"));
        for (const Shift& one : comparison.classes) {
            Filter filter = between("2024-01", "2024-01");
            filter.unclassified = one.name.empty();
            filter.classes.assign(one.name.empty() ? 0 : 1, one.name);
            QCOMPARE(explorer.count(filter), one.before.part);
        }
        QCOMPARE(faultOf([&] { (void)explorer.comparison({}, {}); }), Fault::NeedsPeriod);
        QCOMPARE(explorer.comparison(between("2024-01", "2024-01"), {}).documentsBefore, 0);

        QCOMPARE(faultOf([&] { (void)explorer.comparison(between("2023", "2024"), {Baseline::Kind::YearBefore}); }),
                 Fault::OverlappingPeriods);
        const Timeline trend = explorer.timeline({.query = "flood"}, Timeline::Step::Months);
        QCOMPARE(trend.bins.size(), 2U);
        QCOMPARE(trend.bins[1].total(), 50.0);
        QCOMPARE(trend.bins[1].share(), 50.0 / 480);
    }
};

QTEST_GUILESS_MAIN(TestComparison)
#include "test_comparison.moc"
