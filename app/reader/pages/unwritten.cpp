#include "readers.h"
namespace perigist::reader {
void readHtml(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readMarkdown(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readPdf(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readImage(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void addHtml(std::string_view html, DocumentBuilder& builder) {
    builder.addPlainText(html);
}
} // namespace perigist::reader
