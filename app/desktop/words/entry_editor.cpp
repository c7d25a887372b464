#include "words/entry_editor.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "wording.h"
#include "words/preview_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

QStringList dictionaryTitles() {
    QStringList titles{EntryEditor::tr("Intents")};
    for (std::size_t domain = 0; domain < cueDomainNames.size(); ++domain) {
        titles << EntryEditor::tr("Cues: %1").arg(describe(static_cast<CueDomain>(domain)));
    }
    return titles << EntryEditor::tr("Stop words") << EntryEditor::tr("Abbreviations")
                  << EntryEditor::tr("Starter topics") << EntryEditor::tr("Intent patterns")
                  << EntryEditor::tr("Leaning words") << EntryEditor::tr("Captions and back matter");
}

} // namespace

EntryEditor::EntryEditor(const OpenArchive& archive, Teacher& teacher)
    : archive_(&archive), teacher_(&teacher), dictionary_(named(new QComboBox, "dictionary")),
      language_(named(new QComboBox, "wordsLanguage")), section_(named(new QComboBox, "section")),
      phrase_(named(new QLineEdit, "newEntry")), own_(named(new QPlainTextEdit, "ownEntries")),
      shipped_(named(new QPlainTextEdit, "shippedEntries")), problems_(problemLabel("wordsProblems")),
      save_(named(new QPushButton(tr("Save and Reanalyse")), "saveWords")), preview_(new PreviewPanel(archive)),
      loading_(archive) {
    dictionary_->addItems(dictionaryTitles());
    dictionary_->setMaxVisibleItems(dictionary_->count());
    for (const Language language : knownLanguages) {
        language_->addItem(languageText(codeOf(language)));
    }
    save_->setShortcut(QKeySequence::Save);
    auto* top = new QHBoxLayout;
    top->addWidget(labelFor(dictionary_, tr("&Dictionary")));
    top->addWidget(dictionary_);
    top->addWidget(labelFor(language_, tr("&Language")));
    top->addWidget(language_);
    top->addStretch(1);
    top->addWidget(save_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(problems_);
    column->addWidget(sideBySide(makeEditors(), preview_, 58), 1);

    for (const QComboBox* box : {dictionary_, language_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &EntryEditor::load);
    }
    connect(save_, &QPushButton::clicked, this, &EntryEditor::save);
    connect(own_, &QPlainTextEdit::modificationChanged, save_, &QWidget::setEnabled);
    connect(own_, &QPlainTextEdit::textChanged, this, [this] {
        if (loaded_) {
            preview_->setDraft(loaded_->second, own_->toPlainText().toStdString());
        }
    });
    connect(preview_, &PreviewPanel::previewed, this, &EntryEditor::showPreview);
    connect(&loading_, &Inquiry::failed, this, [this](const QString& message) { showProblemIn(*problems_, message); });
}

EntryEditor::~EntryEditor() {
    save();
}

QWidget* EntryEditor::makeEditors() {
    auto* add = named(new QPushButton(tr("&Add")), "addEntry");
    section_->setEditable(true);
    section_->setInsertPolicy(QComboBox::NoInsert);
    section_->setAccessibleName(tr("Section"));
    section_->setToolTip(tr("Choose a section, or name a new intent or topic."));
    section_->setMinimumContentsLength(16);
    section_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    phrase_->setPlaceholderText(tr("A word or phrase to find or add"));
    phrase_->setAccessibleName(phrase_->placeholderText());
    own_->setPlaceholderText(
        tr("One entry a line, under a section in square brackets.\n(a|b) gives alternatives, * skips words, and = 2 "
           "doubles the weight.\nA dash and a space in front remove a shipped entry."));
    shipped_->setReadOnly(true);

    for (QPlainTextEdit* edit : {own_, shipped_}) {
        edit->setTabChangesFocus(true);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(section_);
    row->addWidget(phrase_, 1);
    row->addWidget(add);
    auto* editors = new QWidget;
    auto* column = new QVBoxLayout(editors);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(row);
    column->addWidget(titled(tr("Your entries"), own_), 1);
    column->addWidget(titled(tr("Shipped entries"), shipped_), 1);
    connect(add, &QPushButton::clicked, this, &EntryEditor::addEntry);
    connect(phrase_, &QLineEdit::returnPressed, this, &EntryEditor::addEntry);
    connect(phrase_, &QLineEdit::textChanged, this, &EntryEditor::showShipped);
    return editors;
}

void EntryEditor::save() {
    if (loaded_ && own_->document()->isModified()) {
        teacher_->saveWords(loaded_->first, loaded_->second,
                            own_->toPlainText().normalized(QString::NormalizationForm_C).toStdString());
        own_->document()->setModified(false);
    }
}

void EntryEditor::load() {
    save();
    loaded_.reset();
    own_->setReadOnly(true);
    save_->setEnabled(false);
    const DictionaryId id{knownLanguages.at(language_->currentIndex()),
                          std::string(dictionaryNames.at(dictionary_->currentIndex()))};
    loading_.run(
        [archive = *archive_, id, saved = teacher_->whenSaved()](const std::stop_token&) {
            saved.wait();
            const std::shared_ptr<const Engine> engine = archive.engine();
            OwnWords words = engine->customs().words;
            return std::pair(toQString(words[id.key()]),
                             toQString(engine->dictionaries().shippedText(id.language, id.name)));
        },
        [this, id](const std::pair<QString, QString>& texts) {
            loaded_.emplace(*archive_, id);
            own_->setPlainText(texts.first);
            own_->document()->setModified(false);
            own_->setReadOnly(false);
            save_->setEnabled(false);
            section_->clear();
            shippedText_ = texts.second;
            showShipped();
        });
}

void EntryEditor::showEvent(QShowEvent* /*event*/) {
    load();
}

void EntryEditor::hideEvent(QHideEvent* /*event*/) {
    save();
}

void EntryEditor::addEntry() {
    if (loaded_ && !phrase_->text().trimmed().isEmpty() && !section_->currentText().trimmed().isEmpty()) {
        const std::string entries = withEntry(own_->toPlainText().toStdString(), section_->currentText().toStdString(),
                                              phrase_->text().toStdString());
        own_->selectAll();
        own_->insertPlainText(toQString(entries)); // So that it can be undone.
        phrase_->clear();
        save();
    }
}

/// Only the lines with what is being typed, under their sections.
void EntryEditor::showShipped() {
    const QString wanted = phrase_->text().trimmed();
    QStringList lines;
    QString heading;
    for (const QString& line : shippedText_.split('\n')) {
        if (!wanted.isEmpty() && line.startsWith('[')) {
            heading = line + '\n';
        } else if (line.contains(wanted, Qt::CaseInsensitive)) {
            lines << std::exchange(heading, {}) + line;
        }
    }
    shipped_->setPlainText(lines.join('\n'));
}

void EntryEditor::showPreview(const WordsPreview& preview) {
    constexpr qsizetype mostLines = 4;
    QStringList lines;
    for (const Problem& problem : preview.problems) {
        lines << tr("Line %1: %2").arg(toQString(problem.facts.at(1)), describe(*problem.cause));
    }
    showProblemIn(*problems_, lines.mid(0, mostLines).join('\n'));
    const QString typed = section_->currentText();
    section_->clear();
    section_->addItems(toQStrings(preview.sections));
    if (!typed.isEmpty()) {
        section_->setCurrentText(typed);
    }
}

} // namespace perigist::desktop
