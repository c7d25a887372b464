// Times the real window on a large archive: from a change of period to painted panels, and the longest stall of its
// thread; at rest, during an import and during a training. It changes the archive, so give it a copy.

#include "explore/timeline_view.h"
#include "jobs/archive_jobs.h"
#include "jobs/class_jobs.h"
#include "main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextBrowser>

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

    /// Goes through periods of a day up to the whole span, while `goesOn` holds.
    void measure(std::string_view title, const std::function<bool(std::size_t)>& goesOn) {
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
        opening.start();
        Explorer(engine, words[1].toStdString()).list({.query = query}, 0, pageRows, [](const DocumentHeader&) {});
        std::print("First page of \"{}\" in {} ms\n", query, opening.elapsed());
    }

    stopwatch.measure("At rest", [](std::size_t done) { return done < 60; });

    if (words.size() == 2) {
        return 0;
    }
    JobRunner& runner = window.jobs();
    const OpenArchive archive{engine, words[1].toStdString()};
    const auto whileBusy = [&](std::size_t) { return runner.isRunning(); };
    startImport(runner, archive, {words[2]});
    stopwatch.measure("During an import", whileBusy);
    startTraining(runner, archive, {.paths = {words[3].toStdString()}});
    stopwatch.measure("During a training", whileBusy);
    return 0;
}
