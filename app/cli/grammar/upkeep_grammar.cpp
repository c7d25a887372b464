#include "grammar/grammar.h"

namespace perigist::cli {

void Grammar::addUpkeepCommands() {
    add(Command::Check, "check", "Verify the archive's file, search index, counts and classifier")
        .add_flag("--repair", result_.repairs, "Rebuild all that is derived, if there is a problem");
    const auto addWithFile = [&](Command command, const char* name, const char* description, const char* file) {
        add(command, name, description).add_option("FILE", result_.copy, file)->required()->type_name("");
    };
    addWithFile(Command::Backup, "backup", "Copy the archive, even while it is in use", "A new file");
    addWithFile(Command::Export, "export", "Write all of the archive, edits included, as JSON Lines", "A new file");
    addWithFile(Command::Restore, "restore", "Make a new archive from a backup or an export", "The backup or export");
}

} // namespace perigist::cli
