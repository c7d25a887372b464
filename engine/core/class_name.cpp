#include "core/class_name.h"

#include "core/strings.h"

#include <algorithm>
#include <set>

namespace perigist {

std::string tidyClassName(std::string_view name) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(name, '/')) {
        if (!trimmed(part).empty()) {
            parts.emplace_back(trimmed(part));
        }
    }
    std::string tidy = joined(parts, "/");
    std::ranges::replace_if(tidy, [](unsigned char byte) { return byte < ' '; }, ' ');
    return tidy;
}

bool meansUnclassified(std::string_view name) {
    return toAsciiLower(name) == "unclassified";
}

bool isWithinClass(std::string_view name, std::string_view ancestor) {
    return name.starts_with(ancestor) && (name.size() == ancestor.size() || name[ancestor.size()] == '/');
}

std::string_view parentClass(std::string_view name) {
    const std::size_t slash = name.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : name.substr(0, slash);
}

std::string_view shortClassName(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

std::vector<std::string> withAncestors(const std::vector<std::string>& names) {
    std::set<std::string_view> all;
    for (const std::string& name : names) {
        for (std::string_view step = name; !step.empty(); step = parentClass(step)) {
            all.insert(step);
        }
    }
    return {all.begin(), all.end()};
}

std::vector<std::string> ClassEdit::appliedTo(const std::vector<std::string>& names) const {
    std::vector<std::string> edited;
    for (const std::string& name : names) {
        const bool applies = !from.empty() && isWithinClass(name, from);
        std::string changed = applies ? to + name.substr(from.size()) : name;
        if (!(applies && to.empty()) && !std::ranges::contains(edited, changed)) {
            edited.push_back(std::move(changed));
        }
    }
    return edited;
}

std::vector<std::string> withEdits(std::vector<std::string> names, std::span<const ClassEdit> edits) {
    for (const ClassEdit& edit : edits) {
        names = edit.appliedTo(names);
    }
    return names;
}

} // namespace perigist
