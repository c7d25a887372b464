#include "office/package.h"
#include "readers.h"

namespace perigist::reader {
namespace {

using office::Package;

bool isFile(const std::string& name) {
    // macOS keeps the Finder's notes on each file in a folder of its own.
    return !name.empty() && !name.ends_with('/') && ('/' + name).find("/__MACOSX/") == std::string::npos;
}

void readEntry(Package& package, const Package::Entry& entry, Input& input) {
    try {
        static_cast<void>(formatOf(entry.name)); // Throws before a film or a program is unpacked for nothing.
        input.readInner(entry.name, package.unpack(entry), entry.modified);
    } catch (const Error& error) {
        if (error.fault() == Fault::UnpacksTooLarge) {
            throw;
        }
        input.refuseInner(entry.name, error.problem());
    }
}

} // namespace

void readZip(Input& input) {
    Package package(input, "ZIP");
    bool empty = true;
    for (const Package::Entry& entry : package.entries()) {
        if (isFile(entry.name) && !input.skips(entry.name)) {
            readEntry(package, entry, input);
            empty = false;
        }
    }
    if (empty) {
        throw Error(Fault::NoText);
    }
}

} // namespace perigist::reader
