#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

class TestIntents : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void detects_data() {
        QTest::addColumn<QString>("intents");
        for (const auto& [text, intents] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"I would like to buy two more of these.", "purchase"},
                 {"Please cancel my subscription.", "quit"},
                 {"I recommend this shop to anyone.", "recommend"},
                 {"Stay away from this seller.", "warn"},
                 {"The service was excellent.", "praise"},
                 {"The lid is terrible.", "complain"},
                 {"I don't recommend it.", "warn"},
                 {"The food was not good.", "complain"},
                 {"I will never buy from them again.", "quit"},
                 {"It looks nice, but the motor is awful.", "complain"},
                 {"The support is awful. I want to cancel my contract.", "complain quit"},
                 {"I give it 5 stars.", "praise"},
                 {"I bought it in May.", ""},
                 {"Good morning, the van leaves at six.", ""},
                 {"The minister quit.", ""},
                 {"The firm will buy a rival.", ""},
                 {"\"We will buy the plant, it is excellent,\" a spokesman said.", ""},
                 {"> This is terrible.\n\nThe part ships on Monday.", ""},
                 {"Je ne recommande pas ce magasin.", "warn"},
                 {"Ich möchte meinen Vertrag kündigen.", "quit"}}) {
            QTest::newRow(text) << intents;
        }
    }

    void detects() {
        QStringList found = qt(engine().intentDetector().detect(Text(QTest::currentDataTag()).analyzed).intents);
        found.sort();
        QTEST(found.join(' '), "intents");
    }

    void anInverseWordStaysInItsSentence() {
        const Text text("We will not cancel the lease. We will cancel the order.");
        const IntentFinding finding = engine().intentDetector().detect(text.analyzed);
        QCOMPARE(finding.matches.size(), 2U);
        QVERIFY(finding.matches[0].negated);
        QVERIFY(!finding.matches[1].negated);
        QCOMPARE(qt(finding.intents), QStringList{"quit"});
    }

    void theFirstAndLastSentencesCountMost() {
        const Text text("My stay was awful. My room was awful. My bed was awful.");
        const std::vector<IntentMatch> matches = engine().intentDetector().detect(text.analyzed).matches;
        QCOMPARE(matches.size(), 3U);
        QVERIFY(matches[0].weight > matches[1].weight);
        QCOMPARE(matches[2].weight, matches[0].weight);
    }
};

QTEST_GUILESS_MAIN(TestIntents)
#include "test_intents.moc"
