#include "mail/courtesies.h"

#include "mail/words.h"

#include <glib.h>

namespace perigist::reader::mail {
namespace {

constexpr std::string_view greetings =
    "|hi|hello|hey|greetings|good morning|good afternoon|good evening|good day|to whom it may concern"
    "|ladies and gentlemen|bonjour|bonsoir|salut|coucou|madame|monsieur|mesdames|messieurs|hallo|moin|servus|guten tag"
    "|guten morgen|guten abend|gruss gott|gruezi|hola|buenas|buenos dias|buen dia|buenas tardes|buenas noches"
    "|estimados|muy senores mios|muy senor mio|a quien corresponda|ciao|salve|buongiorno|buon giorno|buonasera|";
/// These greet only when someone follows: "Cher, mais bon" is about a price.
constexpr std::string_view salutations =
    "|dear|cher|chere|chers|cheres|liebe|lieber|liebes|sehr geehrte|sehr geehrter|sehr geehrtes|estimado|estimada"
    "|estimadas|querido|querida|queridos|caro|cara|cari|gentile|gentili|gent|egregio|egregi|egr|spettabile|spett|";
/// What may stand beside a name, or for one.
constexpr std::string_view addressees =
    "|all|there|again|everyone|everybody|folks|guys|team|customer|service|support|sir|sirs|madam|and|or|a|tous|toutes"
    "|et|tout|le|monde|madame|monsieur|client|equipe|zusammen|alle|und|todos|todas|y|senor|senora|senores|cliente"
    "|equipo|tutti|e|signore|signora|signori|de|di|van|von|";
constexpr std::string_view titles = "|mr|mrs|ms|dr|prof|mme|hr|fr|sr|sra|sres|sig|dott|ing|avv|gent|egr|spett|";

/// A sign-off has one of these words, and no others but those of the next list.
constexpr std::string_view signOffWords =
    "|regards|rgds|br|sincerely|faithfully|cheers|thanks|thank|thx|best|wishes|yours|cordially|respectfully|warmly"
    "|cordialement|cdlt|amicalement|amities|salutations|merci|bientot|journee|gruss|grusse|grussen|mfg|lg|vg|danke|dank"
    "|hochachtungsvoll|saludo|saludos|atentamente|cordialmente|gracias|abrazo|saluti|saluto|grazie|presto|ciao|";
constexpr std::string_view signOffFillers =
    "|kind|kindest|warm|warmest|with|many|very|much|so|you|and|again|in|advance|all|the|truly|a|lot|bien|tres|sinceres"
    "|meilleures|cordiales|distinguees|beaucoup|d|par|avance|et|bonne|mit|freundlichen|freundliche|freundlichem|viele"
    "|vielen|beste|besten|liebe|herzliche|herzlichen|schone|und|im|voraus|un|cordial|muy|muchas|y|de|antemano|reciba"
    "|le|saluda|cordiali|distinti|cari|caro|mille|tanti|e|anticipo|";
/// Whole sentences that close a formal letter.
constexpr std::string_view formalClosings = "|veuillez agreer|je vous prie d agreer|nous vous prions d agreer|";

constexpr std::string_view sentFrom = "|sent from|sent with|sent via|get outlook|envoye de|envoye depuis"
                                      "|envoye a partir de|gesendet von|gesendet mit|enviado desde|inviato da"
                                      "|inviato dal|obtener outlook|ottieni outlook|obtenir outlook|";
constexpr std::string_view devices = "|phone|iphone|ipad|smartphone|android|samsung|galaxy|blackberry|mobile|tablet"
                                     "|outlook|mail|telephone|portable|handy|movil|telefono|cellulare|";

/// Greetings, sign-offs and "Sent from" lines are short. Longer lines need no look at their words.
constexpr std::size_t longestCourtesy = 80;
/// After more lines than this, the mail goes on.
constexpr std::size_t longestSignature = 15;

struct WordCounts {
    std::size_t all = 0;
    std::size_t common = 0; ///< Those that are not written like a name, a number or an address.
};

WordCounts countWordCases(std::string_view text, std::string_view exceptions = {}) {
    WordCounts counts;
    for (const std::string_view word : split(text, ' ')) {
        std::size_t second = 0;
        const char32_t first = word.empty() ? 0 : readCharacter(word, second);
        // Words in capitals, and in scripts without any, say nothing by their case.
        const bool likeName = g_unichar_isupper(first) != 0 && g_unichar_isupper(characterAt(word, second)) == 0;
        const bool isCommon =
            g_unichar_isalpha(first) != 0 && !likeName && word.find_first_of("@/:0123456789") == std::string_view::npos;
        counts.all += word.empty() ? 0 : 1;
        counts.common += isCommon && (exceptions.empty() || !Words(word).is(exceptions)) ? 1 : 0;
    }
    return counts;
}

/// One word of a name may be all in lower case or in capitals.
bool couldBeName(std::string_view text) {
    return countWordCases(text, addressees).common <= 1;
}

/// Past the first punctuation mark or dash, where the full stop of "Mr." or of an initial is none.
std::size_t clauseEnd(std::string_view line) {
    constexpr std::string_view marks = ",:;!.-";
    const std::string_view head = line.substr(0, longestCourtesy + 1);
    for (std::size_t at = head.find_first_of(marks); at != std::string_view::npos;
         at = head.find_first_of(marks, at + 1)) {
        const std::size_t wordStart = line.rfind(' ', at) + 1;
        const std::string_view word = line.substr(wordStart, at - wordStart);
        const bool isInWord = at + 1 < line.size() && line[at + 1] != ' ';
        const bool isAbbreviation = line[at] == '.' && (isInWord || word.size() == 1 || Words(word).is(titles));
        if (!isAbbreviation && (line[at] != '-' || word.empty())) {
            return std::min(line.find_first_not_of(marks, at), line.size());
        }
    }
    return line.size();
}

bool isGreeting(std::string_view clause) {
    constexpr std::size_t mostAddresseeWords = 5;
    if (clause.size() > longestCourtesy) {
        return false;
    }
    const Words words(clause);
    const std::size_t greeting = words.leadingWords(greetings);
    const std::size_t lead = std::max(greeting, words.leadingWords(salutations));
    if (lead == 0 || words.size() > lead + mostAddresseeWords || (greeting == 0 && words.size() == lead)) {
        return false;
    }
    for (std::size_t word = 0; word < lead; ++word) {
        clause = withoutOuterSpace(clause.substr(std::min(clause.find(' '), clause.size())));
    }
    return couldBeName(clause);
}

bool isBareName(std::string_view text) {
    constexpr std::size_t mostNameWords = 3;
    const WordCounts counts = countWordCases(text.substr(0, longestCourtesy));
    return text.size() <= longestCourtesy && counts.all <= mostNameWords && counts.common == 0;
}

bool isSentence(const Line& line) {
    constexpr std::size_t mostWordsOfJobTitle = 6;
    const WordCounts counts = countWordCases(line.text());
    return line.endsSentence() ? counts.common > 0 && counts.common * 2 >= counts.all
                               : counts.common > mostWordsOfJobTitle;
}

bool isPostscript(const Line& line) {
    constexpr std::size_t longestMark = 8;
    const std::string_view text = line.text();
    return toAsciiLower(text[0]) == 'p' &&
           Words(text.substr(0, characterStart(text, std::min(longestMark, text.size()))))
               .startsWith("|ps|p s|pps|p p s|pd|p d|");
}

bool isDeviceNote(std::string_view line) {
    constexpr std::size_t mostWords = 10;
    const Words words(line);
    const bool saysSent = words.startsWith(sentFrom) || (words.startsWith("|von|") && words.endsWith("|gesendet|"));
    return saysSent && words.size() <= mostWords && words.has(devices);
}

/// Also with a name on the same line: "Thanks, Ann".
bool isSignOff(std::string_view line) {
    const auto isPhrase = [](const Words& words) {
        return words.areAllIn(signOffWords, signOffFillers) && words.has(signOffWords);
    };
    const std::size_t comma = line.rfind(',');
    return isPhrase(Words(line)) || (comma != std::string_view::npos && isBareName(line.substr(comma + 1)) &&
                                     isPhrase(Words(line.substr(0, comma))));
}

/// How many of the first lines are a sign-off.
std::size_t signOffLines(std::span<const Line> lines) {
    constexpr std::size_t longestClosing = 3;
    const std::string_view text = lines[0].text();
    if (text.size() <= longestCourtesy && isSignOff(text)) {
        return 1;
    }
    if (text.substr(0, longestCourtesy).find("agr") == std::string_view::npos ||
        !Words(text).startsWith(formalClosings)) {
        return 0;
    }
    std::size_t count = 1;
    while (count < std::min(longestClosing, lines.size()) && !lines[count].startsBlock &&
           !lines[count - 1].endsSentence()) {
        ++count;
    }
    return count;
}

/// How many of the first lines are a name and what follows it.
std::size_t contactLines(std::span<const Line> lines) {
    if (lines.empty() || !couldBeName(lines[0].text())) {
        return 0;
    }
    lines = lines.first(std::min(lines.size(), longestSignature));
    const auto ends = [](const Line& line) {
        return !line.isOwn() || line.text() == "--" || isPostscript(line) || isSentence(line);
    };
    return std::ranges::find_if(lines, ends) - lines.begin();
}

/// How many of the first lines are a signature under "-- ". Without its space that may be a mere rule.
std::size_t delimitedLines(std::span<const Line> lines) {
    const bool isCertain = lines[0].raw == "-- " || lines[0].text() == "-----BEGIN PGP SIGNATURE-----";
    if (!isCertain && lines[0].text() != "--") {
        return 0;
    }
    std::size_t count = 1;
    for (; count < lines.size() && !lines[count].isQuoted() && !isPostscript(lines[count]); ++count) {
        if (!isCertain && count > longestSignature) {
            return 0;
        }
    }
    return count;
}

/// Whether the next line only carries on a sentence that was wrapped.
bool isWrapped(const Line& line) {
    constexpr std::size_t narrowestPage = 55;
    return line.isOwn() && line.raw.size() >= narrowestPage && !line.endsSentence();
}

} // namespace

std::size_t greetingLength(std::string_view line) {
    constexpr int mostClauses = 3; // "Hello, Madam, Sir,"
    std::size_t length = 0;
    for (int clause = 0; clause < mostClauses; ++clause) {
        const std::size_t start = skipSpace(line, length);
        const std::size_t end = start + clauseEnd(line.substr(start));
        const std::string_view text = line.substr(start, end - start);
        const bool isName = end == line.size() && text.ends_with(',') && isBareName(text) && !isSignOff(text);
        if (!isName && !isGreeting(text)) {
            break;
        }
        length = end;
    }
    return length;
}

void markSignatures(std::span<Line> lines) {
    for (std::size_t index = 0; index < lines.size();) {
        const std::span<Line> rest = lines.subspan(index);
        const bool standsAlone = rest[0].isOwn() && (index == 0 || rest[0].startsBlock || !isWrapped(lines[index - 1]));
        std::size_t count = rest[0].isQuoted() ? 0 : delimitedLines(rest);
        if (count == 0 && standsAlone) {
            count = signOffLines(rest);
            if (count > 0) {
                count += contactLines(rest.subspan(count));
            } else if (rest[0].raw.size() <= longestCourtesy && isDeviceNote(rest[0].raw)) {
                count = 1;
            }
        }
        mark(rest.first(count), BlockKind::Signature);
        index += std::max<std::size_t>(count, 1);
    }
}

} // namespace perigist::reader::mail
