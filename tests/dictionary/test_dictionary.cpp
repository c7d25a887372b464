#include "dictionary/phrase_matcher.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

class TestDictionary : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryKindOfLineEnd() {
        for (const char* text : {"# A\n[b]\nc\n", "# A\r\n[b]\r\nc", "# A\r[b]\rc\r"}) {
            const DictionaryEntry entry = parseDictionary("file", text).entries.at(0);
            QCOMPARE(entry.section, "b");
            QCOMPARE(entry.line, 3);
        }
    }

    void writesOutAlternatives() {
        const DictionaryFile file =
            parseDictionary("d.txt", "# A comment\r\n\r\n[ Bonus ]\r\n(we|i) show(ed|) = 0,5\r\n");
        QCOMPARE(file.entries.size(), 1U);
        QCOMPARE(qt(file.entries[0].phrases), QStringList({"we showed", "we show", "i showed", "i show"}));
        QCOMPARE(qt(file.entries[0].section), "bonus");
        QCOMPARE(file.entries[0].weight, 0.5F);
    }

    void reportsAFaultyLineAndKeepsTheRest_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"(open", "a|b", "((a|b)|c)", "good = much", "good = -1", "word /pattern/"}) {
            QTest::newRow(line) << line;
        }
    }

    void reportsAFaultyLineAndKeepsTheRest() {
        QFETCH(QString, line);
        const DictionaryFile file = parseDictionary("d.txt", "first\n" + line.toStdString() + "\nlast");
        QCOMPARE(file.entries.size(), 2U);
        QCOMPARE(file.problems.size(), 1U);
        QVERIFY(qt(file.problems[0].message()).startsWith("d.txt, line 2: "));
    }

    void matchesTheLongestPhrase_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<unsigned>("words");
        QTest::newRow("word") << "Close it" << 1U;
        QTest::newRow("longer") << "CLOSE DOWN now" << 2U;
        QTest::newRow("empty gap") << "close my account" << 3U;
        QTest::newRow("full gap") << "close my old joint savings account" << 6U;
        QTest::newRow("gap too wide") << "close my very old joint savings account" << 1U;
        QTest::newRow("across a comma") << "close, down" << 1U;
        QTest::newRow("none") << "open" << 0U;
    }

    void matchesTheLongestPhrase() {
        QFETCH(QString, text);
        PhraseMatcher matcher;
        for (const char* phrase : {"close", "close down", "close my * account"}) {
            matcher.add(phrase, 0);
        }
        QTEST(matcher.longestAt(Text(text).analyzed.words).words, "words");
    }

    void shippedDictionariesHaveNoFaults() {
        const Engine fresh;
        for (const Language language : knownLanguages) {
            const CueDictionary cues(fresh.dictionaries(), language);
            const IntentDictionary intents(fresh.dictionaries(), language);
        }
        (void)fresh.intentDetectors()[IntentMethod::Patterns];
        for (const Problem& problem : fresh.dictionaries().problems()) {
            QFAIL(problem.message().c_str());
        }
    }

    void aBrokenOrRunawayPatternIsReportedAndTheRestWorks() {
        const Engine edited(engine().dataFolder(), {},
                            {{{"en/intents", "[praise]\n/([/\n/(a*)*(a*)*b/\n/\\d+ ÉTOILES/ = 2\n"}}});
        const Text text("It is 5 étoiles for me and " + QString(200, 'a') + '.');
        QCOMPARE(qt(edited.intentDetector().detect(text.analyzed).intents), QStringList{"praise"});
        const std::vector<Problem> problems = edited.dictionaries().problems();
        QCOMPARE(problems.size(), 2U);
        QVERIFY(qt(problems[0].message()).startsWith("en/intents, line 2"));
        QCOMPARE(qt(problems[1].message()), "en/intents, line 3: the pattern takes too long");
    }

    void missingDictionariesAreNamed() {
        const Scratch scratch;
        QCOMPARE(faultOf([&] { const Engine empty(scratch.path()); }), Fault::MissingDictionary);
    }
};

QTEST_GUILESS_MAIN(TestDictionary)
#include "test_dictionary.moc"
