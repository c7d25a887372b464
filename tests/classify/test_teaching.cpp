#include "support/property.h"
#include "support/support.h"
#include "workflows/class_edits.h"
#include "workflows/correct.h"
#include "workflows/evaluate.h"
#include "workflows/refresh.h"
#include "workflows/remove.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

using enum ClassChange::Kind;

/// Trained on baking and sailing, with three documents.
struct Taught : Scratch {
    explicit Taught(const char* method = "bayes") {
        writeClasses();
        train({"classes"}, {.changes = {.method = method}});
        write("in.jsonl", record("loaf", "The loaf is in the oven.") + record("boat", "The boat is in the harbour.") +
                              record("rose", "Prune the roses and weed the flower beds."));
        import({"in.jsonl"});
    }

    void label(const char* id, const Labels& labels) const {
        correctDocuments(archive(), {.ids = {id}}, {.labels = labels});
    }
    TrainReport change(const ClassChange& change) const { return changeClasses(engine(), archive(), change, {}); }
    [[nodiscard]] QStringList bars() const { return qt(digest().counts.classes); }
    [[nodiscard]] QStringList sizes() const { return qt(Explorer(engine(), archive()).classes().sizes); }
};

Verdict verdict(const Labels& truth, const std::vector<Grade>& grades) {
    return {.truth = truth, .grading = {grades, true}};
}

} // namespace

class TestTeaching : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectionTeachesAtOnceAndIsUndoneExactly() {
        Taught scratch;
        const auto before = scratch.classify("Prune the roses.");
        scratch.label("rose", {"garden"});
        QCOMPARE(qt(scratch.classify("Prune the roses.").labels), QStringList{"garden"});
        QCOMPARE(scratch.list({.classes = {"garden"}}), QStringList{"rose"});
        QCOMPARE(scratch.digest().counts.stale, 3);
        QCOMPARE(undoCorrection(scratch.archive()).size(), 1U);
        QCOMPARE(scratch.classify("Prune the roses.").grades, before.grades);
        QCOMPARE(scratch.list({.unclassified = true}), QStringList{"rose"});
        QCOMPARE(scratch.digest().counts.stale, 0);
        QCOMPARE(faultOf([&] { undoCorrection(scratch.archive()); }), Fault::NothingToUndo);
    }

    void learningAndForgettingEqualTraining() {
        QVERIFY(holds(25, [] {
            const auto words = textOf({"oven ", "flour ", "boat ", "tide ", "the ", "rose ", "soil ", ". "});
            const auto anyText = [&] { return "Note " + qt(*rc::gen::resize(20, words)).trimmed(); };
            const auto anyLabels = [] {
                return QStringList{QString::number(anyFrom(1, 5)), "2"}.first(anyFrom(1, 6) / 6 + 1);
            };
            std::map<QString, QStringList> examples;
            const auto trainOn = [&](Scratch& scratch) {
                QByteArray records;
                for (const auto& [text, labels] : examples) {
                    records += record({}, text, {}, labels);
                }
                scratch.write("examples.jsonl", records);
                scratch.train({"examples.jsonl"});
            };
            for (int count = anyFrom(1, 20); count > 0; --count) {
                examples[anyText()] = anyLabels();
            }
            Scratch corrected;
            trainOn(corrected);
            const QString asked = anyText();
            const std::vector<Grade> before = corrected.classify(asked).grades;

            std::map<QString, QStringList> corrections;
            const int steps = anyFrom(1, 4);
            for (int step = 0; step < steps; ++step) {
                const QString text = anyFrom(0, 1) == 0 ? anyText() : examples.begin()->first;
                corrected.write(QString("%1.jsonl").arg(step), record(QString::number(step), text));
                corrected.import({QString("%1.jsonl").arg(step)});
                Labels labels;
                const QStringList chosen = anyLabels();
                std::ranges::transform(chosen, std::back_inserter(labels), &QString::toStdString);
                examples[text] = corrections[text] +=
                    chosen; // Documents with one text add up, and overrule its example.
                correctDocuments(corrected.archive(), {.ids = {std::to_string(step)}}, {.labels = labels});
                if (anyFrom(0, 3) == 0) { // The stored model then has the lesson, and must forget it.
                    corrected.train({});
                }
            }
            Scratch atOnce;
            trainOn(atOnce);
            RC_ASSERT_FALSE(bool(corrected.classify(asked).grades != atOnce.classify(asked).grades));
            for (int step = 0; step < steps; ++step) {
                undoCorrection(corrected.archive());
            }
            RC_ASSERT_FALSE(bool(corrected.classify(asked).grades != before));
        }));
    }

    void forgettingAPathRestoresTheGrades() {
        Taught scratch;
        const auto before = scratch.classify("Weed the oven.");
        scratch.write("c.jsonl", record({}, "Weed the beds.", {}, {"garden"}));
        scratch.train({"c.jsonl"});
        QCOMPARE(scratch.classify("Weed the oven.").grades.size(), 3U);
        scratch.train({}, {.forget = {scratch.path("c.jsonl")}});
        QCOMPARE(scratch.classify("Weed the oven.").grades, before.grades);
        scratch.train({}, {.forget = {scratch.path("classes")}});
        QVERIFY(!Explorer(engine(), scratch.archive()).overview().trained);
        QCOMPARE(scratch.list({.classes = {"food"}}), QStringList{"loaf"});
    }

    void theUsersLabelsWin() {
        for (const char* method : {"bayes", "best"}) {
            Taught scratch(method);
            scratch.label("boat", {"home/baking"});
            scratch.label("rose", {"garden"});
            QCOMPARE(reanalyse(engine(), scratch.archive(), {}), 3);
            QCOMPARE(qt(scratch.classify("Prune the roses.").labels), QStringList{"garden"});
            scratch.train({"classes"});
            QCOMPARE(scratch.bars(), QStringList({"home=2", "home/baking=2", "garden=1"}));
            correctDocuments(scratch.archive(), {.ids = {"boat"}}, {.restoreLabels = true});
            reanalyse(engine(), scratch.archive(), {});
            QCOMPARE(scratch.list({.classes = {"sailing"}}), QStringList{"boat"});
        }
    }

    void oneCorrectionDoesNotEndTheStarterTopics() {
        Scratch scratch;
        scratch.write("in.jsonl", record("1", "The goalkeeper saved a penalty.") + record("2", "Prune the roses."));
        scratch.import({"in.jsonl"});
        correctDocuments(scratch.archive(), {.ids = {"2"}}, {.labels = {{"garden"}}});
        reanalyse(engine(), scratch.archive(), {});
        QCOMPARE(scratch.list({.classes = {"sport"}}), QStringList{"1"});
        QCOMPARE(qt(scratch.train({}).sizes), QStringList{"garden=1"});
    }

    void aRemovedDocumentLeavesTheClassifier() {
        Taught scratch;
        const auto before = scratch.classify("Prune the roses.");
        scratch.label("rose", {"garden"});
        scratch.train({});
        removeDocuments(engine(), scratch.archive(), {.ids = {"rose"}}, {});
        QCOMPARE(scratch.classify("Prune the roses.").grades, before.grades);
        QCOMPARE(Database(scratch.archive(), Database::IfMissing::Fail).number("SELECT count(*) FROM lessons"), 0);
        QCOMPARE(faultOf([&] { undoCorrection(scratch.archive()); }), Fault::NothingToUndo);
    }

    void classesAreChanged_data() {
        QTest::addColumn<ClassChange>("change");
        QTest::addColumn<QString>("sizes");
        QTest::addColumn<QString>("bars");
        QTest::newRow("rename a parent") << ClassChange{Rename, {"home"}, "house"}
                                         << "house/baking=5 house/garden=1 sailing=5"
                                         << "house=2 house/baking=1 house/garden=1 sailing=1";
        QTest::newRow("merge") << ClassChange{Merge, {"home/garden"}, "sailing"} << "home/baking=5 sailing=6"
                               << "sailing=2 home=1 home/baking=1";
        QTest::newRow("merge under a new name") << ClassChange{Merge, {"home/baking", "home/garden"}, "chores"}
                                                << "chores=6 sailing=5" << "chores=2 sailing=1";
        QTest::newRow("move to the top") << ClassChange{Move, {"home/baking"}, ""} << "baking=5 home/garden=1 sailing=5"
                                         << "baking=1 home=1 home/garden=1 sailing=1";
        QTest::newRow("delete") << ClassChange{Delete, {"home"}} << "sailing=5" << "sailing=1";
    }

    void classesAreChanged() {
        QFETCH(ClassChange, change);
        Taught scratch;
        scratch.label("rose", {"home/garden"});
        std::filesystem::rename(scratch.path("classes"), scratch.path("unplugged"));
        QTEST(qt(scratch.change(change).sizes).join(' '), "sizes");
        QTEST(scratch.sizes().join(' '), "sizes");
        QTEST(scratch.bars().join(' '), "bars");
        std::filesystem::rename(scratch.path("unplugged"), scratch.path("classes"));
        QTEST(qt(scratch.train({"classes"}).sizes).join(' '), "sizes");
    }

    void documentsWithOneTextShareALesson() {
        Taught scratch;
        scratch.write("twins.jsonl", record("x", "Send the invoice.") + record("y", "Send the invoice."));
        scratch.import({"twins.jsonl"});
        scratch.label("x", {"billing"});
        scratch.label("y", {"billing"});
        correctDocuments(scratch.archive(), {.ids = {"y"}}, {.restoreLabels = true});
        QVERIFY(scratch.sizes().contains("billing=1"));
        removeDocuments(engine(), scratch.archive(), {.ids = {"x"}}, {});
        QVERIFY(!scratch.sizes().contains("billing=1"));
        undoCorrection(scratch.archive());
        QVERIFY(scratch.sizes().contains("billing=1"));
    }

    void foldersThatWereRenamedToMatchStayApart() {
        Taught scratch;
        scratch.change({Rename, {"home"}, "house"});
        scratch.change({Rename, {"sailing"}, "home"});
        std::filesystem::rename(scratch.path("classes/home"), scratch.path("classes/house"));
        std::filesystem::rename(scratch.path("classes/sailing"), scratch.path("classes/home"));
        QCOMPARE(qt(scratch.train({"classes"}).sizes), QStringList({"home=5", "house/baking=5"}));
    }

    void aFolderReplacesTheSourcesInsideIt() {
        Taught scratch;
        scratch.train({"classes/sailing"});
        std::filesystem::rename(scratch.path("classes/sailing/0.txt"), scratch.path("classes/home/baking/9.txt"));
        QCOMPARE(qt(scratch.train({"classes"}).sizes), QStringList({"home/baking=6", "sailing=4"}));
    }

    void aRefiledExampleGoesWithItsFile() {
        Taught scratch;
        refileExamples(scratch.archive(), examplesNamed(scratch.archive(), {scratch.path("classes/sailing/0.txt")}),
                       Labels{"reefs"});
        QVERIFY(qt(scratch.train({"classes"}).sizes).contains("reefs=1"));
        QCOMPARE(scratch.train({}, {.forget = {scratch.path("classes")}}).sizes.examples, 0);
        QCOMPARE(scratch.sizes(), QStringList{});
    }

    void mergedGarbageSpoilsNoClass() {
        Taught scratch;
        scratch.label("rose", {"sailing"});
        scratch.train({}, {.changes = {.garbageClass = "sailing"}});
        QCOMPARE(scratch.list({.unclassified = true}), QStringList({"boat", "rose"}));
        scratch.change({Merge, {"sailing"}, "home/baking"});
        QCOMPARE(scratch.bars(), QStringList({"home=3", "home/baking=3"}));
    }

    void aRenamingHoldsForPreviewsAndKeptLabels() {
        Taught scratch;
        scratch.change({Rename, {"sailing"}, "boats"});
        QCOMPARE(qt(previewClasses(engine(), scratch.archive(), rootsOf({scratch.path("classes")}, {}), {})),
                 QStringList({"boats=5", "home/baking=5"}));
        scratch.write("kept.jsonl", record("kept", "A note.", {}, {"sailing"}));
        scratch.import({"kept.jsonl"}, {.changes = {.keepLabels = true}});
        QCOMPARE(scratch.list({.classes = {"boats"}}), QStringList({"boat", "kept"}));
    }

    void loadedGarbageStaysGarbage() {
        Scratch from;
        from.write("junk.jsonl",
                   record({}, "Win a prize.", {}, {"junk"}) + record({}, "Prune the roses.", {}, {"garden"}));
        from.train({"junk.jsonl"}, {.changes = {.garbageClass = "junk"}});
        Taught to;
        to.train({}, {.archives = {from.archive().string()}});
        QCOMPARE(qt(to.classify("Win a prize.").labels), QStringList{});
        QCOMPARE(Explorer(engine(), to.archive()).classes().settings.garbageClass, "junk");
    }

    void faultyChangesAreRefused() {
        const Taught scratch;
        const auto faultOfChange = [&](const ClassChange& change) { return faultOf([&] { scratch.change(change); }); };
        QCOMPARE(faultOfChange({Rename, {"sailing"}, "home"}), Fault::ClassExists);
        QCOMPARE(faultOfChange({Rename, {"sailing"}, " / "}), Fault::EmptyName);
        QCOMPARE(faultOfChange({Move, {"home"}, "home/baking"}), Fault::ClassWithinItself);
        QCOMPARE(faultOfChange({Merge, {"sailing"}, "typo"}), Fault::UnknownName);
        QCOMPARE(faultOfChange({Delete, {"sail"}}), Fault::UnknownName);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(faultOf([&] { changeClasses(engine(), scratch.archive(), {Delete, {"home"}}, {stop.get_token()}); }),
                 Fault::Cancelled);
        QCOMPARE(scratch.sizes(), QStringList({"home/baking=5", "sailing=5"}));
    }

    void exportedClassesGradeAlike() {
        Taught from("best");
        from.label("rose", {"garden"});
        changeBans(engine(), from.archive(), {.ban = {"hot oven"}}, {});
        std::filesystem::remove_all(from.path("classes"));
        exportClasses(engine(), from.archive(), from.path("export.sqlite"), {}, {});
        QCOMPARE(Explorer(engine(), from.path("export.sqlite")).overview().counts.documents, 0);
        QCOMPARE(faultOf([&] { exportClasses(engine(), from.archive(), from.path("in.jsonl"), {}, {}); }),
                 Fault::FileExists);

        Scratch to;
        QCOMPARE(to.train({}, {.archives = {from.path("export.sqlite")}}).method, "best");
        QCOMPARE(to.classify("Weed the hot oven and the boat.").grades,
                 from.classify("Weed the hot oven and the boat.").grades);
        Scratch some;
        some.train({}, {.archives = {from.path("export.sqlite")}, .onlyClasses = {"home"}});
        QCOMPARE(qt(some.train({}, {.archives = {from.path("export.sqlite")}, .onlyClasses = {"garden"}}).sizes),
                 QStringList({"garden=1", "home/baking=5"}));
    }

    void aBannedPhraseCountsForNothing() {
        Scratch scratch;
        scratch.writeClasses();
        for (int index = 0; index < 5; ++index) {
            scratch.write(QString("classes/sailing/letter%1.txt").arg(index),
                          "Lark & Finch Partners\n\nWe moored at berth " + QByteArray::number(index));
        }
        scratch.train({"classes"});
        const QString letter = "LARK & FINCH\nPARTNERS. The loaf.";
        QCOMPARE(scratch.classify(letter).grades[0].name, "sailing");
        changeBans(engine(), scratch.archive(), {.ban = {"Lark & Finch Partners"}}, {});
        QCOMPARE(scratch.classify(letter).grades, scratch.classify("The loaf.").grades);
        QCOMPARE(qt(scratch.classify(letter, {.explained = 1}).explanations[0].against), QStringList{});
        QVERIFY(!qt(Explorer(engine(), scratch.archive()).phrasesOf({"sailing"}, 20)[0]).join(' ').contains("Finch"));
        changeBans(engine(), scratch.archive(), {.unban = {"lark & finch partners"}}, {});
        QCOMPARE(scratch.classify(letter).grades[0].name, "sailing");
    }

    void theLeastGradeTradesCoverage() {
        const Taught scratch;
        setLeastGrade(scratch.archive(), 1);
        QCOMPARE(reanalyse(engine(), scratch.archive(), {}), 3);
        QCOMPARE(scratch.digest().counts.unclassified, 3);
    }

    void ratesAreThoseWorkedOutByHand() {
        const std::vector<Verdict> verdicts{verdict({"a"}, {{"a", 0.95F}}),  verdict({"a"}, {{"a", 0.95F}}),
                                            verdict({"a"}, {{"b", 0.95F}}),  verdict({"b"}, {{"b", 0.95F}}),
                                            verdict({"b"}, {{"b", 0.25F}}),  verdict({"junk"}, {{"a", 0.5F}}),
                                            verdict({"junk"}, {{"a", 0.1F}})};
        const Evaluation result = evaluationOf(verdicts, "junk", usualLeastGrade);
        QCOMPARE(result.accuracy, 0.8);
        QVERIFY(std::abs(result.calibrationError - ((0.8 + 0.75) / 5)) < 1e-6);
        QCOMPARE(result.coverage.answered, 0.8);
        QCOMPARE(result.coverage.right, 0.6);
        QCOMPARE(result.garbageRejected, 1);
        QCOMPARE(result.classes[0].rates.precision, 2.0 / 3);
        QCOMPARE(result.classes[1].rates.recall, 0.5);
        QCOMPARE(result.macro.f1, ((2.0 / 3) + 0.5) / 2);
        QCOMPARE(result.micro.f1, 0.6);
        QStringList cells;
        for (const Confusion& cell : result.confusions) {
            cells << qt(cell.truth + '>' + cell.answer + '=' + std::to_string(cell.verdicts.size()));
        }
        QCOMPARE(cells.join(' '), "a>a=2 a>b=1 b>=1 b>b=1 junk>=1 junk>a=1");
        QCOMPARE(result.misfiled.size(), 1U);
        QCOMPARE(result.misfiled[0].verdict, 2U);
    }

    void crossValidationFindsTheMisfiledAndKeepsTwinsTogether() {
        Taught scratch;
        for (int copy = 0; copy < 4; ++copy) { // In different folds, these would vouch for one another.
            scratch.write(QString("classes/sailing/odd%1.txt").arg(copy),
                          "Knead the dough with flour and yeast, and bake the loaf in the oven at " +
                              QByteArray::number(200 + copy));
        }
        scratch.train({"classes"});
        const EvaluationReport report = evaluate(engine(), scratch.archive(), {}, {});
        QCOMPARE(report.nearDuplicates, 3);
        const Evaluation result = evaluationOf(report.verdicts, {}, usualLeastGrade);
        QCOMPARE(std::ranges::count_if(
                     result.misfiled,
                     [&](const Misfiled& one) { return qt(report.verdicts[one.verdict].name).contains("odd"); }),
                 4);
        QCOMPARE(Explorer(engine(), scratch.archive()).verdicts().value().verdicts.size(), 14U);
    }

    void aTestSetFollowsRenamedClasses() {
        Taught scratch;
        scratch.change({Rename, {"sailing"}, "boats"});
        const EvaluationRequest request{
            {scratch.write("test.jsonl", record({}, "Drop the anchor.", {}, {"sailing"}) +
                                             record({}, "Reef the jib.", {}, {"home/baking"}))}};
        QCOMPARE(evaluationOf(evaluate(engine(), scratch.archive(), request, {}).verdicts, {}, 0).accuracy, 0.5);
    }
};

QTEST_GUILESS_MAIN(TestTeaching)
#include "test_teaching.moc"
