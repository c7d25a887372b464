#include "support/support.h"

#include "formats/plain_text.h"
#include "workflows/check.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace perigist::testing {

const Engine& engine() {
    static const Engine shared;
    return shared;
}

QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QStringList qt(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list << qt(text);
    }
    return list;
}

QString qt(const std::optional<Date>& date) {
    return date ? qt(date->iso()) : "none";
}

QStringList qt(const std::vector<NamedCount>& counts) {
    QStringList list;
    for (const NamedCount& one : counts) {
        list << qt(one.name) + '=' + QString::number(one.documents);
    }
    return list;
}

QStringList qt(const ClassSizes& sizes) {
    QStringList texts;
    for (const ClassSize& size : sizes.classes) {
        texts << qt(size.name) + '=' + QString::number(size.examples);
    }
    return texts;
}

QStringList qt(const std::vector<WeighedPhrase>& phrases) {
    QStringList texts;
    for (const WeighedPhrase& phrase : phrases) {
        texts << qt(phrase.text);
    }
    return texts;
}

Text::Text(const QString& text) : document{.text = text.toStdString()} {
    layOutPlainText(document);
    analyzed = engine().analyze(document);
}

QByteArray record(const QString& id, const QString& text, const QString& date, const QStringList& labels) {
    QJsonObject object{{"text", text}};
    for (const auto& [name, value] : {std::pair("id", id), std::pair("date", date)}) {
        if (!value.isEmpty()) {
            object[name] = value;
        }
    }
    if (!labels.isEmpty()) {
        object["labels"] = QJsonArray::fromStringList(labels);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Filter between(const char* from, const char* to) {
    return {.period = Period::between(Date::fromIso(from), Date::fromIso(to))};
}

std::optional<Fault> faultOf(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.fault();
    }
    return std::nullopt;
}

QByteArray bytesOf(const std::filesystem::path& path) {
    QFile file(qt(path.string()));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList messagesOf(const std::vector<Problem>& problems) {
    QStringList messages;
    for (const Problem& problem : problems) {
        messages << qt(problem.message());
    }
    return messages;
}

Scratch::Scratch() : root_(QDir(folder_.path()).canonicalPath() + '/') {}

Scratch::~Scratch() {
    QStringList problems;
    if (!damagedOnPurpose && !faultOf([&] { problems = messagesOf(checkArchive(archive(), {}).problems); })) {
        QCOMPARE(problems.join("; "), "");
    }
}

void Scratch::change(const char* sql) const {
    Database(archive(), Database::IfMissing::Fail).executeScript(sql);
}

std::string Scratch::path(const QString& name) const {
    return (root_ + name).toStdString();
}

std::string Scratch::write(const QString& name, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(root_ + name).path());
    QFile file(root_ + name);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.setFileTime(QDateTime::fromSecsSinceEpoch(1'600'000'000 + ++written_), QFile::FileModificationTime)) {
        qFatal("Cannot write %s", qPrintable(name));
    }
    return path(name);
}

QString Scratch::import(const QStringList& names, ImportRequest request) {
    request.paths = paths(names);
    const ImportReport report = importPaths(*engine().of(archive()), archive(), request, control());
    return QString("%1 %2 %3 %4 %5")
        .arg(report.added)
        .arg(report.updated)
        .arg(report.unchanged)
        .arg(report.duplicates)
        .arg(report.refused);
}

TrainReport Scratch::train(const QStringList& names, TrainRequest request) {
    request.paths = paths(names);
    return perigist::train(*engine().of(archive()), archive(), request, control());
}

void Scratch::writeClasses() {
    const QByteArrayList baking{"Knead the dough and let the yeast work before the loaf goes into the oven.",
                                "Sift the flour, cream the butter with sugar, and bake the cake in a hot oven.",
                                "A good loaf needs strong flour, a little yeast and a long rest for the dough.",
                                "Roll the pastry thin, brush it with butter and bake until the crust is brown.",
                                "The oven must be hot for the crust, and the dough must have risen twice."};
    const QByteArrayList sailing{"Reef the mainsail before the wind rises, and keep the boat off the rocks.",
                                 "The crew dropped the anchor in the harbour and waited for the tide to turn.",
                                 "With the wind behind the boat, the crew set the jib and eased the mainsail.",
                                 "A deep keel keeps the boat steady when the tide runs against the wind.",
                                 "The skipper took the helm, raised the anchor and sailed out of the harbour."};
    for (int index = 0; index < baking.size(); ++index) {
        write(QString("classes/home/baking/%1.txt").arg(index), baking[index]);
        write(QString("classes/sailing/%1.txt").arg(index), sailing[index]);
    }
}

std::vector<Answer<Extraction>> Scratch::extract(const QString& name, const QByteArray& bytes,
                                                 const ReadOptions& options) {
    std::vector<Answer<Extraction>> answers;
    extractPaths(*engine().of(archive()), rootsOf({write(name, bytes)}, options), control(),
                 [&](const Answer<Extraction>& answer) {
                     answers.push_back(answer);
                     answers.back().id = qt(answer.id).remove(root_).toStdString();
                 });
    return answers;
}

ExplainedClassification Scratch::classify(const QString& text, const ClassifyOptions& options) {
    ExplainedClassification result;
    classifyPaths(*engine().of(archive()), archive(), rootsOf({write("asked.txt", text.toUtf8())}, {}), options, {},
                  [&](const Answer<ExplainedClassification>& answer) { result = answer.result; });
    return result;
}

Digest Scratch::digest(const Filter& filter, std::size_t words) const {
    return Explorer(*engine().of(archive()), archive()).digest(filter, {.budget = {.words = words}});
}

QStringList Scratch::list(const Filter& filter) const {
    QStringList ids;
    Explorer(*engine().of(archive()), archive()).list(filter, 0, -1, [&](const DocumentHeader& one) {
        ids << qt(one.id).remove(root_);
    });
    return ids;
}

JobControl Scratch::control() {
    notices.clear();
    return {.onNotice = [this](const Notice& notice) {
        notices << qt(notice.id + ": " + notice.problem.message()).remove(root_);
    }};
}

std::vector<std::string> Scratch::paths(const QStringList& names) const {
    std::vector<std::string> full;
    for (const QString& name : names) {
        full.push_back(path(name));
    }
    return full;
}

} // namespace perigist::testing
