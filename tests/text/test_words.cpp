#include "support/support.h"
#include "text/decoding.h"
#include "text/ngrams.h"
#include "text/unicode.h"
#include "text/word_scanner.h"

#include <QStringEncoder>

using namespace perigist;
using namespace perigist::testing;

class TestWords : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyLettersAndDigitsContinueAWord() {
        for (int code = 0; code < 0x80; ++code) {
            for (std::size_t length = 2; length < 20; ++length) {
                const std::string text = std::string(length, 'x') + static_cast<char>(code) + "yyyyyyyyy";
                QCOMPARE(scanWords(text).at(0).bytes(), std::isalnum(code) != 0 ? text.size() : length);
            }
        }
    }

    void findsWords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("clitics") << "I don’t know the firm's plan" << "I|don’t|know|the|firm's|plan";
        QTest::newRow("elision") << "l'eau d’été" << "l|eau|d|été";
        QTest::newRow("numbers") << "1,250.5 tons, 3. Next" << "1,250.5|tons|3|Next";
        QTest::newRow("initials") << "the U.S.A. and e.g. us" << "the|U.S.A|and|e.g|us";
        QTest::newRow("hyphen") << "well-kept snake_case" << "well|kept|snake|case";
        QTest::newRow("Greek and Russian") << "νερό, вода" << "νερό|вода";
        QTest::newRow("Chinese") << "B区明天关闭" << "B|区|明天|关闭";
        QTest::newRow("emoji") << "great👍🏽™" << "great|👍";
    }

    void findsWords() {
        QFETCH(QString, text);
        const Text read(text);
        QStringList found;
        for (const Word& word : read.analyzed.words) {
            found << qt(word.range.in(read.document.text));
        }
        QTEST(found.join('|'), "words");
    }

    void detectsLanguageAndStems_data() {
        QTest::addColumn<QString>("text"); // Its first and last words have one stem, if the language has stems.
        QTest::addColumn<QString>("code");
        QTest::newRow("en") << "Pumps are what we need, as the water must be pumped" << "en";
        QTest::newRow("fr") << "Pompes et tuyaux sont dans la cave, mais il nous faut une autre pompe" << "fr";
        QTest::newRow("de") << "Pumpen sind im Keller, aber wir haben noch nicht die richtige Pumpe" << "de";
        QTest::newRow("es") << "Bombas hay en el sótano, pero todavía no tenemos la mejor bomba" << "es";
        QTest::newRow("it") << "Pompe ce ne sono in cantina, ma non abbiamo ancora la nostra pompa" << "it";
        QTest::newRow("pt") << "Bombas não faltam na cave, mas ainda não temos a peça de que precisamos para as bombas"
                            << "pt";
        QTest::newRow("ru") << "Насос стоит в подвале, но сегодня нам очень нужен ещё один новый насос" << "ru";
        QTest::newRow("figures") << "12345 678 12345" << "und";
    }

    void detectsLanguageAndStems() {
        QFETCH(QString, text);
        const Text read(text);
        QTEST(qt(read.analyzed.languageCode), "code");
        QCOMPARE(read.analyzed.words.front().term, read.analyzed.words.back().term);
    }

    void foldsSpellings() {
        QCOMPARE(qt(foldWord("STRAẞE")), "strasse");
        QCOMPARE(qt(foldWord("ﬁn\u00ADe")), "fine");
        QCOMPARE(qt(foldWord("Don’t")), "don't");
        QCOMPARE(qt(stripAccents("cœur brûlé")), "coeur brule");
        QCOMPARE(qt(stripAccents("がき")), "がき");
    }

    void countsNgramsWithinSentences() {
        const Text text("Red pumps leak. Red pump.");
        QStringList counts;
        for (const Ngram& ngram : countNgrams(text.analyzed, 3)) {
            counts << QString("%1x%2").arg(ngram.length).arg(ngram.count);
        }
        // red, pump, leak; then "red pump", "red pump leak" and "pump leak".
        QCOMPARE(counts.join(' '), "1x2 1x2 1x1 2x2 3x1 2x1");
    }

    void countsMoreNgramsThanItMadeRoomFor() {
        constexpr int side = 900;
        QString written;
        for (int number = 0; number < side * side; ++number) {
            written += QString("a%1 b%2 ").arg(number / side).arg(number % side);
        }
        const Text text(written + "\n\n" + written);
        const std::vector<Ngram> ngrams = countNgrams(text.analyzed, 3);
        QVERIFY(ngrams.size() > 2'000'000);
        QVERIFY(std::ranges::all_of(ngrams, [](const Ngram& ngram) { return ngram.count >= 2; }));
    }

    void decodes_data() {
        const QString text = "La crème brûlée était déjà prête, et le café aussi.";
        QTest::addColumn<QByteArray>("bytes");
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        };
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("decomposed") << text.normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
        QTest::newRow("Latin-1") << text.toLatin1();
    }

    void decodes() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(qt(decodeText(bytes.toStdString())), "La crème brûlée était déjà prête, et le café aussi.");
    }

    void abridgesBetweenWords() {
        QCOMPARE(qt(abridged("  The north\npump ", 20)), "The north pump");
        QCOMPARE(qt(abridged("The north pump is leaking", 17)), "The north pump…");
        QCOMPARE(qt(abridged("仓库明天关闭", 4)), "仓库明…");
    }
};

QTEST_GUILESS_MAIN(TestWords)
#include "test_words.moc"
