#include "office/package.h"

#include "core/file.h"
#include "core/strings.h"
#include "platform/platform.h"

#include <zip.h>

#include <algorithm>
#include <ctime>

namespace perigist::reader::office {
namespace {

/// Unpacking by steps means that a false stated size only reserves memory, and touches none.
constexpr std::size_t unpackingStep = std::size_t{64} << 10U;

zip* openZip(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip* opened = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (opened == nullptr) {
        zip_source_free(source);
    }
    return opened;
}

/// A ZIP file states local time, which libzip has converted as such. Its first day, in 1980, stands for no date.
std::optional<Date> dayOf(std::time_t time) {
    constexpr std::int64_t nanoseconds = 1'000'000'000;
    const Day local = platform::localDay(time * nanoseconds);
    const std::optional<Date> day = Date{local, local};
    return day > Date::of(1980, 1, 1) ? day : std::nullopt;
}

std::string withForwardSlashes(std::string_view path) {
    std::string mended(path);
    std::ranges::replace(mended, '\\', '/');
    return mended;
}

std::string percentDecoded(std::string_view path) {
    std::string plain;
    for (std::size_t at = 0; at < path.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = path.data() + at + 1;
        if (path[at] == '%' && at + 2 < path.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            plain += static_cast<char>(byte);
            at += 2;
        } else {
            plain += path[at];
        }
    }
    return plain;
}

} // namespace

Package::Package(Input& input, std::string kind)
    : input_(&input), kind_(std::move(kind)), zip_(openZip(input.bytes()), zip_discard) {
    require(zip_ != nullptr);
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(zip_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t status;
        require(zip_stat_index(zip_.get(), index, 0, &status) == 0);
        std::string name = withForwardSlashes(status.name);
        name.erase(0, name.find_first_not_of('/'));
        places_.insert_or_assign(name, index);
        places_.emplace(toAsciiLower(percentDecoded(name)), index);
        entries_.push_back(
            {std::move(name), index, status.size, status.encryption_method != ZIP_EM_NONE, dayOf(status.mtime)});
    }
}

std::string Package::unpack(const Entry& entry) {
    if (entry.encrypted) {
        throw Error(Fault::Encrypted);
    }
    checkSize(entry.statedSize, largestFile);
    input_->countUnpacked(entry.statedSize);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), entry.index, 0),
                                                                 zip_fclose);
    require(file != nullptr);
    std::string bytes;
    bytes.reserve(entry.statedSize);
    while (bytes.size() < entry.statedSize) {
        const std::size_t done = bytes.size();
        const std::size_t step = std::min<std::size_t>(unpackingStep, entry.statedSize - done);
        bytes.resize(done + step);
        require(zip_fread(file.get(), bytes.data() + done, step) == static_cast<zip_int64_t>(step));
    }
    // libzip compares the checksum only when it is asked for more than there is.
    char beyond = 0;
    require(zip_fread(file.get(), &beyond, 1) == 0);
    return bytes;
}

std::string Package::read(std::string_view part) {
    const Entry* entry = find(part);
    require(entry != nullptr);
    return unpack(*entry);
}

void Package::require(bool condition) const {
    if (!condition) {
        throw Error(Fault::DamagedFile, {kind_});
    }
}

const Package::Entry* Package::find(std::string_view part) const {
    const std::string name = percentDecoded(part);
    auto place = places_.find(name);
    if (place == places_.end()) {
        place = places_.find(toAsciiLower(name));
    }
    return part.empty() || place == places_.end() ? nullptr : &entries_[place->second];
}

std::string resolveLink(std::string_view base, std::string_view link) {
    std::string path = withForwardSlashes(link.substr(0, link.find('#')));
    if (!path.starts_with('/')) {
        path.insert(0, base.substr(0, base.rfind('/') + 1));
    }
    std::vector<std::string> steps;
    for (const std::string_view step : split(path, '/')) {
        if (step == ".." && !steps.empty()) {
            steps.pop_back();
        } else if (!step.empty() && step != "." && step != "..") {
            steps.emplace_back(step);
        }
    }
    return joined(steps, "/");
}

void offerProperties(Package& package, std::string_view part, DocumentBuilder& builder) {
    try {
        const Xml properties = package.optionalXml(part);
        for (const Node title : descendants(properties.root(), "title")) {
            builder.offerTitle(textOf(title));
        }
        // Creation and then modification, each as OOXML and as OpenDocument names it.
        for (const std::string_view name : {"created", "creation-date", "modified", "date"}) {
            for (const Node date : descendants(properties.root(), name)) {
                builder.offerDate(textOf(date), DateOrigin::FileMetadata);
            }
        }
    } catch (const Error& error) {
        if (error.fault() != Fault::DamagedFile) {
            throw;
        }
    }
}

} // namespace perigist::reader::office
