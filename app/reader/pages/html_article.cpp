#include "pages/html_article.h"

#include "core/strings.h"

namespace perigist::reader {
namespace {

/// Shorter passages are as likely labels as sentences.
constexpr std::size_t shortestProse = 50;
/// Prose counts for this much in each box that looks like clutter: a wrapper may be named "with-sidebar".
constexpr double clutterWeight = 0.2;
/// An <article> or <main> with less of the page's prose is a teaser, or one post of several.
constexpr double markedShare = 0.65;
/// A box with this much of the prose is the body of the article, even if nothing marks it.
constexpr double bulkShare = 0.85;
/// A box is a menu if so many links make up so much of its text.
constexpr std::size_t fewestMenuLinks = 3;
constexpr double menuLinkShare = 0.75;

constexpr std::string_view clutterRoles =
    " alertdialog banner complementary contentinfo dialog menu menubar navigation search toolbar ";
constexpr std::string_view clutterWords =
    " ad ads advert advertisement breadcrumb breadcrumbs comment commentlist comments consent cookie cookies cta "
    "disqus "
    "footer login menu modal nav navbar navfooter navheader navigation newsletter pager pagination popup promo "
    "recommended related share sharing sidebar signup skip social sponsored subscribe toolbar ";

struct Amount {
    double text = 0;
    double linked = 0;
    double prose = 0;
    std::size_t links = 0;
    bool hasHeadline = false;
};

/// What each box holds, with all in it but the boxes that are left out.
std::vector<Amount> amountsOf(const Outline& outline, const std::vector<bool>& leftOut) {
    std::vector<Amount> amounts(outline.boxes.size());
    for (const Passage& passage : outline.passages) {
        const std::size_t unlinked = passage.text.size() - passage.linkBytes;
        Amount& amount = amounts[passage.box];
        amount.text += static_cast<double>(passage.text.size());
        amount.linked += static_cast<double>(passage.linkBytes);
        amount.prose += unlinked >= std::max(shortestProse, passage.linkBytes) ? static_cast<double>(unlinked) : 0;
    }
    for (std::size_t box = amounts.size() - 1; box > 0; --box) {
        amounts[box].links += outline.boxes[box].links;
        amounts[box].hasHeadline |= tagOf(*outline.boxes[box].element) == GUMBO_TAG_H1;
        if (!leftOut[box]) {
            Amount& outer = amounts[outline.boxes[box].parent];
            outer.text += amounts[box].text;
            outer.linked += amounts[box].linked;
            outer.prose += amounts[box].prose;
            outer.links += amounts[box].links;
            outer.hasHeadline |= amounts[box].hasHeadline;
        }
    }
    return amounts;
}

/// "site-footer mainNav" gives site, footer, main and nav. A section's id is left out, as it repeats its heading.
std::vector<std::string> wordsOfNames(const GumboNode& element) {
    std::string names(attribute(element, "class"));
    if (tagOf(element) != GUMBO_TAG_SECTION && !names.starts_with("sect")) {
        names.append(" ").append(attribute(element, "id"));
    }
    std::vector<std::string> words;
    char last = ' ';
    for (const char byte : names) {
        if (isAsciiLetter(byte)) {
            if (!isAsciiLetter(last) || (isAsciiLower(last) && isAsciiUpper(byte))) {
                words.emplace_back();
            }
            words.back() += toAsciiLower(byte);
        }
        last = byte;
    }
    return words;
}

bool hasListed(const std::vector<std::string>& words, std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isListed(word, list); });
}

bool isNotes(const std::vector<std::string>& words) {
    return hasListed(words, " footnote footnotes ");
}

bool marksArticle(const GumboNode& element) {
    return isAnyOf(tagOf(element), {GUMBO_TAG_ARTICLE, GUMBO_TAG_MAIN}) ||
           isListed(attribute(element, "role"), " article main ");
}

bool looksLikeClutter(const GumboNode& element, const Amount& amount, bool inArticle) {
    const GumboTag tag = tagOf(element);
    if (isAnyOf(tag, {GUMBO_TAG_HTML, GUMBO_TAG_BODY, GUMBO_TAG_MAIN, GUMBO_TAG_TR, GUMBO_TAG_PRE}) || isHeading(tag)) {
        return false;
    }
    const std::vector<std::string> words = wordsOfNames(element);
    if (isNotes(words)) {
        return false;
    }
    // A header without links, or in the article, has the headline and the date.
    const bool isBanner =
        !inArticle && amount.links > 0 && (tag == GUMBO_TAG_HEADER || hasListed(words, " header masthead "));
    const bool isMenu = tag != GUMBO_TAG_P && amount.prose == 0 && amount.links >= fewestMenuLinks &&
                        amount.linked >= menuLinkShare * amount.text;
    return isBanner || isMenu || hasListed(words, clutterWords) || isListed(attribute(element, "role"), clutterRoles) ||
           attribute(element, "aria-hidden") == "true" ||
           isAnyOf(tag, {GUMBO_TAG_NAV, GUMBO_TAG_ASIDE, GUMBO_TAG_FOOTER, GUMBO_TAG_MENU, GUMBO_TAG_NOSCRIPT});
}

std::vector<bool> findClutter(const std::vector<Box>& boxes, const std::vector<Amount>& amounts) {
    std::vector<bool> clutter(boxes.size());
    std::vector<bool> inArticle(boxes.size());
    for (std::size_t box = 1; box < boxes.size(); ++box) {
        inArticle[box] = inArticle[boxes[box].parent] || marksArticle(*boxes[box].element);
        clutter[box] = looksLikeClutter(*boxes[box].element, amounts[box], inArticle[box]);
    }
    return clutter;
}

/// The box with the most text directly in it or one level down, which is surely part of the article.
std::size_t findCore(const Outline& outline, const std::vector<bool>& clutter) {
    const std::vector<Box>& boxes = outline.boxes;
    std::vector<double> weights(boxes.size(), 1);
    for (std::size_t box = 1; box < boxes.size(); ++box) {
        const std::size_t parent = boxes[box].parent;
        // <main> vouches for the wrappers around it.
        weights[box] = tagOf(*boxes[box].element) == GUMBO_TAG_MAIN ? 1 : weights[parent];
        weights[box] *= clutter[box] ? clutterWeight : 1;
    }
    std::vector<double> scores(boxes.size());
    for (const Passage& passage : outline.passages) {
        const double score = weights[passage.box] * static_cast<double>(passage.text.size() - passage.linkBytes);
        scores[passage.box] += score;
        scores[boxes[passage.box].parent] += clutter[passage.box] ? 0 : score;
    }
    return std::ranges::max_element(scores) - scores.begin();
}

/// Goes out from the core to the element that is marked as the article, or else as far as adds more text than links.
std::size_t findRoot(const std::vector<Box>& boxes, const std::vector<Amount>& amounts, std::size_t core) {
    const auto worth = [&](std::size_t box) { return amounts[box].text - 2 * amounts[box].linked; };
    std::size_t best = core;
    for (std::size_t box = core; box != 0; box = boxes[box].parent) {
        if (marksArticle(*boxes[box].element) && amounts[box].prose >= markedShare * amounts[0].prose) {
            return box;
        }
        // Text around it that has no links is more of the document, and not of a site.
        if (amounts[box].hasHeadline && amounts[box].prose > bulkShare * amounts[0].prose &&
            amounts[0].links >= amounts[box].links + fewestMenuLinks) {
            return box;
        }
        // Prose is never given up for the links beside it.
        best = worth(box) >= worth(best) || amounts[best].prose < markedShare * amounts[box].prose ? box : best;
    }
    return best;
}

/// Marks as clutter the panels with links that follow the body of the article, such as offers and teasers.
void markTrailers(const std::vector<Box>& boxes, const std::vector<Amount>& amounts, std::size_t core,
                  std::vector<bool>& clutter) {
    std::size_t body = core;
    while (body != 0 && amounts[body].prose <= bulkShare * amounts[0].prose) {
        body = boxes[body].parent;
    }
    // What is in the body or inside a later box has a parent that is not before the body.
    for (std::size_t box = body + 1; box < boxes.size(); ++box) {
        if (boxes[box].parent < body && tagOf(*boxes[box].element) == GUMBO_TAG_DIV && amounts[box].links > 0 &&
            amounts[box].text < (1 - bulkShare) * amounts[body].text && !isNotes(wordsOfNames(*boxes[box].element))) {
            clutter[box] = true;
        }
    }
}

} // namespace

std::vector<bool> findArticle(const Outline& outline) {
    const std::vector<Box>& boxes = outline.boxes;
    std::vector<bool> clutter = findClutter(boxes, amountsOf(outline, std::vector<bool>(boxes.size())));
    const std::size_t core = findCore(outline, clutter);
    for (std::size_t box = core; box != 0; box = boxes[box].parent) {
        clutter[box] = false;
    }
    const std::vector<Amount> amounts = amountsOf(outline, clutter);
    const std::size_t root = findRoot(boxes, amounts, core);
    markTrailers(boxes, amounts, core, clutter);
    std::vector<bool> kept(boxes.size());
    kept[root] = true;
    for (std::size_t box = root + 1; box < boxes.size(); ++box) {
        kept[box] = kept[boxes[box].parent] && !clutter[box];
    }
    if (std::ranges::none_of(outline.passages, [&](const Passage& passage) { return kept[passage.box]; })) {
        kept.assign(boxes.size(), true);
    }
    return kept;
}

} // namespace perigist::reader
