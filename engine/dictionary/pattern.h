#pragma once

#include "text/word.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace perigist {

/// A Perl-syntax regular expression over Unicode text that ignores case. Safe to share between threads.
class Pattern {
public:
    /// Throws std::runtime_error if the expression is faulty.
    explicit Pattern(const std::string& expression);

    /// The first match in valid UTF-8. Throws std::runtime_error if matching would take out of all proportion.
    [[nodiscard]] std::optional<TextRange> find(std::string_view text) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

} // namespace perigist
