#pragma once

#include "text/word.h"

#include <QPlainTextEdit>

#include <optional>

namespace perigist::desktop {

/// A document's own text, with one sentence highlighted and in view.
class SourceText : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceText();

    void setSource(std::string_view text, const std::optional<TextRange>& highlighted);
};

} // namespace perigist::desktop
