#include "grammar/typed_options.h"

#include "core/class_name.h"
#include "dates/written_date.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "workflows/explorer.h"
#include "workflows/sample.h"

#include <algorithm>

namespace perigist::cli {
namespace {

std::optional<Date> dateOf(const std::optional<std::string>& typed) {
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<WrittenDate> written = readDate(toValidUtf8(*typed));
    if (!written || written->monthFirst) {
        throw Error(Fault::BadDate, {*typed});
    }
    return written->date;
}

std::string classNameOf(const std::string& typed) {
    return tidyClassName(toNfc(toValidUtf8(typed)));
}

template <typename Enum>
std::optional<Enum> valueNamed(std::span<const std::string_view> names, const std::string& typed) {
    const auto found = std::ranges::find(names, typed);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::string intentNameOf(const std::string& typed) {
    return toAsciiLower(collapseSpace(toNfc(toValidUtf8(typed))));
}

void settleFilter(const TypedOptions& typed, Filter& filter) {
    if (typed.from || typed.to) {
        filter.period = Period::between(dateOf(typed.from), dateOf(typed.to));
    }
    std::ranges::transform(filter.classes, filter.classes.begin(), classNameOf);
    std::ranges::transform(filter.intents, filter.intents.begin(), intentNameOf);
    filter.review = valueNamed<ReviewState>(reviewStateNames, typed.review);
    filter.query = trimmed(filter.query);
    filter.language = toAsciiLower(filter.language);
    filter.folder = filter.folder.empty() ? "" : canonicalPath(filter.folder);
    for (const std::string& given : typed.fields) {
        const std::string field = toValidUtf8(given);
        filter.fields.push_back({field.substr(0, field.find('=')), field.substr(field.find('=') + 1)});
    }
    // An id may be a path, and the archive knows those in full.
    std::ranges::transform(std::vector(filter.ids), std::back_inserter(filter.ids), canonicalPath);
}

void settleReading(const TypedOptions& typed, SourceChanges& changes) {
    for (const DateOrder order : {DateOrder::Unknown, DateOrder::DayFirst, DateOrder::MonthFirst}) {
        changes.dateOrder = typed.dateOrder == nameOf(order) ? order : changes.dateOrder;
    }
    if (!typed.skip.empty()) {
        std::erase(changes.skip.emplace(typed.skip), "");
    }
}

void settleLength(const TypedOptions& typed, Invocation& invocation) {
    Budget& budget = invocation.summary.budget;
    budget.threshold = typed.threshold.value_or(0);
    if (typed.sentences) {
        budget.sentences = *typed.sentences;
    }
    if (typed.percent) {
        invocation.summary.share = *typed.percent / 100.0;
    }
    invocation.summary.focus = toValidUtf8(invocation.summary.focus);
    if (typed.words) {
        budget.words = *typed.words;
    } else if (!typed.threshold && !typed.sentences && !typed.percent) {
        budget.words = invocation.command == Command::Summarize ? usualSummaryWords : usualDigestWords;
    }
    if (typed.cues) {
        invocation.summary.domain = cueDomainNamed(*typed.cues);
    }
}

void settleDigest(const TypedOptions& typed, Invocation& invocation) {
    DigestOptions& options = invocation.digest;
    options.budget = invocation.summary.budget;
    options.domain = invocation.summary.domain;
    options.order = typed.order == "date" ? DigestOptions::Order::ByDate : options.order;
    options.keywordSource =
        typed.keywordSource == "classes" ? DigestOptions::KeywordSource::Classes : options.keywordSource;
    invocation.step = valueNamed<Timeline::Step>(stepNames, typed.step);
    if (typed.against == "previous" || typed.against == "year-before") {
        invocation.baseline = {typed.against == "previous" ? Baseline::Kind::Previous : Baseline::Kind::YearBefore};
    } else if (typed.against || typed.againstFrom || typed.againstTo) {
        invocation.baseline = {Baseline::Kind::Other,
                               Period::between(dateOf(typed.against ? typed.against : typed.againstFrom),
                                               dateOf(typed.against ? typed.against : typed.againstTo))};
    }
}

void settleReview(const TypedOptions& typed, Invocation& invocation) {
    ReviewRequest& request = invocation.review;
    if (typed.words || typed.sentences) {
        request.change.length = invocation.summary.budget;
    }
    Decision& decision = request.change.decision;
    decision.note = toValidUtf8(decision.note);
    decision.reviewer = toValidUtf8(decision.reviewer);
    for (std::vector<std::string>* sentences : {&request.marked, &request.unmarked}) {
        std::ranges::transform(*sentences, sentences->begin(),
                               [](const std::string& one) { return toNfc(toValidUtf8(one)); });
    }
}

void settleCorrection(const TypedOptions& typed, Correction& correction) {
    correction.restoreDate = typed.date == "auto";
    correction.date = correction.restoreDate ? std::nullopt : dateOf(typed.date);
    if (!typed.labels.empty()) {
        std::ranges::transform(typed.labels, std::back_inserter(correction.labels.emplace()), classNameOf);
        std::erase(*correction.labels, "");
    }
}

void settleIntents(const TypedOptions& typed, Invocation& invocation) {
    invocation.explains = typed.explain;
    invocation.intentMethod = valueNamed<IntentMethod>(intentMethodNames, typed.intentMethod);
    invocation.detectors.kernel = valueNamed<Kernel>(kernelNames, typed.kernel).value_or(Kernel::Polynomial);
    WordsRequest& words = invocation.words;
    words.dictionary.language = languageOf(typed.wordsLanguage);
    words.section = intentNameOf(words.section);
    for (std::vector<std::string>* entries : {&words.added, &words.removed}) {
        std::ranges::transform(*entries, entries->begin(),
                               [](const std::string& one) { return toNfc(toValidUtf8(one)); });
    }
    if (!typed.intents.empty()) {
        std::vector<std::string>& intents = invocation.correction.intents.emplace();
        for (const std::string& name : typed.intents) {
            if (const std::string intent = intentNameOf(name);
                !intent.empty() && intent != "none" && !std::ranges::contains(intents, intent)) {
                intents.push_back(intent);
            }
        }
    }
}

void settleClasses(const TypedOptions& typed, Invocation& invocation) {
    ClassifyOptions& options = invocation.classifying;
    options.gradeCount = typed.top.value_or(usualGradeCount);
    options.explained = typed.explain ? typed.top.value_or(2) : 0;
    invocation.showsGrades = typed.top || typed.explain;
    TrainRequest& training = invocation.training;
    std::ranges::transform(training.onlyClasses, training.onlyClasses.begin(), classNameOf);
    if (training.changes.garbageClass) {
        training.changes.garbageClass = classNameOf(*training.changes.garbageClass);
    }
    if (std::optional<ClassChange>& change = invocation.classes.change) {
        std::ranges::transform(change->classes, change->classes.begin(), classNameOf);
        if (change->kind != ClassChange::Kind::Delete) {
            change->target = change->classes.back();
            change->classes.pop_back();
        }
    }
}

} // namespace

void settle(const TypedOptions& typed, Invocation& invocation) {
    settleFilter(typed, invocation.filter);
    settleReading(typed, invocation.changes);
    settleLength(typed, invocation);
    settleDigest(typed, invocation);
    settleReview(typed, invocation);
    settleIntents(typed, invocation);
    settleCorrection(typed, invocation.correction);
    const Command command = invocation.command;
    const bool needsNoFilter = invocation.undo || !invocation.examples.empty();
    if ((command == Command::Correct || command == Command::Remove) &&
        (invocation.filter == Filter()) != needsNoFilter) {
        throw Error(needsNoFilter ? Fault::NeedlessFilter : Fault::NothingChosen);
    }
    invocation.archive = typed.archive;
    if (typed.archive.empty()) {
        invocation.archive = command == Command::Sample ? sampleArchivePath() : defaultArchivePath();
    }
    invocation.training.paths = invocation.paths;
    invocation.training.options = invocation.changes.appliedTo({});
    settleClasses(typed, invocation);
}

} // namespace perigist::cli
