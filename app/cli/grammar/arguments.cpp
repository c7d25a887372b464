#include "grammar/grammar.h"

namespace perigist::cli {

Grammar::Grammar() {
    app_.set_version_flag("--version", "perigist " PERIGIST_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Try \"perigist sample\", or \"perigist COMMAND --help\". A PATH is a file, a folder, or - for "
                "standard input.");
    addStoringCommands();
    addClassCommands();
    addSourceCommands();
    addEditingCommands();
    addReviewCommands();
    addWordCommands();
    addAskingCommands();
    addInspectingCommands();
    addUpkeepCommands();
}

std::variant<Invocation, ExitStatus> Grammar::parse(int count, char** arguments) {
    try {
        app_.parse(shielded(std::span(arguments, count).subspan(1)));
    } catch (const CLI::ParseError& error) {
        return app_.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    if (app_.get_subcommands().empty()) {
        std::cerr << app_.help();
        return ExitStatus::WrongUsage;
    }
    settle(typed_, result_);
    return std::move(result_);
}

CLI::Validator Grammar::oneOf(std::span<const std::string_view> names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}

/// CLI::Range lets "nan" through.
CLI::Validator Grammar::share() {
    const auto check = [](const std::string& typed) {
        double value = 0;
        return CLI::detail::lexical_cast(typed, value) && value >= 0 && value <= 1 ? "" : "give a number from 0 to 1";
    };
    return {check, "0..1"};
}

/// CLI11 reads "[a,b]" as a list and drops "" from one, but both can be names. So such an argument gets a null
/// character at its end, which no real argument has, and every option takes that off again. CLI11 wants the last
/// argument first.
std::vector<std::string> Grammar::shielded(std::span<char*> arguments) {
    for (CLI::App* command : app_.get_subcommands({})) {
        std::vector<CLI::App*> groups = command->get_subcommands({});
        groups.push_back(command);
        for (CLI::App* group : groups) {
            for (CLI::Option* option : group->get_options([](CLI::Option* one) { return one->get_expected() > 0; })) {
                option->transform([](const std::string& value) { return value.substr(0, value.find('\0')); });
            }
        }
    }
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
    for (std::string& argument : reversed) {
        argument.append(argument.empty() || argument.ends_with(']') ? 1 : 0, '\0');
    }
    return reversed;
}

CLI::App& Grammar::add(Command command, const char* name, const char* description) {
    CLI::App& added = *app_.add_subcommand(name, description);
    added.callback([this, command] { result_.command = command; });
    added.add_option("--archive", typed_.archive, "The archive to use")->type_name("FILE");
    added.add_flag("--json", result_.json, "Print one JSON object a line");
    return added;
}

CLI::App& Grammar::addWithPaths(Command command, const char* name, const char* description) {
    CLI::App& added = add(command, name, description);
    added.add_option("PATH", result_.paths, "Files, folders, or - for standard input")->required()->type_name("");
    addReadingOptions(added);
    return added;
}

std::variant<Invocation, ExitStatus> parseArguments(int count, char** arguments) {
    return Grammar().parse(count, arguments);
}

} // namespace perigist::cli
