#include "input.h"

#include "core/file.h"
#include "formats/csv.h"
#include "formats/dating.h"
#include "formats/input_file.h"
#include "formats/light_formats.h"
#include "formats/mbox.h"
#include "formats/plain_text.h"
#include "formats/table_rows.h"
#include "readers.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>

// NOLINTBEGIN(misc-no-recursion): files hold files, down to deepestNesting.
namespace perigist::reader {
namespace {

/// A ZIP file of mailboxes with forwarded mails that have ZIP files attached has five levels.
constexpr int deepestNesting = 10;

} // namespace

void Input::give(DocumentBuilder document) {
    if (!document.hasText()) {
        throw Error(Fault::NoText);
    }
    send({.fingerprint = hashBytes(bytes_), .document = std::move(document).take()});
}

void Input::giveMail(DocumentBuilder mail, std::string_view messageId) {
    Reading reading{.document = std::move(mail).take()};
    Document& document = reading.document;
    if (document.blocks.empty()) {
        document.text = document.title;
        layOutPlainText(document);
    }
    // Some programs give every mail the same Message-ID, so the subject and the day must agree as well.
    const Hash content =
        messageId.empty() ? hashBytes(trimmed(bytes_)) : hashBytes(messageId, hashBytes(document.title));
    reading.fingerprint = chainHash(content, document.date().value_or(Date()).first);
    const Hash fingerprint = reading.fingerprint;
    const std::optional<Date> date = document.date();
    const std::vector<Field> fields = document.fields;
    if (document.blocks.empty()) {
        reading.refusal = Problem{Fault::NoText};
    }
    // A forwarded mail is the same mail, whichever carried it and under whatever name.
    mail_ = 0;
    nameDates_.clear();
    inheritedFields_.clear();
    send(std::move(reading));

    mail_ = fingerprint;
    inheritedFields_ = fields;
    if (date) {
        inheritedDates_ = {{*date, DateOrigin::CarryingMail}};
    }
}

void Input::giveSheets(std::span<const Sheet> sheets, DocumentBuilder metadata) {
    bool gaveRows = false;
    std::optional<Problem> missingColumn;
    for (const Sheet& sheet : sheets) {
        const std::string part = sheets.size() > 1 ? '/' + toValidUtf8(sheet.name) : "";
        try {
            if (options().sheetRows && giveRows(sheet.table, part)) {
                gaveRows = true;
                continue;
            }
        } catch (const Error& error) {
            if (error.fault() != Fault::MissingColumn) {
                send({.part = part, .refusal = error.problem()});
                gaveRows = true;
                continue;
            }
            missingColumn = error.problem(); // The user may mean a column of another sheet.
        }
        addTable(sheet.table, metadata);
    }
    if (missingColumn && !gaveRows) {
        throw Error(missingColumn->fault, missingColumn->facts);
    }
    if (!gaveRows || metadata.hasText()) {
        give(std::move(metadata));
    }
}

void Input::readInner(std::string_view name, std::string_view bytes, std::optional<Date> modified) {
    Format format{};
    try {
        format = formatOf(name);
    } catch (const Error& error) {
        refuseInner(name, error.problem());
        return;
    }
    std::string step = '/' + toValidUtf8(name);
    if (const int uses = ++innerNames_[step]; uses > 1) {
        step += " (" + std::to_string(uses) + ')';
    }
    Input input = inner(step, bytes);
    input.nameDates_ = datesOfPath(name);
    if (modified) {
        input.inheritedDates_.insert(input.inheritedDates_.begin(), {*modified, DateOrigin::Modified});
    }
    input.read(format);
}

void Input::refuseInner(std::string_view name, const Problem& reason) {
    send({.part = '/' + toValidUtf8(name), .refusal = reason});
}

bool Input::skips(std::string_view name) const {
    std::string path;
    for (const std::string_view step : split(name, '/')) {
        if (step != ".") {
            path.append(path.empty() ? "" : "/").append(step);
            if (std::ranges::any_of(options().skip, std::bind_front(fitsSkipPattern, path))) {
                return true;
            }
        }
    }
    return false;
}

void Input::countUnpacked(std::size_t bytes) {
    job_->unpacked += std::min(bytes, mostUnpacked + 1);
    if (job_->unpacked > mostUnpacked) {
        throw Error(Fault::UnpacksTooLarge, {std::to_string(mostUnpacked >> 20U)});
    }
}

void Input::read(Format format, std::size_t firstNumber) {
    try {
        if (depth_ > deepestNesting) {
            throw Error(Fault::NestedTooDeep, {std::to_string(deepestNesting)});
        }
        if (bytes_.empty()) {
            throw Error(Fault::EmptyFile);
        }
        readAs(format, firstNumber);
    } catch (const Error& error) {
        if (error.fault() == Fault::UnpacksTooLarge && depth_ > 0) {
            throw;
        }
        send({.refusal = error.problem()});
    } catch (const std::bad_alloc&) {
        send({.refusal = Problem{Fault::ReaderOutOfMemory, {std::to_string(readerMemory >> 20U)}}});
    }
}

Input Input::inner(std::string_view step, std::string_view bytes) const {
    Input input(*job_, bytes);
    input.part_ = part_ + std::string(step);
    input.depth_ = depth_ + 1;
    input.identity_ = identity_;
    input.mail_ = mail_;
    input.inheritedFields_ = inheritedFields_;
    input.inheritedDates_ = inheritedDates_;
    input.inheritedDates_.append_range(asOfContainer(nameDates_));
    return input;
}

void Input::readAs(Format format, std::size_t firstNumber) {
    switch (format) {
    case Format::Text:
        checkSize(bytes_.size());
        return send(readText(std::string(bytes_), options()));
    case Format::JsonLines:
        for (Reading& reading : readJsonLines(decodeText(std::string(bytes_), options().encoding), 1, options())) {
            send(std::move(reading));
        }
        return;
    case Format::Csv: {
        const Table table = parseCsv(decodeText(std::string(bytes_), options().encoding));
        return giveRows(table, {}) ? void() : send(readWholeTable(table));
    }
    case Format::Mbox:
        return readMails(firstNumber);
    case Format::Markdown:
        return readMarkdown(*this);
    case Format::Html:
        return readHtml(*this);
    case Format::Pdf:
        return readPdf(*this);
    case Format::Image:
        return readImage(*this);
    case Format::Docx:
        return readDocx(*this);
    case Format::Doc:
        return readDoc(*this);
    case Format::Odt:
        return readOdt(*this);
    case Format::Rtf:
        return readRtf(*this);
    case Format::Epub:
        return readEpub(*this);
    case Format::Pptx:
        return readPptx(*this);
    case Format::Xlsx:
        return readXlsx(*this);
    case Format::Mail:
        return readMail(*this);
    case Format::Zip:
        return readZip(*this);
    }
}

void Input::readMails(std::size_t firstNumber) {
    for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end) {
        end = nextMailStart(bytes_, begin);
        const std::string unescaped = unpackedMail(bytes_.substr(begin, end - begin));
        Input input = inner('#' + std::to_string(firstNumber++), unescaped);
        input.identity_ = Identity::Content; // Its place in the mailbox changes as others are deleted.
        input.read(Format::Mail);
    }
}

bool Input::giveRows(const Table& table, const std::string& sheet) {
    const std::optional<TablePlan> plan = planTable(table, options());
    if (!plan) {
        return false;
    }
    std::vector<Reading> rows = readRows(table, *plan, plan->firstRow, table.rows(), 1);
    for (Reading& row : rows) {
        if (&row == rows.data()) {
            row.warnings.push_back(plan->description());
        }
        row.part.insert(0, sheet);
        send(std::move(row));
    }
    return !rows.empty();
}

void Input::send(Reading reading) const {
    reading.part.insert(0, part_);
    Document& document = reading.document;
    document.dates.insert(document.dates.end(), nameDates_.begin(), nameDates_.end());
    for (const FoundDate& date : inheritedDates_) {
        if (!reading.isRecord || date.origin != DateOrigin::Modified) {
            document.dates.push_back(date);
        }
    }
    if (!reading.isRecord) {
        reading.identity = identity_;
        reading.fingerprint = mail_ == 0 ? reading.fingerprint : chainHash(mail_, reading.fingerprint);
        addPathDate(reading, nameDates_);
        document.fields.insert(document.fields.end(), inheritedFields_.begin(), inheritedFields_.end());
    }
    job_->reply({ReplyKind::Reading, std::move(reading)});
}

} // namespace perigist::reader
// NOLINTEND(misc-no-recursion)
