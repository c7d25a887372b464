#include "commands.h"

namespace perigist::cli {
namespace {

ExitStatus runArguments(int count, char** arguments) {
    Console console;
    try {
        const std::variant<Invocation, ExitStatus> parsed = parseArguments(count, arguments);
        const auto* invocation = std::get_if<Invocation>(&parsed);
        return invocation != nullptr ? execute(*invocation, console) : std::get<ExitStatus>(parsed);
    } catch (const Error& error) {
        console.complain(error.what());
        return isWrongUsage(error.fault()) ? ExitStatus::WrongUsage : ExitStatus::Failed;
    } catch (const std::bad_alloc&) {
        console.complain("there is not enough memory");
    } catch (const std::exception& error) {
        console.complain(error.what());
    }
    return ExitStatus::Failed;
}

} // namespace
} // namespace perigist::cli

int main(int count, char** arguments) {
    return static_cast<int>(perigist::cli::runArguments(count, arguments));
}
