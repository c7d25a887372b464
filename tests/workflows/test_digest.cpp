#include "support/property.h"
#include "support/support.h"
#include "workflows/sample.h"

#include <QRegularExpression>

using namespace perigist;
using namespace perigist::testing;

namespace {

QStringList citationsOf(const Digest& digest) {
    QStringList citations;
    for (const DigestSentence& sentence : digest.sentences) {
        citations << qt(sentence.source.id + ": " + sentence.quoted.text);
    }
    return citations;
}

/// Notes that share no more than their frame.
QByteArrayList routineNotes(int count, const QString& date, const QString& ending = {}) {
    QByteArrayList records;
    for (int number = 0; number < count; ++number) {
        const QString text = "The crew checked valve v%1 and gauge g%2 at the station. ";
        records << record(date + '/' + QString::number(number), text.arg(number).arg(number % 97) + ending, date);
    }
    return records;
}

} // namespace

class TestDigest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSampleTellsItsStory_data() {
        QTest::addColumn<Filter>("filter");
        QTest::addColumn<QString>("topClass");
        QTest::addColumn<QString>("word");
        QTest::newRow("strike") << between("2025-04", "2025-06") << "operations" << "strike";
        QTest::newRow("cold") << between("2025-10", "2025-12") << "product" << "cold";
        QTest::newRow("fleet") << between("2026-07", "2026-09") << "business" << "fleet";
    }

    void theSampleTellsItsStory() {
        QFETCH(Filter, filter);
        QFETCH(QString, word);
        const Scratch scratch;
        buildSample(engine(), scratch.archive(), {});
        const Digest digest = scratch.digest(filter, 100);
        QTEST(qt(digest.counts.classes.at(0).name), "topClass");
        QVERIFY(!digest.sentences.empty());
        QString quotedText;
        for (const auto& [quoted, source, echoes, echoCount, group] : digest.sentences) {
            QVERIFY(filter.period->contains(source.date.value()));
            const StoredDocument stored = Explorer(engine(), scratch.archive()).document(source.key);
            QCOMPARE(qt(quoted.range.in(stored.document.text)).simplified(), qt(quoted.text));
            quotedText += qt(quoted.text);
        }
        QVERIFY2(quotedText.contains(word), qPrintable(quotedText));
        const Digest byDate =
            Explorer(engine(), scratch.archive()).digest(filter, {.order = DigestOptions::Order::ByDate});
        QVERIFY(std::ranges::is_sorted(byDate.sentences, {}, [](const auto& one) { return one.source.date; }));
    }

    void whatSetsAPeriodApartComesFirst() {
        Scratch scratch;
        QByteArrayList records = routineNotes(300, "2024-01-10") + routineNotes(300, "2024-02-10");
        for (int number = 0; number < 30; ++number) {
            records << record(QString::number(number), QString("A flash flood has closed road r%1.").arg(number),
                              "2024-02-11");
        }
        scratch.write("a.jsonl", records.join());
        scratch.import({"a.jsonl"});
        const Digest digest = scratch.digest(between("2024-02", "2024-02"), 1);
        QVERIFY(citationsOf(digest).value(0).contains("flash flood"));
        QCOMPARE(qt(digest.keywords).value(0), "flash flood");
    }

    void eachThemeGetsOneSentenceThatCountsTheOthers() {
        Scratch scratch;
        QByteArrayList records = routineNotes(300, "2024-01-10");
        const QStringList themes{"A flash flood has closed the valley road near farm f%1.",
                                 "Nurses at clinic c%1 began a strike over night pay.",
                                 "Thieves took copper cable from depot d%1 at dawn."};
        for (int number = 0; number < 70; ++number) {
            records << record(QString::number(number),
                              themes[number < 40   ? 0
                                     : number < 60 ? 1
                                                   : 2]
                                  .arg(number),
                              "2024-02-11");
        }
        scratch.write("a.jsonl", records.join());
        scratch.import({"a.jsonl"});
        Digest digest = scratch.digest(between("2024-02", "2024-02"));
        std::ranges::sort(digest.sentences, {}, [](const DigestSentence& one) { return one.quoted.rank; });
        QStringList found;
        for (const DigestSentence& sentence : digest.sentences) {
            found << qt(sentence.quoted.text).section(' ', 0, 0) + QString::number(sentence.echoCount);
        }
        QCOMPARE(found, QStringList({"A39", "Nurses19", "Thieves9"}));
    }

    void sentencesOfOneClassComeTogether() {
        const Scratch scratch;
        buildSample(engine(), scratch.archive(), {});
        QStringList groups;
        for (const DigestSentence& sentence : scratch.digest({}, 600).sentences) {
            QCOMPARE(scratch
                         .list(sentence.group.name.empty() ? Filter{.unclassified = true}
                                                           : Filter{.classes = {sentence.group.name}})
                         .size(),
                     sentence.group.documents);
            if (groups.isEmpty() || groups.back() != qt(sentence.group.name)) {
                groups << qt(sentence.group.name);
            }
        }
        QVERIFY(groups.size() > 3);
        QCOMPARE(groups.removeDuplicates(), 0);
    }

    void keywordsCanBeTheTermsOfTheClasses() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        scratch.write("a.jsonl",
                      record("1", "The zeppelin has an oven. Zeppelin, zeppelin! Bake the loaf in the oven."));
        scratch.import({"a.jsonl"});
        QVERIFY(qt(scratch.digest().keywords).join(' ').contains("zeppelin"));
        const QString terms = qt(Explorer(engine(), scratch.archive())
                                     .digest({}, {.keywordSource = DigestOptions::KeywordSource::Classes})
                                     .keywords)
                                  .join(' ');
        QVERIFY2(terms.contains("oven") && !terms.contains("zeppelin"), qPrintable(terms));
    }

    void oddDocumentsAndEmptyPeriodsGiveAResult() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "The pump has failed.", "2024-01-01") +
                                     record("2", "we met at the mill and then we all went home", "2024-02-01"));
        scratch.import({"a.jsonl"});
        QCOMPARE(citationsOf(scratch.digest(between("2024-01", "2024-01"))), QStringList("1: The pump has failed."));
        QCOMPARE(citationsOf(scratch.digest(between("2024-02", "2024-02"))),
                 QStringList("2: we met at the mill and then we all went home"));
        QCOMPARE(citationsOf(scratch.digest(between("2025", "2025"))), QStringList());
    }

    void aFooterIsInNoDigest() {
        const QString footer = "Our firm accepts no liability for the contents of any message.";
        Scratch scratch;
        scratch.write("a.jsonl", routineNotes(500, "2024-01-10", footer).join() + record("short", footer));
        scratch.import({"a.jsonl"});
        const Digest digest = scratch.digest();
        QVERIFY(!digest.sentences.empty());
        QCOMPARE(citationsOf(digest).filter("liability"), QStringList());
        QCOMPARE(qt(digest.keywords).filter(QRegularExpression("liability|firm|message|contents")), QStringList());
    }

    void aFormLetterIsNoFooter() {
        Scratch scratch;
        QByteArray records;
        for (int number = 10; number < 22; ++number) {
            records += record(QString::number(number),
                              QString("The payment page crashes on my card. My order is %1.").arg(number));
        }
        scratch.write("a.jsonl", records);
        scratch.import({"a.jsonl"});
        QVERIFY(citationsOf(scratch.digest({}, 1)).value(0).contains("crashes"));
    }

    void aDenialIsNotTheSamePoint() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "The board approved the harbour merger.") +
                                     record("2", "The board has not approved the harbour merger.") +
                                     record("3", "Quarterly profit at the mill rose sharply.") +
                                     record("4", "Quarterly profit at the mill fell sharply."));
        scratch.import({"a.jsonl"});
        const Digest digest = scratch.digest();
        QVERIFY(!digest.sentences.empty());
        QCOMPARE(std::ranges::count(digest.sentences, 0, &DigestSentence::echoCount), std::ssize(digest.sentences));
    }

    void aLargeDigestIsSampledAndIgnoresTheOrderOfImport() {
        QByteArrayList records = routineNotes(7000, "2024-01-10");
        std::vector<QStringList> results;
        for (int turn = 0; turn < 2; ++turn) {
            Scratch scratch;
            scratch.write("a.jsonl", records.join());
            scratch.import({"a.jsonl"});
            const Digest digest = scratch.digest();
            QCOMPARE(digest.counts.documents, 7000);
            QVERIFY(digest.summariesRead > 2700 && digest.summariesRead < 3300);
            results.push_back(citationsOf(digest) + qt(digest.keywords));
            std::ranges::reverse(records);
        }
        QCOMPARE(results[0], results[1]);
    }

    void aMonthIsSpreadOverTheTimeline() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "Bulletin.", "2018-11") + record("2", "Note.", "2018-11-02") +
                                     record("3", "Undated."));
        scratch.import({"a.jsonl"});
        const Timeline timeline = Explorer(engine(), scratch.archive()).timeline({});
        QCOMPARE(timeline.bins.size(), 30U);
        QCOMPARE(timeline.bins[0].documents.at(0), 1.0 / 30);
        QCOMPARE(timeline.bins[1].documents.at(0), 31.0 / 30);
    }

    void countsAreExactForAnyPeriod() {
        const Day start = Date::of(2022, 12, 20)->first;
        const QStringList texts{"The loaf is in the oven.", "The boat is in the harbour, and I love it.", "A quasar."};
        Scratch scratch;
        std::vector<Date> dates;
        QByteArray records = record("undated", texts[0]);
        for (int number = 0; number < 300; ++number) {
            const Day day = start + (number * 37 % 500);
            dates.push_back(number % 20 == 0  ? Date::yearOf(day)
                            : number % 7 == 0 ? Date::monthOf(day)
                                              : Date{day, day});
            records += record(QString::number(number), texts[number % 3], qt(dates.back()));
        }
        scratch.write("a.jsonl", records);
        scratch.import({"a.jsonl"});
        scratch.writeClasses();
        scratch.train({"classes"});

        QVERIFY(holds(60, [&] {
            const Day from = start + anyFrom(-30, 400);
            const Period period{from, from + anyFrom(0, 450)};
            const auto inside = std::ranges::count_if(dates, [&](Date date) { return period.contains(date); });
            const auto touching = std::ranges::count_if(
                dates, [&](Date date) { return date.first <= period.to && date.last >= period.from; });
            for (const char* query : {"", "the OR quasar"}) {
                const Digest digest = scratch.digest({.period = period, .query = query}, 1);
                RC_ASSERT(digest.counts.documents == inside);
                RC_ASSERT(digest.overlapping == touching - inside);
                RC_ASSERT(digest.undated == 1);
                RC_ASSERT(scratch.list({.period = period, .unclassified = true}).size() == digest.counts.unclassified);
                for (const auto& [name, documents] : digest.counts.classes) {
                    RC_ASSERT(scratch.list({.period = period, .classes = {name}}).size() == documents);
                }
                for (const auto& [name, documents] : digest.counts.intents) {
                    RC_ASSERT(scratch.list({.period = period, .intents = {name}}).size() == documents);
                }
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestDigest)
#include "test_digest.moc"
