#include "legacy/compound_file.h"

namespace perigist::reader {
namespace {

constexpr std::uint64_t secondsPerDay = 86'400;

/// Null unless the property is there and has this type.
const GValue* valueOf(const GsfDocMetaData* summary, const char* name, GType type) {
    const GsfDocProp* property = gsf_doc_meta_data_lookup(summary, name);
    const GValue* value = property != nullptr ? gsf_doc_prop_get_val(property) : nullptr;
    return value != nullptr && G_VALUE_TYPE(value) == type ? value : nullptr;
}

} // namespace

CompoundFile::CompoundFile(std::string_view bytes)
    : source_(gsf_input_memory_new(reinterpret_cast<const guint8*>(bytes.data()), std::ssize(bytes), FALSE)),
      streams_(gsf_infile_msole_new(source(), nullptr)) {}

GlibPointer<GsfInput> CompoundFile::stream(const char* name) const {
    return GlibPointer<GsfInput>(streams_ ? gsf_infile_child_by_name(streams_.get(), name) : nullptr);
}

void CompoundFile::offerSummary(DocumentBuilder& builder) const {
    const GlibPointer<GsfInput> properties = stream("\5SummaryInformation");
    if (!properties) {
        return;
    }
    const GlibPointer<GsfDocMetaData> summary(gsf_doc_meta_data_new());
    GError* error = gsf_doc_meta_data_read_from_msole(summary.get(), properties.get());
    g_clear_error(&error); // What was read before the fault is still good.

    const GValue* title = valueOf(summary.get(), GSF_META_NAME_TITLE, G_TYPE_STRING);
    if (const char* text = title != nullptr ? g_value_get_string(title) : nullptr) {
        builder.offerTitle(text);
    }
    for (const char* name : {GSF_META_NAME_DATE_CREATED, GSF_META_NAME_DATE_MODIFIED}) {
        if (const GValue* time = valueOf(summary.get(), name, GSF_TIMESTAMP_TYPE)) {
            // An unset time is in 1601, which wraps around, or at the start of 1970.
            const std::uint64_t day = static_cast<const GsfTimestamp*>(g_value_get_boxed(time))->timet / secondsPerDay;
            if (day > 0 && day <= latestDay) {
                builder.offerDate(Date{static_cast<Day>(day), static_cast<Day>(day)}, DateOrigin::FileMetadata);
            }
        }
    }
}

} // namespace perigist::reader
