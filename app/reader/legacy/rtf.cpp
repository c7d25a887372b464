#include "legacy/rtf_format.h"
#include "legacy/rtf_tokenizer.h"
#include "legacy/signatures.h"
#include "legacy/story.h"
#include "readers.h"

#include <array>
#include <utility>

namespace perigist::reader {
namespace {

using Kind = RtfToken::Kind;
using enum RtfAction;

/// Word needs about ten levels, and converters from HTML one for each element.
constexpr std::size_t deepestGroup = 1000;

Error damaged() {
    return Error(Fault::DamagedFile, {"RTF"});
}

/// What holds up to a closing brace. A group starts with that of the one around it.
struct Group {
    RtfDestination destination = RtfDestination::Story;
    std::size_t story = 0;
    RtfFormat format;
};

class RtfInterpreter {
public:
    explicit RtfInterpreter(std::string_view bytes) : tokens_(bytes) {}

    /// The bytes must start with a group. What follows that is ignored.
    DocumentBuilder read() {
        do {
            follow(tokens_.next());
        } while (groups_.size() > 1);
        endStory();
        DocumentBuilder builder;
        stories_[0].writeTo(builder);
        builder.offerTitle(title_.take());
        for (const auto& [year, month, day] : {created_, revised_}) {
            // An unset time is written as the zero of some clock, 1970 at the latest.
            if (const std::optional<Date> date = Date::of(year, month, day); date && date->first > 0) {
                builder.offerDate(*date, DateOrigin::FileMetadata);
            }
        }
        return builder;
    }

private:
    void follow(const RtfToken& token) {
        const bool optional = std::exchange(optional_, false);
        switch (token.kind) {
        case Kind::End:
            throw damaged();
        case Kind::Open:
            return openGroup();
        case Kind::Close:
            return closeGroup();
        case Kind::Text:
            return addText(token.text);
        case Kind::Control:
            if (fallbackLeft_ > 0) {
                --fallbackLeft_;
            } else if (const RtfWord word = meaningOf(token.text); !redirect(word)) {
                return optional ? skipGroup() : obey(word, token.number.value_or(word.value));
            }
        }
    }

    Group& group() { return groups_.back(); }

    void openGroup() {
        if (groups_.size() > deepestGroup) {
            throw Error(Fault::NestedTooDeep, {std::to_string(deepestGroup)});
        }
        fallbackLeft_ = 0;
        groups_.push_back(group());
        if (std::exchange(skipsNextGroup_, false)) {
            skipGroup();
        }
    }

    void closeGroup() {
        fallbackLeft_ = 0;
        skipsNextGroup_ = false;
        if (group().story != groups_[groups_.size() - 2].story) {
            endStory();
            stories_[stories_.size() - 2].attach(std::move(stories_.back()));
            stories_.pop_back();
        }
        groups_.pop_back();
    }

    void skipGroup() {
        if (!tokens_.skipGroup()) {
            throw damaged();
        }
        closeGroup();
    }

    BlockKind paragraphKind() { return definitions_.paragraphKind(group().format); }

    void endStory() { stories_.back().end(paragraphKind()); }

    /// Whether the word is one that says what its group is.
    bool redirect(RtfWord word) {
        switch (word.action) {
        case Optional:
            optional_ = true;
            return true;
        case Skip:
            skipGroup();
            return true;
        case Enter:
            group().destination = static_cast<RtfDestination>(word.value);
            return true;
        case Aside:
            openAside();
            return true;
        case TwoVersions:
            skipsNextGroup_ = true; // The one without Unicode.
            return true;
        default:
            return word.action == UnicodeVersion;
        }
    }

    void openAside() {
        if (!group().format.isShown()) {
            skipGroup();
        } else if (group().story == groups_[groups_.size() - 2].story) {
            group().destination = RtfDestination::Story;
            group().format.paragraph = {};
            group().story = stories_.size();
            stories_.emplace_back();
        }
    }

    void obey(RtfWord word, int number) {
        switch (word.action) {
        case Character:
            return addCharacter(word.value);
        case Unicode:
            fallbackLeft_ = group().format.fallbackLength;
            return addCharacter(number);
        case EndParagraph:
            return textTarget() == &stories_.back().text() ? stories_.back().endParagraph(paragraphKind()) : void();
        case EndCell:
            return stories_.back().endCell();
        case EndRow:
            return stories_.back().endRow();
        case DatePart:
            if (group().destination == RtfDestination::Created || group().destination == RtfDestination::Revised) {
                (group().destination == RtfDestination::Created ? created_ : revised_)[word.value] = number;
            }
            return;
        default:
            return definitions_.apply(word.action, number, group().format);
        }
    }

    /// Null if text is dropped here.
    MixedText* textTarget() {
        if (group().destination == RtfDestination::Title) {
            return &title_;
        }
        return group().destination == RtfDestination::Story && group().format.isShown() ? &stories_.back().text()
                                                                                        : nullptr;
    }

    void addText(std::string_view bytes) {
        const std::size_t repeated = std::min(fallbackLeft_, bytes.size());
        fallbackLeft_ -= repeated;
        bytes.remove_prefix(repeated);
        if (group().destination == RtfDestination::Styles) {
            definitions_.addToStyleName(bytes, group().format);
        } else if (MixedText* target = textTarget(); target != nullptr && !bytes.empty()) {
            target->add(bytes, definitions_.codePage(group().format, target != &title_));
        }
    }

    /// Characters from U+8000 on are written as negative numbers.
    void addCharacter(int unit) {
        if (MixedText* target = textTarget()) {
            target->add(static_cast<char16_t>(unit));
        }
    }

    RtfTokenizer tokens_;
    std::vector<Group> groups_{1};  ///< The first stands for what is outside all braces.
    std::vector<Story> stories_{1}; ///< The body, and then the open footnotes and text boxes.
    std::size_t fallbackLeft_ = 0;
    bool optional_ = false;
    bool skipsNextGroup_ = false;

    RtfDefinitions definitions_;
    MixedText title_;
    std::array<int, 3> created_{};
    std::array<int, 3> revised_{};
};

} // namespace

void readRtf(Input& input) {
    if (!looksLikeRtf(input.bytes())) {
        throw damaged();
    }
    input.give(RtfInterpreter(withoutLeadIn(input.bytes())).read());
}

} // namespace perigist::reader
