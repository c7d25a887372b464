#include "mail/quotations.h"

#include "mail/words.h"

#include <functional>

namespace perigist::reader::mail {
namespace {

constexpr std::string_view replyPrefixes = "|re|aw|antw|r|rif|";
constexpr std::string_view forwardPrefixes = "|fw|fwd|tr|wg|rv|i|";

constexpr std::string_view replyRules = "|original message|original appointment|reply message|message d origine"
                                        "|message original|ursprungliche nachricht|original nachricht"
                                        "|originalnachricht|mensaje original|messaggio originale|";
constexpr std::string_view forwardRules =
    "|forwarded message|forwarded by|begin forwarded message|message transfere|debut du message transfere"
    "|debut du message reexpedie|weitergeleitete nachricht|anfang der weitergeleiteten nachricht|mensaje reenviado"
    "|inicio del mensaje reenviado|messaggio inoltrato|inizio messaggio inoltrato|";

constexpr std::string_view senderLabels = "|from|de|von|da|";
constexpr std::string_view subjectLabels = "|subject|objet|sujet|betreff|asunto|oggetto|";
constexpr std::string_view otherLabels =
    "|sent|date|to|cc|bcc|reply to|importance|attachments|envoye|envoye le|a|pour|cci|repondre a|gesendet|datum|an"
    "|kopie|antwort an|enviado|enviado el|fecha|para|responder a|inviato|data|rispondi a|";

constexpr std::string_view attributionOpeners = "|on|at|in article|in message|le|am|el|il|";
constexpr std::string_view attributionVerbs = "|wrote|writes|a ecrit|schrieb|schreibt|escribio|ha scritto|";

/// A date, a name and an address. Longer lines are prose, and need no look at their words.
constexpr std::size_t longestIntroduction = 250;
/// A list of recipients may be wrapped over so many lines.
constexpr std::size_t longestHeader = 8;

enum class Label : std::uint8_t { None, Sender, Subject, Other };

/// The words before a colon that comes early.
Words leadOf(std::string_view line) {
    constexpr std::size_t longestLead = 20;
    const std::size_t colon = line.substr(0, longestLead).find(':');
    return Words(colon == std::string_view::npos ? std::string_view() : line.substr(0, colon));
}

Label labelOf(const Line& line) {
    const Words lead = leadOf(line.isQuoted() ? std::string_view() : line.text());
    if (lead.is(senderLabels)) {
        return Label::Sender;
    }
    if (lead.is(subjectLabels)) {
        return Label::Subject;
    }
    return lead.is(otherLabels) ? Label::Other : Label::None;
}

struct HeaderBlock {
    std::size_t size = 0; ///< In lines, to its last label.
    std::size_t labels = 0;
    bool hasSubject = false;
};

HeaderBlock headersAt(std::span<const Line> lines) {
    constexpr std::size_t mostLabels = 10;
    HeaderBlock block;
    for (std::size_t index = 0; index < lines.size() && index < block.size + longestHeader; ++index) {
        const Label label = labelOf(lines[index]);
        if (block.labels == mostLabels || (label == Label::None && (index == 0 || lines[index].startsBlock))) {
            break;
        }
        if (label != Label::None) {
            block = {index + 1, block.labels + 1, block.hasSubject || label == Label::Subject};
        }
    }
    return block;
}

/// "From:", "To:" and "Date:" could also be a journey, which has neither a subject nor a mail address.
bool startsHeaders(std::span<const Line> lines) {
    constexpr std::size_t fewestLabels = 3;
    if (labelOf(lines[0]) != Label::Sender) {
        return false;
    }
    const HeaderBlock block = headersAt(lines);
    return block.labels >= fewestLabels && (block.hasSubject || lines[0].raw.contains('@'));
}

bool isRule(std::string_view line, std::string_view phrases) {
    if (line.size() > longestIntroduction) {
        return false;
    }
    if (line.starts_with("--") || line.starts_with("__")) {
        return Words(line).startsWith(phrases);
    }
    return line.ends_with(':') && Words(line).is(phrases);
}

bool opensWithDate(std::string_view line) {
    return std::ranges::any_of(line, isAsciiDigit) && Words(line).startsWith(attributionOpeners);
}

bool isAttribution(std::string_view text) {
    const Words words(text);
    const bool hasDetails = text.find_first_of("@0123456789") != std::string_view::npos;
    return hasDetails ? words.has(attributionVerbs) : words.endsWith(attributionVerbs);
}

/// The number of lines of the attribution that the lines end in: 0, 1 or 2.
std::size_t attributionLines(std::span<const Line> lines) {
    const std::string_view last = lines.back().text();
    if (!lines.back().isOwn() || !last.ends_with(':') || last.size() > longestIntroduction) {
        return 0;
    }
    if (lines.size() > 1 && !lines.back().startsBlock && !opensWithDate(last)) {
        const Line& first = lines[lines.size() - 2];
        if (first.isOwn() && first.raw.size() <= longestIntroduction && !first.endsSentence() &&
            opensWithDate(first.raw) && isAttribution(std::string(first.raw) + ' ' + std::string(last))) {
            return 2;
        }
    }
    return isAttribution(last) ? 1 : 0;
}

/// With no quotation below it, only a date and an address tell an attribution from the sender's own words.
bool isWrittenByProgram(std::span<const Line> attribution) {
    return opensWithDate(attribution[0].raw) &&
           std::ranges::any_of(attribution, [](const Line& line) { return line.raw.contains('@'); });
}

std::string_view withoutQuotationMark(std::string_view line) {
    return withoutOuterSpace(line.substr(line.starts_with('>') ? 1 : 0));
}

} // namespace

Purpose purposeOf(std::string_view subject) {
    const Words prefix = leadOf(subject);
    if (prefix.endsWith(forwardPrefixes)) {
        return Purpose::Forward;
    }
    return prefix.endsWith(replyPrefixes) ? Purpose::Reply : Purpose::NewMail;
}

std::optional<EarlierMail> findEarlierMail(std::span<const Line> lines) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].isQuoted()) {
            continue;
        }
        const std::size_t next = index + 1;
        const bool forwarded = isRule(lines[index].text(), forwardRules);
        if (forwarded || isRule(lines[index].text(), replyRules)) {
            return EarlierMail{index, next + headersAt(lines.subspan(next)).size, forwarded};
        }
        if (startsHeaders(lines.subspan(index))) {
            const bool ruled = index > 0 && lines[index - 1].text().find_first_not_of("_-") == std::string_view::npos;
            return EarlierMail{index - (ruled ? 1 : 0), index + headersAt(lines.subspan(index)).size};
        }
        if (next < lines.size() && !lines[next].isQuoted()) {
            const std::size_t count = attributionLines(lines.first(next));
            if (count > 0 && isWrittenByProgram(lines.subspan(next - count, count))) {
                return EarlierMail{next - count, next};
            }
        }
    }
    return std::nullopt;
}

void markAttributions(std::span<Line> lines) {
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].isQuoted()) {
            const std::span<Line> above = lines.first(index);
            mark(above.last(attributionLines(above)), BlockKind::Quotation);
        }
    }
}

void unquoteForward(std::vector<Line>& lines) {
    auto start = std::ranges::find_if(lines, &Line::isQuoted);
    if (start != lines.begin() && isRule(std::prev(start)->text(), forwardRules)) {
        --start;
    }
    if (start == lines.end() || !isRule(withoutQuotationMark(start->text()), forwardRules) ||
        !std::all_of(std::next(start), lines.end(), std::mem_fn(&Line::isQuoted))) {
        return;
    }
    bool afterBlank = false;
    for (Line& line : std::span(start, lines.end())) {
        const std::string_view text = withoutQuotationMark(line.text());
        line = {text, text.starts_with('>') ? BlockKind::Quotation : BlockKind::Paragraph,
                line.startsBlock || afterBlank};
        afterBlank = text.empty();
    }
    std::erase_if(lines, [](const Line& line) { return line.raw.empty(); });
}

} // namespace perigist::reader::mail
