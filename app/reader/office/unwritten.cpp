#include "readers.h"
namespace perigist::reader {
void readDocx(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readPptx(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readXlsx(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readOdt(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readEpub(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readZip(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
} // namespace perigist::reader
