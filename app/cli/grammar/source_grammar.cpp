#include "grammar/grammar.h"

namespace perigist::cli {

void Grammar::addReadingOptions(CLI::App& command) {
    SourceChanges& changes = result_.changes;
    const auto option = [&](const std::string& name, auto& value, const char* type, const std::string& description) {
        return command.add_option(name, value, description)->type_name(type)->allow_extra_args(false)->group("Reading");
    };
    const auto flag = [&](const char* names, std::optional<bool>& value, const char* description) {
        command.add_flag_function(
                   names, [&value](std::int64_t count) { value = count > 0; }, description)
            ->group("Reading");
    };
    option("--date-order", typed_.dateOrder, "ORDER", "How to read 04/09/2021")
        ->check(CLI::IsMember({"day-first", "month-first", "auto"}));
    option("--encoding", changes.encoding, "NAME", "Of text that is not Unicode");
    option("--skip", typed_.skip, "PATTERN", "Names or paths to leave out, such as *.log");
    flag("--hidden,!--no-hidden", result_.changes.hidden, "Read hidden files and lock files too");
    flag("--ocr,!--no-ocr", changes.ocr, "Read scans and pictures with Tesseract");
    flag("--rows,!--no-rows", changes.sheetRows, "Make each row of a spreadsheet a document");
    for (std::size_t role = 0; role < columnRoleNames.size(); ++role) {
        const std::string name(columnRoleNames.at(role));
        option("--" + name + "-column", changes.columns.at(role), "NAME",
               "The " + name + " column of a table, or none");
    }
}

void Grammar::addKeepLabels(CLI::App& command) {
    command.add_flag_function(
        "--keep-labels,!--no-keep-labels", [this](std::int64_t count) { result_.changes.keepLabels = count > 0; },
        "Use the records' own labels as their classes");
}

void Grammar::addStoringCommands() {
    CLI::App& import = addWithPaths(Command::Import, "import", "Analyse and store what is new or changed");
    import.add_option("--source", result_.source, "The source that these paths continue")->type_name("NAME");
    addKeepLabels(import);

    add(Command::Reanalyse, "reanalyse", "Bring stale results up to date");
}

void Grammar::addSourceCommands() {
    CLI::App& rescan = add(Command::Rescan, "rescan", "Import what has changed in the remembered sources");
    rescan.add_option("SOURCE", result_.paths, "Their names or paths; all by default")->type_name("");
    CLI::App& watch = add(Command::Watch, "watch", "Keep importing what changes, until interrupted");
    watch.add_option("PATH", result_.paths, "What to import and watch; by default the watched sources, or else all")
        ->type_name("");
    for (CLI::App* command : {&rescan, &watch}) {
        addReadingOptions(*command);
        addKeepLabels(*command);
    }
    CLI::App& sources = add(Command::Sources, "sources", "List the sources, or what was refused and skipped in one");
    CLI::Option* source = sources.add_option("SOURCE", result_.source, "Its name or path")->type_name("");
    sources
        .add_flag_function(
            "--watch,!--no-watch", [this](std::int64_t count) { result_.watched = count > 0; },
            "Whether the window and the watch command follow it")
        ->needs(source);
}

} // namespace perigist::cli
