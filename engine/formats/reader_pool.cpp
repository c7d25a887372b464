#include "formats/reader_pool.h"

#include "platform/platform.h"

namespace perigist {
namespace {

/// Takes the whole messages off the start of `received`, and returns the kind of the last.
std::optional<ReplyKind> takeReplies(std::string& received, std::vector<Reading>& readings) {
    std::optional<ReplyKind> last;
    std::string_view rest = received;
    while (rest.size() >= messageHeadBytes && rest.size() - messageHeadBytes >= bodyBytes(rest)) {
        try {
            ReaderReply reply = replyFrom(rest.substr(messageHeadBytes, bodyBytes(rest)));
            last = reply.kind;
            if (reply.kind == ReplyKind::Reading) {
                readings.push_back(std::move(reply.reading));
            }
        } catch (const Error&) {
            throw Error(Fault::ReaderCrashed);
        }
        rest.remove_prefix(messageHeadBytes + bodyBytes(rest));
    }
    received.erase(0, received.size() - rest.size());
    return last;
}

} // namespace

std::filesystem::path ReaderSetup::installedReader() {
    return platform::programFolder().parent_path() / "libexec" / "perigist-reader";
}

void ReaderPool::read(const ReaderRequest& request, std::vector<Reading>& readings) {
    constexpr std::chrono::milliseconds betweenChecks(20);
    std::unique_ptr<platform::ChildProcess> reader = borrow(); // Any throw ends it.
    const std::string message = toMessage(request);
    std::string_view unsent = message;
    std::string received;
    // Counting the waits, and not the clock, keeps a machine that sleeps from timing its readers out.
    for (std::chrono::milliseconds waited{};;) {
        if (stop_.stop_requested()) {
            throw Error(Fault::Cancelled);
        }
        const platform::ChildProcess::Transfer transfer = reader->transfer(unsent, received, betweenChecks);
        if (transfer == platform::ChildProcess::Transfer::Closed) {
            throw Error(Fault::ReaderCrashed);
        }
        waited += transfer == platform::ChildProcess::Transfer::TimedOut ? betweenChecks : waited.zero();
        const std::optional<ReplyKind> last = takeReplies(received, readings);
        if (last == ReplyKind::Done) {
            break;
        }
        waited = last ? waited.zero() : waited;
        if (waited >= setup_.timeLimit) {
            throw Error(Fault::ReaderTimedOut,
                        {std::to_string(std::chrono::ceil<std::chrono::seconds>(setup_.timeLimit).count())});
        }
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(reader));
}

std::unique_ptr<platform::ChildProcess> ReaderPool::borrow() {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<platform::ChildProcess> reader = std::move(idle_.back());
        idle_.pop_back();
        return reader;
    }
    try {
        return std::make_unique<platform::ChildProcess>(setup_.program, std::vector<std::string>());
    } catch (const std::system_error& error) {
        throw Error(Fault::ReaderMissing, {setup_.program.string(), error.code().message()});
    }
}

} // namespace perigist
