#include "shell/appearance.h"

#include "wording.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QStyle>
#include <QTranslator>

namespace perigist::desktop {
namespace {

QPalette darkPalette() {
    const QColor text(0xE6E6E6);
    QPalette palette(QColor(0x42464B), QColor(0x383B40));
    palette.setColor(QPalette::Base, 0x1F2124);
    palette.setColor(QPalette::AlternateBase, 0x282A2E);
    palette.setColor(QPalette::Mid, 0x55595F);
    palette.setColor(QPalette::Highlight, 0x3479B8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, 0x7DB7F0);
    palette.setColor(QPalette::PlaceholderText, 0x9A9DA2);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, 0x808388);
    }
    return palette;
}

} // namespace

void useLanguage(const std::filesystem::path& dataFolder, const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale system = QLocale::system();
    QLocale::setDefault(code.isEmpty() || QLocale(code).language() == system.language() ? system : QLocale(code));
    for (const auto& [name, folder] : {std::pair("perigist", toQString((dataFolder / "translations").string())),
                                       std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath))}) {
        // Not by the list of preferred languages, which would pass over English, as that has no file.
        if (auto* translator = new QTranslator(QCoreApplication::instance());
            translator->load(QString("%1_%2").arg(name, QLocale::languageToCode(QLocale().language())), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

void useTheme(Theme theme) {
    static const QString systemStyle = QApplication::style()->name();
    QApplication::setStyle(theme == Theme::System ? systemStyle : "Fusion"); // Others may ignore the palette.
    QPalette light(QColor(0xEFEFEF));
    light.setColor(QPalette::Highlight, 0x2F80C0);
    light.setColor(QPalette::Link, 0x1F5FAD);
    light.setColor(QPalette::AlternateBase, 0xF6F6F6);
    QApplication::setPalette(theme == Theme::Dark ? darkPalette() : theme == Theme::Light ? light : QPalette());
}

} // namespace perigist::desktop
