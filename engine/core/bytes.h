#pragma once

#include "core/error.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace perigist {

static_assert(std::endian::native == std::endian::little, "Archives store numbers in little-endian order");

template <typename T>
concept Number = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Packs values into a blob for the archive.
class ByteWriter {
public:
    template <Number T>
    void fixed(T value) {
        append(&value, sizeof value);
    }

    /// Seven bits a byte, so small counts take one.
    void count(std::uint64_t value) {
        for (; value >= 0x80U; value >>= 7U) {
            bytes_.push_back(static_cast<char>(value | 0x80U));
        }
        bytes_.push_back(static_cast<char>(value));
    }

    void text(std::string_view value) {
        count(value.size());
        bytes_.append(value);
    }

    void texts(const std::vector<std::string>& values) {
        count(values.size());
        for (const std::string& value : values) {
            text(value);
        }
    }

    template <Number T>
    void numbers(const std::vector<T>& values) {
        count(values.size());
        append(values.data(), values.size() * sizeof(T));
    }

    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    void append(const void* data, std::size_t size) { bytes_.append(static_cast<const char*>(data), size); }

    std::string bytes_;
};

/// Unpacks what a ByteWriter packed. Reading past the end throws DamagedData.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    template <Number T>
    [[nodiscard]] T fixed() {
        T value{};
        std::memcpy(&value, next(sizeof value).data(), sizeof value);
        return value;
    }

    template <typename T = std::uint64_t>
    [[nodiscard]] T count() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = fixed<std::uint8_t>();
            value |= static_cast<std::uint64_t>(byte & 0x7FU) << shift;
            if (byte < 0x80U) {
                return static_cast<T>(value);
            }
        }
        throw Error(Fault::DamagedData);
    }

    /// The number of items in a list. Each takes a byte at least, so a damaged length cannot exhaust memory.
    [[nodiscard]] std::size_t length() {
        const auto items = count();
        if (items > rest_.size()) {
            throw Error(Fault::DamagedData);
        }
        return items;
    }

    [[nodiscard]] std::string_view text() { return next(length()); }

    [[nodiscard]] std::vector<std::string> texts() {
        std::vector<std::string> values(length());
        for (std::string& value : values) {
            value = text();
        }
        return values;
    }

    template <Number T>
    [[nodiscard]] std::vector<T> numbers() {
        const std::string_view data = next(length() * sizeof(T));
        std::vector<T> values(data.size() / sizeof(T));
        if (!values.empty()) {
            std::memcpy(values.data(), data.data(), data.size());
        }
        return values;
    }

private:
    std::string_view next(std::size_t size) {
        if (size > rest_.size()) {
            throw Error(Fault::DamagedData);
        }
        const std::string_view taken(rest_.data(), size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::string_view rest_;
};

} // namespace perigist
