#include "classify/bayes/weights.h"
#include "learn/logistic.h"
#include "support/property.h"
#include "support/support.h"

#include <oneapi/tbb/global_control.h>

using namespace perigist;
using namespace perigist::testing;

class TestClasses : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answers_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("labels");
        QTest::newRow("nested") << "Bake the dough in the oven." << QStringList{"home/baking"};
        QTest::newRow("other word forms") << "Boats anchored in harbours." << QStringList{"sailing"};
        QTest::newRow("off topic") << "The quasar dimmed." << QStringList{};
    }

    void answers() {
        QFETCH(QString, text);
        Scratch scratch;
        scratch.writeClasses();
        QCOMPARE(scratch.train({"classes"}).examples, 10);
        const Classification result = scratch.classify(text);
        QTEST(qt(result.labels), "labels");
        QCOMPARE(result.grades.size(), 2U);
        QVERIFY(result.grades[0].probability >= result.grades[1].probability);
        QVERIFY(result.grades[0].probability + result.grades[1].probability <= 1.0001F);
    }

    void wordOrderCountsOnlyWithNgrams() {
        Scratch scratch;
        QByteArray records;
        for (const char* filler : {"today", "again", "here", "there"}) {
            records += record({}, QString("cat chases dog ") + filler, {}, {"brave"});
            records += record({}, QString("dog chases cat ") + filler, {}, {"usual"});
        }
        scratch.write("a.jsonl", records);
        scratch.train({"a.jsonl"});
        QCOMPARE(qt(scratch.classify("dog chases cat").labels), QStringList{"usual"});
        QCOMPARE(qt(scratch.classify("cat chases dog").labels), QStringList{"brave"});
        scratch.train({"a.jsonl"}, {.ngrams = 1});
        QCOMPARE(scratch.classify("dog chases cat").grades, scratch.classify("cat chases dog").grades);
    }

    void logOddsFollowTheFormula() {
        // Class 0 has half the mean sum and class 2 one and a half times it.
        const bayes::Weighing weighing({.ngrams = 1, .examples = 9, .classSums = {100, 200, 300}});
        QCOMPARE(weighing.massPerShare(0) * bayes::unitShare, 2.0F);
        QCOMPARE(weighing.massPerShare(2) * bayes::unitShare, 2.0F / 3);
        QCOMPARE(weighing.logOdds(0.99F, 1.17F), std::log(10.0F)); // (0.99 + 0.01) / (0.18 / 2 + 0.01)
        QCOMPARE(weighing.idf(4), 1 + std::log(2.0F));
    }

    void logisticFitFindsTheOdds() {
        LogisticCases cases; // Odds of 1 to 3 without the feature, and 3 to 1 with it.
        for (int index = 0; index < 800; ++index) {
            cases.features.insert(cases.features.end(), {1, static_cast<float>(index % 2)});
            cases.outcomes.push_back((index / 2 % 4 == 0) != (index % 2 == 1));
        }
        const std::vector<double> weights = fitLogistic(cases, std::array{0.0, 0.0}, 1e-6);
        QVERIFY(std::abs(weights[0] + std::log(3)) < 0.01);
        QVERIFY(std::abs(weights[1] - std::log(9)) < 0.01);
    }

    void trainingAgainReplacesThePathsExamples() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("more.jsonl", record({}, "Prune the roses and weed the beds.", {}, {"home/garden"}));
        scratch.train({"classes", "more.jsonl"});
        std::filesystem::rename(scratch.path("classes/sailing/0.txt"), scratch.path("classes/home/baking/9.txt"));
        const TrainReport report = scratch.train({"classes/"});
        QCOMPARE(report.examples, 11);
        QStringList sizes;
        for (const auto& [name, examples] : report.classes) {
            sizes << qt(name) + '=' + QString::number(examples);
        }
        QCOMPARE(sizes, QStringList({"home/baking=6", "home/garden=1", "sailing=4"}));
    }

    void aMissingFolderKeepsItsExamples() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        std::filesystem::remove_all(scratch.path("classes"));
        QCOMPARE(scratch.train({"classes"}).examples, 10);
        QCOMPARE(scratch.notices, QStringList{"classes: no such file or folder"});
    }

    void oneFileInTwoFoldersIsOneExample() {
        Scratch scratch;
        scratch.write("classes/a/x.txt", "Bread for the voyage.");
        scratch.write("classes/b/y.txt", "Bread for the voyage.");
        scratch.write("classes/loose.txt", "In no class folder.");
        const TrainReport report = scratch.train({"classes"});
        QCOMPARE(report.examples, 1);
        QCOMPARE(report.classes.size(), 2U);
        QVERIFY(scratch.notices.join("").startsWith("classes/loose.txt: has no class"));
    }

    void eachPathMayBeAClassFolder() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes/home/baking", "classes/sailing"});
        QCOMPARE(qt(scratch.classify("Knead the dough.").labels), QStringList{"baking"});
    }

    void theGarbageClassIsUnclassified() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"}, {.garbageClass = "sailing"});
        const Classification result = scratch.classify("Reef the mainsail of the boat.");
        QVERIFY(result.labels.empty());
        QCOMPARE(result.grades.size(), 1U);
        QCOMPARE(faultOf([&] { scratch.train({"classes"}, {.garbageClass = "typo"}); }), Fault::UnknownName);
    }

    void trainingReclassifiesWhatIsStored() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("in.jsonl", record("1", "The loaf is in the oven.") + record("2", "The boat is in the harbour."));
        scratch.import({"in.jsonl"});
        QCOMPARE(scratch.digest().counts.unclassified, 2);
        QCOMPARE(scratch.train({"classes"}).reclassified, 2);
        QCOMPARE(qt(scratch.digest().counts.classes), QStringList({"home=1", "home/baking=1", "sailing=1"}));
        QCOMPARE(scratch.list({.classes = {"home"}}), QStringList{"1"});
        QCOMPARE(scratch.train({"classes"}).reclassified, 0);
    }

    void cancelledTrainingKeepsTheOldClassifier() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        const Classification before = scratch.classify("Prune the roses by the oven.");
        std::stop_source stop;
        const JobControl control{stop.get_token(), [&](const Progress& progress) {
                                     if (progress.stage == Stage::Learning) {
                                         stop.request_stop();
                                     }
                                 }};
        const TrainRequest request{{scratch.write("more.jsonl", record({}, "Prune the roses.", {}, {"garden"}))}};
        QCOMPARE(faultOf([&] { train(engine(), scratch.archive(), request, control); }), Fault::Cancelled);
        QCOMPARE(scratch.classify("Prune the roses by the oven.").grades, before.grades);
        QCOMPARE(scratch.train({"classes"}).examples, 10);
    }

    void gradesDependOnNeitherOrderNorThreads() {
        QVERIFY(holds(8, [] {
            const auto words = textOf({"oven ", "flour ", "boat ", "tide ", "the ", "rose ", "soil ", ". "});
            QByteArrayList records;
            for (int count = anyFrom(2, 60); count > 0; --count) {
                records << record({}, "Note " + qt(*rc::gen::resize(30, words)), {}, {QString::number(anyFrom(1, 3))});
            }
            Scratch atOnce;
            atOnce.write("all.jsonl", records.join());
            atOnce.train({"all.jsonl"});

            const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
            std::ranges::reverse(records);
            Scratch inSteps;
            inSteps.write("a.jsonl", records.first(records.size() / 2).join());
            inSteps.write("b.jsonl", records.sliced(records.size() / 2).join());
            inSteps.train({"a.jsonl"});
            inSteps.train({"b.jsonl"});
            const QString asked = "Note " + qt(*rc::gen::resize(10, words));
            RC_ASSERT_FALSE(bool(atOnce.classify(asked).grades != inSteps.classify(asked).grades));
        }));
    }
};

QTEST_GUILESS_MAIN(TestClasses)
#include "test_classes.moc"
