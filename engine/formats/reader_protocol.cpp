#include "formats/reader_protocol.h"

#include "text/decoding.h"

namespace perigist {
namespace {

std::string framed(ByteWriter& body) {
    const std::string bytes = body.take();
    ByteWriter head;
    head.fixed(static_cast<std::uint32_t>(bytes.size()));
    return head.take() + bytes;
}

std::string validText(ByteReader& bytes) {
    const std::string_view text = bytes.text();
    if (!isValidUtf8(text)) {
        throw Error(Fault::DamagedData);
    }
    return std::string(text);
}

} // namespace

std::string toMessage(const ReaderRequest& request) {
    ByteWriter bytes;
    bytes.fixed(request.format);
    bytes.text(request.path);
    bytes.text(request.bytes);
    bytes.count(request.firstNumber);
    request.options.write(bytes);
    return framed(bytes);
}

ReaderRequest requestFrom(std::string_view body) {
    ByteReader bytes(body);
    return {bytes.fixed<Format>(), std::string(bytes.text()), std::string(bytes.text()), bytes.count(),
            ReadOptions::read(bytes)};
}

std::string toMessage(const ReaderReply& reply) {
    ByteWriter bytes;
    bytes.fixed(reply.kind);
    if (reply.kind != ReplyKind::Reading) {
        return framed(bytes);
    }
    const Reading& reading = reply.reading;
    const Document& document = reading.document;
    bytes.text(reading.id);
    bytes.text(reading.part);
    bytes.fixed(reading.identity);
    bytes.count(reading.isRecord ? 1 : 0);
    bytes.fixed(reading.fingerprint);
    bytes.text(document.title);
    bytes.text(document.text);
    writeOutline(bytes, document);
    bytes.fixed(reading.asWritten);
    bytes.texts(document.labels);
    bytes.count(document.fields.size());
    for (const Field& field : document.fields) {
        bytes.text(field.name);
        bytes.text(field.value);
    }
    bytes.count(reading.warnings.size());
    for (const Problem& warning : reading.warnings) {
        writeProblem(bytes, warning);
    }
    if (reading.refusal) {
        writeProblem(bytes, *reading.refusal);
    }
    return framed(bytes);
}

ReaderReply replyFrom(std::string_view body) {
    ByteReader bytes(body);
    const auto kind = bytes.fixed<ReplyKind>();
    if (kind > ReplyKind::Done) {
        throw Error(Fault::DamagedData);
    }
    if (kind != ReplyKind::Reading) {
        return {kind};
    }
    Reading reading{validText(bytes),   validText(bytes),    bytes.fixed<Identity>(),
                    bytes.count() != 0, bytes.fixed<Hash>(), {validText(bytes), validText(bytes)}};
    Document& document = reading.document;
    readOutline(bytes, document);
    reading.asWritten = bytes.fixed<Hash>();
    document.labels.resize(bytes.length());
    for (std::string& label : document.labels) {
        label = validText(bytes);
    }
    document.fields.resize(bytes.length());
    for (Field& field : document.fields) {
        field = {validText(bytes), validText(bytes)};
    }
    reading.warnings.resize(bytes.length());
    for (Problem& warning : reading.warnings) {
        warning = readProblem(bytes);
    }
    if (!bytes.atEnd()) {
        reading.refusal = readProblem(bytes);
    }
    return {kind, std::move(reading)};
}

std::size_t bodyBytes(std::string_view head) {
    return ByteReader(head).fixed<std::uint32_t>();
}

void writeProblem(ByteWriter& bytes, const Problem& problem) {
    bytes.fixed(problem.fault);
    bytes.texts(problem.facts);
}

Problem readProblem(ByteReader& bytes) {
    return {bytes.fixed<Fault>(), bytes.texts()};
}

} // namespace perigist
