#include "html_page.h"

#include "timeline_chart.h"

#include <QBuffer>
#include <QImage>
#include <QLocale>
#include <QPainter>

namespace perigist {
namespace {

/// In pixels. It fits the margins of A4 paper.
constexpr int pageWidth = 620;
constexpr int longestBar = 190;

QString imageTag(const QImage& image, QSize size, const QString& description) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.save(&png, "PNG");
    return QString(R"(<img width="%1" height="%2" src="data:image/png;base64,%3" alt="%4">)")
        .arg(QString::number(size.width()), QString::number(size.height()), QString::fromLatin1(png.data().toBase64()),
             description.toHtmlEscaped());
}

QString barImage(const Bar& bar) {
    constexpr int height = 12;
    const auto widthOf = [](double length) { return length == 0 ? 0 : std::max(qRound(length * longestBar), 1); };
    QImage image(longestBar, height, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.fillRect(0, 0, widthOf(bar.length), bar.lengthBefore ? height - 5 : height, bar.color);
    painter.fillRect(0, height - 4, widthOf(bar.lengthBefore.value_or(0)), 4, Qt::gray);
    painter.end();
    return imageTag(image, image.size(), {});
}

} // namespace

void HtmlPage::heading(int level, const QString& text) {
    title_ = level == 1 ? text : title_;
    body_ += QString("<h%1>%2</h%1>\n").arg(QString::number(level), text.toHtmlEscaped());
}

void HtmlPage::paragraph(const QString& text) {
    body_ += "<p>" + text.toHtmlEscaped() + "</p>\n";
}

void HtmlPage::quotation(const QString& text, int source, const QString& remark) {
    body_ += QString(R"(<p>%1&#x200E; <a href="#source%2">[%2]</a> <span class="quiet">%3</span></p>)")
                 .arg(text.toHtmlEscaped(), QString::number(source), remark.toHtmlEscaped()) +
             '\n';
}

void HtmlPage::source(int number, const QString& text) {
    body_ += QString(R"(<p class="source"><a name="source%1">[%1]</a> %2</p>)")
                 .arg(QString::number(number), text.toHtmlEscaped()) +
             '\n';
}

void HtmlPage::bars(const std::vector<Bar>& bars) {
    body_ += "<table cellspacing=\"0\" cellpadding=\"1\">\n";
    for (const Bar& bar : bars) {
        body_ +=
            QString(R"(<tr><td width="190">%1</td><td>%2</td><td width="60" align="right">%3</td>)"
                    R"(<td width="60" align="right">%4</td><td width="105" align="right" class="quiet">%5</td></tr>)")
                .arg(QString("&nbsp;").repeated(qsizetype{4} * bar.depth) + bar.name.toHtmlEscaped(), barImage(bar),
                     bar.count.toHtmlEscaped(), bar.share.toHtmlEscaped(), bar.change.toHtmlEscaped()) +
            '\n';
    }
    body_ += "</table>\n";
}

void HtmlPage::timeline(const Timeline& timeline, const ClassColors& colors, const QString& description) {
    constexpr int sharpness = 3;
    const QSize size(pageWidth, 150);
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    QFont font;
    font.setPixelSize(11);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.setFont(font);
    TimelineChart(timeline, colors, QRectF({}, size), font, QPalette(Qt::white)).paint(painter, std::nullopt);
    painter.end();
    body_ += "<p>" + imageTag(image, size, description) + "</p>\n";
}

QString HtmlPage::text() const {
    return QString(R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%2</title>
<style>
body { font-family: 'Noto Sans', sans-serif; font-size: 10pt; color: #202020; background: white; max-width: 660px; margin: auto }
h1 { font-size: 18pt } h2 { font-size: 13pt; margin-top: 18px } h3 { font-size: 10.5pt; margin-bottom: 2px }
p { margin-top: 4px; margin-bottom: 7px }  a { color: #2560a8; text-decoration: none }
.quiet { color: #666666 } .source { font-size: 8.5pt; margin-top: 0; margin-bottom: 2px }
</style></head><body>
%3</body></html>
)")
        .arg(QLocale().bcp47Name(), title_.toHtmlEscaped(), body_);
}

} // namespace perigist
