// The process that opens complex formats, so that a file that crashes or hangs a library harms nothing else.
// It never opens an archive. engine/formats/reader_protocol.h has what it reads and writes.

#include "core/file.h"
#include "input.h"
#include "platform/platform.h"
#include "platform/process.h"

#include <utility>

namespace perigist::reader {
namespace {

void answer(ReaderRequest request, const std::function<void(const ReaderReply&)>& reply) {
    Job job{std::move(request.options), reply};
    try {
        if (request.bytes.empty()) {
            std::error_code ignored; // Opening the file gives the cause.
            request.bytes =
                File(request.path).readAll(platform::fileStatus(request.path, ignored).size, {}, largestFile);
        }
        Input(job, request.bytes).read(request.format, request.firstNumber);
    } catch (const Error& error) {
        reply({ReplyKind::Reading, {.refusal = error.problem()}});
    }
    reply({ReplyKind::Done});
}

void serve() {
    std::FILE* toProgram = platform::becomeChild(readerMemory);
    const auto reply = [toProgram](const ReaderReply& one) {
        const std::string message = toMessage(one);
        if (std::fwrite(message.data(), 1, message.size(), toProgram) != message.size() ||
            std::fflush(toProgram) != 0) {
            std::_Exit(1); // The program has gone.
        }
    };
    File fromProgram("-");
    for (std::string head, body; fromProgram.read(head, messageHeadBytes) && fromProgram.read(body, bodyBytes(head));) {
        head.clear();
        answer(requestFrom(std::exchange(body, {})), reply);
    }
}

} // namespace
} // namespace perigist::reader

int main() {
    try {
        perigist::reader::serve();
        return 0;
    } catch (const std::exception&) {
        return 1; // The program takes the silence as a crash.
    }
}
