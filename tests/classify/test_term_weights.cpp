#include "classify/methods.h"
#include "classify/published/arena.h"
#include "classify/published/linear_model.h"

#include <QTest>

using namespace perigist;
using namespace perigist::published;

namespace {

/// Six texts of four terms in three classes, twelve times over: 36, 24 and 12 examples, so that cw needs both the
/// normal value and Student's.
TermCorpus tinyCorpus() {
    const std::vector<std::pair<ClassId, Bag>> texts{{0, {{{0, 2}, {1, 1}}, 3}},         {0, {{{0, 1}, {2, 1}}, 2}},
                                                     {0, {{{0, 1}, {1, 1}, {3, 1}}, 3}}, {1, {{{1, 1}, {2, 2}}, 3}},
                                                     {1, {{{2, 1}, {3, 1}}, 2}},         {2, {{{1, 1}, {3, 3}}, 4}}};
    TermCorpus corpus{4, 3};
    for (std::size_t row = 0; row < 12 * texts.size(); ++row) {
        corpus.classes.push_back({texts[row % texts.size()].first});
        corpus.bags.push_back(texts[row % texts.size()].second);
        corpus.fingerprints.push_back(row);
    }
    return corpus;
}

std::vector<float> sumsBy(Learner learn, const char* method, const Bag& bag) {
    const SharedModel model = learn({std::make_shared<const TermCorpus>(tinyCorpus()), MethodChoice(method).options});
    return dynamic_cast<const LinearModel&>(*model).sumsOf(bag);
}

bool areClose(const std::vector<float>& found, const std::vector<float>& expected) {
    return std::ranges::equal(found, expected, [](float one, float other) { return std::abs(one - other) < 2e-5F; });
}

} // namespace

/// The expected values come from the published formulas, worked out cell by cell outside this program.
class TestTermWeights : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWeighting_data() {
        QTest::addColumn<std::vector<float>>("weights");
        QTest::newRow("idf") << std::vector{0.69315F, 0.40547F, 0.69315F, 0.69315F};
        QTest::newRow("gr") << std::vector{1.0F, 0.16795F, 0.5F, 0.29364F};
        QTest::newRow("cw") << std::vector{0.67554F, 0.0F, 0.19533F, 0.03002F};
        QTest::newRow("tm2") << std::vector{0.38889F, 0.01389F, 0.16667F, 0.05556F};
        QTest::newRow("rf") << std::vector{5.24793F, 1.58496F, 2.0F, 1.32193F};
        QTest::newRow("trr") << std::vector{5.80735F, 1.64386F, 3.20163F, 2.78136F};
        QTest::newRow("ntw") << std::vector{1.0F, 0.19231F, 0.72727F, 0.67391F};
    }

    void eachWeighting() {
        QFETCH(const std::vector<float>, weights);
        QVERIFY(
            areClose(termWeightsOf(TermStatistics(tinyCorpus()), weightingNamed(QTest::currentDataTag())), weights));
    }

    void aTermCanTellMostAboutAClassThatLacksIt() {
        TermCorpus corpus{1, 3, {{}, {}, {{{0, 1}}, 1}, {{{0, 1}}, 1}}, {{0}, {0}, {1}, {2}}, {1, 2, 3, 4}};
        QVERIFY(areClose(termWeightsOf(TermStatistics(corpus), Weighting::Gr), {1}));
    }

    void selectionKeepsTheHeaviestAndThenTheCommonest() {
        const TermStatistics statistics(tinyCorpus());
        QVERIFY(areClose(TermSelection{0.5F}.appliedTo({1, 1, 2, 1}, statistics), {0, 1, 2, 0}));
        QVERIFY(areClose(TermSelection{1, 1.5F}.appliedTo({1, 1, 2, 3}, statistics), {0, 0, 2, 3}));
    }

    void aValueIsTheLogarithmOfItsShareTimesTheWeight() {
        const SparseVector vector = unitVectorOf({{{0, 3}, {1, 1}}, 4}, std::array{1.0F, 2.0F});
        QVERIFY(areClose({vector[0].value, vector[1].value}, {0.78183F, 0.62350F}));
    }

    void plainBayesIsThePublishedFormula() {
        QVERIFY(areClose(sumsBy(learnPlainBayes, "bayes-plain:smoothing=1", {{{0, 1}, {3, 2}}, 3}),
                         {1.57806F, -4.72372F, -1.34538F}));
    }

    void relevanceCountsEachTermOnceForItsOwnClass() {
        QVERIFY(areClose(sumsBy(learnRelevance, "relevance", {{{0, 5}, {1, 1}, {3, 2}}, 8}), {1, 0, 0.86622F}));
        QVERIFY(areClose(sumsBy(learnRelevance, "relevance:clusters=1", {{{3, 2}}, 2}), {0, 0, 0.43311F}));
    }

    void fitnessIsTheHarmonicMeanOfMacroPrecisionAndRecall() {
        const TermCorpus corpus = tinyCorpus();
        const TermStatistics statistics(corpus);
        Arena arena(corpus, statistics, RelevantTerms(statistics).clusters(1), {{200}, {150}, {50}});
        // The third class takes no example, then its own, then also the third and fourth texts and the fifth.
        QVERIFY(areClose(arena.fitnessFor(2)(std::vector<Genome>{{0}, {50}, {160}}), {2.0F / 3, 1, 0.47619F}));
        arena.offer(2, {160});
        QCOMPARE(arena.genomeOf(2), Genome{50});
    }
};

QTEST_APPLESS_MAIN(TestTermWeights)
#include "test_term_weights.moc"
