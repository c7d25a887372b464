// Prints the digest of a period from the usual sample, and then from all its summaries. A line has the number of
// summaries that were read, the sentences, and then each keyword, with tabs between.

#include "core/strings.h"
#include "workflows/explorer.h"

#include <print>

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** arguments) {
    using namespace perigist;
    const std::vector<std::string> words(arguments, arguments + count);
    if (words.size() != 4) {
        std::println(stderr, "usage: sampled_digest ARCHIVE FROM TO");
        return 2;
    }
    const Engine engine;
    Explorer explorer(engine, words[1]);
    const Filter filter{.period = Period::between(Date::fromIso(words[2]), Date::fromIso(words[3]))};
    for (const std::int64_t summaries : {sampledSummaries, explorer.count(filter)}) {
        const Digest digest = explorer.digest(filter, {.summaries = summaries});
        std::string sentences;
        for (const DigestSentence& sentence : digest.sentences) {
            sentences += sentence.quoted.text + ' ';
        }
        std::println("{}\t{}\t{}", digest.summariesRead, sentences, joined(digest.keywords, "\t"));
    }
    return 0;
}
