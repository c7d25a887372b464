#include "report_file.h"

#include "core/strings.h"
#include "html_page.h"
#include "markdown_page.h"
#include "report_content.h"
#include "result_csv.h"
#include "result_json.h"
#include "wording.h"

#include <QPdfWriter>
#include <QSaveFile>
#include <QTextDocument>

#include <algorithm>

namespace perigist {
namespace {

std::string formatOfPath(const std::filesystem::path& path, const std::vector<std::string>& known) {
    std::string extension = toAsciiLower(path.extension().string());
    if (!std::ranges::contains(known, extension)) {
        throw Error(Fault::UnknownName, {extension.empty() ? path.string() : extension, joined(known, ", ")});
    }
    return extension;
}

void writeWhole(const std::filesystem::path& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(toQString(path.string()));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit()) {
            return;
        }
    }
    throw Error(Fault::Unwritable, {path.string(), file.errorString().toStdString()});
}

void writeText(QIODevice& file, std::string_view text) {
    file.write(text.data(), std::ssize(text));
}

void writePdf(QIODevice& file, const HtmlPage& page) {
    constexpr int pixelsPerInch = 96; // As in HTML.
    QPdfWriter writer(&file);
    writer.setTitle(page.title());
    writer.setCreator("Perigist");
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem && QLocale() != QLocale::c()
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    writer.setPageMargins({}); // The document keeps its own, and numbers the pages in them.
    QTextDocument document;
    document.setHtml(page.text());
    document.print(&writer);
}

Json numbersJson(const ReportContent& content) {
    Json json = toJson(content.digest, true);
    json["timeline"] = arrayOf(content.timeline.bins, [](const Timeline::Bin& bin) { return toJson(bin); });
    if (content.comparison) {
        json["comparison"] = toJson(*content.comparison);
    }
    return json;
}

} // namespace

void writeReport(Explorer& explorer, const Question& question, const std::filesystem::path& path) {
    const std::string format = formatOfPath(path, {".html", ".pdf", ".md", ".csv", ".json"});
    const ReportContent content = gatherContent(explorer, question);
    writeWhole(path, [&](QIODevice& file) {
        if (format == ".csv" || format == ".json") {
            writeText(file, format == ".csv" ? numbersCsv(content.digest, content.comparison, content.timeline)
                                             : lineOf(numbersJson(content)));
        } else if (format == ".md") {
            MarkdownPage page;
            layOutReport(content, page);
            file.write(page.text().toUtf8());
        } else {
            HtmlPage page;
            layOutReport(content, page);
            format == ".pdf" ? writePdf(file, page) : writeText(file, page.text().toStdString());
        }
    });
}

void writeDocumentList(Explorer& explorer, const Filter& filter, const std::filesystem::path& path) {
    const bool isCsv = formatOfPath(path, {".csv", ".json"}) == ".csv";
    writeWhole(path, [&](QIODevice& file) {
        writeText(file, isCsv ? documentsCsvHeader() : "[");
        std::string separator;
        explorer.list(filter, 0, -1, [&](const DocumentHeader& document) {
            writeText(file, isCsv ? csvRow(document) : std::exchange(separator, ",") + lineOf(toJson(document)));
        });
        writeText(file, isCsv ? "" : "]\n");
    });
}

} // namespace perigist
