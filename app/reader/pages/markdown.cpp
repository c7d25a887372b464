#include "core/file.h"
#include "pages/front_matter.h"
#include "pages/html_tree.h"
#include "readers.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <md4c.h>

#include <exception>
#include <utility>

namespace perigist::reader {
namespace {

/// Turns md4c's events into blocks.
class MarkdownText {
public:
    explicit MarkdownText(DocumentBuilder& document) : document_(&document) {}

    void read(std::string_view markdown) {
        const MD_PARSER parser{
            .flags = MD_DIALECT_GITHUB,
            .enter_block = [](MD_BLOCKTYPE type, void*, void* self) { return relay(self, &MarkdownText::enter, type); },
            .leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return relay(self, &MarkdownText::leave, type); },
            .enter_span = [](MD_SPANTYPE type, void*,
                             void* self) { return relay(self, &MarkdownText::passSpan, type, 1); },
            .leave_span = [](MD_SPANTYPE type, void*,
                             void* self) { return relay(self, &MarkdownText::passSpan, type, -1); },
            .text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size,
                       void* self) { return relay(self, &MarkdownText::add, type, std::string_view(text, size)); }};
        const int status = md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status != 0) {
            throw Error(Fault::DamagedFile, {"Markdown"});
        }
    }

private:
    /// An exception must not pass through md4c, which would not free its memory.
    template <typename... Arguments>
    static int relay(void* self, void (MarkdownText::*event)(Arguments...), Arguments... arguments) {
        auto& reader = *static_cast<MarkdownText*>(self);
        try {
            (reader.*event)(arguments...);
            return 0;
        } catch (const std::exception&) {
            reader.failure_ = std::current_exception();
            return -1;
        }
    }

    void enter(MD_BLOCKTYPE type) {
        endBlock(BlockKind::Paragraph); // The items of a tight list have no paragraphs.
        quotations_ += type == MD_BLOCK_QUOTE ? 1 : 0;
        inHtml_ = type == MD_BLOCK_HTML;
    }

    void leave(MD_BLOCKTYPE type) {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            cells_.push_back(std::exchange(text_, {}));
        } else if (type == MD_BLOCK_TR) {
            document_->addRow(std::exchange(cells_, {}));
        } else if (type == MD_BLOCK_HTML) {
            addHtml(std::exchange(text_, {}), *document_);
        } else if (type == MD_BLOCK_CODE) {
            endBlock(BlockKind::Table); // So that no summary quotes it.
        } else {
            endBlock(type == MD_BLOCK_H ? BlockKind::Heading : BlockKind::Paragraph);
        }
        quotations_ -= type == MD_BLOCK_QUOTE ? 1 : 0;
        inHtml_ = false;
    }

    void passSpan(MD_SPANTYPE type, int step) { images_ += type == MD_SPAN_IMG ? step : 0; }

    void add(MD_TEXTTYPE type, std::string_view text) {
        if (images_ > 0) {
            return;
        }
        if (type == MD_TEXT_ENTITY) {
            text_ += decoded(text);
        } else if (type != MD_TEXT_HTML || inHtml_) {
            text_ += text;
        } else if (toAsciiLower(text).starts_with("<br")) {
            text_ += '\n';
        }
    }

    const std::string& decoded(std::string_view entity) {
        const auto [known, isNew] = entities_.try_emplace(std::string(entity));
        if (isNew) {
            known->second = textIn(HtmlTree("<p>" + known->first).root());
        }
        return known->second;
    }

    void endBlock(BlockKind kind) {
        if (!text_.empty()) {
            document_->addBlock(quotations_ > 0 ? BlockKind::Quotation : kind, std::exchange(text_, {}));
        }
    }

    DocumentBuilder* document_;
    std::string text_;
    std::vector<std::string> cells_;
    std::map<std::string, std::string> entities_;
    int quotations_ = 0;
    int images_ = 0;
    bool inHtml_ = false;
    std::exception_ptr failure_;
};

} // namespace

void readMarkdown(Input& input) {
    checkSize(input.bytes().size());
    const std::string text = decodeText(std::string(input.bytes()), input.options().encoding);
    DocumentBuilder document;
    MarkdownText(document).read(readFrontMatter(text, document));
    input.give(std::move(document));
}

} // namespace perigist::reader
