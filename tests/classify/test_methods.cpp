#include "classify/methods.h"
#include "support/support.h"
#include "workflows/correct.h"
#include "workflows/method_bench.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

struct TrainedWith : Scratch {
    explicit TrainedWith(const std::string& method) {
        writeClasses();
        train({"classes"}, {.changes = {.method = method}});
    }

    [[nodiscard]] Explanation reasonsFor(const char* text) {
        return classify(text, {.explained = 1}).explanations.at(0);
    }
    [[nodiscard]] BenchReport bench(const BenchRequest& request, const JobControl& control = {}) const {
        return compareMethods(engine(), archive(), request, control);
    }
};

QString messageFor(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class TestMethods : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMethodServesAnArchive_data() {
        QTest::addColumn<QString>("method");
        for (const Method& method : classifierMethods()) {
            QTest::newRow(method.name.data()) << qt(method.name);
        }
        for (const char* method :
             {"vote:weights=fitted,size=3", "rules:scheme=held-out", "knn:weighting=idf,share=0.99"}) {
            QTest::newRow(method) << method;
        }
    }

    void everyMethodServesAnArchive() {
        QFETCH(const QString, method);
        TrainedWith scratch(method.toStdString());
        const char* const sailing = "The crew sailed the boat out of the harbour with the tide.";
        scratch.write("in.jsonl", record("loaf", "Bake the dough in a hot oven with flour and butter.") +
                                      record("boat", sailing) + record("none", "Quarterly dividends rose sharply."));
        scratch.import({"in.jsonl"});
        QCOMPARE(scratch.list({.classes = {"sailing"}}), QStringList{"boat"});
        QCOMPARE(scratch.list({.classes = {"home/baking"}}), QStringList{"loaf"});
        QCOMPARE(scratch.list({.unclassified = true}), QStringList{"none"});
        QVERIFY(!scratch.reasonsFor(sailing).inFavour.empty());
        QCOMPARE(TrainedWith(method.toStdString()).classify(sailing).grades, scratch.classify(sailing).grades);
    }

    void everyMethodCopesWithTheFewestExamples_data() { everyMethodServesAnArchive_data(); }

    void everyMethodCopesWithTheFewestExamples() {
        QFETCH(const QString, method);
        Scratch scratch;
        scratch.write("one.jsonl", record({}, "Boats sail from the harbour.", {}, {"sea"}));
        scratch.train({"one.jsonl"}, {.changes = {.method = method.toStdString()}});
        QCOMPARE(qt(scratch.classify("Boats sail from the harbour.").labels), QStringList{"sea"});
        scratch.write("two.jsonl",
                      record({}, "Bread bakes in ovens.", {}, {"food", "home"}) + record({}, "?!", {}, {"junk"}));
        scratch.train({"two.jsonl"}, {.changes = {.garbageClass = "junk"}});
        for (const Grade& grade : scratch.classify("Bread from the harbour.").grades) {
            QVERIFY(grade.probability >= 0 && grade.probability <= 1);
        }
    }

    void neighboursVotersAndRulesAreTheExplanation() {
        const char* const text = "The skipper took the helm.";
        const Grounds knn = TrainedWith("knn").reasonsFor(text).grounds;
        QVERIFY(knn.neighbours.at(0).name.ends_with("sailing/4.txt"));
        QVERIFY(knn.neighbours[0].opening.starts_with("The skipper took the helm, raised"));
        QCOMPARE(qt(TrainedWith("vote:members=trr+idf").reasonsFor(text).grounds.voters), QStringList({"idf", "trr"}));
        TrainedWith rules("rules");
        const std::string rule = rules.reasonsFor("Knead the dough.").grounds.rule;
        QVERIFY(qt(rule).contains("= home/baking → home/baking ("));
        QVERIFY(qt(Explorer(engine(), rules.archive()).rules()).contains(qt(rule)));
    }

    void aPollCountsANewExampleAtOnce() {
        TrainedWith scratch("poll-weighted");
        scratch.write("in.jsonl", record("rose", "Prune the roses and weed the flower beds."));
        scratch.import({"in.jsonl"});
        const auto before = scratch.classify("Prune the roses.").grades;
        correctDocuments(scratch.archive(), {.ids = {"rose"}}, {.labels = Labels{"garden"}});
        Database database(scratch.archive(), Database::IfMissing::Fail);
        QVERIFY(!isTrainingDue(engine(), database));
        QCOMPARE(qt(scratch.classify("Prune the roses.").labels), QStringList{"garden"});
        undoCorrection(scratch.archive());
        QCOMPARE(scratch.classify("Prune the roses.").grades, before);
    }

    void theFirstStageCatchesGarbage() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("classes/junk/1.txt", "Win a free boat, a free boat with anchor and mainsail!");
        const char* const text = "Win a free boat with anchor and mainsail!";
        scratch.train({"classes"}, {.changes = {.method = "two-stage", .garbageClass = "junk"}});
        QVERIFY(scratch.classify(text).labels.empty());
        QCOMPARE(qt(scratch.classify("The crew waited for the tide in the harbour.").labels), QStringList{"sailing"});
    }

    void aChoiceHasOneSpellingOrAClearError_data() {
        QTest::addColumn<QString>("result");
        QTest::newRow("KNN: k = 03 , Weighting=CW") << "knn:weighting=cw,k=3";
        QTest::newRow("knn:weighting=trr,share=1.0") << "knn";
        QTest::newRow("vote:members=rf+idf+rf") << "vote:members=idf+rf";
        QTest::newRow("forest") << "\"forest\" is unknown; choose from: bayes, best, bayes-plain, knn,";
        QTest::newRow("knn:n=3") << "\"n\" is unknown; choose from: weighting, k, share, threshold";
        QTest::newRow("knn:weighting=tf") << "\"tf\" is unknown; choose from: idf, gr, cw, tm2, rf, trr, ntw";
        QTest::newRow("knn:k=2.5") << "k must be a whole number from 1 to 100, not \"2.5\"";
        QTest::newRow("knn:k") << "k must be a whole number from 1 to 100, not \"\"";
        QTest::newRow("svm:share=nan") << "share must be a number from 0.001 to 1, not \"nan\"";
        QTest::newRow("bayes:k=1") << "bayes has no options";
    }

    void aChoiceHasOneSpellingOrAClearError() {
        QFETCH(const QString, result);
        QString text;
        const QString message = messageFor([&] { text = qt(MethodChoice(QTest::currentDataTag()).text()); });
        QCOMPARE(message.isEmpty() ? text : message.left(result.size()), result);
    }

    void theBenchUsesTheSameSeededSplitsForAll() {
        const TrainedWith scratch("bayes");
        const BenchRequest request{.methods = {"bayes", "knn:weighting=idf"}, .curve = "k=1,3", .splits = 6};
        const BenchReport report = scratch.bench(request);
        QCOMPARE(report.results.size(), 3U);
        QCOMPARE(qt(report.results[2].method), "knn:weighting=idf,k=3");
        QCOMPARE(report.tested, 1);
        QCOMPARE(report.results[report.winner].macroF, 1.0);
        QCOMPARE(report.results[1].macroFs,
                 scratch.bench({.methods = {"knn:weighting=idf,k=1"}, .splits = 6}).results[0].macroFs);
        QCOMPARE(report.chanceOfNoDifference(0, 1), report.chanceOfNoDifference(1, 0));
        QCOMPARE(messageFor([&] { static_cast<void>(scratch.bench({.methods = {"rocchio"}, .curve = "k"})); }),
                 "\"k\" is unknown; choose from: share, threshold, weighting");
    }

    void theBenchScoresATestSet() {
        TrainedWith scratch("bayes");
        const std::string path =
            scratch.write("test.jsonl", record({}, "A boat in the harbour.", {}, {"sailing"}) +
                                            record({}, "The crew and the tide.", {}, {"home/baking"}) +
                                            record({}, "Flour and dough.", {}, {"home/baking"}));
        const BenchReport report = scratch.bench({.methods = {"rocchio"}, .paths = {path}});
        QCOMPARE(report.splits, 0);
        QCOMPARE(report.results[0].macroF, 2.0 / 3);
        QCOMPARE(report.results[0].accuracy, 2.0 / 3);
    }

    void evolutionReportsProgressAndStops() {
        const TrainedWith scratch("bayes");
        std::stop_source stop;
        const JobControl control{stop.get_token(), [&](const Progress& progress) {
                                     if (progress.share > 0.6) {
                                         stop.request_stop();
                                     }
                                 }};
        QCOMPARE(faultOf([&] { static_cast<void>(scratch.bench({.methods = {"coevolution"}, .splits = 1}, control)); }),
                 Fault::Cancelled);
    }
};

QTEST_GUILESS_MAIN(TestMethods)
#include "test_methods.moc"
