#include "support/property.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

QuotedSummary summarizeWith(const QString& text, const SummaryOptions& options) {
    const Text read(text);
    return quote(engine().summarizer().summarize(read.analyzed, options), read.analyzed, options.budget.words);
}

QuotedSummary summarize(const QString& text, const Budget& budget) {
    return summarizeWith(text, {budget});
}

QStringList textsOf(const QuotedSummary& summary) {
    QStringList texts;
    for (const QuotedSentence& sentence : summary.sentences) {
        texts << qt(sentence.text);
    }
    return texts;
}

const char* const report =
    "Flood barrier report\n\nIt was a mild morning. The flood barrier at the river mouth failed\n"
    "during the spring tide. Lunch was served at noon. Engineers will rebuild the flood barrier\n"
    "before the next spring tide.\n\nGate    12    4\nWall    15    9\n";

} // namespace

class TestSummaries : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picksTheSentencesWithTheKeywords() {
        const QuotedSummary summary = summarize(report, {.words = 15});
        QCOMPARE(textsOf(summary),
                 QStringList({"The flood barrier at the river mouth failed during the spring tide.",
                              "Engineers will rebuild the flood barrier before the next spring tide."}));
        QCOMPARE(qt(summary.keywords).first(2), QStringList({"flood barrier", "spring tide"}));
    }

    void aNounMayEndLikeAnAdverb() {
        QVERIFY(qt(summarize("The cable lies on the seabed. We will speak of it at the assembly.", {}).keywords)
                    .contains("seabed"));
    }

    void aParticleIsNoKeyword() {
        const QStringList keywords =
            qt(summarize("仓库的屋顶漏水了。公司的仓库在北边。港口的工人和经理的报告都提到仓库。", {}).keywords);
        QVERIFY(keywords.contains("仓库"));
        QCOMPARE(keywords.filter("的"), QStringList());
    }

    void leavesOutHeadingsAndTables() { QCOMPARE(summarize(report, {}).sentences.size(), 4U); }

    void quotesOnlyProse_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("quoted");
        const QString body = "The pump at the north gate leaks in winter.";
        QTest::newRow("caption") << body + "\n\nFigure 2: The pump seen from the road." << QStringList{body};
        QTest::newRow("caption after a stop")
            << body + "\n\nTable 1. The leaks of the pump by month." << QStringList{body};
        QTest::newRow("a figure as subject")
            << "Figure 2 shows the pump at the gate." << QStringList{"Figure 2 shows the pump at the gate."};
        QTest::newRow("header line") << "Subject: The pump is leaking again!\n\n" + body << QStringList{body};
        QTest::newRow("references") << body + "\n\nReferences\n\nThe care of pumps in the north." << QStringList{body};
        QTest::newRow("German caption")
            << "Die Pumpe am Tor ist im Winter undicht.\n\nFoto: Die Pumpe von der Straße aus."
            << QStringList{"Die Pumpe am Tor ist im Winter undicht."};
        QTest::newRow("dateline") << "LYON, May 3 (Wire) - " + body << QStringList{body};
        for (const char* whole : {"Article 9(2)(1) of the Act forbids any leak at the gate.",
                                  "In Paris (France) I signed the lease for the north gate."}) {
            QTest::newRow(whole) << whole << QStringList{whole};
        }
        QTest::newRow("stage direction") << "(Applause) " + body << QStringList{body};
        QTest::newRow("a subject with brackets")
            << "Acme Pumps (ACP) Chairman Lee said that the gate leaks."
            << QStringList{"Acme Pumps (ACP) Chairman Lee said that the gate leaks."};
    }

    void quotesOnlyProse() {
        QFETCH(QString, text);
        QTEST(textsOf(summarize(text, {})), "quoted");
    }

    void aPreambleGetsNoCreditForComingFirst() {
        const QString call =
            "Welcome, everyone, to our quarterly conference. Participants are muted by the operator throughout. "
            "A replay goes online shortly afterwards. Pump sales rose by a third as export orders doubled. "
            "Export orders for pumps came mostly from Chile. Valve sales were flat. We expect more pump orders. "
            "The valve plant will make pumps too.";
        QCOMPARE(textsOf(summarize(call, {.sentences = 1})),
                 QStringList{"Pump sales rose by a third as export orders doubled."});
    }

    void followsAFocus() {
        const QuotedSummary summary = summarizeWith(report, {.budget = {.sentences = 1}, .focus = "the LUNCHES"});
        QCOMPARE(textsOf(summary), QStringList{"Lunch was served at noon."});
        QCOMPARE(summary.sentences[0].scores.value().focus, 2.5F);
        QCOMPARE(textsOf(summarizeWith(report, {.focus = "absent"})), textsOf(summarize(report, {})));
    }

    void takesAShareOfTheText() {
        QCOMPARE(summarizeWith(report, {.share = 0.01}).sentences.size(), 1U);
        QCOMPARE(summarizeWith(report, {.share = 0.5}).sentences.size(), 2U);
    }

    void measuresReadability() {
        // Eight words in two sentences, of which two are long.
        const Readability readability =
            summarize("The engineers went home. Their café déménagé today.", {}).readability;
        QCOMPARE(readability.seconds, 2);
        QCOMPARE(readability.lix, 4 + 25);
        QVERIFY(!summarize("B区的水泵已经修好。明天恢复供水。", {}).readability.lix);
    }

    void keepsWhatReachesTheThreshold() {
        const QuotedSummary all = summarize(report, {});
        const auto strong = std::ranges::count_if(all.sentences, [](const auto& one) { return one.weight >= 0.5F; });
        QVERIFY(strong > 0 && strong < std::ssize(all.sentences));
        QCOMPARE(std::ssize(summarize(report, {.threshold = 0.5F}).sentences), strong);
    }

    void aCuePhraseRaisesItsSentence() {
        const QString others =
            "The van is red. The shed is green. The gate is blue. The roof is grey. The door is pink. ";
        const auto rankOfLast = [&](const QString& last) { return summarize(others + last, {}).sentences.back().rank; };
        QCOMPARE(rankOfLast("The wall is white."), 6U);
        QVERIFY(rankOfLast("In conclusion, the wall is white.") <= 2);
        QCOMPARE(summarize(others + "In conclusion, the wall is white.", {}).cuesFound, 1U);
    }

    void tenTimesTheTextTakesAboutTenTimesTheWork() {
        const auto costOf = [](int sentences) {
            QString written;
            for (int number = 0; number < sentences; ++number) {
                written +=
                    QString("The crew checked valve v%1 and gauge g%2 at the station. ").arg(number).arg(number % 97);
            }
            const std::clock_t start = std::clock();
            const Text text(written);
            const Summary summary = engine().summarizer().summarize(text.analyzed, {.share = 0.1});
            const double bytes = static_cast<double>(text.analyzed.words.capacity() * sizeof(Word));
            return std::tuple(static_cast<double>(std::clock() - start), bytes, summary.sentences.size());
        };
        costOf(1); // Loads the dictionaries.
        const auto [time, bytes, picked] = costOf(5000);
        const auto [moreTime, moreBytes, morePicked] = costOf(50'000);
        QCOMPARE(morePicked, 10 * picked);
        QVERIFY(moreBytes < 21 * bytes);
        QVERIFY(moreTime < 40 * time); // Quadratic work would be 100 times; caches and a busy machine need room.
    }

    void givesSomethingForAnyText_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("one word") << "Hello";
        QTest::newRow("only function words") << "It is what it is.";
        QTest::newRow("Chinese") << "B区的水泵已经修好。明天恢复供水。";
        QTest::newRow("only a table") << "North    12    4\nSouth    15    9";
    }

    void givesSomethingForAnyText() {
        QFETCH(QString, text);
        const QStringList texts = textsOf(summarize(text, {.words = 1}));
        QCOMPARE(texts.size(), 1);
        QVERIFY(text.simplified().contains(texts[0]));
    }

    void quotesInOrderUntilTheLengthIsReached() {
        QVERIFY(holds(300, [] {
            const QString text =
                qt(*textOf({"The pump ", "water ", "north gate ", "of the ", "leaks. ", "is new. ", "\n\n"}));
            const int wanted = anyFrom(1, 40);
            QuotedSummary summary = summarize(text, {.words = static_cast<std::size_t>(wanted)});
            RC_ASSERT(std::ranges::is_sorted(summary.sentences, {}, [](const auto& one) { return one.range.begin; }));
            std::ranges::sort(summary.sentences, {}, &QuotedSentence::rank);
            qsizetype words = 0;
            for (std::size_t rank = 1; const QuotedSentence& sentence : summary.sentences) {
                RC_ASSERT(sentence.rank == rank++);
                RC_ASSERT(words < wanted);
                RC_ASSERT(text.simplified().contains(qt(sentence.text)));
                words += qt(sentence.text).split(' ').size();
            }
            RC_ASSERT(words >= wanted || summary.sentences.size() == summarize(text, {}).sentences.size());
        }));
    }
};

QTEST_GUILESS_MAIN(TestSummaries)
#include "test_summaries.moc"
