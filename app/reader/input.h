#pragma once

#include "formats/document_builder.h"
#include "formats/reader_protocol.h"
#include "formats/table.h"

#include <functional>
#include <map>

namespace perigist::reader {

/// What all the inputs of one request share.
struct Job {
    ReadOptions options;
    std::function<void(const ReaderReply&)> reply;
    std::size_t unpacked = 0;
};

struct Sheet {
    std::string name;
    Table table;
};

/// A file, or a file inside another, and where its documents go. A format's function takes one, and either gives it
/// what it finds or throws an Error, which refuses this input and no other.
class Input {
public:
    Input(Job& job, std::string_view bytes) : job_(&job), bytes_(bytes) {}

    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] const ReadOptions& options() const { return job_->options; }

    /// The input is this document. Throws NoText if it has none.
    void give(DocumentBuilder document);
    /// The input is this mail, whose attachments follow through readInner() and get its date and fields. One without
    /// a body has its subject as text. `messageId` may be empty.
    void giveMail(DocumentBuilder mail, std::string_view messageId);
    /// The input is a workbook with this title and these dates. It is one document, unless the options ask for rows.
    void giveSheets(std::span<const Sheet> sheets, DocumentBuilder metadata);

    /// Reads an attachment or an entry of a ZIP file, in the format that its name says. Throws only for a limit that
    /// the whole file has passed.
    void readInner(std::string_view name, std::string_view bytes, std::optional<Date> modified = std::nullopt);
    /// For one whose bytes cannot be had.
    void refuseInner(std::string_view name, const Problem& reason);
    /// Whether a pattern of the options leaves out an entry, or a folder that it is in.
    [[nodiscard]] bool skips(std::string_view name) const;

    /// Call it before unpacking so many bytes. Throws UnpacksTooLarge once the whole file has passed the limit.
    void countUnpacked(std::size_t bytes);
    /// Starts the time limit anew, as after a page of OCR.
    void stillWorking() const { job_->reply({ReplyKind::StillWorking}); }

    /// Reads the bytes, and turns any fault into a refusal. `firstNumber` is that of an mbox's first mail.
    void read(Format format, std::size_t firstNumber = 1);

private:
    [[nodiscard]] Input inner(std::string_view step, std::string_view bytes) const;
    void readAs(Format format, std::size_t firstNumber);
    void readMails(std::size_t firstNumber);
    [[nodiscard]] bool giveRows(const Table& table, const std::string& sheet);
    void send(Reading reading) const;

    Job* job_;
    std::string_view bytes_;
    std::string part_;
    int depth_ = 0;
    Identity identity_ = Identity::Path;
    Hash mail_ = 0;                    ///< The fingerprint of the mail that it is, or is attached to.
    std::vector<FoundDate> nameDates_; ///< Of its own name, if it is inside another.
    std::vector<FoundDate> inheritedDates_;
    std::vector<Field> inheritedFields_;
    std::map<std::string, int> innerNames_; ///< How often each has been used.
};

} // namespace perigist::reader
