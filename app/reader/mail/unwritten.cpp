#include "readers.h"
namespace perigist::reader {
void readMail(Input& /*input*/) {
    throw Error(Fault::UnsupportedFormat, {"these"});
}
} // namespace perigist::reader
