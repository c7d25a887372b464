#include "review/review_page.h"

#include "filter/filter_bar.h"
#include "filter/period_picker.h"
#include "platform/platform.h"
#include "review/review_queue.h"
#include "review/sheet_view.h"
#include "widgets/basics.h"
#include "widgets/date_dialog.h"
#include "widgets/label_dialog.h"
#include "wording.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QShowEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace perigist::desktop {

ReviewPage::ReviewPage(const OpenArchive& archive, Teacher& teacher)
    : archive_(&archive), teacher_(&teacher), filterBar_(new FilterBar(model_)),
      reviewer_(named(new QLineEdit, "reviewer")), note_(named(new QLineEdit, "reviewNote")),
      problem_(problemLabel("reviewProblem")), queue_(new ReviewQueue(archive)), view_(new SheetView),
      empty_(plainLabel("reviewEmpty")), stack_(new QStackedWidget), loading_(archive) {
    reviewer_->setPlaceholderText(toQString(platform::userName()));
    reviewer_->setText(QSettings().value("reviewer").toString());
    reviewer_->setMaximumWidth(180);
    filterBar_->addBesideSearch(labelFor(reviewer_, tr("Re&viewer")));
    filterBar_->addBesideSearch(reviewer_);
    note_->setPlaceholderText(tr("A note to keep with the verdict (N)"));
    note_->setAccessibleName(tr("Note"));
    empty_->setAlignment(Qt::AlignCenter);
    auto* work = new QWidget;
    auto* right = new QVBoxLayout(work);
    right->setContentsMargins(4, 0, 0, 0);
    right->addWidget(view_, 1);
    right->addLayout(makeButtons());
    stack_->addWidget(empty_);
    stack_->addWidget(work);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addWidget(filterBar_);
    column->addWidget(problem_);
    column->addWidget(sideBySide(queue_, stack_, 30), 1);

    const auto showProblem = [this](const QString& message) { showProblemIn(*problem_, message); };
    connect(&model_, &FilterModel::changed, this, [this] {
        isVisible() ? queue_->refill(model_.filter()) : queue_->clear(); // It is filled when it is shown.
    });
    connect(&filterBar_->period(), &PeriodPicker::rejected, this, showProblem);
    connect(queue_, &ReviewQueue::failed, this, showProblem);
    connect(&loading_, &Inquiry::failed, this, showProblem);
    connect(queue_, &ReviewQueue::currentChanged, this, [this] {
        note_->clear();
        load();
    });
    connect(&teacher, &Teacher::undone, this, [this](DocumentKey key) {
        queue_->goTo(key);
        load();
    });
    connect(&teacher, &Teacher::failed, this, &ReviewPage::load);
    connect(reviewer_, &QLineEdit::textEdited, this,
            [](const QString& name) { QSettings().setValue("reviewer", name); });
    for (const QLineEdit* field : {reviewer_, note_}) {
        connect(field, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    }
}

QLayout* ReviewPage::makeButtons() {
    const auto toggle = [this](ReviewSheet& sheet) {
        const std::size_t index = view_->current();
        const bool possible = index < sheet.sentences.size() && !sheet.sentences[index].boilerplate &&
                              !(sheet.sentences[index].chosen && sheet.chosenRanges().size() == 1);
        if (possible) {
            sheet.choose(index + 1, !sheet.sentences[index].chosen);
        }
        return possible;
    };
    const QList<QList<QAction*>> rows{
        {addKey("nextSentence", tr("Next Sentence"), Qt::Key_J, [this] { view_->move(1, false); }),
         addKey("previousSentence", tr("Previous"), Qt::Key_K, [this] { view_->move(-1, false); }),
         addKey("toggleSentence", tr("Add or Drop"), Qt::Key_X, [this, toggle] { edit(toggle); }),
         addKey("longer", tr("Longer"), Qt::Key_Plus, [this] { edit(&ReviewSheet::lengthen); }),
         addKey("shorter", tr("Shorter"), Qt::Key_Minus, [this] { edit(&ReviewSheet::shorten); }),
         addKey("boilerplate", tr("Boilerplate"), Qt::Key_B, [this] { toggleBoilerplate(); })},
        {addKey("approve", tr("Approve"), Qt::Key_A, [this] { decide(ReviewState::Approved); }),
         addKey("flag", tr("Flag"), Qt::Key_F, [this] { decide(ReviewState::Flagged); }),
         addKey("skip", tr("Skip"), Qt::Key_S, [this] { queue_->move(1); }),
         addKey("undoReview", tr("Undo"), Qt::Key_U, [this] { teacher_->undo(); }),
         addKey("reviewDate", tr("Date…"), Qt::Key_D, [this] { correctDate(); }),
         addKey("reviewClass", tr("Class…"), Qt::Key_C, [this] { correctClass(); })}};
    addKey("previousDocument", {}, Qt::Key_P, [this] { queue_->move(-1); });
    addKey("nextChosen", {}, Qt::SHIFT | Qt::Key_J, [this] { view_->move(1, true); });
    addKey("previousChosen", {}, Qt::SHIFT | Qt::Key_K, [this] { view_->move(-1, true); });
    addKey("note", {}, Qt::Key_N, [this] { note_->setFocus(); });
    auto* grid = new QGridLayout;
    for (int row = 0; row < rows.size(); ++row) {
        for (int place = 0; QAction* action : rows[row]) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            grid->addWidget(button, row, place++);
        }
    }
    grid->addWidget(note_, grid->rowCount(), 0, 1, grid->columnCount());
    return grid;
}

QAction* ReviewPage::addKey(const char* name, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act) {
    const QString label = tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText));
    QAction* action = named(addAction(label, key, this,
                                      [this, act] {
                                          if (sheet_) {
                                              act();
                                          }
                                      }),
                            name);
    action->setAutoRepeat(key[0].key() == Qt::Key_J || key[0].key() == Qt::Key_K); // A held key approves only one.
    return action;
}

void ReviewPage::reset() {
    documents_ = 0;
    model_.reset();
}

void ReviewPage::setOverview(const Overview& overview) {
    filterBar_->period().setSpan(overview.span);
    const std::int64_t before = std::exchange(documents_, overview.counts.documents);
    if (!isVisible()) {
        return;
    }
    if (documents_ == before) {
        queue_->reload();
    } else if (documents_ > before && queue_->current() != 0) {
        queue_->addArrivals();
    } else {
        queue_->refill(model_.filter());
    }
}

void ReviewPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        wantsFocus_ = true;
        queue_->refill(model_.filter());
    }
}

void ReviewPage::load() {
    sheet_.reset();
    loading_.cancel();
    if (queue_->current() == 0) {
        empty_->setText(queue_->emptyText());
        stack_->setCurrentWidget(empty_);
        return;
    }
    loading_.ask(
        [key = queue_->current(), saved = teacher_->whenSaved()](Explorer& explorer) {
            saved.wait();
            return std::make_shared<const ReviewSheet>(explorer.reviewSheet(key));
        },
        [this](const std::shared_ptr<const ReviewSheet>& sheet) {
            view_->setSheet(sheet_ = sheet);
            showProblemIn(*problem_, {});
            stack_->setCurrentIndex(1);
            if (std::exchange(wantsFocus_, false) && isVisible()) {
                view_->setFocus();
            }
        });
}

Decision ReviewPage::decision(ReviewState verdict) const {
    return {verdict, reviewer_->text().trimmed().toStdString(),
            verdict == ReviewState::Unreviewed ? "" : note_->text().trimmed().toStdString()};
}

void ReviewPage::decide(ReviewState verdict) {
    teacher_->review(sheet_, decision(verdict));

    if (!queue_->move(1)) {
        note_->clear();
        load();
    }
}

void ReviewPage::edit(const std::function<bool(ReviewSheet&)>& change) {
    ReviewSheet sheet = *sheet_;
    if (change(sheet)) {
        teacher_->review(std::make_shared<const ReviewSheet>(sheet), decision(ReviewState::Unreviewed));
        if (ReviewState& state = sheet.stored.header.review; state != ReviewState::Flagged) {
            state = ReviewState::Unreviewed;
            if (sheet.stored.review) {
                sheet.stored.review->verdict = state;
            }
        }
        view_->setSheet(sheet_ = std::make_shared<const ReviewSheet>(std::move(sheet)));
    }
}

void ReviewPage::toggleBoilerplate() {
    if (view_->current() < sheet_->sentences.size()) {
        const SheetSentence& sentence = sheet_->sentences[view_->current()];
        teacher_->markBoilerplate(sheet_->textOf(sentence), !sentence.boilerplate);
        load();
    }
}

void ReviewPage::correctDate() {
    auto* dialog = new DateDialog(sheet_->stored.document, this);
    const std::vector<DocumentKey> keys = queue_->selected();
    dialog->setWindowTitle(tr("%1: %2").arg(dialog->windowTitle(), documentsText(std::ssize(keys))));
    connect(dialog, &DateDialog::corrected, this, [this, keys](const Correction& correction) {
        teacher_->correct({.keys = keys}, correction);
        load();
    });
    dialog->open();
}

void ReviewPage::correctClass() {
    const StoredDocument& stored = sheet_->stored;
    auto* dialog = new LabelDialog(*archive_, stored.header.labels, stored.grades, stored.labelsChosen, this);
    const std::vector<DocumentKey> keys = queue_->selected();
    dialog->setWindowTitle(tr("%1: %2").arg(dialog->windowTitle(), documentsText(std::ssize(keys))));
    connect(dialog, &LabelDialog::corrected, this, [this, keys](const Correction& correction) {
        teacher_->correct({.keys = keys}, correction);
        load();
    });
    dialog->open();
}

} // namespace perigist::desktop
