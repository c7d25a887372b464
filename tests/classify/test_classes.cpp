#include "classify/bayes/weights.h"
#include "support/property.h"
#include "support/support.h"

#include <format>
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
        QTest::newRow("one word by chance")
            << "Astronomers measured solar wind velocities using orbiting plasma detectors, whose magnetometers "
               "recorded coronal ejections during several violent geomagnetic storms last winter."
            << QStringList{};
        QTest::newRow("only function words") << "And the, with a." << QStringList{};
        QTest::newRow("foreign") << "Der Wind ist heute nicht sehr stark, und wir bleiben deshalb im Haus."
                                 << QStringList{};
    }

    void answers() {
        QFETCH(QString, text);
        for (const char* method : {"bayes", "best"}) {
            Scratch scratch;
            scratch.writeClasses();
            QCOMPARE(scratch.train({"classes"}, {.changes = {.method = method}}).sizes.examples, 10);
            const auto result = scratch.classify(text);
            QTEST(qt(result.labels), "labels");
            QCOMPARE(result.grades.size(), 2U);
            QCOMPARE(result.grades[0].probability >= usualLeastGrade, !result.labels.empty());
            QVERIFY(result.grades[0].probability >= result.grades[1].probability);
            QVERIFY(result.grades[0].probability + result.grades[1].probability <= 1.0001F);
        }
    }

    void functionWordsDoNotDecideAmongFewExamples() {
        Scratch scratch;
        QByteArray records;
        for (const char* thing : {"loaf", "cake", "pastry", "bun", "tart"}) {
            records += record({}, QString("It is in the oven for a while with the %1.").arg(thing), {}, {"baking"});
        }
        for (const char* thing : {"Reef mainsail", "Drop anchor", "Trim jib", "Take helm", "Scrub deck"}) {
            records += record({}, QString(thing) + " on our boat.", {}, {"sailing"});
        }
        scratch.write("a.jsonl", records);
        scratch.train({"a.jsonl"});
        QCOMPARE(qt(scratch.classify("It is with the boat and the anchor.").grades[0].name), "sailing");
    }

    void fewExamplesMakeTheGateStricter() {
        const auto chanceAmong = [](int count) {
            std::vector<TopicFit> examples(count);
            for (int index = 0; index < count; ++index) {
                examples[index] = {.support = index % 2 == 0 ? 0.5F : 2.0F, .knownShare = 1, .knowsContent = true};
            }
            return TopicGate(examples, {}).chanceOf({.support = 0.32F, .knownShare = 1, .knowsContent = true});
        };
        QVERIFY(chanceAmong(16) < 0.2F);
        QVERIFY(chanceAmong(400) > 0.8F);
    }

    void spacesAreNoText() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        std::optional<Problem> refusal;
        classifyPaths(engine(), scratch.archive(), rootsOf({scratch.write("blank.txt", "   ")}, {}), {}, {},
                      [&](const auto& answer) { refusal = answer.refusal; });
        QCOMPARE(refusal.value().fault, Fault::NoText);
    }

    void folderSizesDoNotDecide() {
        const QStringList baking{"knead the dough", "sift the flour", "heat the oven", "glaze the cake"};
        const QStringList sailing{"reef the mainsail", "drop the anchor", "trim the jib", "take the helm"};
        QByteArray records;
        for (int index = 0; index < 210; ++index) {
            const QStringList& own = index < 200 ? baking : sailing;
            records +=
                record({}, QString("Morning checklist %1: %2, %3.").arg(index).arg(own[index % 4], own[index / 3 % 4]),
                       {}, {index < 200 ? "baking" : "sailing"});
        }
        for (const char* method : {"bayes", "best"}) {
            Scratch scratch;
            scratch.write("a.jsonl", records);
            QCOMPARE(scratch.train({"a.jsonl"}, {.changes = {.method = method}}).sizes.classes[1].warning,
                     ClassWarning::Outnumbered);
            QCOMPARE(qt(scratch.classify("morning checklist").labels), QStringList{});
            QCOMPARE(qt(scratch.classify("reef the mainsail").labels), QStringList{"sailing"});
        }
    }

    void oneClassIsToldFromOffTopicText() {
        for (const char* method : {"bayes", "best"}) {
            Scratch scratch;
            scratch.writeClasses();
            scratch.train({"classes/sailing"}, {.changes = {.method = method}});
            QCOMPARE(qt(scratch.classify("The crew raised the anchor of the boat.").labels), QStringList{"sailing"});
            QCOMPARE(qt(scratch.classify("The committee turned down the budget and the auditors resigned in protest.")
                            .labels),
                     QStringList{});
        }
    }

    void theAnswerFollowsTheGrades_data() {
        QTest::addColumn<QString>("grades");
        QTest::addColumn<float>("least");
        QTest::addColumn<bool>("several");
        QTest::addColumn<QString>("labels");
        QTest::newRow("clear child") << "a/x=70 a/y=20 b=10" << 0.4F << false << "a/x";
        QTest::newRow("children alike") << "a/x=48 a/y=47 b=5" << 0.4F << false << "a";
        QTest::newRow("a family outweighs") << "b=36 a/x=32 a/y=32" << 0.4F << false << "a";
        QTest::newRow("the parent's own") << "a=60 a/x=40" << 0.4F << false << "a";
        QTest::newRow("a name that starts alike") << "a=45 ab=44" << 0.4F << false << "";
        QTest::newRow("too low") << "a=39 b=5" << 0.4F << false << "";
        QTest::newRow("a high bar gives the parent") << "a/x=70 a/y=25" << 0.9F << false << "a";
        QTest::newRow("no bar") << "a=3 b=3" << 0.0F << false << "a";
        QTest::newRow("several") << "a=90 b=80 c=30" << 0.4F << true << "a b";
        QTest::newRow("several, no bar") << "a=30 b=20" << 0.0F << true << "a";
        QTest::newRow("a parent is implied") << "a=90 a/x=80" << 0.4F << true << "a/x";
    }

    void theAnswerFollowsTheGrades() {
        QFETCH(QString, grades);
        QFETCH(float, least);
        QFETCH(bool, several);
        Grading grading{.answerable = true, .severalLabels = several};
        for (const QString& grade : grades.split(' ')) {
            grading.grades.push_back({grade.section('=', 0, 0).toStdString(), grade.section('=', 1).toFloat() / 100});
        }
        QTEST(qt(answerOf(grading, least)).join(' '), "labels");
    }

    void trainedSubclassesGiveWayToTheirParent() {
        Scratch scratch;
        scratch.writeClasses();
        QByteArray records;
        for (const char* filler : {"today", "again", "here", "there", "twice"}) {
            records += record({}, QString("The team won the match with a goal ") + filler, {}, {"sport/football"});
            records += record({}, QString("The team won the match with a wicket ") + filler, {}, {"sport/cricket"});
        }
        scratch.write("sport.jsonl", records);
        scratch.train({"classes", "sport.jsonl"});
        QCOMPARE(qt(scratch.classify("The team won the match.").labels), QStringList{"sport"});
        QCOMPARE(qt(scratch.classify("The team won with a wicket.").labels), QStringList{"sport/cricket"});
    }

    void anyNumberOfSubclassesShareTheirParentsGrade() {
        Grading grading{.answerable = true};
        for (int number = 0; number < 30; ++number) {
            grading.grades.push_back({std::format("sport/{}", number), 0.02F});
        }
        QCOMPARE(qt(answerOf(grading, usualLeastGrade)), QStringList{"sport"});
    }

    void aTextGetsAllItsLabelsHoweverFewGradesAreShown() {
        Scratch scratch;
        const QStringList metals = QString("iron zinc gold lead copper nickel silver cobalt chrome barium").split(' ');
        QByteArray records;
        for (int number = 0; number < 20; ++number) {
            records += record({}, QString("Ore number%1 holds %2.").arg(number).arg(metals.join(' ')), {}, metals) +
                       record({}, QString("Loaf number%1 is in the oven.").arg(number), {}, {"baking"});
        }
        scratch.write("metals.jsonl", records);
        scratch.train({"metals.jsonl"});
        QCOMPARE(std::ssize(scratch.classify("Ore holds " + metals.join(' '), {.gradeCount = 1}).labels),
                 metals.size());
    }

    void severalLabelsAreLearned() {
        const QStringList topics{"wheat harvest", "oil refinery", "gold mine", "coffee beans"};
        QByteArray records;
        for (int index = 0; index < 96; ++index) {
            const QString& one = topics[index % 4];
            const QString& other = topics[index / 4 % 4];
            records += record({}, QString("Report %1 on the %2. Also the %3.").arg(index).arg(one, other), {},
                              {one.section(' ', 0, 0), other.section(' ', 0, 0)});
        }
        for (const char* method : {"bayes", "best"}) {
            Scratch scratch;
            scratch.write("a.jsonl", records);
            scratch.train({"a.jsonl"}, {.changes = {.method = method}});
            QStringList labels = qt(scratch.classify("Report on the gold mine. Also the oil refinery.").labels);
            labels.sort();
            QCOMPARE(labels, QStringList({"gold", "oil"}));
            QCOMPARE(qt(scratch.classify("Report on the gold mine. Also the gold mine.").labels), QStringList{"gold"});
        }
    }

    void explainsInTheUsersSpelling() {
        const QString text = "Crème: we KNEADED it,\nand two Anchors fell by the Ovens and the oven.";
        for (const char* method : {"bayes", "best"}) {
            Scratch scratch;
            scratch.writeClasses();
            scratch.train({"classes"}, {.changes = {.method = method}});
            const Explanation why = scratch.classify(text, {.explained = 1}).explanations.at(0);
            QCOMPARE(why.name, "home/baking");
            QCOMPARE(qt(why.inFavour).first(2), QStringList({"Ovens", "KNEADED"}));
            QCOMPARE(qt(why.against).first(), "Anchors");
            QCOMPARE(why.inFavour[0].ranges.size(), 2U);
            QCOMPARE(qt(why.inFavour[0].ranges[1].in(text.toStdString())), "oven");
        }
    }

    void starterTopicsAnswer_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("topic");
        QTest::newRow("subtopic") << "The pitcher threw a fastball in the ninth inning and the batter hit a home run."
                                  << "sport/baseball";
        QTest::newRow("French") << "Le médecin a prescrit un vaccin aux patients de l'hôpital." << "health";
        QTest::newRow("German") << "Der Bundestag hat nach der Wahl eine neue Regierung und den Kanzler gewählt."
                                << "politics";
        QTest::newRow("no topic") << "I will see you there on Tuesday, if that still suits you." << "";
        QTest::newRow("no dictionary") << "El médico recetó una vacuna a los pacientes del hospital." << "";
    }

    void starterTopicsAnswer() {
        QFETCH(QString, text);
        Scratch scratch;
        QTEST(qt(scratch.classify(text).labels).join(' '), "topic");
        QVERIFY(!std::filesystem::exists(scratch.archive()));
        QVERIFY(engine().dictionaries().problems().empty());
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
        scratch.train({"a.jsonl"}, {.changes = {.ngrams = 1}});
        QCOMPARE(scratch.classify("dog chases cat").grades, scratch.classify("cat chases dog").grades);
    }

    void logOddsFollowTheFormula() {
        // Class 0 has half the mean sum and class 2 one and a half times it.
        const bayes::Weighing weighing({.ngrams = 1, .examples = 9, .classSums = {100, 200, 300}});
        QCOMPARE(weighing.massPerShare(0) * bayes::unitShare, 2.0F);
        QCOMPARE(weighing.massPerShare(2) * bayes::unitShare, 2.0F / 3);
        QCOMPARE(weighing.logOdds(weighing.levelOf(1), 0.99F, 1.17F),
                 std::log(10.0F));                                                  // (0.99 + 0.01) / (0.18 / 2 + 0.01)
        QCOMPARE(weighing.logOdds(weighing.levelOf(0), 0, 0.12F), std::log(0.25F)); // 0.02 / (0.12 / 2 + 0.02)
        QCOMPARE(weighing.idf(4), 1 + std::log(2.0F));
    }

    void trainingAgainReplacesThePathsExamples() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("more.jsonl", record({}, "Prune the roses and weed the beds.", {}, {"home/garden"}));
        scratch.train({"classes", "more.jsonl"});
        std::filesystem::rename(scratch.path("classes/sailing/0.txt"), scratch.path("classes/home/baking/9.txt"));
        const TrainReport report = scratch.train({"classes/"});
        QCOMPARE(report.sizes.examples, 11);
        QCOMPARE(qt(report.sizes), QStringList({"home/baking=6", "home/garden=1", "sailing=4"}));
    }

    void aMissingFolderKeepsItsExamples() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        std::filesystem::remove_all(scratch.path("classes"));
        QCOMPARE(scratch.train({"classes"}).sizes.examples, 10);
        QCOMPARE(scratch.notices, QStringList{"classes: no such file or folder"});
    }

    void oneFileInTwoFoldersIsOneExample() {
        Scratch scratch;
        scratch.write("classes/a/x.txt", "Bread for the voyage.");
        scratch.write("classes/b/y.txt", "Bread for the voyage.");
        scratch.write("classes/loose.txt", "In no class folder.");
        const TrainReport report = scratch.train({"classes"});
        QCOMPARE(report.sizes.examples, 1);
        QCOMPARE(report.sizes.classes.size(), 2U);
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
        scratch.train({"classes"}, {.changes = {.garbageClass = "sailing"}});
        const auto result = scratch.classify("Reef the mainsail of the boat.");
        QVERIFY(result.labels.empty());
        QCOMPARE(result.grades.size(), 1U);
        QCOMPARE(faultOf([&] { scratch.train({"classes"}, {.changes = {.garbageClass = "typo"}}); }),
                 Fault::UnknownName);
    }

    void trainingReclassifiesWhatIsStored() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("in.jsonl", record("1", "The loaf is in the oven.") + record("2", "The boat is in the harbour."));
        scratch.import({"in.jsonl"});
        QCOMPARE(scratch.list({.classes = {"food"}}), QStringList{"1"});
        QCOMPARE(scratch.train({"classes"}).reclassified, 2);
        QCOMPARE(qt(scratch.digest().counts.classes), QStringList({"home=1", "home/baking=1", "sailing=1"}));
        QCOMPARE(scratch.list({.classes = {"home"}}), QStringList{"1"});
        QCOMPARE(scratch.train({"classes"}).reclassified, 0);
    }

    void cancelledTrainingKeepsTheOldClassifier() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.train({"classes"});
        const auto before = scratch.classify("Prune the roses by the oven.");
        std::stop_source stop;
        const JobControl control{stop.get_token(), [&](const Progress& progress) {
                                     if (progress.stage == Stage::Learning) {
                                         stop.request_stop();
                                     }
                                 }};
        const TrainRequest request{{scratch.write("more.jsonl", record({}, "Prune the roses.", {}, {"garden"}))}};
        QCOMPARE(faultOf([&] { train(engine(), scratch.archive(), request, control); }), Fault::Cancelled);
        QCOMPARE(scratch.classify("Prune the roses by the oven.").grades, before.grades);
        QCOMPARE(scratch.train({"classes"}).sizes.examples, 10);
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
            const TrainRequest request{.changes = {.method = anyFrom(0, 1) == 0 ? "bayes" : "best"}};
            atOnce.train({"all.jsonl"}, request);

            const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
            std::ranges::reverse(records);
            Scratch inSteps;
            inSteps.write("a.jsonl", records.first(records.size() / 2).join());
            inSteps.write("b.jsonl", records.sliced(records.size() / 2).join());
            inSteps.train({"a.jsonl"}, request);
            inSteps.train({"b.jsonl"});
            const QString asked = "Note " + qt(*rc::gen::resize(10, words));
            RC_ASSERT_FALSE(bool(atOnce.classify(asked).grades != inSteps.classify(asked).grades));
        }));
    }
};

QTEST_GUILESS_MAIN(TestClasses)
#include "test_classes.moc"
