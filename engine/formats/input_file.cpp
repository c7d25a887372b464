#include "formats/input_file.h"

#include "platform/platform.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace perigist {
namespace {

namespace fs = std::filesystem;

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

    void addRoot(const std::string& path, std::uint32_t root) {
        if (path == standardInput) {
            files_.push_back({.path = path, .root = root, .belowRoot = 1});
            return;
        }
        seen_.clear();
        belowRoot_ = static_cast<std::uint32_t>(path.size() + (path.ends_with('/') ? 0 : 1));
        pending_ = {path};
        while (!pending_.empty()) {
            std::string next = std::move(pending_.back());
            pending_.pop_back();
            visit(std::move(next), root);
        }
    }

    std::vector<InputFile> take() && { return std::move(files_); }

private:
    void visit(std::string path, std::uint32_t root) {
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
        InputFile file{std::move(path), root, belowRoot, status.size, status.modified};
        if (error) {
            file.refusal = problemOf(error);
        } else if (status.type != platform::FileType::Regular) {
            file.refusal = Problem{Fault::NotARegularFile};
        }
        files_.push_back(std::move(file));
    }

    void list(const std::string& folder, std::error_code& error) {
        control_->throwIfStopped();
        control_->report({Stage::Finding, static_cast<std::int64_t>(files_.size())});
        const std::string prefix = folder.ends_with('/') ? folder : folder + '/';
        std::error_code ignored;
        const bool holdsOwnFiles = !ownName_.empty() && fs::equivalent(folder, ownFolder_, ignored);
        const auto first = static_cast<std::ptrdiff_t>(pending_.size());
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            const bool own = holdsOwnFiles && (name == ownName_ || name.starts_with(ownName_ + '-'));
            if (!name.starts_with('.') && !own) {
                pending_.push_back(prefix + name);
            }
        }
        std::sort(pending_.begin() + first, pending_.end(), std::greater());
    }

    const JobControl* control_;
    std::string ownFolder_;
    std::string ownName_;
    std::uint32_t belowRoot_ = 0;
    std::vector<std::string> pending_; ///< A stack, with the next path last.
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen_;
    std::vector<InputFile> files_;
};

} // namespace

std::string_view InputFile::subfolder() const {
    const std::string_view below = std::string_view(path).substr(belowRoot);
    const std::size_t slash = below.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : below.substr(0, slash);
}

std::vector<InputFile> findInputFiles(std::span<const std::string> paths, const JobControl& control,
                                      const std::string& ownFiles) {
    Finder finder(control, ownFiles);
    for (std::uint32_t root = 0; root < paths.size(); ++root) {
        finder.addRoot(paths[root], root);
    }
    return std::move(finder).take();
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
