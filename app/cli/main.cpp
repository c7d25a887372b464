#include "commands.h"
#include "platform/platform.h"
#include "platform/process.h"

#ifndef PERIGIST_SANITIZE
#include <mimalloc.h>

#endif

int main(int count, char** arguments) {
    using namespace perigist;
    return cli::runProgram(count, arguments, [&](const cli::Invocation& invocation, cli::Console& console) {
        if (invocation.command == cli::Command::Report) { // It needs Qt, which would slow the start of all the others.
            platform::becomeProgram(platform::programFolder().parent_path() / "libexec" / "perigist-report", arguments);
        }
#ifndef PERIGIST_SANITIZE
        // These read a model at random places, where large pages save a tenth of the time. They also cost memory.
        using enum cli::Command;
        mi_option_set_enabled(mi_option_large_os_pages, invocation.command == Train || invocation.command == Classify ||
                                                            invocation.command == Evaluate);
#endif
        return cli::execute(invocation, console);
    });
}
