#pragma once

#include "workflows/explorer.h"
#include "workflows/import.h"
#include "workflows/train.h"

#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

namespace perigist::testing {

[[nodiscard]] const Engine& engine();

[[nodiscard]] QString qt(std::string_view text);
[[nodiscard]] QStringList qt(const std::vector<std::string>& texts);
[[nodiscard]] QString qt(const std::optional<Date>& date);
/// "name=count" for each.
[[nodiscard]] QStringList qt(const std::vector<NamedCount>& counts);
[[nodiscard]] QStringList qt(const ClassSizes& sizes);
[[nodiscard]] QStringList qt(const std::vector<WeighedPhrase>& phrases);

/// Plain text, laid out and analysed.
struct Text {
    explicit Text(const QString& text);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;

    Document document;
    AnalyzedText analyzed;
};

/// JSON written with apostrophes for quotation marks, as moc cannot read raw strings.
[[nodiscard]] inline QByteArray operator""_json(const char* text, std::size_t /*size*/) {
    return QByteArray(text).replace('\'', '"');
}

/// One line of JSON Lines. Empty values are left out.
[[nodiscard]] QByteArray record(const QString& id, const QString& text, const QString& date = {},
                                const QStringList& labels = {});

[[nodiscard]] Filter between(const char* from, const char* to);

/// The fault that a call throws, if any.
[[nodiscard]] std::optional<Fault> faultOf(const std::function<void()>& call);

[[nodiscard]] QByteArray bytesOf(const std::filesystem::path& path);
[[nodiscard]] QStringList messagesOf(const std::vector<Problem>& problems);

/// A temporary folder with a real archive in it. Paths are relative to the folder.
class Scratch {
public:
    Scratch();
    /// Fails the test unless the archive, if there is one, passes a check.
    ~Scratch();

    [[nodiscard]] std::string path(const QString& name = {}) const;
    [[nodiscard]] std::filesystem::path archive() const { return path("archive.sqlite"); }
    /// The file gets an old modification time, and each a later one than the last.
    std::string write(const QString& name, const QByteArray& bytes);

    void change(const char* sql) const;
    /// Returns "added updated unchanged duplicates refused".
    QString import(const QStringList& names, ImportRequest request = {});
    TrainReport train(const QStringList& names, TrainRequest request = {});
    /// Writes two class folders, baking and sailing, under "classes".
    void writeClasses();

    /// Writes a file and reads it as the extract command does. Ids are relative to the folder.
    [[nodiscard]] std::vector<Answer<Extraction>> extract(const QString& name, const QByteArray& bytes,
                                                          const ReadOptions& options = {});
    [[nodiscard]] ExplainedClassification classify(const QString& text, const ClassifyOptions& options = {});
    [[nodiscard]] Digest digest(const Filter& filter = {}, std::size_t words = usualDigestWords) const;
    /// The ids of the matches, without the folder's own path.
    [[nodiscard]] QStringList list(const Filter& filter = {}) const;

    /// "id: message" for each notice of the last import or training.
    QStringList notices;
    bool damagedOnPurpose = false;

private:
    [[nodiscard]] JobControl control();
    [[nodiscard]] std::vector<std::string> paths(const QStringList& names) const;

    QTemporaryDir folder_;
    QString root_;
    int written_ = 0;
};

} // namespace perigist::testing
