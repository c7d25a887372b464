#include "support/property.h"
#include "support/support.h"
#include "text/unicode.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

QStringList sentencesOf(const Text& text) {
    QStringList sentences;
    for (const Sentence& sentence : text.analyzed.sentences) {
        sentences << qt(collapseSpace(sentence.range.in(text.document.text)));
    }
    return sentences;
}

} // namespace

class TestSentences : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsThatNoBlockCoversJoinTheNext() {
        const Document document{.text = "One is here. Two is there. Three.", .blocks = {{{27, 33}}}};
        QStringList sentences;
        for (const Sentence& sentence : engine().analyze(document).sentences) {
            sentences << qt(sentence.range.in(document.text));
        }
        QCOMPARE(sentences.join('|'), "One is here.|Two is there.|Three.");
    }

    void splits_data() {
        QTest::addColumn<QString>("marked"); // A bar stands at each sentence end.
        QTest::newRow("plain") << "It rained.| We stayed in!| Did you?";
        QTest::newRow("title") << "We met Dr. Moss at noon.| She was late.";
        QTest::newRow("initials") << "J. R. Moss sold it to the U.S. Navy.| It sank in the U.S.| The rest is known.";
        QTest::newRow("numbering") << "See Fig. 3 for the plan.| I said no.| They left.";
        QTest::newRow("decimal") << "It costs 3.50 at shop.example today.| That is fair.";
        QTest::newRow("quotation") << "\"Is it full?\" she asked.| \"It is.\"| We left.";
        QTest::newRow("ellipsis") << "We waited... and waited.| Nothing came.";
        QTest::newRow("small letters") << "the parcel arrived.| it was wet.";
        QTest::newRow("misplaced space") << "It runs on one die .|These people disagree.";
        QTest::newRow("emoji") << "It came today! 🎉| We love it.";
        QTest::newRow("German quotes") << "»Der Tank fasst ca. 40 Liter.«| Er ist voll.";
        QTest::newRow("German ordinal") << "Wir kommen am 3. Oktober mit dem Zug.| Das ist früh.";
        QTest::newRow("French quotes") << "Elle a dit : « Nous sommes prêts. »| M. Roux est parti avec les autres.";
        QTest::newRow("Spanish") << "La Sra. Vega no está en la casa.| ¿Dónde está?| ¡No lo sé!";
        QTest::newRow("Italian") << "Il dott. Neri non è in ufficio.| Torna con il treno della sera.";
        QTest::newRow("Chinese") << "B区的水泵已经修好。|明天恢复供水。";
        QTest::newRow("Hindi") << "पानी आ गया है।| कल काम होगा।";
        QTest::newRow("list") << "We need these:|\n- two pumps|\n- a long hose";
        const QString wrapped =
            "Repairs to the north pump|\nEngineers replaced the worn seals of the pump on the Great\n"
            "North Road during the night, and the water was back before\ndawn.| The road is open again.";
        QTest::newRow("heading and hard wrapping") << wrapped;
        QTest::newRow("the same from Windows") << QString(wrapped).replace("\n", "\r\n");
        QTest::newRow("the same from an old Mac") << QString(wrapped).replace("\n", "\r");
    }

    void splits() {
        QFETCH(QString, marked);
        QStringList expected = marked.split('|');
        for (QString& sentence : expected) {
            sentence = sentence.simplified();
        }
        QCOMPARE(sentencesOf(Text(marked.remove('|'))), expected);
    }

    void tellsProseFromTheRest() {
        const Text text("Pump report\n\nThe pump works.\n\n> Does it work?\n\nNorth    12    4\nSouth    15    9\n\n-- "
                        "\nThe night shift");
        QList<BlockKind> kinds;
        for (const Sentence& sentence : text.analyzed.sentences) {
            kinds << sentence.kind;
        }
        using enum BlockKind;
        QCOMPARE(kinds, QList({Heading, Paragraph, Quotation, Table, Table, Signature}));
        QCOMPARE(qt(text.document.title), "Pump report");
    }

    void cutsTextWithoutPunctuation() {
        const Text text(QString("water flows down ").repeated(1000));
        QVERIFY(text.analyzed.sentences.size() >= 50);
        for (const Sentence& sentence : text.analyzed.sentences) {
            QVERIFY(sentence.wordCount() <= 75);
        }
    }

    void sentencesCoverTheTextAndItsWords() {
        QVERIFY(holds(3000, [] {
            const Text text(qt(*textOf({"The", "pump", "Dr", "a",   "3",      "é",  "水泵", "🎉",   "\uFE0F", ".",
                                        "!",   "。",   "\"", "»",   "«",      ")",  ",",    "-",    "'",      ">",
                                        "--",  " ",    " ",  "   ", "\u00A0", "\n", "\n\n", "\r\n", "\r",     "\t"})));
            const AnalyzedText& analyzed = text.analyzed;
            std::uint32_t end = 0;
            std::uint32_t words = 0;
            for (const Sentence& sentence : analyzed.sentences) {
                RC_ASSERT(sentence.range.begin == skipSpace(analyzed.text, end));
                RC_ASSERT(sentence.firstWord == words);
                for (const Word& word : analyzed.wordsOf(sentence)) {
                    RC_ASSERT(word.range.begin >= sentence.range.begin && word.range.end <= sentence.range.end);
                }
                end = sentence.range.end;
                words = sentence.endWord;
            }
            RC_ASSERT(skipSpace(analyzed.text, end) == analyzed.text.size());
            RC_ASSERT(words == analyzed.words.size());
        }));
    }
};

QTEST_GUILESS_MAIN(TestSentences)
#include "test_sentences.moc"
