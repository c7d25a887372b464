#include "legacy/word_text.h"

#include "core/strings.h"
#include "style_names.h"

#include <algorithm>
#include <charconv>
#include <mutex>

// Last, because it defines macros with common names.
#include <wv.h>

namespace perigist::reader {
namespace {

/// The control characters that give Word's text its structure.
enum Mark : std::uint8_t {
    CellEnd = 0x07,
    Tab = 0x09,
    LineBreak = 0x0B,
    PageBreak = 0x0C,
    ParagraphEnd = 0x0D,
    ColumnBreak = 0x0E,
    FieldBegin = 0x13,
    FieldResult = 0x14,
    FieldEnd = 0x15,
    HardHyphen = 0x1E,
};

/// Built-in styles have the same number in every language: 1 to 9 are the headings.
constexpr unsigned lastHeadingStyle = 9;
constexpr unsigned titleStyle = 62;
/// A style is seldom more than three steps from its root, but a damaged file may have a loop.
constexpr int longestStyleChain = 10;
/// The file's character set, if Word for the Macintosh wrote it.
constexpr unsigned macCharacters = 256;

BlockKind kindOf(const PAP& paragraph, const STSH& styles) {
    if (paragraph.fInTable != 0) {
        return BlockKind::Table;
    }
    unsigned index = paragraph.istd;
    for (int step = 0; step < longestStyleChain && styles.std != nullptr && index < styles.Stshi.cstd; ++step) {
        const STD& style = styles.std[index];
        if (style.xstzName == nullptr) {
            break;
        }
        if ((style.sti >= 1 && style.sti <= lastHeadingStyle) || style.sti == titleStyle) {
            return BlockKind::Heading;
        }
        if (const std::optional<BlockKind> kind = kindOfStyleName(style.xstzName)) {
            return *kind;
        }
        index = style.istdBase;
    }
    return BlockKind::Paragraph;
}

/// Of text with one byte to a unit. Word 97 uses that for Western text only.
CodePage codePageOf(const CHP& format, wvParseStruct& file) {
    if (wvQuerySupported(&file.fib, nullptr) == WORD8) {
        return CodePage::Western;
    }
    if (file.fib.chse == macCharacters) {
        return CodePage::Mac;
    }
    // Localised versions of Windows 3 call their own fonts Western, so then the language decides.
    if (file.fonts.ffn != nullptr && format.ftc < file.fonts.nostrings) {
        if (const auto page = codePageOfCharset(file.fonts.ffn[format.ftc].chs); page && page != CodePage::Western) {
            return *page;
        }
    }
    const std::string_view name = wvLIDToCodePageConverter(file.fib.lid);
    auto number = static_cast<std::uint16_t>(CodePage::Western);
    std::from_chars(std::ranges::find_if(name, isAsciiDigit), name.end(), number);
    return CodePage{number};
}

/// All text is in one sequence: body, footnotes, running headers, macros, comments, endnotes, text boxes, and the text
/// boxes of headers.
bool isContent(std::int64_t position, const FIB& sizes) {
    const std::int64_t headers = std::int64_t{sizes.ccpText} + sizes.ccpFtn;
    const std::int64_t endnotes = headers + sizes.ccpHdr + sizes.ccpMcr + sizes.ccpAtn;
    return position < headers || (position >= endnotes && position < endnotes + sizes.ccpEdn + sizes.ccpTxbx);
}

/// Takes what wv reports as it goes through a file.
class WordListener {
public:
    explicit WordListener(wvParseStruct& file) : file_(&file) {
        file.userData = this;
        wvSetDocumentHandler(&file, [](wvParseStruct* /*file*/, wvTag /*tag*/) { return 0; });
        wvSetElementHandler(&file, [](wvParseStruct* from, wvTag tag, void* format, int /*changed*/) {
            of(from).begin(tag, format);
            return 0;
        });
        wvSetCharHandler(&file, [](wvParseStruct* from, U16 unit, U8 isByte, U16 /*language*/) {
            of(from).add(unit, isByte != 0);
            return 0;
        });
        // Of the special characters, only the marks matter. The others stand for pictures, note numbers and symbols.
        wvSetSpecialCharHandler(&file, [](wvParseStruct* from, U16 unit, CHP* /*format*/) {
            if (unit == CellEnd || unit == ParagraphEnd || (unit >= FieldBegin && unit <= FieldEnd)) {
                of(from).add(unit, true);
            }
            return 0;
        });
    }

    Story take() {
        story_.end(kind_);
        return std::move(story_);
    }

private:
    static WordListener& of(wvParseStruct* file) { return *static_cast<WordListener*>(file->userData); }

    void begin(wvTag tag, const void* format) {
        if (tag == PARABEGIN) {
            const PAP& paragraph = *static_cast<const PAP*>(format);
            kind_ = kindOf(paragraph, file_->stsh);
            endsRow_ = paragraph.fTtp != 0;
        } else if (tag == CHARPROPBEGIN) {
            const CHP& characters = *static_cast<const CHP*>(format);
            shown_ = characters.fRMarkDel == 0 && characters.fVanish == 0;
            page_ = codePageOf(characters, *file_);
        }
    }

    void add(char16_t unit, bool isByte) {
        if (!isContent(file_->currentcp, file_->fib)) {
            return;
        }
        if (unit >= FieldBegin && unit <= FieldEnd) {
            followField(unit);
        } else if (unit == CellEnd) {
            endsRow_ ? story_.endRow() : story_.endCell();
        } else if (!shown_ || instructionDepth_ > 0) {
            return;
        } else if (unit < u' ') {
            addControl(unit);
        } else if (isByte && unit <= UCHAR_MAX) {
            const char byte = static_cast<char>(unit);
            story_.text().add({&byte, 1}, page_);
        } else {
            story_.text().add(unit);
        }
    }

    void addControl(char16_t unit) {
        if (unit == ParagraphEnd || unit == PageBreak) {
            story_.endParagraph(kind_);
        } else if (unit == LineBreak || unit == ColumnBreak) {
            story_.text().add(u'\n');
        } else if (unit == Tab || unit == HardHyphen) {
            story_.text().add(unit == Tab ? u'\t' : u'-');
        }
    }

    /// A field is an instruction and perhaps a result, and either may hold other fields.
    void followField(char16_t mark) {
        if (mark == FieldBegin) {
            ++instructionDepth_;
        } else if (instructionDepth_ == 1 || (instructionDepth_ > 1 && mark == FieldEnd)) {
            --instructionDepth_;
        }
    }

    wvParseStruct* file_;
    Story story_;
    BlockKind kind_ = BlockKind::Paragraph;
    CodePage page_ = CodePage::Western;
    bool endsRow_ = false;
    bool shown_ = true;
    int instructionDepth_ = 0; ///< The open fields, from the outermost one whose instruction is being read.
};

} // namespace

std::optional<Story> readWordText(const CompoundFile& file) {
    static std::once_flag started;
    std::call_once(started, wvInit);
    wvParseStruct parser{};
    const std::unique_ptr<wvParseStruct, decltype(&wvOLEFree)> closer(&parser, wvOLEFree);
    if (wvInitParser_gsf(&parser, file.source()) != 0) {
        return std::nullopt;
    }
    WordListener listener(parser);
    return wvText(&parser) == 0 ? std::optional(listener.take()) : std::nullopt;
}

} // namespace perigist::reader
