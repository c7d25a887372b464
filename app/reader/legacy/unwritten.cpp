#include "readers.h"
namespace perigist::reader {
void readDoc(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
void readRtf(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
} // namespace perigist::reader
