#include "formats/input_file.h"

#include "platform/platform.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace perigist {
namespace {

namespace fs = std::filesystem;

/// An archive itself, SQLite's files beside it, and the lock of its jobs.
constexpr std::array<std::string_view, 5> sideSuffixes{"", "-wal", "-shm", "-journal", "-job"};

Problem problemOf(const std::error_code& error) {
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        return {Fault::MissingPath};
    }
    return {Fault::Unreadable, {error.message()}};
}

class Finder {
public:
    Finder(const JobControl& control, const std::string& ownFiles)
        : control_(&control), ownFolder_(fs::path(ownFiles).parent_path().string()),
          ownName_(fs::path(ownFiles).filename().string()) {}

    void addRoot(const InputRoot& input, std::uint32_t root) {
        const std::string& path = input.path;
        root_ = root;
        options_ = &input.options;
        if (path == standardInput) {
            found_.files.push_back({.path = path, .root = root, .belowRoot = 1, .options = options_, .isRoot = true});
            return;
        }
        seen_.clear();
        const std::string& top = input.within.empty() ? path : input.within;
        belowRoot_ = static_cast<std::uint32_t>(top.size() + (top.ends_with('/') ? 0 : 1));
        rootBytes_ = path.size();
        pending_ = {path};
        while (!pending_.empty()) {
            std::string next = std::move(pending_.back());
            pending_.pop_back();
            visit(std::move(next));
        }
    }

    FoundFiles take() && { return std::move(found_); }

private:
    void visit(std::string path) {
        std::error_code error;
        const platform::FileStatus status = platform::fileStatus(path, error);
        if (!error && status.type == platform::FileType::Folder) {
            if (seen_.insert(status.identity).second) {
                list(path, error);
            }
            if (!error) {
                return;
            }
        }
        const std::uint32_t belowRoot = std::min(belowRoot_, static_cast<std::uint32_t>(path.size()));
        InputFile file{std::move(path), root_, belowRoot, options_, status.size, status.modified};
        file.isRoot = file.path.size() == rootBytes_;
        if (error) {
            file.refusal = problemOf(error);
        } else if (status.type != platform::FileType::Regular) {
            file.refusal = Problem{Fault::NotARegularFile};
        }
        found_.files.push_back(std::move(file));
    }

    void list(const std::string& folder, std::error_code& error) {
        control_->throwIfStopped();
        control_->report({Stage::Finding, static_cast<std::int64_t>(found_.files.size())});
        const std::string prefix = folder.ends_with('/') ? folder : folder + '/';
        std::error_code ignored;
        const bool holdsOwnFiles = !ownName_.empty() && fs::equivalent(folder, ownFolder_, ignored);
        const auto first = static_cast<std::ptrdiff_t>(pending_.size());
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            const bool own = holdsOwnFiles && name.starts_with(ownName_) &&
                             std::ranges::contains(sideSuffixes, std::string_view(name).substr(ownName_.size()));
            if (own) {
                continue;
            }
            if (isSkipped(prefix, name)) {
                found_.skipped.push_back({prefix + name, root_, belowRoot_, options_});
            } else {
                pending_.push_back(prefix + name);
            }
        }
        std::sort(pending_.begin() + first, pending_.end(), std::greater());
    }

    [[nodiscard]] bool isSkipped(const std::string& folder, const std::string& name) const {
        std::error_code ignored;
        // A Maildir keeps its other folders under names such as ".Sent", and half-delivered mail in "tmp".
        const auto isMaildir = [&](const std::string& place) {
            return fs::is_directory(place + "cur", ignored); // Copying can lose an empty "new".
        };
        if (name == "tmp" && isMaildir(folder)) {
            return true;
        }
        const std::string path = folder.substr(belowRoot_) + name;
        return std::ranges::any_of(options_->skip, [&](const std::string& pattern) {
            return fitsSkipPattern(path, pattern) && !(pattern == ".*" && isMaildir(folder + name + '/'));
        });
    }

    const JobControl* control_;
    std::string ownFolder_;
    std::string ownName_;
    std::uint32_t belowRoot_ = 0;
    std::vector<std::string> pending_; ///< A stack, with the next path last.
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen_;
    std::size_t rootBytes_ = 0;
    std::uint32_t root_ = 0;
    const ReadOptions* options_ = nullptr;
    FoundFiles found_;
};

} // namespace

std::string_view InputFile::subfolder() const {
    const std::string_view below = std::string_view(path).substr(belowRoot);
    const std::size_t slash = below.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : below.substr(0, slash);
}

std::string_view InputFile::fromRootFolder() const {
    const std::string_view whole = path;
    const std::size_t folderEnd = whole.substr(0, belowRoot).rfind('/');
    if (folderEnd == std::string_view::npos) {
        return whole;
    }
    return whole.substr(whole.substr(0, folderEnd).rfind('/') + 1);
}

FoundFiles findInputFiles(std::span<const InputRoot> roots, const JobControl& control, const std::string& ownFiles) {
    Finder finder(control, ownFiles);
    for (std::uint32_t root = 0; root < roots.size(); ++root) {
        finder.addRoot(roots[root], root);
    }
    return std::move(finder).take();
}

bool fitsSkipPattern(const std::string& path, const std::string& pattern) {
    return platform::matchesPattern(pattern.contains('/') ? path : path.substr(path.rfind('/') + 1), pattern);
}

std::vector<InputRoot> rootsOf(const std::vector<std::string>& paths, const ReadOptions& options) {
    std::vector<InputRoot> roots;
    roots.reserve(paths.size());
    for (const std::string& path : paths) {
        roots.push_back({path, options});
    }
    return roots;
}

std::string canonicalPath(const std::string& path) {
    if (path == standardInput) {
        return path;
    }
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path resolved = fs::weakly_canonical(absolute, error);
    std::string canonical = (error ? absolute.lexically_normal() : resolved).string();
    if (canonical.size() > 1 && canonical.ends_with('/')) {
        canonical.pop_back();
    }
    return canonical;
}

} // namespace perigist
