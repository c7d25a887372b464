#include "legacy/signatures.h"
#include "legacy/word_text.h"
#include "readers.h"

namespace perigist::reader {
namespace {

/// The byte of a Word file's header that says whether it has a password, and the bit.
constexpr std::size_t protectionByte = 11;
constexpr unsigned encryptedBit = 1;

Error damagedDoc() {
    return Error(Fault::DamagedFile, {"DOC"});
}

/// wv must not see an encrypted file, whose streams it would leave open.
void checkHeader(const CompoundFile& file) {
    if (file.stream("EncryptedPackage")) { // A DOCX file with a password.
        throw Error(Fault::Encrypted);
    }
    const GlibPointer<GsfInput> stream = file.stream("WordDocument");
    const guint8* header = stream ? gsf_input_read(stream.get(), protectionByte + 1, nullptr) : nullptr;
    if (header == nullptr) {
        throw damagedDoc();
    }
    if ((header[protectionByte] & encryptedBit) != 0) {
        throw Error(Fault::Encrypted);
    }
}

} // namespace

void readDoc(Input& input) {
    if (looksLikeRtf(input.bytes())) {
        return readRtf(input);
    }
    if (looksLikeHtml(input.bytes())) {
        return readHtml(input);
    }
    if (looksLikeZip(input.bytes())) {
        return readDocx(input);
    }
    const CompoundFile file(input.bytes());
    checkHeader(file);
    const std::optional<Story> story = readWordText(file);
    if (!story) {
        throw damagedDoc();
    }
    DocumentBuilder builder;
    story->writeTo(builder);
    file.offerSummary(builder);
    input.give(std::move(builder));
}

} // namespace perigist::reader
