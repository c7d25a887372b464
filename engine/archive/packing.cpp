#include "archive/packing.h"

#include "core/bytes.h"
#include "core/file.h"
#include "core/strings.h"
#include "text/unicode.h"

#include <zstd.h>

#include <algorithm>

#include <cmath>
#include <new>

namespace perigist {
namespace {

/// Decoding and normalising can make a text longer than its file.
constexpr std::size_t largestText = 4 * largestDocument;
constexpr float byteSteps = 100;
constexpr float gradeSteps = 10'000;

std::size_t textSizeOf(std::string_view frame) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    return size > largestText ? 0 : size; // Also zstd's values for "unknown" and "error".
}

void writeRange(ByteWriter& bytes, TextRange range) {
    bytes.count(range.begin);
    bytes.count(range.end - range.begin);
}

TextRange readRange(ByteReader& bytes) {
    const auto begin = bytes.count<std::uint32_t>();
    return {begin, begin + bytes.count<std::uint32_t>()};
}

void writeShare(ByteWriter& bytes, float share, float steps) {
    bytes.count(static_cast<std::uint64_t>(std::lround(share * steps)));
}

float readShare(ByteReader& bytes, float steps) {
    return bytes.count<float>() / steps;
}

/// Most sentences have no cues, so a mask says which domains follow.
void writeCues(ByteWriter& bytes, const CueCounts& cues) {
    unsigned mask = 0;
    for (std::size_t domain = 0; domain < cues.found.size(); ++domain) {
        mask |= cues.found[domain] != 0 ? 1U << domain : 0;
    }
    bytes.count(mask | (unsigned{cues.stance} << cues.found.size()));
    for (std::size_t domain = 0; domain < cues.found.size(); ++domain) {
        if (cues.found[domain] != 0) {
            bytes.fixed(cues.found[domain]);
            bytes.fixed(cues.tenths[domain]);
        }
    }
}

CueCounts readCues(ByteReader& bytes) {
    CueCounts cues;
    const auto mask = bytes.count();
    cues.stance = static_cast<std::uint8_t>(mask >> cues.found.size());
    for (std::size_t domain = 0; domain < cues.found.size(); ++domain) {
        if ((mask >> domain & 1U) != 0) {
            cues.found[domain] = bytes.fixed<std::uint8_t>();
            cues.tenths[domain] = bytes.fixed<std::int8_t>();
        }
    }
    return cues;
}

void writeGrades(ByteWriter& bytes, const std::vector<Grade>& grades) {
    bytes.count(grades.size());
    for (const Grade& grade : grades) {
        bytes.text(grade.name);
        writeShare(bytes, grade.probability, gradeSteps);
    }
}

std::vector<Grade> readGrades(ByteReader& bytes) {
    std::vector<Grade> grades(bytes.length());
    for (Grade& grade : grades) {
        grade = {std::string(bytes.text()), readShare(bytes, gradeSteps)};
    }
    return grades;
}

} // namespace

std::size_t PackedContent::textSize() const {
    return textSizeOf(text);
}

std::string packText(std::string_view text) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::string frame(ZSTD_compressBound(text.size()), '\0');
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1); // Most damaged frames would read as another text.
    const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), text.data(), text.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return frame.substr(0, size);
}

std::string unpackText(std::string_view frame) {
    const std::size_t size = textSizeOf(frame);
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    std::string text(size, '\0');
    if (frame.empty() || ZSTD_decompressDCtx(context.get(), text.data(), size, frame.data(), frame.size()) != size) {
        throw Error(Fault::DamagedData);
    }
    return text;
}

PackedContent packContent(const Document& document) {
    ByteWriter outline;
    writeOutline(outline, document);
    return {document.title, packText(document.text), outline.take()};
}

Document unpackContent(const PackedContent& packed) {
    Document document{.title = packed.title, .text = unpackText(packed.text)};
    ByteReader outline(packed.outline);
    readOutline(outline, document);
    return document;
}

std::optional<Document> tryUnpackContent(const PackedContent& packed) {
    try {
        return unpackContent(packed);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string packSummary(const Summary& summary) {
    ByteWriter bytes;
    writeShare(bytes, summary.proseShare, byteSteps);
    bytes.fixed(summary.domain);
    bytes.count(summary.cuesFound);
    bytes.count(summary.sentenceCount);
    bytes.count(summary.keywords.size());
    for (const Keyword& keyword : summary.keywords) {
        bytes.text(keyword.text);
        bytes.numbers(keyword.terms);
    }
    bytes.count(summary.sentences.size());
    for (const RankedSentence& sentence : summary.sentences) {
        writeRange(bytes, sentence.range);
        bytes.count(sentence.position);
        bytes.count(sentence.words);
        bytes.fixed(sentence.hash);
        bytes.numbers(sentence.terms);

        writeCues(bytes, sentence.cues);
        writeShare(bytes, sentence.titleShare, byteSteps);
        writeShare(bytes, sentence.flaws, byteSteps);
        writeShare(bytes, sentence.weight, byteSteps);
        writeShare(bytes, sentence.remoteness, byteSteps);
    }
    return bytes.take();
}

Summary unpackSummary(std::string_view packed) {
    ByteReader bytes(packed);
    Summary summary{.proseShare = readShare(bytes, byteSteps),
                    .domain = bytes.fixed<CueDomain>(),
                    .cuesFound = bytes.count<std::uint32_t>(),
                    .sentenceCount = bytes.count<std::uint32_t>()};
    summary.keywords.resize(bytes.length());
    for (Keyword& keyword : summary.keywords) {
        keyword = {std::string(bytes.text()), bytes.numbers<TermKey>()};
        if (keyword.terms.empty()) {
            throw Error(Fault::DamagedData);
        }
    }
    summary.sentences.resize(bytes.length());
    for (RankedSentence& sentence : summary.sentences) {
        sentence = {.range = readRange(bytes),
                    .position = bytes.count<std::uint32_t>(),
                    .words = bytes.count<std::uint32_t>(),
                    .hash = bytes.fixed<Hash>(),
                    .terms = bytes.numbers<TermKey>(),

                    .cues = readCues(bytes),
                    .titleShare = readShare(bytes, byteSteps),
                    .flaws = readShare(bytes, byteSteps),
                    .weight = readShare(bytes, byteSteps),
                    .remoteness = readShare(bytes, byteSteps)};
    }
    return summary;
}

std::string packIntents(const StoredIntents& intents) {
    ByteWriter bytes;
    bytes.count(intents.judged ? 1 : 0);
    bytes.texts(intents.names);
    for (const std::vector<RankedSentence>& sentences : intents.carriers) {
        bytes.text(packSummary({.sentences = sentences}));
    }
    return bytes.take();
}

StoredIntents unpackIntents(std::string_view packed) {
    ByteReader bytes(packed);
    StoredIntents intents{bytes.count() != 0, bytes.texts()};
    intents.carriers.resize(intents.names.size());
    std::ranges::generate(intents.carriers, [&] { return unpackSummary(bytes.text()).sentences; });
    return intents;
}

std::string packRanges(std::span<const TextRange> ranges) {
    ByteWriter bytes;
    bytes.count(ranges.size());
    for (const TextRange range : ranges) {
        writeRange(bytes, range);
    }
    return bytes.take();
}

std::vector<TextRange> unpackRanges(std::string_view packed) {
    ByteReader bytes(packed);
    std::vector<TextRange> ranges(bytes.length());
    std::ranges::generate(ranges, [&] { return readRange(bytes); });
    return ranges;
}

std::string packClassification(const Classification& classification) {
    ByteWriter bytes;
    bytes.texts(classification.labels);
    writeGrades(bytes, classification.grades);
    return bytes.take();
}

Classification unpackClassification(std::string_view packed) {
    ByteReader bytes(packed);
    return {bytes.texts(), readGrades(bytes)};
}

std::string packVerdicts(std::span<const Verdict> verdicts) {
    ByteWriter bytes;
    for (const Verdict& verdict : verdicts) {
        bytes.text(verdict.name);
        bytes.fixed(verdict.fingerprint);
        bytes.texts(verdict.truth);
        writeGrades(bytes, verdict.grading.grades);
        bytes.count(verdict.grading.answerable ? 1 : 0);
        bytes.count(verdict.grading.severalLabels ? 1 : 0);
    }
    return bytes.take();
}

std::vector<Verdict> unpackVerdicts(std::string_view packed) {
    std::vector<Verdict> verdicts;
    for (ByteReader bytes(packed); !bytes.atEnd();) {
        verdicts.push_back({std::string(bytes.text()),
                            bytes.fixed<Hash>(),
                            bytes.texts(),
                            {readGrades(bytes), bytes.count() != 0, bytes.count() != 0}});
    }
    return verdicts;
}

std::string packNames(const std::vector<std::string>& names) {
    return joined(names, "\n");
}

std::vector<std::string> unpackNames(std::string_view packed) {
    if (packed.empty()) {
        return {};
    }
    const std::vector<std::string_view> names = split(packed, '\n');
    return {names.begin(), names.end()};
}

Hash fieldKey(const Field& field) {
    return hashBytes(foldWord(trimmed(field.value)), hashBytes(foldWord(trimmed(field.name))));
}

} // namespace perigist
