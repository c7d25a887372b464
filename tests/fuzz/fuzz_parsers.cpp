// The entry point for libFuzzer. PERIGIST_PARSER names the parser. An Error is a clean refusal; anything else that is
// thrown, and any broken promise, ends the run.

#include "archive/database.h"
#include "archive/packing.h"
#include "archive/search_query.h"
#include "dates/datelines.h"
#include "dictionary/dictionary_file.h"
#include "formats/plain_text.h"
#include "input.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "workflows/own_words.h"

#include <cstdlib>
#include <map>

namespace perigist {
namespace {

void need(bool promise) {
    if (!promise) {
        std::abort();
    }
}

const Engine& engine() {
    static const Engine shared;
    return shared;
}

std::string asText(std::string_view bytes) {
    return toNfc(toValidUtf8(bytes));
}

/// Takes a document through all that an import does with it.
void analyse(const Document& document) {
    need(isValidUtf8(document.text) && isValidUtf8(document.title));
    const AnalyzedText text = engine().analyze(document);
    std::size_t covered = 0;
    for (const Sentence& sentence : text.sentences) {
        need(covered <= sentence.range.begin && isValidUtf8(sentence.range.in(document.text)));
        covered = sentence.range.end;
    }
    static_cast<void>(engine().summarizer().summarize(text, {.budget = {.words = usualSummaryWords}}));
    static_cast<void>(engine().intentDetector().detect(text));
    static_cast<void>(engine().searchTokens(text));
    need(unpackContent(packContent(document)).text == document.text);
}

void fuzzRtf(std::string_view bytes) {
    reader::Job job{{}, [](const ReaderReply& reply) {
                        const Document document = replyFrom(toMessage(reply).substr(messageHeadBytes)).reading.document;
                        need(isValidUtf8(document.text));
                    }};
    reader::Input(job, "{\\rtf1" + std::string(bytes)).read(Format::Rtf);
}

void fuzzDates(std::string_view bytes) {
    Document document{.text = asText(bytes)};
    layOutPlainText(document);
    std::vector<WrittenDate> dates = findDates(document.text);
    std::ranges::copy(findTextDates(document.text, document.blocks).datelines, std::back_inserter(dates));
    if (const std::optional<WrittenDate> whole = readDate(document.text)) {
        dates.push_back(*whole);
    }
    for (const WrittenDate& written : dates) {
        need(Date::fromIso(written.date.iso()) == written.date && written.end <= document.text.size());
    }
}

void fuzzSentences(std::string_view bytes) {
    Document document{.text = asText(bytes)};
    layOutPlainText(document);
    analyse(document);
}

void fuzzDictionaries(std::string_view bytes) {
    // Putting the entries to use takes a new engine, and so a hundred times as long. Italian has the least to load.
    constexpr std::size_t parsedPerUsed = 16;
    static_cast<void>(parseDictionary("fuzz", asText(bytes)));
    if (hashBytes(bytes) % parsedPerUsed != 0) {
        return;
    }
    const std::string name(dictionaryNames.at(bytes.size() % dictionaryNames.size()));
    static_cast<void>(
        previewWords(engine(), {Language::Italian, name}, asText(bytes), "Very good, money back. So nice!"));
}

void fuzzQueries(std::string_view bytes) {
    static Database database(std::filesystem::temp_directory_path() / "perigist-fuzz.sqlite",
                             Database::IfMissing::Create);
    const std::string query = asText(bytes);
    const std::string expression = toMatchExpression(query, knownLanguages);
    static_cast<void>(findHits(query, query, Language::English));
    try {
        static_cast<void>(database.number("SELECT rowid FROM search WHERE search MATCH ?", {expression}));
    } catch (const Error&) {
        need(false); // FTS5 must take whatever we let through.
    }
}

void fuzzMessages(std::string_view bytes) {
    if (bytes.size() % 2 == 0) {
        static_cast<void>(requestFrom(bytes));
    }
    const Reading reading = replyFrom(bytes).reading;
    static_cast<void>(reading.refusal ? reading.refusal->message() : "");
    analyse(reading.document);
}

} // namespace
} // namespace perigist

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace perigist;
    static const auto parse = [] {
        const std::map<std::string, void (*)(std::string_view)> parsers{{"rtf", fuzzRtf},
                                                                        {"dates", fuzzDates},
                                                                        {"sentences", fuzzSentences},
                                                                        {"dictionaries", fuzzDictionaries},
                                                                        {"queries", fuzzQueries},
                                                                        {"messages", fuzzMessages}};
        const char* name = secure_getenv("PERIGIST_PARSER");
        return parsers.at(name == nullptr ? "sentences" : name);
    }();
    try {
        parse({reinterpret_cast<const char*>(data), size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
