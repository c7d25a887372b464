#include "mail/body.h"

#include "formats/plain_text.h"
#include "mail/courtesies.h"
#include "mail/words.h"
#include "readers.h"

namespace perigist::reader::mail {
namespace {

std::vector<Line> linesOf(std::string_view text, std::span<const Block> blocks) {
    std::vector<Line> lines;
    for (const Block& block : blocks) {
        // To the end of its last line, as the space of "-- " matters.
        const std::size_t end = std::min(text.find_first_not_of(' ', block.range.end), text.size());
        // The layout takes all that follows "--" for a signature, even a postscript or an earlier mail.
        const BlockKind kind = block.kind == BlockKind::Signature ? BlockKind::Paragraph : block.kind;
        bool startsBlock = true;
        for (const std::string_view raw : split(text.substr(block.range.begin, end - block.range.begin), '\n')) {
            const std::string_view content = withoutOuterSpace(raw);
            if (!content.empty()) {
                lines.push_back({raw, content.starts_with('>') ? BlockKind::Quotation : kind, startsBlock});
            }
            startsBlock = content.empty();
        }
    }
    return lines;
}

void addLines(std::span<const Line> lines, DocumentBuilder& builder) {
    std::string block;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        block.append(lines[index].raw) += '\n';
        const std::size_t next = index + 1;
        if (next == lines.size() || lines[next].startsBlock || lines[next].kind != lines[index].kind) {
            builder.addBlock(lines[index].kind, block);
            block.clear();
        }
    }
}

/// Marks the sender's greeting, which may be only the start of a line.
void markGreeting(std::vector<Line>& lines) {
    const auto first = std::ranges::find_if(lines, &Line::isOwn);
    if (first == lines.end()) {
        return;
    }
    const std::string_view text = first->text();
    const std::size_t length = greetingLength(text);
    if (length == text.size()) {
        first->kind = BlockKind::Signature;
    } else if (length > 0) {
        const Line greeting{text.substr(0, length), BlockKind::Signature, first->startsBlock};
        first->raw = text.substr(length);
        lines.insert(first, greeting);
    }
}

/// Marks the first lines of a text that is signed in the clear.
void markArmour(std::span<Line> lines) {
    if (lines.size() > 1 && lines[0].text() == "-----BEGIN PGP SIGNED MESSAGE-----") {
        mark(lines.first(lines[1].raw.starts_with("Hash:") ? 2 : 1), BlockKind::Signature);
    }
}

/// Adds the lines of one sender, and tells whether they say anything besides courtesies.
bool addLetter(std::span<const Line> unmarked, DocumentBuilder& builder) {
    std::vector<Line> lines(unmarked.begin(), unmarked.end());
    markArmour(lines);
    markAttributions(lines);
    markGreeting(lines);
    markSignatures(lines);
    addLines(lines, builder);
    return std::ranges::any_of(lines, [](const Line& line) { return line.isOwn() && !Words(line.raw).empty(); });
}

void addThread(std::vector<Line> all, Purpose purpose, DocumentBuilder& builder) {
    if (purpose != Purpose::Reply) {
        unquoteForward(all);
    }
    for (std::span<Line> lines = all; !lines.empty();) {
        const EarlierMail earlier = findEarlierMail(lines).value_or(EarlierMail{lines.size(), lines.size()});
        const bool hasOwnWords = addLetter(lines.first(earlier.begin), builder);
        const bool isForward =
            purpose == Purpose::Forward || earlier.saysForwarded || (purpose == Purpose::NewMail && earlier.begin == 0);
        const std::size_t end = isForward && !hasOwnWords ? earlier.body : lines.size();
        const std::span<Line> quoted = lines.subspan(earlier.begin, end - earlier.begin);
        mark(quoted, BlockKind::Quotation);
        addLines(quoted, builder);
        lines = lines.subspan(end);
    }
}

} // namespace

void addBodyPart(const BodyPart& part, Purpose purpose, DocumentBuilder& builder) {
    if (!part.isHtml) {
        addThread(linesOf(part.text, findBlocks(part.text)), purpose, builder);
        return;
    }
    DocumentBuilder scratch;
    addHtml(part.text, scratch);
    const Document page = std::move(scratch).take();
    addThread(linesOf(page.text, page.blocks), purpose, builder);
}

} // namespace perigist::reader::mail
