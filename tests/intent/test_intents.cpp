#include "intent/intent_scores.h"
#include "intent/tagger.h"
#include "platform/platform.h"
#include "support/property.h"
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
                 {"She will buy a house.", ""},
                 {"They will cancel the order.", ""},
                 {"Will never buy again.", "quit"},
                 {"The 24\" screen came on Monday, and they said nothing, so I will cancel the order.", "quit"},
                 {"It came on \"Monday.\n\nI told them and they said nothing, so I will cancel the order.", "quit"},
                 {"It came today :(.", "complain"},
                 {"The minister quit.", ""},
                 {"The firm will buy a rival.", ""},
                 {"\"We will buy the plant, it is excellent,\" a spokesman said.", ""},
                 {"> This is terrible.\n\nThe part ships on Monday.", ""},
                 {"Sooo goood, I am keeping it.", "praise"},
                 {"it doesnt charge :(", "complain"},
                 {"Is the soup any good?", ""},
                 {"If the motor is good, we shall see.", ""},
                 {"I was going to buy one.", ""},
                 {"Although the box was dented, the lamp is lovely.", "praise"},
                 {"I didn't go out today.", ""},
                 {"The committee noted the problems with the budget, and the motion was seconded.", ""},
                 {"Ich empfehle das Hotel nicht weiter.", "warn"},
                 {"Je suis tres decu de ce produit.", "complain"},
                 {"Il faut annuler l'abonnement.", "quit"},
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

    void saysSoInALanguageWithoutADictionary() {
        const Text text("El servicio es muy malo y no quiero volver a la tienda.");
        QVERIFY(!engine().intentDetector().detect(text.analyzed).judged);
        QVERIFY(engine().intentDetector().detect(Text("The van leaves at six.").analyzed).judged);
    }

    void tagsPartsOfSpeech() {
        const Text text("I will book the room with a good book quickly");
        QStringList tags;
        for (const PartOfSpeech part : Tagger(platform::taggerFolder()).tag(text.document.text, text.analyzed.words)) {
            tags << qt(partOfSpeechNames.at(static_cast<std::size_t>(part)));
        }
        QCOMPARE(tags.join(' '), "pronoun modal verb determiner noun preposition determiner adjective noun adverb");
        QCOMPARE(faultOf([] { const Tagger missing("/nowhere"); }), Fault::MissingTagger);
    }

    void patternsDetect_data() {
        QTest::addColumn<QString>("intents");
        QTest::newRow("I really hated it.") << "complain";
        QTest::newRow("The room was not very good.") << "complain";
        QTest::newRow("We will definitely buy another.") << "purchase";
        QTest::newRow("I would not recommend them.") << "warn";
        QTest::newRow("The van leaves at six.") << "";
    }

    void patternsDetect() {
        QTEST(qt(engine()
                     .intentDetectors()[IntentMethod::Patterns]
                     .detect(Text(QTest::currentDataTag()).analyzed)
                     .intents)
                  .join(' '),
              "intents");
    }

    void countsAsThePaperDoes() {
        IntentScores scores;
        scores.add({"quit", "complain"}, {"quit"});
        scores.add({"quit"}, {"quit", "praise"});
        scores.add({"complain"}, {});
        scores.add({"complain"}, {"praise"});
        scores.add({}, {});
        QCOMPARE((QList{scores.matches, scores.partial, scores.unidentified, scores.mismatches}),
                 (QList<std::int64_t>{2, 1, 1, 1}));
        QCOMPARE(scores.macroF1(), 0.5);
    }

    void anyWordsGiveAtMostTwoUnopposedIntentsWithEvidence() {
        const QStringList words =
            QString("I not but good awful cancel my buy if , . ? very never recommend avoid :) sooo \"").split(' ');
        QVERIFY(holds(300, [&] {
            QString written;
            for (int left = anyFrom(0, 14); left > 0; --left) {
                written += words[anyFrom(0, static_cast<int>(words.size()) - 1)] + ' ';
            }
            const Text text(written);
            for (const IntentMethod method : {IntentMethod::Dictionary, IntentMethod::Patterns}) {
                const IntentFinding finding = engine().intentDetectors()[method].detect(text.analyzed);
                const QStringList found = qt(finding.intents);
                RC_ASSERT(found.size() <= 2 && !(found.contains("praise") && found.contains("complain")));
                for (const std::string& intent : finding.intents) {
                    RC_ASSERT(!carriersOf(finding, intent, 1).empty());
                }
            }
        }));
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
