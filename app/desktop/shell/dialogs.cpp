#include "shell/dialogs.h"

#include "shell/appearance.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTextBrowser>

namespace perigist::desktop {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// The manual's pictures are of the whole window, and so wider than its page.
class ManualBrowser final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant bytes = QTextBrowser::loadResource(type, name);
        constexpr int pictureWidth = 760;
        return type == QTextDocument::ImageResource
                   ? QImage::fromData(bytes.toByteArray()).scaledToWidth(pictureWidth, Qt::SmoothTransformation)
                   : bytes;
    }
};

} // namespace

void showSettings(QWidget* parent, const std::function<void()>& restyled) {
    auto* theme = named(new QComboBox, "theme");
    theme->addItems({Dialogs::tr("As the system"), Dialogs::tr("Light"), Dialogs::tr("Dark")});
    theme->setCurrentIndex(QSettings().value("theme").toInt());
    auto* language = named(new QComboBox, "language");
    language->addItem(Dialogs::tr("As the system"), QString());
    for (const auto& [code, name] :
         {std::pair("de", "Deutsch"), std::pair("en", "English"), std::pair("fr", "Français")}) {
        language->addItem(name, QString(code));
    }
    language->setCurrentIndex(std::max(language->findData(QSettings().value("language")), 0));
    auto* dialog = new QDialog(parent);
    auto* form = new QFormLayout(dialog);
    form->addRow(Dialogs::tr("&Colours"), theme);
    form->addRow(Dialogs::tr("&Language"), language);
    form->addRow(plainLabel("", Dialogs::tr("The language changes at the next start.")));
    form->addRow(closingButtons(dialog, Dialogs::tr("Settings")));
    QObject::connect(theme, &QComboBox::activated, dialog, [restyled](int row) {
        QSettings().setValue("theme", row);
        useTheme(static_cast<Theme>(row));
        restyled();
    });
    QObject::connect(language, &QComboBox::activated, dialog,
                     [language] { QSettings().setValue("language", language->currentData()); });
    dialog->open();
}

void showManual(QWidget* parent, const std::filesystem::path& folder) {
    auto* pages = named(new ManualBrowser, "manual");
    pages->setAccessibleName(Dialogs::tr("Manual"));
    pages->setSource(QUrl::fromLocalFile(toQString((folder / "window.md").string())));
    auto* dialog = new QDialog(parent);
    QDialogButtonBox* buttons = closingButtons(dialog, Dialogs::tr("Manual"));
    QPushButton* back = buttons->addButton(Dialogs::tr("&Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(pages);
    column->addWidget(buttons);
    dialog->resize(840, 640);
    dialog->show();
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Dialogs::tr("About"), "Perigist " PERIGIST_VERSION,
                                QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setInformativeText(
        Dialogs::tr("Shows what your documents were about in any period. Nothing leaves this computer.\n\nFree "
                    "software under the GNU General Public License, version 3 or later."));
    box->open();
}

} // namespace perigist::desktop
