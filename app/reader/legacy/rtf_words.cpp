#include "legacy/rtf_words.h"

#include "core/strings.h"
#include "legacy/mixed_text.h"

#include <unordered_map>

namespace perigist::reader {
namespace {

std::unordered_map<std::string_view, RtfWord> knownWords() {
    using enum RtfAction;
    std::unordered_map<std::string_view, RtfWord> words;
    const auto define = [&](std::string_view names, RtfAction action, auto... value) {
        for (const std::string_view name : split(names, ' ')) {
            words[name] = {action, static_cast<int>(value)...};
        }
    };
    define("*", Optional);
    define("header headerl headerr headerf footer footerl footerr footerf", Skip);
    define("ftnsep ftnsepc ftncn aftnsep aftnsepc aftncn annotation atnid atnauthor", Skip);
    define("colortbl listtable listoverridetable revtbl filetbl listtext pntext pn", Skip);
    define("pict object sp fldinst xe tc tcn", Skip);
    // These repeat pictures, shapes and the ends of rows for old programs.
    define("nonshppict shprslt nonesttables", Skip);
    define("info shpinst do nesttableprops", Enter, RtfDestination::Container);
    define("stylesheet", Enter, RtfDestination::Styles);
    define("fonttbl", Enter, RtfDestination::Container);
    define("title", Enter, RtfDestination::Title);
    define("creatim", Enter, RtfDestination::Created);
    define("revtim", Enter, RtfDestination::Revised);
    define("printim buptim", Skip);
    define("footnote shptxt dptxbxtext", Aside);
    define("upr", TwoVersions);
    define("ud", UnicodeVersion);

    define("line", Character, u'\n');
    define("tab", Character, u'\t');
    define("emspace enspace qmspace column", Character, u' ');
    define("~", Character, u'\u00A0');
    define("_", Character, u'-');
    define("endash", Character, u'–');
    define("emdash", Character, u'—');
    define("lquote", Character, u'‘');
    define("rquote", Character, u'’');
    define("ldblquote", Character, u'“');
    define("rdblquote", Character, u'”');
    define("bullet", Character, u'•');
    define("zwnj", Character, u'\u200C');
    define("zwj", Character, u'\u200D');
    define("u", Unicode);
    define("par sect page \n \r", EndParagraph);
    define("cell nestcell", EndCell);
    define("row nestrow", EndRow);

    define("uc", FallbackLength, 1);
    define("ansicpg", DocumentCodePage, CodePage::Western);
    define("mac", DocumentCodePage, CodePage::Mac);
    define("pc", DocumentCodePage, CodePage::OldPc);
    define("pca", DocumentCodePage, CodePage::OldPcLatin);
    define("deff", DefaultFont);
    define("f", Font);
    define("fcharset", FontCharset);
    define("cpg", FontCodePage, CodePage::Western);
    define("plain", PlainCharacters);
    define("v", Hidden, true);
    define("deleted", Deleted, true);
    define("pard", PlainParagraph);
    define("s", Style);
    define("outlinelevel", OutlineLevel);
    define("intbl itap", InTable, true);
    define("yr", DatePart, 0);
    define("mo", DatePart, 1);
    define("dy", DatePart, 2);
    return words;
}

} // namespace

RtfWord meaningOf(std::string_view controlWord) {
    static const auto words = knownWords();
    const auto found = words.find(controlWord);
    return found != words.end() ? found->second : RtfWord{};
}

} // namespace perigist::reader
