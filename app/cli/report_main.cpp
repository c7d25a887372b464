#include "commands.h"
#include "json.h"
#include "layout.h"
#include "report_file.h"
#include "word_commands.h"

#include <QGuiApplication>

int main(int count, char** arguments) {
    using namespace perigist;
    return cli::runProgram(count, arguments, [&](const cli::Invocation& asked, cli::Console& console) {
        if (!asked.confirmed && std::filesystem::exists(asked.report.file)) {
            throw Error(Fault::FileExists, {asked.report.file});
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would want a display.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {}); // It misses a desktop.
        int nameOnly = 1;
        const QGuiApplication application(nameOnly, arguments);
        const Engine shipped;
        const std::shared_ptr<const Engine> engine = shipped.of(asked.archive);
        cli::checkIntentNames(asked, *engine);
        Explorer explorer(*engine, asked.archive);
        const Question question{asked.filter, asked.digest, asked.baseline};
        asked.report.listsDocuments ? writeDocumentList(explorer, asked.filter, asked.report.file)
                                    : writeReport(explorer, question, asked.report.file);
        console.print(asked.json ? lineOf({{"written", asked.report.file}})
                                 : "Wrote " + cli::printable(asked.report.file) + ".\n");
        console.flush();
        return cli::ExitStatus::Done;
    });
}
