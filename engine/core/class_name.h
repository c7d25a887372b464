#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// A class name is a path such as "science/space". This trims each part, drops empty ones, and turns control
/// characters into spaces.
[[nodiscard]] std::string tidyClassName(std::string_view name);

/// People type the name that they see on the bar.
[[nodiscard]] bool meansUnclassified(std::string_view name);

/// Whether `name` is `ancestor` or one of its subclasses.
[[nodiscard]] bool isWithinClass(std::string_view name, std::string_view ancestor);

/// Empty for a top-level class.
[[nodiscard]] std::string_view parentClass(std::string_view name);

/// The last part of the path.
[[nodiscard]] std::string_view shortClassName(std::string_view name);

/// The classes and all their ancestors, sorted, each once.
[[nodiscard]] std::vector<std::string> withAncestors(const std::vector<std::string>& names);

/// Renames a class with its subclasses, which is also how it is moved or merged; or deletes them.
struct ClassEdit {
    std::string from;
    std::string to;      ///< Empty to delete.
    bool merges = false; ///< The class `to` existed before.

    /// In their order, each once.
    [[nodiscard]] std::vector<std::string> appliedTo(const std::vector<std::string>& names) const;
};

/// After each edit in turn.
[[nodiscard]] std::vector<std::string> withEdits(std::vector<std::string> names, std::span<const ClassEdit> edits);

} // namespace perigist
