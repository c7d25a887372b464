#pragma once

#include "page.h"

namespace perigist {

/// CommonMark with tables. Its charts are drawn in block characters, so it is one file too.
class MarkdownPage final : public Page {
public:
    void heading(int level, const QString& text) override;
    void paragraph(const QString& text) override;
    void quotation(const QString& text, int source, const QString& remark) override;
    void source(int number, const QString& text) override;
    void bars(const std::vector<Bar>& bars) override;
    void timeline(const Timeline& timeline, const ClassColors& colors, const QString& description) override;

    [[nodiscard]] QString text() const { return text_; }

private:
    QString text_;
};

} // namespace perigist
