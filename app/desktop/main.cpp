#include "main_window.h"
#include "platform/platform.h"
#include "shell/appearance.h"
#include "wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QSettings>

int main(int count, char** arguments) {
    using namespace perigist;
    const QApplication application(count, arguments);
    QApplication::setOrganizationName("perigist");
    QApplication::setApplicationName("perigist");
    QApplication::setApplicationDisplayName("Perigist");
    QApplication::setApplicationVersion(PERIGIST_VERSION);
    QApplication::setDesktopFileName("org.perigist.Perigist");

    const std::filesystem::path data = platform::installedDataFolder();
    QApplication::setWindowIcon(QIcon(toQString((data / "perigist.svg").string())));
    desktop::useLanguage(data, QSettings().value("language").toString());
    desktop::useTheme(static_cast<desktop::Theme>(QSettings().value("theme").toInt()));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Shows what your documents were about in any period."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption archive("archive", QApplication::translate("main", "The archive to open."), "FILE");
    const QCommandLineOption sample("sample", QApplication::translate("main", "Open the built-in sample."));
    parser.addOptions({archive, sample});
    parser.process(application);
    if (!parser.positionalArguments().isEmpty()) {
        parser.showHelp(2);
    }

    try {
        const Engine engine;
        desktop::MainWindow window(engine);
        if (parser.isSet(sample)) {
            window.openSample();
        } else {
            window.openArchive(parser.isSet(archive) ? toPath(parser.value(archive)) : defaultArchivePath());
        }
        window.show();
        return QApplication::exec();
    } catch (const std::exception& error) {
        QMessageBox box(QMessageBox::Critical, "Perigist", describe(error));
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }
}
