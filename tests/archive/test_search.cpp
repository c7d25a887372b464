#include "support/property.h"
#include "support/support.h"

#include <QDate>
#include <ranges>

using namespace perigist;
using namespace perigist::testing;

class TestSearch : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        scratch_.write("in.jsonl",
                       record("pump", "The north pumps were leaking in the past week.") +
                           record("gate", "The gate to the north is shut and the pump is not new.") +
                           record("cafe", "La crème brûlée est servie avec un café dans la salle.") +
                           record("pasta", "La pasta è pronta e la mangiamo con gli amici.") +
                           record("store", "仓库明天关闭") +
                           "{'id': 'titled', 'title': 'Quarterly zebra', 'text': 'Crossing at 3.5 km.'}"_json);
        QCOMPARE(scratch_.import({"in.jsonl"}), "6 0 0 0 0");
    }

    void finds_data() {
        QTest::addColumn<QString>("ids");
        for (const auto& [query, ids] :
             std::initializer_list<std::pair<const char*, const char*>>{{"PUMP", "pump gate"},
                                                                        {"leaks pump", "pump"},
                                                                        {"pump AND gate", "gate"},
                                                                        {"\"north pump\"", "pump"},
                                                                        {"“north pump”", "pump"},
                                                                        {"\"north pump", "pump"},
                                                                        {"leak OR shut", "pump gate"},
                                                                        {"pump NOT gate", "pump"},
                                                                        {"-gate pump", "pump"},
                                                                        {"(leak OR shut) week", "pump"},
                                                                        {"lea*", "pump"},
                                                                        {"leaking*", "pump"},
                                                                        {"creme brulee", "cafe"},
                                                                        {"cafés", "cafe"},
                                                                        {"pasta", "pasta"},
                                                                        {"仓库", "store"},
                                                                        {"库明", "store"},
                                                                        {"库仓", ""},
                                                                        {"zebra", "titled"},
                                                                        {"\"zebra crossing\"", ""},
                                                                        {"3.5", "titled"},
                                                                        {"\"NOT\"", "gate"},
                                                                        {"C++ \"half-open", ""},
                                                                        {"tokens:pump", ""},
                                                                        {"'; DROP TABLE documents; --", ""}}) {
            QTest::newRow(query) << ids;
        }
    }

    void finds() { QTEST(scratch_.list({.query = QTest::currentDataTag()}).join(' '), "ids"); }

    void unclassifiedStandsForNoClassUnlessOneHasThatName() {
        Scratch scratch;
        scratch.write("a.jsonl", record("none", "Qwxz."));
        scratch.import({"a.jsonl"});
        QCOMPARE(scratch.list({.classes = {"Unclassified"}}), QStringList{"none"});
        scratch.write("b.jsonl", record("filed", "Zxwq.", {}, {"Unclassified"}));
        scratch.import({"b.jsonl"}, {.changes = {.keepLabels = true}});
        QCOMPARE(scratch.list({.classes = {"Unclassified"}}), QStringList{"filed"});
    }

    void findsATitleThatTheTextOnlySeemsToStartWith() {
        Scratch scratch;
        scratch.write("in.jsonl", "{'id': '1', 'title': 'Car', 'text': 'Carpets are on sale in the shop.'}"_json);
        scratch.import({"in.jsonl"});
        QCOMPARE(scratch.list({.query = "car"}), QStringList{"1"});
    }

    /// Few hits are looked up, and many are tested while the dates are walked.
    void fewAndManyHitsGiveWhatEachDocumentWould() {
        constexpr int documents = 600;
        const auto dayOf = [](int number) { return QDate(2024, 1, 1).addDays(number % 90).toString(Qt::ISODate); };
        const std::array divisors{2, 7, 113, 599};
        Scratch scratch;
        QByteArray records;
        for (int number = 0; number < documents; ++number) {
            QString text = "It is a multiple of";
            for (const int divisor : divisors) {
                text += number % divisor == 0 ? QString(" m%1").arg(divisor) : "";
            }
            records += record(QString::number(number), text, dayOf(number));
        }
        scratch.write("in.jsonl", records);
        scratch.import({"in.jsonl"});
        QVERIFY(holds(40, [&] {
            const int divisor = divisors.at(anyFrom(0, 3));
            const int first = anyFrom(0, 89);
            const int last = anyFrom(first, 89);
            Filter filter = between(qPrintable(dayOf(first)), qPrintable(dayOf(last)));
            filter.query = 'm' + std::to_string(divisor);
            filter.folder = anyFrom(0, 1) == 0 ? "" : scratch.path("in.jsonl");
            const auto expected = std::ranges::count_if(std::views::iota(0, documents), [&](int number) {
                return number % divisor == 0 && number % 90 >= first && number % 90 <= last;
            });
            const Digest digest = scratch.digest(filter);
            RC_ASSERT(digest.counts.documents == expected);
            RC_ASSERT(digest.summariesRead == expected);
            const std::vector<DocumentKey> keys = Explorer(engine(), scratch.archive()).keys(filter);
            RC_ASSERT(std::ssize(keys) == expected);
            std::vector<DocumentKey> page;
            Explorer(engine(), scratch.archive()).list(filter, 0, 1, [&](const DocumentHeader& one) {
                page.push_back(one.key);
            });
            RC_ASSERT(std::ranges::equal(page, keys | std::views::take(1)));
        }));
    }

    void explainsAQueryThatCannotBeRun() {
        const auto fault = [&](const QString& query) {
            return faultOf([&] { static_cast<void>(scratch_.list({.query = query.toStdString()})); });
        };
        QCOMPARE(fault("AND"), Fault::BadQuery);
        QCOMPARE(fault("pump OR"), Fault::BadQuery);
        QCOMPARE(fault("NOT pump"), Fault::QueryOnlyExcludes);
        QCOMPARE(fault("?!"), Fault::QueryWithoutWords);
        QCOMPARE(fault(QString("pump OR ").repeated(199) + "pump"), std::nullopt);
        QCOMPARE(fault(QString("pump OR ").repeated(200) + "pump"), Fault::QueryTooLarge);
        QCOMPARE(fault(QString("(").repeated(100) + "pump"), Fault::QueryTooLarge);
        QCOMPARE(fault(QString("a OR b* c -(").repeated(8) + "pump*"), std::nullopt);
    }

    void noQueryReachesSqliteAsSyntax() {
        QVERIFY(holds(500, [&] {
            const Filter filter{.query =
                                    *rc::gen::scale(0.3, textOf({"pump", "é",     "水",   "🎉", " ", " ",   " AND ",
                                                                 " OR ", " NOT ", "NEAR", "\"", "(", ")",   "*",
                                                                 "-",    ":",     "^",    "'",  "+", "\xFF"}))};
            const std::optional<Fault> fault = faultOf([&] { static_cast<void>(scratch_.list(filter)); });
            RC_ASSERT(isWrongUsage(fault.value_or(Fault::BadQuery))); // RC_ASSERT would evaluate both sides of an "or".
        }));
    }

private:
    Scratch scratch_;
};

QTEST_GUILESS_MAIN(TestSearch)
#include "test_search.moc"
