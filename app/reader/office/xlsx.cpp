#include "core/file.h"
#include "office/number_format.h"
#include "office/ooxml.h"
#include "readers.h"
#include "text/decoding.h"
#include "text/unicode.h"

namespace perigist::reader {
namespace {

using namespace office;

/// The size of Excel's grid, which ends at XFD1048576.
constexpr std::size_t lastRow = std::size_t{1} << 20U;
constexpr std::size_t columnLetters = 3;
/// What a Table takes for a cell or a row, even an empty one.
constexpr std::size_t bytesPerPlace = sizeof(std::uint32_t);

/// Excel writes a control character, which XML cannot hold, as in "_x000D_", and so also the "_" of such a text.
std::string withoutEscapes(std::string_view text) {
    constexpr std::string_view start = "_x00";
    constexpr std::size_t length = 7;
    std::string plain;
    for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start)) {
        plain += text.substr(0, at);
        text.remove_prefix(at);
        char letter = 0;
        const char* digits = text.data() + start.size();
        const bool escape = text.size() >= length && text[length - 1] == '_' && isAsciiDigit(*digits) &&
                            std::from_chars(digits, digits + 2, letter, 16).ptr == digits + 2;
        if (!escape) {
            plain += '_';
        } else if (letter != '\r') {
            plain += letter < ' ' && letter != '\n' ? ' ' : letter;
        }
        text.remove_prefix(escape ? length : 1);
    }
    return plain += text;
}

std::string cellText(std::string_view written) {
    return toNfc(toValidUtf8(withoutOuterSpace(withoutEscapes(written))));
}

/// A shared or an inline string. Its phonetic runs are in "rPh", and so are left out.
std::string stringIn(Node item) {
    std::string text = textOf(child(item, "t"));
    for (const Node run : children(item, "r")) {
        text += textOf(child(run, "t"));
    }
    return cellText(text);
}

/// A is 1, and 0 means that the reference does not say.
std::size_t columnOf(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, columnLetters)) {
        column = isAsciiLetter(letter) ? (column * 26) + (toAsciiLower(letter) - 'a' + 1) : column;
    }
    return column;
}

/// By a cell's style number.
std::vector<NumberFormat> formatsIn(Node styles) {
    std::unordered_map<std::string_view, NumberFormat> custom;
    for (const Node format : children(child(styles, "numFmts"), "numFmt")) {
        custom.emplace(attribute(format, "numFmtId"), attribute(format, "formatCode"));
    }
    std::vector<NumberFormat> formats;
    for (const Node style : children(child(styles, "cellXfs"), "xf")) {
        const std::string_view id = attribute(style, "numFmtId");
        const auto found = custom.find(id);
        formats.push_back(found != custom.end() ? found->second : NumberFormat::builtIn(numberIn(id).value_or(0)));
    }
    return formats;
}

class Workbook {
public:
    explicit Workbook(Ooxml& file)
        : package_(&file.package), formats_(formatsIn(package_->optionalXml(file.links.firstOfType("styles")).root())) {
        const Xml strings = package_->optionalXml(file.links.firstOfType("sharedStrings"));
        for (const Node item : children(strings.root(), "si")) {
            strings_.push_back(stringIn(item));
        }
        if (isTrue(attribute(child(file.main.root(), "workbookPr"), "date1904"))) {
            system_ = DateSystem::From1904;
        }
    }

    /// Gaps are filled only up to a cell with a value, as producers also list cells that just have a colour.
    [[nodiscard]] Table readCells(Node sheetData) {
        Table table;
        std::size_t number = 0;
        for (const Node row : children(sheetData, "row")) {
            number = numberIn(attribute(row, "r")).value_or(number + 1);
            package_->require(number <= lastRow);
            addRow(row, number, table);
        }
        return table;
    }

private:
    void addRow(Node row, std::size_t number, Table& table) {
        std::size_t column = 0;
        std::size_t added = 0;
        for (const Node cell : children(row, "c")) {
            const std::size_t stated = columnOf(attribute(cell, "r"));
            column = stated > 0 ? stated : column + 1;
            const std::string value = valueOf(cell);
            if (value.empty()) {
                continue;
            }
            while (added == 0 && table.rows() + 1 < number) {
                count(0);
                table.endRow();
            }
            for (++added; added < column; ++added) {
                count(0);
                table.addCell({});
            }
            count(value.size());
            table.addCell(value);
        }
        if (added > 0) {
            table.endRow();
        }
    }

    /// Gaps and shared strings let a small file stand for a huge table.
    void count(std::size_t letters) {
        size_ += bytesPerPlace + letters;
        checkSize(size_);
    }

    [[nodiscard]] std::string valueOf(Node cell) const {
        const std::string_view type = attribute(cell, "t");
        if (const Node item = child(cell, "is")) {
            return stringIn(item);
        }
        const std::string written = textOf(child(cell, "v"));
        const std::string_view value = trimmed(written);
        if (value.empty()) {
            return {};
        }
        if (type == "s") {
            const std::size_t index = numberIn(value).value_or(strings_.size());
            package_->require(index < strings_.size());
            return strings_[index];
        }
        if (type == "b") {
            return isTrue(value) ? "TRUE" : "FALSE";
        }
        if (type == "d") { // ISO 8601, in which a time follows a "T".
            return cellText(value.substr(0, value.find('T', 1)));
        }
        const std::optional<double> number = type.empty() || type == "n" ? numberIn<double>(value) : std::nullopt;
        if (!number) {
            return cellText(value);
        }
        const std::size_t style = numberIn(attribute(cell, "s")).value_or(0);
        return (style < formats_.size() ? formats_[style] : NumberFormat()).show(*number, system_);
    }

    Package* package_;
    std::vector<NumberFormat> formats_;
    std::vector<std::string> strings_;
    DateSystem system_ = DateSystem::From1900;
    std::size_t size_ = 0; ///< Of all its tables.
};

} // namespace

void readXlsx(Input& input) {
    Ooxml file(input, "XLSX", "workbook");
    Workbook workbook(file);
    std::vector<Sheet> sheets;
    for (const Node sheet : children(child(file.main.root(), "sheets"), "sheet")) {
        // Old macro modules are listed without a part, and a chart's sheet has no cells.
        if (const std::string part = file.links.targetOf(sheet); !part.empty()) {
            const Xml xml = file.package.xml(part);
            if (const Node cells = child(xml.root(), "sheetData")) {
                sheets.push_back({std::string(attribute(sheet, "name")), workbook.readCells(cells)});
            }
        }
    }
    input.giveSheets(sheets, std::move(file.builder));
}

} // namespace perigist::reader
