#pragma once

#include "formats/document_builder.h"

#include <gsf/gsf.h>

#include <memory>

namespace perigist::reader {

struct GlibRelease {
    void operator()(gpointer object) const { g_object_unref(object); }
};

template <typename Object>
using GlibPointer = std::unique_ptr<Object, GlibRelease>;

/// The OLE container of Office before 2007: named streams in one file.
class CompoundFile {
public:
    /// The bytes must outlive it. If they are not such a file, it has no streams.
    explicit CompoundFile(std::string_view bytes);

    [[nodiscard]] GsfInput* source() const { return source_.get(); }
    /// Null if it is missing or damaged.
    [[nodiscard]] GlibPointer<GsfInput> stream(const char* name) const;
    /// The title and dates of the summary information.
    void offerSummary(DocumentBuilder& builder) const;

private:
    GlibPointer<GsfInput> source_;
    GlibPointer<GsfInfile> streams_;
};

} // namespace perigist::reader
