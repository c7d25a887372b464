#include "grammar/grammar.h"

namespace perigist::cli {

void Grammar::addWordCommands() {
    WordsRequest& request = result_.words;
    CLI::App& words = add(Command::Words, "words", "Show or change your own entries in the dictionaries");
    CLI::Option* name =
        words.add_option("DICTIONARY", request.dictionary.name, "All by default")->check(oneOf(dictionaryNames));
    words.add_option("--language", typed_.wordsLanguage, "en by default")
        ->check(CLI::IsMember({"en", "fr", "de", "es", "it"}));
    CLI::Option* section =
        words.add_option("--section", request.section, "Such as complain, bonus, or a new intent or topic")
            ->type_name("NAME");
    const auto entries = [&](const char* option, std::vector<std::string>& value, const char* description) {
        return words.add_option(option, value, description)->type_name("ENTRY")->allow_extra_args(false)->needs(name);
    };
    CLI::Option* added = entries("--add", request.added, "An entry for the section")->needs(section);
    CLI::Option* removed = entries("--remove", request.removed, "One of your own, or a shipped one");
    CLI::Option* replaced = words.add_option("--set", request.replacement, "A text file with all your entries")
                                ->type_name("FILE")
                                ->needs(name)
                                ->excludes(added, removed);
    words.add_flag("--shipped", request.showsShipped, "Show the shipped entries instead")
        ->needs(name)
        ->excludes(added, removed, replaced);

    CLI::App& detectors = add(Command::Detectors, "detectors",
                              "Choose, train or measure the intent detectors, or get suggestions for the dictionary");
    CLI::Option* paths =
        detectors.add_option("PATH", result_.paths, "Labelled texts, besides the archive's corrected documents")
            ->type_name("");
    CLI::App& actions = *detectors.add_option_group("Actions");
    actions.require_option(0, 1);
    const auto action = [&](const char* option, DetectorRequest::Action chosen, const char* description) {
        return actions.add_flag_callback(option, [this, chosen] { result_.detectors.action = chosen; }, description);
    };
    actions.add_option("--use", typed_.intentMethod, "The detector for this archive")
        ->check(oneOf(intentMethodNames))
        ->excludes(paths);
    action("--evaluate", DetectorRequest::Action::Evaluate, "Measure all three; the default with paths");
    action("--train", DetectorRequest::Action::Train, "Train the svm detector");
    CLI::Option* suggest = action("--suggest", DetectorRequest::Action::Suggest,
                                  "List entries that would find what the dictionary misses");
    detectors.add_flag("--accept", result_.detectors.accepts, "Add all suggestions to your own entries")
        ->needs(suggest);
    detectors.add_option("--kernel", typed_.kernel, "Of the svm; polynomial by default")->check(oneOf(kernelNames));
    addReadingOptions(detectors);
}

} // namespace perigist::cli
