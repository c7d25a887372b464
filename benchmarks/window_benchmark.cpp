// Times the real window on an archive: each page, and a change of period at rest, during an import and during a
// training. A line has a step, its milliseconds and the longest stall of the window's thread. Give it a copy of the
// archive, which it changes.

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
#include <ranges>

namespace perigist::desktop {
namespace {

/// The bin that this share of the documents come before. A few stray dates can leave most bins empty.
Period binAfter(const std::vector<Timeline::Bin>& bins, double share) {
    double rest = share * std::ranges::fold_left(bins | std::views::transform(&Timeline::Bin::total), 0.0, std::plus());
    return std::ranges::find_if(bins, [&](const Timeline::Bin& bin) { return (rest -= bin.total()) <= 0; })->period;
}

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
            const bool asking = Inquiry::pool(Inquiry::Pace::Usual).activeThreadCount() > 0 ||
                                Inquiry::pool(Inquiry::Pace::Urgent).activeThreadCount() > 0;
            QApplication::processEvents(asking ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
            quietRounds = asking ? 0 : quietRounds + 1;
        }
    }

    /// Until all panels are painted. With `isShown`, also until that holds.
    void measureStep(std::string_view title, const std::function<void()>& step,
                     const std::function<bool()>& isShown = {}) {
        waitForAnswers();
        longestStall_ = 0;
        sinceBeat_.start();
        QElapsedTimer clock;
        clock.start();
        step();
        if (isShown) {
            waitUntil(isShown);
            QApplication::sendPostedEvents(); // Painting is among them.
            print(std::format("{}: first page", title), clock.elapsed());
        }
        waitForAnswers();
        print(title, clock.elapsed());
    }

    void print(std::string_view title, qint64 time) const {
        std::println("{}\t{}\t{}", title, time, std::max(longestStall_, sinceBeat_.elapsed()));
    }

    /// Goes through periods of a day up to the whole span, while `goesOn` holds.
    void measurePeriods(std::string_view title, const std::function<bool(std::size_t)>& goesOn) {
        const std::vector<Timeline::Bin>& bins = timeline_->timeline().bins;
        const Period span{binAfter(bins, 0.02).from, binAfter(bins, 0.98).to};
        std::vector<qint64> times;
        longestStall_ = 0;
        sinceBeat_.start();
        for (Period period; goesOn(times.size()) || times.empty();) {
            const auto days = static_cast<Day>(std::pow(span.to - span.from + 1, random_.generateDouble()));
            const Day from = random_.bounded(span.from - 1, span.to - days + 1);
            const Period before = std::exchange(period, {from, from + days});
            period.to += period == before ? 1 : 0; // The same again would be no change.
            QElapsedTimer clock;
            clock.start();
            changed_ = false;
            Q_EMIT timeline_->periodChosen(period);
            waitUntil([this] { return changed_; });
            QApplication::sendPostedEvents(); // Painting is among them.
            times.push_back(clock.elapsed());
        }
        std::ranges::sort(times);
        print(std::format("{}: median", title), times[times.size() / 2]);
        print(std::format("{}: longest", title), times.back());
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

void measurePages(MainWindow& window, Stopwatch& stopwatch, const QString& rareWord, const QString& commonWord) {
    const auto measurePage = [&](std::string_view title, int row) {
        stopwatch.measureStep(title, [&] { window.findChild<QListWidget*>("pageNames")->setCurrentRow(row); });
    };
    const auto* explore = window.findChild<QWidget*>("explore");
    const auto measureChoice = [&](std::string_view title, const char* box, int row) {
        stopwatch.measureStep(title, [&] { explore->findChild<QComboBox*>(box)->setCurrentIndex(row); });
    };
    auto* tabs = explore->findChild<QTabWidget*>("tabs");
    auto* documents = explore->findChild<QTableView*>("documents");
    const QAbstractItemModel* rows = documents->model();
    const auto measureSearch = [&](std::string_view title, const QString& query) {
        const QObject listener;
        bool isReset = false;
        QObject::connect(rows, &QAbstractItemModel::modelReset, &listener, [&] { isReset = true; });
        const auto search = [&] {
            auto* field = explore->findChild<QLineEdit*>("search");
            field->setText(query);
            Q_EMIT field->returnPressed();
        };
        stopwatch.measureStep(title, search,
                              [&] { return isReset && (rows->rowCount() == 0 || rows->index(0, 0).data().isValid()); });
    };

    stopwatch.measureStep("List the documents", [&] { tabs->setCurrentIndex(1); });
    stopwatch.measureStep("Scroll to the last", [&] { documents->scrollToBottom(); });
    const auto openLast = [&] { Q_EMIT documents->activated(rows->index(rows->rowCount() - 1, 0)); };
    stopwatch.measureStep("Open it", openLast);
    measureSearch("Search for a rare word", rareWord);
    measureSearch("Search for a common word", commonWord);
    stopwatch.measureStep("Scroll to the last hit", [&] { documents->scrollToBottom(); });
    stopwatch.measureStep("Open that", openLast);
    measureSearch("Clear the search", "");
    measureChoice("Break down by language", "breakDownBy", 1);
    explore->findChild<QComboBox*>("breakDownBy")->setCurrentIndex(0);
    stopwatch.measureStep("Choose a year", [&] {
        auto* timeline = explore->findChild<TimelineView*>("timeline");
        const std::vector<Timeline::Bin>& bins = timeline->timeline().bins;
        const Date year = Date::yearOf(binAfter(bins, 0.5).to);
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
    QElapsedTimer opening;
    opening.start();
    const QApplication application(count, arguments);
    const QStringList words = QApplication::arguments();
    if (words.size() != 4 && words.size() != 6) {
        std::print(stderr, "usage: window_benchmark ARCHIVE RARE_WORD COMMON_WORD [PATH_TO_IMPORT PATH_TO_TRAIN_ON]\n");
        return 2;
    }
    const Engine engine;
    MainWindow window(engine);
    window.resize(1280, 720);
    window.openArchive(words[1].toStdString());
    window.show();
    Stopwatch stopwatch(window);
    stopwatch.waitForPanels();
    stopwatch.print("Open the window", opening.elapsed());
    measurePages(window, stopwatch, words[2], words[3]);
    stopwatch.measurePeriods("Period, at rest", [](std::size_t done) { return done < 60; });

    if (words.size() == 4) {
        return 0;
    }
    JobRunner& runner = window.jobs();
    const OpenArchive archive{engine, words[1].toStdString()};
    const auto whileBusy = [&](std::size_t) { return runner.isRunning(); };
    startImport(runner, archive, {words[4]});
    stopwatch.measurePeriods("Period, during an import", whileBusy);
    startTraining(runner, archive, {.paths = {words[5].toStdString()}});
    stopwatch.measurePeriods("Period, during a training", whileBusy);
    return 0;
}
