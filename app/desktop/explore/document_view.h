#pragma once

#include "jobs/inquiry.h"
#include "widgets/class_colors.h"

#include <QWidget>

class QLabel;
class QTextBrowser;
class QPushButton;

namespace perigist::desktop {

class BarGraph;
class KeywordList;
class SourceText;

/// One document: its text, and beside it the summary, similar documents, keywords and class grades.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    DocumentView(const OpenArchive& archive, const ClassColors& colors);

    /// Fetches the document, and then gives opened() or failed().
    void open(DocumentKey key, const std::optional<TextRange>& sentence);
    void cancel() { inquiry_.cancel(); }

Q_SIGNALS:
    void opened();
    void closed();
    void corrected();
    void removalChosen(const perigist::Filter& filter);
    void failed(const QString& message);
    void keywordChosen(const QString& keyword);
    void classChosen(const QString& name);

private:
    struct Fetched {
        StoredDocument stored;
        QuotedSummary summary;
        std::vector<DocumentHeader> similar;
        QString original; ///< The first of its files that still exists.
    };

    void display(const std::shared_ptr<const Fetched>& fetched, const std::optional<TextRange>& sentence);
    void showSummary();
    void followLink(const QUrl& link);
    void correctDate();
    void showGrades(const StoredDocument& stored);

    const OpenArchive* archive_;
    const ClassColors* colors_;
    std::shared_ptr<const Fetched> shown_;
    QLabel* title_;
    QLabel* facts_;
    QPushButton* original_;
    SourceText* text_;
    QTextBrowser* summary_;
    KeywordList* keywords_;
    BarGraph* grades_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
