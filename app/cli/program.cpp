#include "commands.h"

namespace perigist::cli {

int runProgram(int count, char** arguments, const std::function<ExitStatus(const Invocation&, Console&)>& run) {
    Console console;
    ExitStatus status = ExitStatus::Failed;
    try {
        const std::variant<Invocation, ExitStatus> parsed = parseArguments(count, arguments);
        const auto* invocation = std::get_if<Invocation>(&parsed);
        status = invocation != nullptr ? run(*invocation, console) : std::get<ExitStatus>(parsed);
    } catch (const Error& error) {
        console.complain(error.what());
        status = isWrongUsage(error.fault()) ? ExitStatus::WrongUsage : ExitStatus::Failed;
    } catch (const std::bad_alloc&) {
        console.complain("there is not enough memory");
    } catch (const std::exception& error) {
        console.complain(error.what());
    }
    return static_cast<int>(status);
}

} // namespace perigist::cli
