#include "widgets/explanation_view.h"

#include "widgets/bar_graph.h"
#include "widgets/basics.h"
#include "widgets/source_text.h"
#include "wording.h"

#include <QTextBrowser>
#include <QVBoxLayout>

namespace perigist::desktop {

ExplanationView::ExplanationView(const ClassColors& colors, SourceText& text)
    : colors_(&colors), text_(&text), grades_(named(new BarGraph, "grades")),
      phrases_(named(new QTextBrowser, "phrases")) {
    grades_->fixRows(usualGradeCount);
    grades_->setAccessibleName(tr("Class grades"));
    phrases_->setAccessibleName(tr("Phrases for and against"));
    phrases_->setOpenLinks(false);
    phrases_->setMinimumHeight(4 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(grades_);
    column->addWidget(phrases_, 1);
    connect(grades_, &BarGraph::chosen, this, [this](const QString& name) { explain(name.toStdString()); });
    connect(phrases_, &QTextBrowser::anchorClicked, this, &ExplanationView::followLink);
}

void ExplanationView::setResult(const ExplainedClassification& result, const std::string& preferredClass) {
    result_ = result;
    std::vector<Bar> bars;
    bars.reserve(result.grades.size());
    for (const auto& [name, probability] : result.grades) {
        bars.push_back({.key = toQString(name),
                        .name = toQString(name),
                        .length = probability,
                        .share = percentText(probability),
                        .color = colors_->of(name)});
    }
    grades_->setBars(bars,
                     text_->document()->isEmpty() ? QString() : tr("The starter topics do not cover this language."));
    explain(preferredClass);
}

void ExplanationView::explain(const std::string& name) {
    const auto found = std::ranges::find(result_.explanations, name, &Explanation::name);
    shown_ = found != result_.explanations.end() ? *found
             : result_.explanations.empty()      ? Explanation()
                                                 : result_.explanations[0];
    text_->setMarks(shown_);
    phrases_->clear();
    if (shown_.name.empty()) {
        return;
    }
    QTextCursor cursor(phrases_->document());
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    const auto list = [&](const std::vector<WeighedPhrase>& phrases, bool inFavour) {
        for (int index = 0; const WeighedPhrase& phrase : phrases) {
            QTextCharFormat format =
                linkTo(QString("%1:%2").arg(inFavour ? "for" : "against").arg(index), palette().color(QPalette::Text));
            format.merge(SourceText::markFormat(inFavour));
            cursor.insertText(index++ == 0 ? " " : ", ", {});
            cursor.insertText(toQString(phrase.text), format);
        }
        cursor.insertText(phrases.empty() ? ' ' + tr("nothing") : QString(), colored(quietText(palette())));
    };
    cursor.insertText(tr("For %1:").arg(toQString(shown_.name)), bold);
    list(shown_.inFavour, true);
    cursor.insertBlock();
    cursor.insertText(tr("Against:"), bold);
    list(shown_.against, false);
    const auto addGround = [&](const QString& lead, const QString& ground) {
        if (!ground.isEmpty()) {
            cursor.insertBlock();
            cursor.insertText(lead, bold);
            cursor.insertText(' ' + ground, {});
        }
    };
    addGround(tr("Rule:"), toQString(shown_.grounds.rule));
    addGround(tr("Votes:"), toQStrings(shown_.grounds.voters).join(", "));
    for (const Neighbour& neighbour : shown_.grounds.neighbours) {
        addGround(tr("Like an example (%1):").arg(percentText(neighbour.similarity)), toQString(neighbour.opening));
    }
    if (receivers(SIGNAL(classChosen(QString))) > 0) {
        cursor.insertBlock();
        cursor.insertText(tr("Show the documents of this class"), linkTo("class:", palette().color(QPalette::Link)));
    }
    phrases_->moveCursor(QTextCursor::Start);
}

void ExplanationView::followLink(const QUrl& link) {
    if (link.scheme() == "class") {
        Q_EMIT classChosen(toQString(shown_.name));
        return;
    }
    const WeighedPhrase& phrase = (link.scheme() == "for" ? shown_.inFavour : shown_.against).at(link.path().toUInt());
    if (!phrase.ranges.empty()) {
        text_->scrollTo(phrase.ranges[0]);
    }
    offerBan(phrases_, toQString(phrase.text), [this](const QString& text) { Q_EMIT banChosen(text); });
}

} // namespace perigist::desktop
