#include "markdown_page.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// What is markup anywhere, what would start a list, and what makes a link of an address.
QString markdownEscaped(const QString& text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#|&~$@]|^[-+=]|:(?=//)|(?<=www)\.)|^(\d+)([.)]))");
    return text.simplified().replace(markup, R"(\2\\1\3)");
}

QString blocks(double length, QChar block) {
    constexpr double longest = 20;
    return {static_cast<qsizetype>(std::ceil(length * longest)), block};
}

} // namespace

void MarkdownPage::heading(int level, const QString& text) {
    text_ += QString(level, '#') + ' ' + markdownEscaped(text) + "\n\n";
}

void MarkdownPage::paragraph(const QString& text) {
    text_ += markdownEscaped(text) + "\n\n";
}

void MarkdownPage::quotation(const QString& text, int source, const QString& remark) {
    text_ +=
        QString("%1 \\[%2\\] *%3*\n\n").arg(markdownEscaped(text), QString::number(source), markdownEscaped(remark));
}

void MarkdownPage::source(int number, const QString& text) {
    text_ += QString("%1. %2\n").arg(QString::number(number), markdownEscaped(text));
}

void MarkdownPage::bars(const std::vector<Bar>& bars) {
    const bool paired = std::ranges::any_of(bars, [](const Bar& bar) { return bar.lengthBefore.has_value(); });
    text_ += paired ? "| | | | | | |\n|---|---|--:|--:|---|--:|\n" : "| | | | |\n|---|---|--:|--:|\n";
    for (const Bar& bar : bars) {
        QStringList cells{QString("&emsp;").repeated(bar.depth) + markdownEscaped(bar.name), blocks(bar.length, u'█'),
                          bar.count, markdownEscaped(bar.share)};
        if (paired) {
            cells << blocks(bar.lengthBefore.value_or(0), u'░') << markdownEscaped(bar.change);
        }
        text_ += "| " + cells.join(" | ") + " |\n";
    }
    text_ += '\n';
}

void MarkdownPage::timeline(const Timeline& timeline, const ClassColors& /*colors*/, const QString& description) {
    constexpr std::size_t widest = 80;
    const std::size_t binsPerColumn = (timeline.bins.size() + widest - 1) / widest;
    std::vector<double> columns((timeline.bins.size() + binsPerColumn - 1) / binsPerColumn);
    for (std::size_t index = 0; index < timeline.bins.size(); ++index) {
        columns[index / binsPerColumn] += timeline.bins[index].total();
    }
    const double most = std::max(std::ranges::max(columns), 1.0);
    const QString heights("·▁▂▃▄▅▆▇█");
    QString line;
    for (const double documents : columns) {
        line += heights[static_cast<qsizetype>(std::ceil(8 * documents / most))];
    }
    paragraph(description);
    text_ += "    " + line + "\n\n";
}

} // namespace perigist
