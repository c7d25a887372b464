#pragma once

#include "class_colors.h"
#include "workflows/inspect.h"

#include <QWidget>

class QTextBrowser;

namespace perigist::desktop {

class BarGraph;
class SourceText;

/// The grades of a text as bars, and the phrases for and against the class whose bar was chosen, which it also marks
/// in the text.
class ExplanationView : public QWidget {
    Q_OBJECT

public:
    ExplanationView(const ClassColors& colors, SourceText& text);

    /// The text must be set first.
    void setResult(const ExplainedClassification& result, const std::string& preferredClass = {});

Q_SIGNALS:
    void banChosen(const QString& phrase);
    void classChosen(const QString& name);

private:
    void explain(const std::string& name);
    void followLink(const QUrl& link);

    const ClassColors* colors_;
    SourceText* text_;
    ExplainedClassification result_;
    Explanation shown_;
    BarGraph* grades_;
    QTextBrowser* phrases_;
};

} // namespace perigist::desktop
