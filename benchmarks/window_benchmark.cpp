// Times the real window on a large archive, with the longest stall of its thread: each page, and a change of period
// at rest, during an import and during a training. It changes the archive, so give it a copy.

#include "explore/timeline_view.h"
#include "jobs/archive_jobs.h"
#include "jobs/class_jobs.h"
#include "main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextBrowser>

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <algorithm>
#include <cmath>
#include <print>

namespace perigist::desktop {
namespace {

class Stopwatch {
public:
    explicit Stopwatch(MainWindow& window)
        : digest_(window.findChild<QTextBrowser*>("digest")), timeline_(window.findChild<TimelineView*>("timeline")) {
        QObject::connect(&beat_, &QTimer::timeout,
                         [this] { longestStall_ = std::max(longestStall_, sinceBeat_.restart()); });
        QObject::connect(digest_, &QTextBrowser::textChanged, &beat_, [this] { changed_ = true; });
        beat_.setTimerType(Qt::PreciseTimer);
        beat_.start(1);
        sinceBeat_.start();
    }

    template <typename Condition>
    static void waitUntil(const Condition& condition) {
        while (!condition()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void waitForPanels() const {
        waitUntil([this] { return !timeline_->timeline().bins.empty() && !digest_->toPlainText().startsWith('0'); });
    }

    /// Until no panel is waiting for an answer, and all are painted.
    static void waitForAnswers() {
        for (int quietRounds = 0; quietRounds < 2;) {
            const bool asking = Inquiry::pool().activeThreadCount() > 0;
            QApplication::processEvents(asking ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
            quietRounds = asking ? 0 : quietRounds + 1;
        }
    }

    void measureStep(std::string_view title, const std::function<void()>& step) {
        waitForAnswers();
        longestStall_ = 0;
        sinceBeat_.start();
        QElapsedTimer clock;
        clock.start();
        step();
        waitForAnswers();
        std::print("{:28} {:5} ms; longest stall {} ms\n", title, clock.elapsed(),
                   std::max(longestStall_, sinceBeat_.elapsed()));
    }

    /// Goes through periods of a day up to the whole span, while `goesOn` holds.
    void measurePeriods(std::string_view title, const std::function<bool(std::size_t)>& goesOn) {
        waitForPanels();
        const Period span{timeline_->timeline().bins.front().period.from, timeline_->timeline().bins.back().period.to};
        std::vector<qint64> times;
        longestStall_ = 0;
        sinceBeat_.start();
        while (goesOn(times.size()) || times.empty()) {
            const auto days = static_cast<Day>(std::pow(span.to - span.from, random_.generateDouble()));
            const Day from = random_.bounded(span.from, span.to - days + 1);
            QElapsedTimer clock;
            clock.start();
            changed_ = false;
            Q_EMIT timeline_->periodChosen({from, from + days});
            waitUntil([this] { return changed_; });
            QApplication::sendPostedEvents(); // Painting is among them.
            times.push_back(clock.elapsed());
        }
        std::ranges::sort(times);
        std::print("{:18} {:4} changes: median {} ms, longest {} ms; longest stall {} ms\n", title, times.size(),
                   times[times.size() / 2], times.back(), longestStall_);
    }

private:
    QTextBrowser* digest_;
    TimelineView* timeline_;
    QRandomGenerator random_{1};
    QTimer beat_;
    QElapsedTimer sinceBeat_;
    qint64 longestStall_ = 0;
    bool changed_ = false;
};

void measurePages(MainWindow& window, Stopwatch& stopwatch) {
    const auto measurePage = [&](std::string_view title, int row) {
        stopwatch.measureStep(title, [&] { window.findChild<QListWidget*>("pageNames")->setCurrentRow(row); });
    };
    const auto* explore = window.findChild<QWidget*>("explore");
    const auto measureChoice = [&](std::string_view title, const char* box, int row) {
        stopwatch.measureStep(title, [&] { explore->findChild<QComboBox*>(box)->setCurrentIndex(row); });
    };
    const auto measureSearch = [&](std::string_view title, const char* query) {
        stopwatch.measureStep(title, [&] {
            auto* search = explore->findChild<QLineEdit*>("search");
            search->setText(query);
            Q_EMIT search->returnPressed();
        });
    };
    auto* tabs = explore->findChild<QTabWidget*>("tabs");
    auto* documents = explore->findChild<QTableView*>("documents");

    stopwatch.measureStep("List the documents", [&] { tabs->setCurrentIndex(1); });
    stopwatch.measureStep("Scroll to the last", [&] { documents->scrollToBottom(); });
    stopwatch.measureStep("Open it", [&] {
        Q_EMIT documents->activated(documents->model()->index(documents->model()->rowCount() - 1, 0));
    });
    measureSearch("Search for a rare word", "ecuador");
    measureSearch("Search for a common word", "oil");
    measureSearch("Clear the search", "");
    measureChoice("Break down by language", "breakDownBy", 1);
    explore->findChild<QComboBox*>("breakDownBy")->setCurrentIndex(0);
    stopwatch.measureStep("Choose a year", [&] {
        auto* timeline = explore->findChild<TimelineView*>("timeline");
        const std::vector<Timeline::Bin>& bins = timeline->timeline().bins;
        const Date year = Date::yearOf(bins[bins.size() / 2].period.from);
        Q_EMIT timeline->periodChosen({year.first, year.last});
    });
    measureChoice("Compare it", "compare", 1);
    explore->findChild<QComboBox*>("compare")->setCurrentIndex(0);
    tabs->setCurrentIndex(0);

    measurePage("Review page", 1);
    stopwatch.measureStep("Approve", [&] { window.findChild<QAction*>("approve")->trigger(); });
    measurePage("Sources page", 3);
    measurePage("Words page", 4);
    measurePage("Train page", 2);
    Stopwatch::waitUntil([&] { return !window.jobs().isRunning(); }); // It tests classes that are untested.
    measurePage("Explore page", 0);
    measurePage("Train page, once tested", 2);
    window.findChild<QListWidget*>("pageNames")->setCurrentRow(0);
    Stopwatch::waitForAnswers();
}

} // namespace
} // namespace perigist::desktop

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** arguments) {
    using namespace perigist;
    using namespace perigist::desktop;
    const QApplication application(count, arguments);
    const QStringList words = QApplication::arguments();
    if (words.size() != 2 && words.size() != 4) {
        std::print(stderr, "usage: window_benchmark ARCHIVE [PATH_TO_IMPORT PATH_TO_TRAIN_ON]\n");
        return 2;
    }
    const Engine engine;
    QElapsedTimer opening;
    opening.start();
    MainWindow window(engine);
    window.resize(1280, 720);
    window.openArchive(words[1].toStdString());
    window.show();
    Stopwatch stopwatch(window);
    stopwatch.waitForPanels();
    std::print("Opened and filled in {} ms\n", opening.elapsed());
    for (const char* query : {"oil", "ecuador"}) {
        constexpr int pageRows = 400;
        std::array<qint64, 5> times{};
        for (qint64& time : times) {
            opening.start();
            Explorer(engine, words[1].toStdString()).list({.query = query}, 0, pageRows, [](const DocumentHeader&) {});
            time = opening.elapsed();
        }
        std::ranges::sort(times);
        std::print("First page of \"{}\" in {} ms\n", query, times[times.size() / 2]);
    }

    measurePages(window, stopwatch);
    stopwatch.measurePeriods("At rest", [](std::size_t done) { return done < 60; });

    if (words.size() == 2) {
        return 0;
    }
    JobRunner& runner = window.jobs();
    const OpenArchive archive{engine, words[1].toStdString()};
    const auto whileBusy = [&](std::size_t) { return runner.isRunning(); };
    startImport(runner, archive, {words[2]});
    stopwatch.measurePeriods("During an import", whileBusy);
    startTraining(runner, archive, {.paths = {words[3].toStdString()}});
    stopwatch.measurePeriods("During a training", whileBusy);
    return 0;
}
