// Stands in for the reader process. It does what the name of each file says: crash, stall, babble, or answer.

#include "core/file.h"
#include "formats/plain_text.h"
#include "formats/reader_protocol.h"

#include <cstdlib>
#include <iostream>
#include <thread>

int main() try {
    using namespace perigist;
    File input("-");
    for (std::string head, body; input.read(head, messageHeadBytes) && input.read(body, bodyBytes(head));) {
        const ReaderRequest request = requestFrom(body);
        head.clear();
        body.clear();
        const auto asks = [&](const char* word) {
            return (request.path.substr(request.path.rfind('/')) + request.bytes).find(word) != std::string::npos;
        };
        if (asks("crash")) {
            std::_Exit(1);
        }
        if (asks("stall")) {
            std::this_thread::sleep_for(std::chrono::hours(1));
        }
        if (asks("babble")) {
            std::cout << std::string("\x03\x00\x00\x00\x00\xFF\xFF", 7) << std::flush;
            continue;
        }
        Reading reading{.part = request.bytes.empty() ? "" : '#' + std::to_string(request.firstNumber),
                        .fingerprint = hashBytes(request.path + request.bytes),
                        .document = {.text = "The file was read."}};
        layOutPlainText(reading.document);
        std::cout << toMessage(ReaderReply{ReplyKind::Reading, reading}) << toMessage(ReaderReply{ReplyKind::Done})
                  << std::flush;
    }
    return 0;
} catch (const std::exception&) {
    return 1;
}
