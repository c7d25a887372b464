#include "dates/datelines.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

constexpr std::size_t searchedBytes = 3000;
/// A letter's date comes after two addresses at most.
constexpr int headLines = 16;
/// "Bulletin, October 2018" is a date only as a title, or right under one.
constexpr int titleLines = 3;
constexpr std::size_t mostMentions = 8;
constexpr std::size_t longestPlace = 5;

// Folded and without accents, with a space on each side.
constexpr std::string_view weekdays =
    " monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun lundi mardi mercredi jeudi "
    "vendredi samedi dimanche montag dienstag mittwoch donnerstag freitag samstag sonntag lunes martes miercoles "
    "jueves "
    "viernes sabado domingo lunedi martedi mercoledi giovedi venerdi sabato domenica ";
/// What may stand right before a date without changing what it is: "Paris, le", "Berlin, den", "Published on".
constexpr std::string_view links = " on the le den am el a il li ";
/// These label a date only when they stand alone, or with one of `kinds`: not in "due date" or "date of birth".
constexpr std::string_view dateWords = " date datum fecha data ";
constexpr std::string_view kinds =
    " of de du d del della di la report issue publication document invoice letter meeting release statement memo "
    "rapport emission facture reunion informe publicacion emision factura documento pubblicazione emissione fattura ";
constexpr std::string_view labels =
    " dated issued published posted sent written released publie emis envoye redige veroffentlicht erstellt gesendet "
    "ausgestellt stand berichtsdatum rechnungsdatum ausstellungsdatum publicado emitido enviado pubblicato emesso "
    "inviato ";
/// The small words in the names of places.
constexpr std::string_view particles = " a m am an auf bei der im ob de del di en la le les sur on upon the of ";
/// A label with one of these is about some other day.
constexpr std::string_view otherDays =
    " due deadline expires expiry until by from since next born birth valid effective start end delivery before after "
    "echeance naissance prochaine avant frist bis ab seit geboren nachster vencimiento nacimiento hasta desde scadenza "
    "nascita entro ";

/// Whether a line has a year, or two digits after a separator. Most lines have neither, and need no closer look.
bool mayHaveDate(std::string_view line) {
    int digits = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        digits = isAsciiDigit(line[at]) ? digits + 1 : 0;
        if (digits == 4 ||
            (digits == 2 && at >= 5 && std::string_view("-./").find(line[at - 2]) != std::string_view::npos &&
             (line[at - 5] == line[at - 2] || isAsciiLetter(line[at - 3])))) {
            return true;
        }
    }
    return false;
}

/// The words before a date, back to the last sentence or cell.
struct Lead {
    std::vector<std::string> words; ///< Folded, without the weekday and links at the end.
    char32_t mark = 0;              ///< The punctuation after the last of them.
    bool startsLine = false;
    bool isName = true; ///< Its words have capitals, and there is no colon among them.
};

Lead leadOf(std::string_view before) {
    Lead lead;
    std::size_t start = 0;
    for (const std::string_view stop : {". ", "|", "  ", "·"}) {
        std::size_t at = trimmed(before).rfind(stop);
        const bool afterInitial = stop == ". " && at != std::string_view::npos && at >= 2 && before[at - 2] == ' ';
        at = afterInitial ? std::string_view::npos : at;
        start = at == std::string_view::npos ? start : std::max(start, at + stop.size());
    }
    lead.startsLine = start == 0;
    before = trimmed(before).substr(start);
    const std::vector<Word> words = scanWords(before);
    for (const Word& word : words) {
        lead.words.push_back(stripAccents(foldWord(word.range.in(before))));
    }
    while (!lead.words.empty() && (isListed(lead.words.back(), weekdays) || isListed(lead.words.back(), links))) {
        lead.words.pop_back();
    }
    for (std::size_t index = 0; index < lead.words.size(); ++index) {
        const bool small = isAsciiLower(before[words[index].range.begin]);
        lead.isName = lead.isName && (!small || (index > 0 && isListed(lead.words[index], particles)));
    }
    lead.isName = lead.isName && !before.contains(':');
    if (!lead.words.empty()) {
        const std::size_t end = words[lead.words.size() - 1].range.end;
        lead.mark = characterAt(before, skipSpace(before, before.substr(end).starts_with(".,") ? end + 1 : end));
    }
    return lead;
}

bool isLabel(const Lead& lead) {
    const auto isDateWord = [](const std::string& word) { return isListed(word, dateWords); };
    if (lead.words.size() == 1 && isListed(lead.words[0], labels)) {
        return true;
    }
    if (lead.words.size() >= 3 && lead.words[0] == "fait" && lead.words[1] == "a") { // "Fait à Lyon, le"
        return true;
    }
    return std::ranges::any_of(lead.words, isDateWord) && std::ranges::all_of(lead.words, [&](const std::string& word) {
               return isDateWord(word) || isListed(word, kinds);
           });
}

/// A date on a line of its own belongs to a label on the line above.
std::string_view wordsBefore(std::string_view line, const WrittenDate& date, std::string_view lineAbove) {
    return date.begin == 0 && lineAbove.ends_with(':') ? lineAbove : line.substr(0, date.begin);
}

/// Whether a line is the rest of a hard-wrapped sentence. It may then start with anything, also with a date.
bool continuesSentence(std::string_view line, std::string_view above, int lineNumber) {
    constexpr std::size_t shortestWrapped = 40;
    if (above.size() < shortestWrapped || std::string_view(".:!?").find(above.back()) != std::string_view::npos) {
        return false;
    }
    const bool labelled = isAsciiUpper(line[0]) && line.contains(':');
    return !labelled && (lineNumber > titleLines || line.ends_with('.') || isAsciiLower(line[0]));
}

bool standsLikeDateline(std::string_view line, const WrittenDate& date, const Lead& lead, int lineNumber,
                        BlockKind kind) {
    const auto aboutOtherDay = [](const std::string& word) { return isListed(word, otherDays); };
    if (lineNumber > headLines || kind == BlockKind::Table || std::ranges::any_of(lead.words, aboutOtherDay)) {
        return false;
    }
    const std::string_view after = trimmed(line.substr(date.end));
    const auto letters = std::ranges::count_if(after, isAsciiLetter);
    const bool endsLine = after.size() <= 24 && letters <= (after.contains(':') ? 8 : 0); // Or a time.
    const bool setRight = lead.mark != U':' &&
                          (line.substr(0, date.begin).ends_with("   ") || line.substr(0, date.begin).ends_with('\t'));
    if (lead.words.empty() || setRight) {
        return endsLine && (lead.startsLine || setRight);
    }
    // "Lyon, le 3 mai 2021", "Bulletin - October 2018", or "OSLO, 3 May 2021 - The harbour..."
    const bool setOff = std::u32string_view(U",-–—(").find(lead.mark) != std::u32string_view::npos;
    const bool leadsStory = std::u32string_view(U"-–—(/").find(characterAt(after, 0)) != std::u32string_view::npos;
    const bool place = lead.mark == U',' && lead.words.size() <= longestPlace && date.date.isDay() && lead.isName;
    return (setOff && endsLine && !after.ends_with('.') && lineNumber <= titleLines &&
            (lead.isName || lead.mark != U',' || !date.date.isDay() || kind == BlockKind::Heading)) ||
           (place && (endsLine ? !after.ends_with('.') || lead.words.size() == 1 : leadsStory));
}

} // namespace

TextDates findTextDates(std::string_view text, std::span<const Block> blocks) {
    text = text.substr(0, characterStart(text, searchedBytes));
    TextDates found;
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    std::array<bool, 3> proven{};
    int lineNumber = 0;
    int labelled = 0;
    std::string_view line;
    for (const Block& block : blocks) {
        if (block.range.begin >= text.size()) {
            break;
        }
        for (const std::string_view raw : split(block.range.in(text), lineEnd)) {
            ++lineNumber;
            const std::string_view above = std::exchange(line, trimmed(raw));
            if (block.kind == BlockKind::Quotation || !mayHaveDate(line)) {
                continue;
            }
            const std::vector<WrittenDate> dates = findDates(line);
            for (const WrittenDate& date : dates) {
                proven.at(static_cast<std::size_t>(date.proves)) = true;
                const Lead lead = leadOf(wordsBefore(line, date, above));
                const bool inSentence =
                    raw.data() != &text[block.range.begin] && continuesSentence(line, above, lineNumber);
                if (isLabel(lead) && !(inSentence && lead.startsLine)) { // A label outranks a guess from the layout.
                    found.datelines.insert(found.datelines.begin() + labelled++, date);
                } else if (!inSentence && standsLikeDateline(line, date, lead, lineNumber, block.kind)) {
                    found.datelines.push_back(date);
                } else if (found.mentions.size() < mostMentions) {
                    found.mentions.push_back(date);
                }
            }
        }
    }
    if (proven[1] != proven[2]) {
        found.order = proven[1] ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    return found;
}

} // namespace perigist
