#pragma once

#include "class_colors.h"
#include "jobs/teacher.h"

#include <QWidget>

class QLabel;
class QTextBrowser;
class QPushButton;

namespace perigist::desktop {

class ExplanationView;
class KeywordList;
class SourceText;

/// One document: its text, and beside it the summary, similar documents, keywords, and class grades with their reasons.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    DocumentView(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors);

    /// Fetches the document, and then gives opened() or failed().
    void open(DocumentKey key, const std::optional<TextRange>& sentence);
    /// Shows what may have changed in the open document, and stays at its place in the text.
    void reload();
    /// Its words are marked in the documents that are opened from now on.
    void setQuery(const std::string& query) { query_ = query; }
    void cancel() { inquiry_.cancel(); }

Q_SIGNALS:
    void opened();
    void closed();
    void removalChosen(const perigist::Filter& filter);
    void failed(const QString& message);
    void keywordChosen(const QString& keyword);
    void classChosen(const QString& name);

private:
    struct Fetched {
        StoredDocument stored;
        DocumentDetails details;
        Versions analysedBy;
        std::vector<TextRange> hits;
        std::vector<std::string> intentNames;
        QString original; ///< The first of its files that still exists.
    };

    void display(const std::shared_ptr<const Fetched>& fetched, const std::optional<TextRange>& sentence);
    void showSummary();
    void followLink(const QUrl& link);
    void correctDate();
    void correctClass();
    void correctIntents();
    void showText(const std::optional<TextRange>& sentence);
    void explain();

    const OpenArchive* archive_;
    Teacher* teacher_;
    std::string query_;
    std::shared_ptr<const Fetched> shown_;
    QLabel* title_;
    QLabel* facts_;
    QPushButton* original_;
    SourceText* text_;
    QTextBrowser* summary_;
    KeywordList* keywords_;
    ExplanationView* explanation_;
    Inquiry inquiry_;
    Inquiry reloading_;
    Inquiry explaining_;
};

} // namespace perigist::desktop
