#include "workflows/digest.h"

#include "archive/classifier_store.h"
#include "archive/review_store.h"
#include "core/class_name.h"
#include "workflows/class_terms.h"
#include "workflows/digest_layout.h"

#include <algorithm>

namespace perigist {
namespace {

/// The rest of the archive only says what is usual, which takes fewer.
constexpr double sampledOthers = 1500;
/// With fewer like documents at other times, the whole archive is the better guide to what is usual.
constexpr std::int64_t fewestAtOtherTimes = 50;

/// A large archive makes any difference significant, so it must also be large.
std::vector<Shift> standoutsAmong(std::vector<Shift> shifts) {
    constexpr std::size_t most = 3;
    constexpr double leastRatio = 1.4;
    constexpr double leastGain = 0.02;
    std::erase_if(shifts, [](const Shift& one) {
        return one.name.empty() || one.now.share() < leastRatio * one.before.share() ||
               one.now.share() < one.before.share() + leastGain || !one.isSignificant();
    });
    std::ranges::stable_sort(shifts, std::greater(), &Shift::significance);
    std::vector<Shift> standouts;
    for (const Shift& shift : shifts) {
        const auto related = [&](const Shift& one) {
            return isWithinClass(one.name, shift.name) || isWithinClass(shift.name, one.name);
        };
        if (standouts.size() < most && std::ranges::none_of(standouts, related)) {
            standouts.push_back(shift);
        }
    }
    return standouts;
}

} // namespace

SummarySample sampleOf(const Selection& selection, std::int64_t documents, std::int64_t summaries) {
    return selection.sample(1 / std::max(Proportion{documents, summaries}.share(), 1.0), Selection::Part::Matching);
}

Digest makeDigest(const Engine& engine, Database& database, const Filter& filter, const DigestOptions& options) {
    const Profiles profiles = readProfiles(database);
    const Selection selection(database, profiles, filter);
    const auto [tally, otherTimes, undated, overlapping] = selection.census();
    Digest digest{.counts = breakDown(tally, profiles, engine.versions(ClassifierStore(database).version())),
                  .undated = undated,
                  .overlapping = overlapping,
                  .domain = options.domain.value_or(CueDomain::General),
                  .options = options};
    if (digest.counts.documents == 0) {
        return digest;
    }

    const BreakdownShifts shifts = shiftsBetween(tally, otherTimes, profiles);
    digest.standouts = {standoutsAmong(shifts.classes), standoutsAmong(shifts.intents)};

    Filter quotable = filter;
    quotable.review = options.approvedOnly ? filter.review.value_or(ReviewState::Approved) : filter.review;
    if (options.approvedOnly && quotable.review != ReviewState::Approved) {
        return digest;
    }
    const Selection quoted = quotable == filter ? selection : Selection(database, profiles, quotable);
    const std::int64_t quotedCount = options.approvedOnly ? totalOf(quoted.tally()) : digest.counts.documents;
    const SummarySample sample = sampleOf(quoted, quotedCount, options.summaries);
    digest.summariesRead = std::ssize(sample.summaries);
    digest.sampled = quotedCount > options.summaries;
    if (sample.summaries.empty()) {
        return digest;
    }
    const bool againstOtherTimes = totalOf(otherTimes) >= fewestAtOtherTimes;
    const std::int64_t others = againstOtherTimes ? totalOf(otherTimes) : countAll(database) - digest.counts.documents;
    const SummarySample rest =
        others == 0 ? SummarySample()
                    : selection.sample(sampledOthers / static_cast<double>(others),
                                       againstOtherTimes ? Selection::Part::OtherTimes : Selection::Part::Rest);

    const auto [here, elsewhere] = materialOf(sample.summaries, rest.summaries, ReviewStore(database).boilerplate());
    const bool ofClasses = options.keywordSource == DigestOptions::KeywordSource::Classes;
    const std::vector<Theme> themes = ofClasses ? classTermsIn(engine, database, tally, profiles, sample.summaries)
                                                : findThemes(here, elsewhere, guidingThemeCount);
    for (const Theme& theme : std::span(themes).first(std::min(themes.size(), shownKeywordCount))) {
        digest.keywords.push_back(theme.keyword.text);
    }
    // Where nothing is left out, themes are only the commonest words, which weigh enough already.
    const DigestChoice choice =
        chooseDigest(here, elsewhere, others > 0 || ofClasses ? std::span(themes) : std::span<const Theme>(),
                     {options.budget, options.domain});
    digest.domain = choice.domain;
    digest.cuesFound = choice.cuesFound;
    digest.sentences = layOutDigest(database, choice.picks, sample.keys, digest, filter);
    for (DigestSentence& sentence : digest.sentences) {
        sentence.echoCount =
            std::ssize(sentence.echoes) * (digest.sampled ? quotedCount : digest.summariesRead) / digest.summariesRead;
    }
    return digest;
}

} // namespace perigist
