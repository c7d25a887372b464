#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

struct MethodOption {
    enum class Kind : std::uint8_t { Count, Number, Choice, Choices };

    std::string_view name;
    Kind kind{};
    std::string_view usual;
    double least = 0;
    double most = 0;
    std::string_view choices; ///< Joined by "+", as is the value of a Choices option.
    std::string_view curve;   ///< The values that a curve usually goes through, joined by commas.
};

/// The value of each option of one method.
class OptionValues {
public:
    explicit OptionValues(std::span<const MethodOption> options);

    /// Throws UnknownName, BadOptionCount or BadOptionNumber.
    void set(std::string_view name, std::string_view typed);

    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] const std::string& text(std::string_view name) const { return values_[placeOf(name)]; }
    [[nodiscard]] float number(std::string_view name) const;
    [[nodiscard]] std::size_t count(std::string_view name) const;
    /// "name=value" for those that are not the usual ones.
    [[nodiscard]] std::vector<std::string> changes() const;

private:
    [[nodiscard]] std::size_t placeOf(std::string_view name) const;

    std::span<const MethodOption> options_;
    std::vector<std::string> values_;
};

} // namespace perigist
