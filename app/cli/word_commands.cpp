#include "word_commands.h"

#include "core/file.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "workflows/refresh.h"

namespace perigist::cli {
namespace {

void reanalyseAnew(const CommandContext& context) {
    const Engine shipped(context.engine.dataFolder());
    const std::shared_ptr<const Engine> engine = shipped.of(context.asked.archive);
    context.output.printCount("reanalysed", reanalyse(*engine, context.asked.archive, context.control));
    for (const Problem& problem : engine->dictionaries().problems()) {
        context.engine.dictionaries().report(problem);
    }
}

std::string editedEntries(const CommandContext& context, std::string entries) {
    const WordsRequest& request = context.asked.words;
    if (!request.replacement.empty()) {
        try {
            entries = toNfc(decodeText(File(request.replacement).readAll()));
        } catch (const Error& error) {
            throw std::runtime_error(request.replacement + ": " + error.what());
        }
        for (const Problem& problem : problemsOf(context.engine, request.dictionary, entries)) {
            context.engine.dictionaries().report(problem);
        }
    }
    const auto change = [&](const std::function<std::string(const std::string&)>& edit) {
        if (const std::vector<Problem> problems = problemsOf(context.engine, request.dictionary, edit({}));
            !problems.empty()) {
            throw Error(Fault::FaultyEntry, {problems[0].cause->message()});
        }
        entries = edit(entries);
    };
    for (const std::string& entry : request.removed) {
        change([&](const std::string& text) { return withoutEntry(text, entry); });
    }
    for (const std::string& entry : request.added) {
        change([&](const std::string& text) { return withEntry(text, request.section, entry); });
    }
    return entries;
}

} // namespace

void runWords(const CommandContext& context) {
    const WordsRequest& request = context.asked.words;
    const DictionaryId& dictionary = request.dictionary;
    if (request.showsShipped) {
        context.output.printWords(dictionary.key(),
                                  context.engine.dictionaries().shippedText(dictionary.language, dictionary.name));
    } else if (request.added.empty() && request.removed.empty() && request.replacement.empty()) {
        for (const auto& [key, entries] : context.engine.customs().words) {
            if (dictionary.name.empty() || key == dictionary.key()) {
                context.output.printWords(key, entries);
            }
        }
    } else {
        changeCustoms(context.asked.archive, [&](Customs& customs) {
            customs.words[dictionary.key()] = editedEntries(context, customs.words[dictionary.key()]);
        });
        reanalyseAnew(context);
    }
}

void runDetectors(const CommandContext& context) {
    using Action = DetectorRequest::Action;
    const auto& [asked, engine, control, refusals, output, confirm] = context;
    const auto [action, kernel, accepts] = asked.detectors;
    if (asked.intentMethod) {
        useDetector(engine, asked.archive, *asked.intentMethod);
        return reanalyseAnew(context);
    }
    if (action == Action::Show && asked.paths.empty()) {
        return output.print(engine.customs(), engine.intentDetectors().names());
    }
    const IntentLessons lessons(engine, asked.archive, rootsOf(asked.paths, asked.training.options), control);
    if (action == Action::Train) {
        output.print(trainDetector(asked.archive, lessons, kernel, control));
        if (engine.customs().intentMethod == IntentMethod::Svm) {
            reanalyseAnew(context);
        }
    } else if (action == Action::Suggest) {
        const std::vector<Suggestion> suggestions = suggestEntries(engine, lessons);
        output.print(suggestions);
        if (accepts) {
            acceptSuggestions(asked.archive, suggestions);
            reanalyseAnew(context);
        }
    } else {
        for (const DetectorResult& result : evaluateDetectors(engine, lessons, kernel, control)) {
            output.print(result);
        }
    }
}

void checkIntentNames(const Invocation& asked, const Engine& engine) {
    std::vector<std::string> used = asked.correction.intents.value_or(std::vector<std::string>());
    used.insert(used.end(), asked.filter.intents.begin(), asked.filter.intents.end());
    for (const std::string& name : used) {
        const std::vector<std::string> known = engine.intentDetectors().names();
        if (!std::ranges::contains(known, name) && Explorer(engine, asked.archive).count({.intents = {name}}) == 0) {
            throw Error(Fault::UnknownName, {name, joined(known, ", ")});
        }
    }
}

} // namespace perigist::cli
