#include "explore/document_view.h"

#include "explore/document_facts.h"
#include "explore/intent_dialog.h"
#include "text/unicode.h"
#include "widgets/basics.h"
#include "widgets/date_dialog.h"
#include "widgets/evidence_text.h"
#include "widgets/explanation_view.h"
#include "widgets/keyword_list.h"
#include "widgets/label_dialog.h"
#include "widgets/source_text.h"
#include "wording.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QStyle>
#include <QTextBrowser>
#include <QUrl>

namespace perigist::desktop {
namespace {

constexpr std::size_t longestTitle = 200;
constexpr std::size_t longestSimilar = 60;

/// In the panel of the summary, where the reader would lose their place if it were written anew.
bool looksAlike(const DocumentDetails& one, const DocumentDetails& other) {
    const auto meaningOf = [](const IntentEvidence& found) { return std::pair(found.match.range, found.match.intent); };
    return std::ranges::equal(one.summary.sentences, other.summary.sentences, {}, &QuotedSentence::range,
                              &QuotedSentence::range) &&
           std::ranges::equal(one.intents.evidence, other.intents.evidence, {}, meaningOf, meaningOf) &&
           std::ranges::equal(one.similar, other.similar, {}, &DocumentHeader::key, &DocumentHeader::key);
}

bool isSummarizedAlike(const StoredDocument& one, const StoredDocument& other) {
    return one.header.review == other.header.review && one.review.has_value() == other.review.has_value() &&
           std::ranges::equal(one.summary.sentences, other.summary.sentences, {}, &RankedSentence::range,
                              &RankedSentence::range) &&
           std::ranges::equal(one.summary.keywords, other.summary.keywords, {}, &Keyword::text, &Keyword::text);
}

} // namespace

DocumentView::DocumentView(const OpenArchive& archive, Teacher& teacher, const ClassColors& colors)
    : archive_(&archive), teacher_(&teacher), title_(headingLabel("documentTitle", {}, 1.25)),
      facts_(plainLabel("documentFacts")), original_(named(new QPushButton(tr("Open Original")), "openOriginal")),
      text_(named(new SourceText, "documentText")), summary_(named(new QTextBrowser, "documentSummary")),
      keywords_(named(new KeywordList, "documentKeywords")), explanation_(new ExplanationView(colors, *text_)),
      inquiry_(archive), reloading_(archive), explaining_(archive) {
    auto* back = named(new QPushButton(style()->standardIcon(QStyle::SP_ArrowBack), tr("Back")), "back");
    auto* correct = named(new QPushButton(tr("Correc&t")), "correct");
    correct->setMenu(new QMenu(correct));
    named(correct->menu()->addAction(tr("&Class…"), this, &DocumentView::correctClass), "correctClass");
    named(correct->menu()->addAction(tr("&Intents…"), this, &DocumentView::correctIntents), "correctIntents");
    named(correct->menu()->addAction(tr("&Date…"), this, &DocumentView::correctDate), "correctDate");
    auto* remove = named(new QPushButton(tr("Remove…")), "removeDocument");
    facts_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary_->setOpenLinks(false);
    summary_->document()->setDocumentMargin(8);

    auto* about = new QWidget;
    auto* column = new QVBoxLayout(about);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(titled(tr("Summary"), summary_), 1);
    column->addWidget(titled(tr("Keywords"), keywords_));
    QWidget* side = sideBySide(about, titled(tr("Class grades"), explanation_), 50);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(back, 0, 0);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(facts_, 1, 1, 1, 4);
    grid->addWidget(original_, 0, 2);
    grid->addWidget(correct, 0, 3);
    grid->addWidget(remove, 0, 4);
    grid->setRowMinimumHeight(2, 4);
    grid->addWidget(sideBySide(text_, side, 48), 3, 0, 1, 5);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(3, 1);
    setFocusProxy(text_);

    connect(back, &QPushButton::clicked, this, &DocumentView::closed);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &DocumentView::closed);
    connect(original_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(shown_->original)); });
    connect(summary_, &QTextBrowser::anchorClicked, this, &DocumentView::followLink);

    connect(remove, &QPushButton::clicked, this, [this] {
        confirmRemoval(this, tr("Remove the document \"%1\"?").arg(title_->text()),
                       [this, key = shown_->stored.header.key] { Q_EMIT removalChosen({.keys = {key}}); });
    });
    connect(keywords_, &KeywordList::chosen, this, &DocumentView::keywordChosen);

    connect(explanation_, &ExplanationView::classChosen, this, &DocumentView::classChosen);
    connect(explanation_, &ExplanationView::banChosen, &teacher, &Teacher::ban);
    connect(&inquiry_, &Inquiry::failed, this, &DocumentView::failed);
}

void DocumentView::open(DocumentKey key, const std::optional<TextRange>& sentence) {
    inquiry_.ask(
        [key, query = query_](Explorer& explorer) {
            auto fetched = std::make_shared<Fetched>(Fetched{explorer.document(key)});
            fetched->details = explorer.details(fetched->stored);
            fetched->analysedBy = explorer.engine().versions(0);
            fetched->intentNames = explorer.engine().intentDetectors().names();
            fetched->hits = Explorer::hitsIn(fetched->stored, query);
            const QStringList paths = toQStrings(fetched->stored.paths);
            const auto existing =
                std::ranges::find_if(paths, [](const QString& path) { return QFileInfo(path).isFile(); });
            fetched->original = existing == paths.end() ? QString() : *existing;
            return fetched;
        },
        [this, sentence](const std::shared_ptr<const Fetched>& fetched) { display(fetched, sentence); });
}

void DocumentView::display(const std::shared_ptr<const Fetched>& fetched, const std::optional<TextRange>& sentence) {
    shown_ = fetched;
    const StoredDocument& stored = fetched->stored;
    title_->setText(toQString(abridged(stored.header.caption, longestTitle)));
    facts_->setText(factsOf(stored, fetched->details.summary.readability));
    original_->setEnabled(!fetched->original.isEmpty());
    original_->setToolTip(
        plainToolTip(fetched->original.isEmpty() ? tr("The original file cannot be found.") : fetched->original));
    showText(sentence || fetched->hits.empty() ? sentence : fetched->hits[0]);
    showSummary();
    keywords_->setKeywords(toQStrings(fetched->details.summary.keywords));
    reloading_.cancel();
    explain();
    Q_EMIT opened();
}

void DocumentView::showSummary() {
    summary_->clear();
    QTextCursor cursor(summary_->document());
    QTextBlockFormat apart;
    apart.setTopMargin(6);
    for (int index = 0; const QuotedSentence& sentence : shown_->details.summary.sentences) {
        if (index > 0) {
            cursor.insertBlock(apart);
        }
        cursor.insertText(toQString(sentence.text), linkTo(QString::number(index++), palette().color(QPalette::Text)));
    }
    writeHeading(cursor, tr("Intents found"));
    writeEvidence(cursor, shown_->details.intents);
    if (!shown_->details.similar.empty()) {
        writeHeading(cursor, tr("Similar documents"));
    }
    for (const DocumentHeader& other : shown_->details.similar) {
        cursor.insertBlock({});
        cursor.insertText(describe(other.date) + "  ", colored(quietText(palette())));
        cursor.insertText(toQString(abridged(other.caption, longestSimilar)),
                          linkTo(QString("document:%1").arg(other.key), palette().color(QPalette::Link)));
    }
    summary_->moveCursor(QTextCursor::Start);
}

void DocumentView::followLink(const QUrl& link) {
    if (link.scheme() == "document") {
        open(link.path().toLongLong(), std::nullopt);
    } else {
        const std::size_t index = link.path().toUInt();
        showText(link.scheme() == "evidence" ? shown_->details.intents.evidence.at(index).match.sentence
                                             : shown_->details.summary.sentences.at(index).range);
    }
}

void DocumentView::showText(const std::optional<TextRange>& sentence) {
    text_->setSource(shown_->stored.document.text, sentence);
    text_->markIntents(shown_->details.intents.evidence);
    text_->markHits(shown_->hits);
}

void DocumentView::reload() {
    if (!isVisible()) {
        return;
    }
    reloading_.ask(
        [before = shown_](Explorer& explorer) {
            auto fetched = std::make_shared<Fetched>(*before);
            fetched->stored = explorer.document(before->stored.header.key);
            fetched->analysedBy = explorer.engine().versions(0);
            // A job reloads every few seconds, and analysing a long text takes as long.
            if (fetched->analysedBy != before->analysedBy || !isSummarizedAlike(fetched->stored, before->stored)) {
                fetched->details = explorer.details(fetched->stored);
            }
            return fetched;
        },
        [this](const std::shared_ptr<const Fetched>& fetched) {
            if (fetched->stored.document.text != shown_->stored.document.text) {
                open(fetched->stored.header.key, std::nullopt);
                return;
            }
            const std::shared_ptr<const Fetched> before = std::exchange(shown_, fetched);
            facts_->setText(factsOf(fetched->stored, fetched->details.summary.readability));
            if (!looksAlike(before->details, fetched->details)) {
                showSummary();
                text_->markIntents(fetched->details.intents.evidence);
            }
            if (before->details.summary.keywords != fetched->details.summary.keywords) {
                keywords_->setKeywords(toQStrings(fetched->details.summary.keywords));
            }
            if (before->stored.grades != fetched->stored.grades) {
                explain();
            }
        });
}

void DocumentView::correctDate() {
    auto* dialog = new DateDialog(shown_->stored.document, this);
    connect(dialog, &DateDialog::corrected, this,
            [this, key = shown_->stored.header.key](const Correction& correction) {
                teacher_->correct({.keys = {key}}, correction);
            });
    dialog->open();
}

void DocumentView::correctClass() {
    const StoredDocument& stored = shown_->stored;
    auto* dialog = new LabelDialog(*archive_, stored.header.labels, stored.grades, stored.labelsChosen, this);
    connect(dialog, &LabelDialog::corrected, this, [this, key = stored.header.key](const Correction& correction) {
        teacher_->correct({.keys = {key}}, correction);
    });
    dialog->open();
}

void DocumentView::correctIntents() {
    const StoredDocument& stored = shown_->stored;
    auto* dialog = new IntentDialog(shown_->intentNames, stored.header.intents, stored.intentsChosen, this);
    connect(dialog, &IntentDialog::corrected, this, [this, key = stored.header.key](const Correction& correction) {
        teacher_->correct({.keys = {key}}, correction);
    });
    dialog->open();
}

/// The bars show at once, and the reasons once the classifier has loaded.
void DocumentView::explain() {
    explanation_->setResult({{.grades = shown_->stored.grades}});
    explaining_.ask(
        [shown = shown_](Explorer& explorer) { return explorer.explain(shown->stored.document, shown->stored.grades); },
        [this](const ExplainedClassification& result) {
            const std::vector<std::string>& labels = shown_->stored.header.labels;
            explanation_->setResult(result, labels.empty() ? "" : labels[0]);
        });
}

} // namespace perigist::desktop
