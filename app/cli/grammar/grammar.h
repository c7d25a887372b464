#pragma once

#include "grammar/typed_options.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace perigist::cli {

inline constexpr int largestCount = 100'000'000;

/// The commands and their options. Each file of this folder adds one family of them.
class Grammar {
public:
    Grammar();

    [[nodiscard]] std::variant<Invocation, ExitStatus> parse(int count, char** arguments);

private:
    [[nodiscard]] static CLI::Validator share();
    [[nodiscard]] static CLI::Validator oneOf(std::span<const std::string_view> names);
    [[nodiscard]] std::vector<std::string> shielded(std::span<char*> arguments);
    CLI::App& add(Command command, const char* name, const char* description);
    CLI::App& addWithPaths(Command command, const char* name, const char* description);

    void addStoringCommands();
    void addSourceCommands();
    void addReadingOptions(CLI::App& command);
    void addKeepLabels(CLI::App& command);

    void addClassCommands();
    void addBenchOptions(CLI::App& command);
    void addClassActions(CLI::App& command);
    void addTrainingOptions(CLI::App& command);
    void addLeastGrade(CLI::App& command, const char* description);

    void addEditingCommands();
    void addReviewCommands();

    void addWordCommands();

    void addAskingCommands();
    void addInspectingCommands();
    void addUpkeepCommands();
    void addFilter(CLI::App& command);
    void addSummaryOptions(CLI::App& command, std::size_t usualWords);
    void addDigestOptions(CLI::App& command);
    void addBaseline(CLI::App& command);

    CLI::App app_{"Perigist shows what your documents were about in any period.", "perigist"};
    TypedOptions typed_;
    Invocation result_;
};

} // namespace perigist::cli
