#pragma once

#include "open_archive.h"
#include "workflows/explorer.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

namespace perigist::desktop {

/// Asks the archive a panel's questions on another thread. A new question stops the one before and drops its
/// answer, so a panel never shows the result for a filter that has since changed.
class Inquiry : public QObject {
    Q_OBJECT

public:
    /// An urgent question is a quick one that the user waits for. All others give way to it, and to the window.
    enum class Pace : std::uint8_t { Usual, Urgent };

    explicit Inquiry(const OpenArchive& archive, Pace pace = Pace::Usual);
    ~Inquiry() override;

    /// `question` takes an Explorer on another thread; `show` takes its answer on this one.
    template <typename Question, typename Show>
    void ask(Question question, Show show) {
        run(
            [archive = *archive_, question = std::move(question)](const std::stop_token& stop) {
                const std::shared_ptr<const Engine> engine = archive.engine();
                Explorer explorer(*engine, archive.path);
                explorer.stopWith(stop);
                return question(explorer);
            },
            std::move(show));
    }

    /// The same for a question that takes a stop token, and needs no archive.
    template <typename Question, typename Show>
    void run(Question question, Show show) {
        enqueue([question = std::move(question), show = std::move(show)](const std::stop_token& stop) -> Reply {
            return [show, answer = question(stop)] { show(answer); };
        });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const { return running_; }

    /// The threads of all inquiries of a pace. Qt paints with its global pool, and would have to wait for them there.
    [[nodiscard]] static QThreadPool& pool(Pace pace);

Q_SIGNALS:
    void failed(const QString& message, bool archiveIsMissing);

private:
    using Reply = std::function<void()>;
    using Work = std::function<Reply(const std::stop_token&)>;

    void enqueue(Work work);
    void startNext();

    const OpenArchive* archive_;
    Pace pace_;
    QFutureWatcher<Reply> watcher_;
    std::stop_source stop_;
    Work next_;

    bool running_ = false;
};

} // namespace perigist::desktop
