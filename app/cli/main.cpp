#include "commands.h"
#include "platform/platform.h"
#include "platform/process.h"

int main(int count, char** arguments) {
    using namespace perigist;
    return cli::runProgram(count, arguments, [&](const cli::Invocation& invocation, cli::Console& console) {
        if (invocation.command == cli::Command::Report) { // It needs Qt, which would slow the start of all the others.
            platform::becomeProgram(platform::programFolder().parent_path() / "libexec" / "perigist-report", arguments);
        }
        return cli::execute(invocation, console);
    });
}
