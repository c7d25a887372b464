// The card index, in an archive that fills several drawers and has gaps.

#include "archive/cards.h"
#include "support/property.h"
#include "support/support.h"
#include "workflows/correct.h"
#include "workflows/remove.h"

#include <QRandomGenerator>
#include <format>
#include <ranges>

using namespace perigist;
using namespace perigist::testing;

namespace {

constexpr Day firstDay = 18'262; // 1 January 2020.

struct Note {
    DocumentKey key = 0;
    std::optional<Date> date;
    std::string word;
    std::string desk;

    [[nodiscard]] bool matches(const Filter& filter) const {
        return (filter.query.empty() || filter.query == word) &&
               (!filter.period || (date && filter.period->contains(*date)));
    }
};

Filter anyFilter() {
    Filter filter{.query = *rc::gen::element<std::string>("", "common", "rare", "absent")};
    if (anyFrom(0, 2) > 0) {
        const Day from = firstDay + anyFrom(-30, 700);
        filter.period = {from, from + anyFrom(0, 800)};
    }
    return filter;
}

} // namespace

class TestCards : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QRandomGenerator random(1);
        QByteArray table = "id,date,desk,text\n";
        for (DocumentKey key = 1; key <= (5 * cardsPerDrawer) + 7; ++key) {
            const Day day = firstDay + random.bounded(730);
            const std::array<std::optional<Date>, 4> dates{{{}, Date::monthOf(day), Date::yearOf(day), Date{day, day}}};
            const Note& note = notes_.emplace_back(key, dates.at(std::min(random.bounded(12), 3)),
                                                   key % 900 == 0 ? "rare"
                                                   : key % 3 == 0 ? "plain"
                                                                  : "common",
                                                   std::format("Desk {}", random.bounded(4)));
            table += std::format("{0},{1},{2},This is the {3} note that has the number {0}.\n", key,
                                 note.date ? note.date->iso() : "", note.desk, note.word)
                         .c_str();
        }
        scratch_.write("notes.csv", table);
        scratch_.import({"notes.csv"});

        Filter removed;
        std::erase_if(notes_, [&](const Note& note) {
            const bool goes = note.key / cardsPerDrawer == 2 || note.key == cardsPerDrawer || note.key % 50 == 1;
            removed.keys.resize(removed.keys.size() + (goes ? 1 : 0), note.key);
            return goes;
        });
        removeDocuments(engine(), scratch_.archive(), removed, {});
        notes_.back().date = Date::of(2019, 12, 24);
        correctDocuments(scratch_.archive(), {.keys = {notes_.back().key}}, {.date = notes_.back().date});
        std::ranges::stable_sort(notes_, {}, [](const Note& note) { return storedDate(note.date); });
    }

    void aCardKeepsItsDate_data() {
        QTest::addColumn<QString>("date");
        for (const char* date : {"0001-01-01", "0001", "1969-12", "2024", "9999", "9999-12-31"}) {
            QTest::newRow(date) << date;
        }
    }

    void aCardKeepsItsDate() {
        QFETCH(QString, date);
        const Card card(Date::fromIso(date.toStdString()).value(), 1, 0);
        QCOMPARE(qt(card.date().iso()), date);
        QVERIFY(card.dateRank() < Card(storedDate({}), 1, 0).dateRank());
    }

    void theOverviewFollowsEveryChange() {
        const Overview overview = Explorer(engine(), scratch_.archive()).overview();
        QCOMPARE(overview.counts.documents, std::ssize(notes_));
        QVERIFY(overview.span == between("2019-12-24", "2021").period);
    }

    void anyPageIsThatPartOfTheMatchesByDate() {
        Explorer explorer(engine(), scratch_.archive());
        QVERIFY(holds(150, [&] {
            const Filter filter = anyFilter();
            const int offset = anyFrom(0, 1) * anyFrom(0, 1500);
            const int limit = *rc::gen::element(0, 1, 40, 400, 5000);
            const std::vector<Note> matches = matching(filter);
            std::vector<DocumentKey> keys;
            RC_ASSERT(explorer.list(filter, offset, limit, [&](const auto& one) { keys.push_back(one.key); }) ==
                      std::ssize(matches));
            RC_ASSERT(std::ranges::equal(keys, matches | std::views::drop(offset) | std::views::take(limit), {}, {},
                                         &Note::key));
        }));
    }

    void fieldsAndTheTimelineCountEveryMatch() {
        Explorer explorer(engine(), scratch_.archive());
        QVERIFY(holds(60, [&] {
            const Filter filter = anyFilter();
            std::map<std::string, std::int64_t> desks;
            std::map<Day, double> years;
            for (const Note& note : matching(filter)) {
                ++desks[note.desk];
                years[note.date ? Date::yearOf(note.date->first).first : undatedDay] += 1;
            }
            std::map<std::string, std::int64_t> counted;
            for (const auto& [desk, documents] : explorer.countBy(filter, "DESK")) {
                counted[desk] = documents;
            }
            RC_ASSERT(counted == desks);
            for (const Timeline::Bin& bin : explorer.timeline(filter, Timeline::Step::Months).bins) {
                years[Date::yearOf(bin.period.from).first] -= bin.total();
            }
            years.erase(undatedDay);
            RC_ASSERT(std::ranges::all_of(years, [](const auto& rest) { return std::abs(rest.second) < 1e-6; }));
        }));
    }

private:
    [[nodiscard]] std::vector<Note> matching(const Filter& filter) const {
        return notes_ | std::views::filter([&](const Note& note) { return note.matches(filter); }) |
               std::ranges::to<std::vector>();
    }

    Scratch scratch_;
    std::vector<Note> notes_;
};

QTEST_GUILESS_MAIN(TestCards)
#include "test_cards.moc"
