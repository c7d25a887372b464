#include "formats/plain_text.h"

#include "core/strings.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::size_t longestTitleLine = 140;
/// After more lines than this, "--" was a rule between two parts of a text.
constexpr std::size_t longestSignature = 12;

struct Line {
    TextRange range; ///< Without outer white space.
    BlockKind kind = BlockKind::Paragraph;
    bool afterBlank = false;
};

/// A tab, a bar or three spaces between two cells. Typists also put wide gaps after a sentence.
bool hasColumns(std::string_view line) {
    constexpr std::size_t longestListNumber = 3;
    unsigned char mayHave = 0;
    for (std::size_t at = longestListNumber + 1; at < line.size(); ++at) { // No early exit, so that it is vectorised.
        mayHave |=
            static_cast<unsigned char>(static_cast<int>(line[at] == '\t') | static_cast<int>(line[at] == '|') |
                                       (static_cast<int>(line[at] == ' ') & static_cast<int>(line[at - 1] == ' ') &
                                        static_cast<int>(line[at - 2] == ' ')));
    }
    if (mayHave == 0) {
        return false;
    }
    for (const std::string_view gap : {"   ", "\t", " | "}) {
        for (std::size_t at = line.find(gap); at != std::string_view::npos;) {
            if (at > longestListNumber && std::string_view(".!?:\"").find(line[at - 1]) == std::string_view::npos) {
                return true;
            }
            at = line.find(gap, line.find_first_not_of(" \t", at + 1));
        }
    }
    return false;
}

std::vector<Line> findLines(std::string_view text) {
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    std::vector<Line> lines;
    bool blank = true;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(lineEnd, at), text.size());
        const std::string_view line = withoutOuterSpace(text.substr(at, end - at));
        at = end + 1;
        if (line.empty()) {
            blank = true;
            continue;
        }
        BlockKind kind = BlockKind::Paragraph;
        if (line.starts_with('>')) {
            kind = BlockKind::Quotation;
        } else if (hasColumns(line)) {
            kind = BlockKind::Table;
        }
        const auto begin = static_cast<std::uint32_t>(line.data() - text.data());
        lines.push_back({{begin, static_cast<std::uint32_t>(begin + line.size())}, kind, blank});
        blank = false;
    }
    return lines;
}

/// One line with a wide gap is prose; it takes two to make a table.
void dismissLoneRows(std::vector<Line>& lines) {
    const auto isRow = [&](std::size_t index) { return index < lines.size() && lines[index].kind == BlockKind::Table; };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (isRow(index) && !isRow(index - 1) && !isRow(index + 1)) {
            lines[index].kind = BlockKind::Paragraph;
        }
    }
}

void markSignature(std::string_view text, std::vector<Line>& lines) {
    bool inSignature = false;
    for (std::size_t index = lines.size() - std::min(lines.size(), longestSignature); index < lines.size(); ++index) {
        inSignature = inSignature || (index > 0 && lines[index].range.in(text) == "--");
        if (inSignature) {
            lines[index].kind = BlockKind::Signature;
        }
    }
}

bool isTitleLine(std::string_view line) {
    const std::size_t last = characterStart(line, line.size() - 1);
    const bool endsLikeProse =
        std::u32string_view(U".,;:!。，").find(characterAt(line, last)) != std::u32string_view::npos;
    return !endsLikeProse && line.find_first_of("\r\n") == std::string_view::npos &&
           countCharacters(line) <= longestTitleLine;
}

} // namespace

std::vector<Block> findBlocks(std::string_view text) {
    std::vector<Line> lines = findLines(text);
    dismissLoneRows(lines);
    markSignature(text, lines);
    std::vector<Block> blocks;
    for (const Line& line : lines) {
        if (line.afterBlank || blocks.back().kind != line.kind) {
            blocks.push_back({line.range, line.kind});
        }
        blocks.back().range.end = line.range.end;
    }
    return blocks;
}

void layOutPlainText(Document& document) {
    document.blocks = findBlocks(document.text);
    if (document.blocks.size() < 2 || document.blocks[0].kind != BlockKind::Paragraph) {
        return;
    }
    const std::string_view first = document.blocks[0].range.in(document.text);
    if (isTitleLine(first) || first == document.title) {
        document.blocks[0].kind = BlockKind::Heading;
        if (document.title.empty()) {
            document.title = collapseSpace(first);
        }
    }
}

} // namespace perigist
