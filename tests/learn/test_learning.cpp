#include "learn/clustering.h"
#include "learn/folds.h"
#include "learn/genetic.h"
#include "learn/inverted_index.h"
#include "learn/linear_svm.h"
#include "learn/logistic.h"
#include "learn/rule_induction.h"
#include "learn/significance.h"
#include "support/property.h"

#include <QTest>

#include <bit>
#include <map>
#include <numeric>
#include <set>

using namespace perigist;
using namespace perigist::testing;

namespace {

/// Whole numbers, so that sums are exact in any order.
SparseVector anyVector(std::uint32_t columns) {
    SparseVector vector;
    for (std::uint32_t column = 0; column < columns; ++column) {
        if (anyFrom(0, static_cast<int>(3 * column)) == 0) {
            vector.push_back({column, static_cast<float>(anyFrom(1, 3))});
        }
    }
    return vector;
}

/// Average linkage by its definition. Returns the highest value of each cluster.
std::vector<float> slowClusterEnds(const std::set<float>& values, std::size_t count) {
    std::vector<std::vector<float>> clusters;
    std::ranges::transform(values, std::back_inserter(clusters), [](float value) { return std::vector{value}; });
    const auto linkage = [&](std::size_t one, std::size_t other) {
        double sum = 0;
        for (const float low : clusters[one]) {
            for (const float high : clusters[other]) {
                sum += std::abs(static_cast<double>(high) - low);
            }
        }
        return sum / static_cast<double>(clusters[one].size() * clusters[other].size());
    };
    while (clusters.size() > count) {
        std::pair<std::size_t, std::size_t> closest{0, 1};
        for (std::size_t one = 0; one < clusters.size(); ++one) {
            for (std::size_t other = one + 1; other < clusters.size(); ++other) {
                closest =
                    linkage(one, other) < linkage(closest.first, closest.second) ? std::pair(one, other) : closest;
            }
        }
        std::ranges::copy(clusters[closest.first], std::back_inserter(clusters[closest.second]));
        clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(closest.first));
    }
    std::vector<float> ends;
    std::ranges::transform(clusters, std::back_inserter(ends), [](const auto& one) { return std::ranges::max(one); });
    return ends;
}

std::vector<float> setBitsOf(std::span<const Genome> genomes) {
    std::vector<float> ratings;
    for (const Genome& genome : genomes) {
        ratings.push_back(std::accumulate(genome.begin(), genome.end(), 0.0F, [](float sum, std::uint8_t gene) {
            return sum + static_cast<float>(std::popcount(gene));
        }));
    }
    return ratings;
}

} // namespace

class TestLearning : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSvmReachesItsOptimum() {
        // Points at 1 and -1: w / 2 * w + 2 C (1 - w)^2 is least at w = 4 C / (1 + 4 C), here 0.8.
        const SparseMatrix matrix{1, {{{0, 1}}, {{0, -1}}}};
        const std::vector<ClassList> classes{{0}, {1}};
        const LinearSvms svms({&matrix, classes, std::array{0U, 1U}, 1, std::array{1.0F, 1.0F}}, {0, 2}, {});
        QVERIFY(std::abs(svms.weightsOf(0)[0] - 0.8F) < 0.05F);
        QVERIFY(std::abs(svms.decide({{0, -1}})[1] - 0.8F) < 0.05F);
        QCOMPARE(LinearSvms::runsOf(33).size(), 3U);
    }

    void logisticFitFindsTheOdds() {
        LogisticCases cases; // Odds of 1 to 3 without the feature, and 3 to 1 with it.
        for (int index = 0; index < 800; ++index) {
            cases.add(std::array{1.0F, static_cast<float>(index % 2)}, (index / 2 % 4 == 0) != (index % 2 == 1));
        }
        const std::vector<double> weights = fitLogistic(cases, std::array{0.0, 0.0}, 1e-6);
        QVERIFY(std::abs(weights[0] + std::log(3)) < 0.01);
        QVERIFY(std::abs(weights[1] - std::log(9)) < 0.01);
    }

    void foldsKeepGroupsWholeAndStrataEven() {
        QVERIFY(holds(200, [] {
            std::vector<FoldItem> items;
            const bool grouped = anyFrom(0, 1) == 0;
            for (int index = 0, count = anyFrom(1, 60); index < count; ++index) {
                items.push_back({static_cast<std::uint32_t>(anyFrom(0, 2)),
                                 static_cast<std::uint32_t>(grouped ? anyFrom(0, index) : index)});
            }
            const std::vector<std::uint32_t> folds = assignFolds(items, 4);
            std::map<std::uint32_t, std::uint32_t> foldOfGroup;
            std::array<int, 4> ofFirstStratum{};
            for (std::size_t index = 0; index < items.size(); ++index) {
                RC_ASSERT(foldOfGroup.emplace(items[index].group, folds[index]).first->second == folds[index]);
                ofFirstStratum.at(folds[index]) += items[index].stratum == 0 ? 1 : 0;
            }
            RC_ASSERT(grouped || std::ranges::max(ofFirstStratum) - std::ranges::min(ofFirstStratum) <= 1);
        }));
    }

    void theIndexFindsWhatAFullSearchFinds() {
        QVERIFY(holds(60, [] {
            SparseMatrix matrix{8};
            std::generate_n(std::back_inserter(matrix.rows), anyFrom(1, 60), [] { return anyVector(8); });
            const SparseVector query = anyVector(8);
            const auto skipped = static_cast<std::uint32_t>(anyFrom(0, static_cast<int>(matrix.rows.size()) - 1));
            std::vector<std::pair<float, std::uint32_t>> expected;
            for (std::uint32_t row = 0; row < matrix.rows.size(); ++row) {
                float product = 0;
                for (const SparseEntry& one : query) {
                    const auto other = std::ranges::find(matrix.rows[row], one.column, &SparseEntry::column);
                    product += other == matrix.rows[row].end() ? 0 : one.value * other->value;
                }
                if (product > 0 && row != skipped) {
                    expected.emplace_back(-product, row);
                }
            }
            std::ranges::sort(expected);
            const auto count = static_cast<std::size_t>(anyFrom(1, 9));
            expected.resize(std::min(count, expected.size()));
            decltype(expected) found;
            for (const auto [row, product] : InvertedIndex(matrix).search(query, count, skipped)) {
                found.emplace_back(-product, row);
            }
            RC_ASSERT(found == expected);
        }));
    }

    void clustersAreThoseOfAverageLinkage() {
        QVERIFY(holds(60, [] {
            Random random(anyFrom(0, 1'000'000));
            std::set<float> values;
            for (int left = anyFrom(1, 25); left > 0; --left) {
                values.insert(static_cast<float>(random.below(1'000'000)) / 1e6F);
            }
            const auto count = static_cast<std::size_t>(anyFrom(1, 8));
            std::vector<float> ends;
            std::ranges::transform(clustersOf({values.begin(), values.end()}, count), std::back_inserter(ends),
                                   &Cluster::highest);
            RC_ASSERT(ends == slowClusterEnds(values, count));
        }));
    }

    void aClusterHasTheMeanOfItsMembers() {
        const std::vector<Cluster> clusters = clustersOf({9, 1, 1, 1, 3, 10}, 2);
        QCOMPARE(clusters.size(), 2U);
        QCOMPARE(clusters[0].mean, 1.5F);
        QCOMPARE(clusters[1].mean, 9.5F);
        QCOMPARE(clusterFor(clusters, 3), 0U);
        QCOMPARE(clusterFor(clusters, 11), 1U);
    }

    void evolutionNeverLosesGroundAndClimbingReachesThePeak() {
        const Genome start(6, 64);
        Population population(start, 40, 7);
        float best = setBitsOf({&start, 1})[0];
        for (int generation = 0; generation < 30; ++generation) {
            population.breed(setBitsOf);
            const float now = setBitsOf({&population.best(), 1})[0];
            QVERIFY(now >= std::exchange(best, now));
        }
        QVERIFY(best >= 40);
        QCOMPARE(climbed(population.best(), setBitsOf, 48), Genome(6, 255));
    }

    void rulesFindAConjunction() {
        std::vector<RuleCase> cases;
        for (std::uint16_t number = 0; number < 240; ++number) {
            const std::vector values{static_cast<std::uint16_t>(number % 2), static_cast<std::uint16_t>(number % 5),
                                     static_cast<std::uint16_t>(number % 7)};
            cases.push_back({values, static_cast<std::uint16_t>(values[0] == 1 && values[1] == 2 ? 9 : 4)});
        }
        const std::vector<Rule> rules = induceRules(cases);
        const auto rare = std::ranges::find(rules, 9, &Rule::outcome);
        QVERIFY(rare != rules.end());
        QVERIFY(std::ranges::is_permutation(rare->conditions, std::vector<Rule::Condition>{{0, 1}, {1, 2}}));
        QCOMPARE(rare->covered, 24U);
        QCOMPARE(rare->right, 24U);
    }

    void thePairedTTestAgreesWithSciPy() {
        const std::array one{0.80, 0.82, 0.79, 0.85};
        QVERIFY(std::abs(pairedTTest(one, std::array{0.78, 0.81, 0.79, 0.80}) - 0.161162) < 1e-6);
        QCOMPARE(pairedTTest(one, one), 1.0);
    }
};

QTEST_APPLESS_MAIN(TestLearning)
#include "test_learning.moc"
