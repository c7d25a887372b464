#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace perigist::reader::office {

/// The day from which a workbook counts its dates.
enum class DateSystem : std::uint8_t { From1900, From1904 };

/// How a spreadsheet shows a number. Currency signs and thousands separators are left out, and a date is always
/// YYYY-MM-DD, as they depend on the machine that opens the file.
class NumberFormat {
public:
    /// "General".
    NumberFormat() = default;
    /// From a code such as "0.0%" or "d mmm yyyy".
    explicit NumberFormat(std::string_view code);
    /// One that a file gives only by its number.
    [[nodiscard]] static NumberFormat builtIn(std::size_t id);

    [[nodiscard]] std::string show(double value, DateSystem system) const;

private:
    enum class Kind : std::uint8_t { General, Decimal, Percentage, Date, TimeOfDay, Duration };

    [[nodiscard]] std::string showDecimal(double value) const;
    [[nodiscard]] std::string showTime(std::int64_t seconds) const;

    Kind kind_ = Kind::General;
    int leastDigits_ = 0; ///< Before the point, as in a postal code.
    int leastDecimals_ = 0;
    int mostDecimals_ = 0;
    bool showsSeconds_ = false;
};

} // namespace perigist::reader::office
