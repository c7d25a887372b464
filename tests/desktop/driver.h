#pragma once

#include "explore/explore_page.h"
#include "main_window.h"
#include "support/support.h"
#include "widgets/bar_graph.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDateEdit>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>

namespace perigist::testing {

/// The real window, with a user's folders of its own, worked by clicks and keys.
class Driver {
public:
    Driver() {
        qputenv("XDG_DATA_HOME", scratch.path("data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qt(scratch.path("settings")));
        window = std::make_unique<desktop::MainWindow>(engine());
        window->resize(1280, 720);
        window->show();
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const char* name) const {
        for (Widget* widget : window->findChildren<Widget*>(name)) {
            if (!widget->property("visible").isValid() || widget->property("visible").toBool()) {
                return widget;
            }
        }
        return window->findChild<Widget*>(name);
    }

    [[nodiscard]] QString text(const char* label) const {
        return find<QLabel>(label)->isVisible() ? find<QLabel>(label)->text() : QString();
    }

    [[nodiscard]] QString digest() const { return find<QTextBrowser>("digest")->toPlainText(); }
    [[nodiscard]] QString heading() const { return digest().section('\n', 0, 0); }

    void showPage(const QString& name) const {
        auto* names = find<QListWidget>("pageNames");
        names->setCurrentItem(names->findItems(name, Qt::MatchExactly).at(0));
    }

    void click(const char* button) const { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); }

    /// Returns the start of the link's text.
    QString clickLink(const char* browserName, const QString& target) const {
        auto* browser = find<QTextBrowser>(browserName);
        QTextCursor cursor(browser->document());
        while ((cursor.atBlockStart() || cursor.charFormat().anchorHref() != target) &&
               cursor.movePosition(QTextCursor::NextCharacter)) {
        }
        QString start = cursor.block().text().mid(cursor.positionInBlock() - 1, 30).trimmed();
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(cursor).center() + QPoint(3, 0));
        return start;
    }

    void pick(const char* box, const QString& text) const {
        auto* choices = find<QComboBox>(box);
        choices->setCurrentIndex(choices->findText(text, Qt::MatchStartsWith));
        Q_EMIT choices->activated(choices->currentIndex());
    }

    /// Returns the count on the bar.
    QString clickBar(const char* graphName, const QString& name) const {
        auto* graph = find<desktop::BarGraph>(graphName);
        const QModelIndex bar =
            graph->model()->match(graph->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
        QString count = bar.data(desktop::BarGraph::CountRole).toString();
        graph->scrollTo(bar);
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->visualRect(bar).center());
        return count;
    }

    void typeDate(const char* picker, const QString& date) const {
        auto* edit = find<QDateEdit>(picker);
        edit->setFocus(Qt::ShortcutFocusReason);
        QTest::keyClicks(edit, date);
        QTest::keyClick(edit, Qt::Key_Return);
    }

    /// Triggers a menu entry and answers its file dialog.
    void choose(const char* action, const QString& name) const {
        window->findChild<QAction*>(action)->trigger();
        answerFileDialog(name);
    }

    void answerFileDialog(const QString& name) const {
        auto* dialog = window->findChildren<QFileDialog*>().back();
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        field->setText(qt(scratch.path(name)));
        QTest::keyClick(field, Qt::Key_Return);
    }

    Scratch scratch;
    std::unique_ptr<desktop::MainWindow> window;
};

} // namespace perigist::testing
