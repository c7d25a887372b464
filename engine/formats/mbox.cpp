#include "formats/mbox.h"

#include "core/strings.h"

#include <algorithm>

namespace perigist {
namespace {

/// "From sender Mon Jun  1 10:00:00 2009"
bool isEnvelope(std::string_view line) {
    std::vector<std::string_view> words = split(trimmed(line), ' ');
    std::erase(words, "");
    constexpr std::size_t time = 5;
    return words.size() > time + 1 && words.size() <= time + 3 && std::ranges::count(words[time], ':') == 2 &&
           isAsciiDigit(words.back().back());
}

bool startsWithHeader(std::string_view text) {
    const auto* nameEnd = std::ranges::find_if_not(
        text, [](char c) { return isAsciiLetter(c) || isAsciiDigit(c) || c == '-' || c == '_'; });
    const std::string_view rest(nameEnd, text.end());
    return nameEnd != text.begin() && rest.starts_with(':') && !rest.starts_with("://");
}

} // namespace

std::size_t nextMailStart(std::string_view mbox, std::size_t from) {
    // Not every program escapes "From " in a body, so the line must have the usual form, or a header after it.
    for (std::size_t at = mbox.find("\nFrom ", from); at != std::string_view::npos; at = mbox.find("\nFrom ", at + 1)) {
        const std::size_t lineEnd = mbox.find('\n', at + 1);
        if (lineEnd == std::string_view::npos) {
            break;
        }
        if (isEnvelope(mbox.substr(at + 1, lineEnd - at - 1)) || startsWithHeader(mbox.substr(lineEnd + 1))) {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

std::string unpackedMail(std::string_view mail) {
    std::string unescaped;
    mail = trimmed(mail);
    if (mail.starts_with("From ")) {
        const std::string_view envelope = mail.substr(0, mail.find('\n'));
        mail.remove_prefix(std::min(envelope.size() + 1, mail.size()));
        if (mail.starts_with('\n') || mail.starts_with('\r')) { // It has no headers, so the envelope dates it.
            unescaped = "Date:" + std::string(envelope.substr(std::min(envelope.find(' ', 5), envelope.size()))) + '\n';
        }
    }
    // A mailbox writes "From " at the start of a line as ">From ", which would look like a quotation.
    for (std::size_t at = mail.find("\n>From "); at != std::string_view::npos; at = mail.find("\n>From ")) {
        unescaped += mail.substr(0, at + 1);
        mail.remove_prefix(at + 2);
    }
    unescaped += mail;
    return unescaped;
}

} // namespace perigist
