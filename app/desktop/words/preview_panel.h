#pragma once

#include "jobs/inquiry.h"
#include "workflows/own_words.h"

#include <QTimer>
#include <QWidget>

class QTextBrowser;

namespace perigist::desktop {

class SourceText;

/// What the dictionaries, with entries that may not be saved yet, make of a text that the user types.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(const OpenArchive& archive);

    void setDraft(const DictionaryId& dictionary, const std::string& entries);

Q_SIGNALS:
    void previewed(const perigist::WordsPreview& preview);

private:
    void refresh();
    void display(const WordsPreview& preview);

    const OpenArchive* archive_;
    DictionaryId dictionary_;
    std::string entries_;
    SourceText* text_;
    QTextBrowser* result_;
    QTimer pause_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
