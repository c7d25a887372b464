#pragma once

#include "jobs/teacher.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace perigist::desktop {

class PreviewPanel;

/// The user's entries in one dictionary, with the shipped ones to search, and a preview. What is typed is saved when
/// the user turns to anything else.
class EntryEditor : public QWidget {
    Q_OBJECT

public:
    EntryEditor(const OpenArchive& archive, Teacher& teacher);
    ~EntryEditor() override;

    void save();
    /// Saves, and reads the chosen dictionary of the open archive.
    void load();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QWidget* makeEditors();
    void addEntry();
    void showShipped();
    void showPreview(const WordsPreview& preview);

    const OpenArchive* archive_;
    Teacher* teacher_;
    std::optional<std::pair<OpenArchive, DictionaryId>> loaded_;
    QString shippedText_;
    QComboBox* dictionary_;
    QComboBox* language_;
    QComboBox* section_;
    QLineEdit* phrase_;
    QPlainTextEdit* own_;
    QPlainTextEdit* shipped_;
    QLabel* problems_;
    QPushButton* save_;
    PreviewPanel* preview_;
    Inquiry loading_;
};

} // namespace perigist::desktop
