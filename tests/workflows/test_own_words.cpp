#include "support/support.h"
#include "workflows/correct.h"
#include "workflows/intent_lessons.h"
#include "workflows/own_words.h"
#include "workflows/refresh.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

std::int64_t update(const Scratch& scratch) {
    return reanalyse(*engine().of(scratch.archive()), scratch.archive(), {});
}

void setWords(const Scratch& scratch, const std::string& dictionary, const std::string& entries) {
    changeCustoms(scratch.archive(), [&](Customs& customs) { customs.words[dictionary] = entries; });
    update(scratch);
}

/// In words that no dictionary has.
IntentLessons lessonsIn(Scratch& scratch) {
    QByteArray records;
    for (int number = 0; number < 40; ++number) {
        records += record({}, QString("The lamp l%1 has gone wonky on us.").arg(number), {}, {"Complain"}) +
                   record({}, QString("The lamp l%1 is in the hall.").arg(number));
    }
    return {engine(), scratch.archive(), rootsOf({scratch.write("labelled.jsonl", records)}, {}), {}};
}

} // namespace

class TestOwnWords : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->write("a.jsonl",
                        record("1", "The lamp came on Monday in a box. The lamp has a shade. Its switch is awful.") +
                            record("2", "Please wire me the sum.") +
                            record("3", "El servicio es muy malo y no quiero volver a la tienda.") +
                            record("4", "The desk has gone wonky on us."));
        scratch_->import({"a.jsonl"});
    }

    void theDigestOfAnIntentQuotesWhatCarriesIt() {
        const Digest digest = scratch_->digest({.intents = {"complain"}});
        QCOMPARE(digest.sentences.size(), 1U);
        QCOMPARE(qt(digest.sentences[0].quoted.text), "Its switch is awful.");
        QCOMPARE(scratch_->digest().counts.unjudged, 1);
    }

    void anOwnIntentIsFoundInsideAShippedPhrase() {
        Scratch scratch;
        scratch.write("a.txt", "The loaf was flat. I want my money back.");
        scratch.write("b.txt", "I do not want my money back.");
        scratch.import({"a.txt", "b.txt"});
        setWords(scratch, "en/intents", "[refund]\nmy money back\n");
        QCOMPARE(scratch.list({.intents = {"refund"}}), QStringList("a.txt"));
    }

    void entriesOverlayTheShippedOnes() {
        setWords(*scratch_, "en/intents", "- awful\n[Asks for a refund]\nwire me * sum\n(broken\n");
        QCOMPARE(qt(scratch_->digest().counts.intents), QStringList("asks for a refund=1"));
        setWords(*scratch_, "en/intents", "[praise]\nawful\n");
        QCOMPARE(scratch_->list({.intents = {"praise"}}), QStringList("1"));
        setWords(*scratch_, "en/intents", "");
        QCOMPARE(scratch_->list({.intents = {"complain"}}), QStringList("1"));
        setWords(*scratch_, "es/intents", "[complain]\nmuy malo\n");
        QCOMPARE(scratch_->list({.intents = {"complain"}}), QStringList({"1", "3"}));
        setWords(*scratch_, "en/stopwords", "[common]\nlamp\n");
        QVERIFY(!qt(scratch_->digest().keywords).contains("lamp"));
    }

    void editsLines() {
        const std::string entries =
            withEntry(withEntry(withEntry("", "Quit", "bye"), "praise", "ace = 2"), "quit", "so  long");
        QCOMPARE(qt(entries), "[quit]\nbye\nso long\n[praise]\nace = 2\n");
        QCOMPARE(qt(withoutEntry(withoutEntry(entries, "ace"), "good")), "- good\n[quit]\nbye\nso long\n[praise]\n");
        QCOMPARE(qt(problemsOf(engine(), {Language::French, "cues/general"}, "[bonus]\nok\n(a\n").at(0).facts.at(1)),
                 "3");
    }

    void aCorrectionOutlivesAnalysisAndCanBeUndone() {
        correctDocuments(scratch_->archive(), {.ids = {"1", "3"}}, {.intents = {{"quit"}}});
        setWords(*scratch_, "en/intents", "[praise]\nawful\n");
        QCOMPARE(qt(scratch_->digest().counts.intents), QStringList("quit=2"));
        undoCorrection(scratch_->archive());
        QCOMPARE(qt(scratch_->digest().counts.intents), QStringList("praise=1"));
        QCOMPARE(scratch_->digest().counts.unjudged, 1);
    }

    void acceptedSuggestionsFindWhatWasMissed() {
        const std::vector<Suggestion> suggestions = suggestEntries(engine(), lessonsIn(*scratch_));
        QCOMPARE(suggestions.size(), 1U);
        QVERIFY(qt(suggestions[0].phrase).contains("wonky"));
        acceptSuggestions(scratch_->archive(), suggestions);
        update(*scratch_);
        QCOMPARE(scratch_->list({.intents = {"complain"}}), QStringList({"1", "4"}));
    }

    void anArchiveCanUseTheSvm_data() {
        QTest::addColumn<int>("kernel");
        for (int kernel = 0; const std::string_view name : kernelNames) {
            QTest::newRow(std::string(name).c_str()) << kernel++;
        }
    }

    void anArchiveCanUseTheSvm() {
        QFETCH(int, kernel);
        const std::filesystem::path archive = scratch_->archive();
        QCOMPARE(faultOf([&] { useDetector(engine(), archive, IntentMethod::Svm); }), Fault::NoIntentModel);
        const IntentLessons lessons = lessonsIn(*scratch_);
        const std::vector<DetectorResult> results =
            evaluateDetectors(engine(), lessons, static_cast<Kernel>(kernel), {});
        QCOMPARE(results.at(0).scores.unidentified, 40);
        QCOMPARE(results.at(2).scores.matches, 80);
        QCOMPARE(trainDetector(archive, lessons, static_cast<Kernel>(kernel), {}).scores.matches, 24);
        useDetector(*engine().of(archive), archive, IntentMethod::Svm);
        QCOMPARE(update(*scratch_), 4);
        QCOMPARE(scratch_->list({.intents = {"complain"}}), QStringList("4"));
    }

private:
    std::unique_ptr<Scratch> scratch_;
};

QTEST_GUILESS_MAIN(TestOwnWords)
#include "test_own_words.moc"
