#pragma once

#include "page.h"

namespace perigist {

/// One file with its pictures in it. It keeps to the HTML that QTextDocument knows, so that it also makes the PDF.
class HtmlPage final : public Page {
public:
    void heading(int level, const QString& text) override;
    void paragraph(const QString& text) override;
    void quotation(const QString& text, int source, const QString& remark) override;
    void source(int number, const QString& text) override;
    void bars(const std::vector<Bar>& bars) override;
    void timeline(const Timeline& timeline, const ClassColors& colors, const QString& description) override;

    [[nodiscard]] QString title() const { return title_; }
    [[nodiscard]] QString text() const;

private:
    QString title_;
    QString body_;
};

} // namespace perigist
