#include "archive/source_store.h"

#include "core/strings.h"
#include "formats/input_file.h"
#include "formats/reader_protocol.h"
#include "text/decoding.h"

#include <algorithm>

namespace perigist {

std::vector<Source> SourceStore::all() {
    std::vector<Source> sources;
    for (Rows rows = database_->query("SELECT id, name, options, keep_labels, watched FROM sources ORDER BY name");
         rows.next();) {
        ByteReader options(rows.bytes(2));
        Source source{rows.number(0), rows.text(1), ReadOptions::read(options), rows.number(3) != 0,
                      rows.number(4) != 0};
        for (Rows roots = database_->query("SELECT path FROM roots WHERE source = ?", {source.id}); roots.next();) {
            source.roots.push_back(roots.text(0));
        }
        sources.push_back(std::move(source));
    }
    return sources;
}

std::optional<Source> SourceStore::find(const std::string& name) {
    const std::vector<Source> sources = all();
    auto found = std::ranges::find(sources, name, &Source::name);
    if (found == sources.end()) {
        const std::string path = canonicalPath(name);
        found = std::ranges::find_if(
            sources, [&](const Source& one) { return one.name == path || std::ranges::contains(one.roots, path); });
    }
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

Source SourceStore::named(const std::string& name) {
    if (std::optional<Source> source = find(name)) {
        return std::move(*source);
    }
    std::vector<std::string> names;
    std::ranges::transform(all(), std::back_inserter(names), &Source::name);
    throw Error(Fault::UnknownName, {name, joined(names, ", ")});
}

void SourceStore::save(Source& source) {
    ByteWriter options;
    source.options.write(options);
    const std::string packed = options.take();
    if (source.id == 0) {
        source.id = database_->insert("INSERT INTO sources VALUES(NULL, ?, ?, ?, 0, 0, 0, 0)",
                                      {source.name, Blob{packed}, source.keepLabels});
    } else {
        database_->execute("UPDATE sources SET options = ?, keep_labels = ? WHERE id = ?",
                           {Blob{packed}, source.keepLabels, source.id});
    }
    for (const std::string& root : source.roots) {
        database_->execute("REPLACE INTO roots VALUES(?, ?)", {root, source.id});
    }
}

void SourceStore::setWatched(SourceId source, bool watched) {
    database_->execute("UPDATE sources SET watched = ? WHERE id = ?", {watched, source});
}

void SourceStore::recordScan(SourceId source, std::int64_t added, std::int64_t updated) {
    database_->execute("UPDATE sources SET scanned = unixepoch(), added = ?, updated = ? WHERE id = ?",
                       {added, updated, source});
}

void SourceStore::setSkipped(SourceId source, const std::string& root, const std::vector<std::string>& paths) {
    const auto [from, to] = boundsBelow(root);
    database_->execute("DELETE FROM skipped WHERE path >= ? AND path < ?", {from, to});
    for (const std::string& path : paths) {
        database_->execute("REPLACE INTO skipped VALUES(?, ?)", {path, source});
    }
}

void SourceStore::remove(SourceId source) {
    database_->execute("DELETE FROM notices WHERE file IN (SELECT id FROM files WHERE source = ?)", {source});
    database_->execute("DELETE FROM files WHERE source = ?", {source});
    database_->execute("DELETE FROM skipped WHERE source = ?", {source});
    database_->execute("DELETE FROM roots WHERE source = ?", {source});
    database_->execute("DELETE FROM sources WHERE id = ?", {source});
}

std::vector<SourceState> SourceStore::states() {
    std::map<SourceId, SourceState> states;
    for (Rows rows = database_->query("SELECT id, scanned, added, updated FROM sources"); rows.next();) {
        states[rows.number(0)] = {{}, rows.number(1), rows.number(2), rows.number(3)};
    }
    const auto count = [&](std::int64_t SourceState::* figure, std::string_view sql) {
        for (Rows rows = database_->query(sql); rows.next();) {
            states[rows.number(0)].*figure = rows.number(1);
        }
    };
    // The locations, less the copies. That takes a fraction of the time of count(DISTINCT document).
    count(&SourceState::documents,
          "SELECT source, sum(n) FROM ("
          "SELECT source, (SELECT count(*) FROM locations WHERE file = files.id) AS n FROM files UNION ALL "
          "SELECT source, 1 - count(*) FROM locations JOIN files ON files.id = file WHERE document IN "
          "(SELECT document FROM locations GROUP BY 1 HAVING count(*) > 1) GROUP BY source, document) GROUP BY 1");
    count(&SourceState::refused,
          "SELECT source, count(*) FROM notices JOIN files ON files.id = file WHERE refused GROUP BY 1");
    count(&SourceState::skipped, "SELECT source, count(*) FROM skipped GROUP BY 1");
    count(&SourceState::offline, "SELECT source, count(*) FROM files WHERE offline GROUP BY 1");
    std::vector<SourceState> byName;
    for (Source& source : all()) {
        byName.push_back(states[source.id]);
        byName.back().source = std::move(source);
    }
    return byName;
}

std::vector<FileNote> SourceStore::fileNotes(SourceId source) {
    std::vector<FileNote> notes;
    for (Rows rows = database_->query("SELECT notices.id, problem, refused FROM notices JOIN files ON files.id = file "
                                      "WHERE source = ? ORDER BY refused DESC, path, notices.rowid",
                                      {source});
         rows.next();) {
        ByteReader problem(rows.bytes(1));
        notes.push_back({rows.number(2) != 0 ? FileNote::Kind::Refused : FileNote::Kind::Warning, rows.text(0),
                         readProblem(problem)});
    }
    for (const auto& [kind, sql] :
         {std::pair(FileNote::Kind::Offline, "SELECT path FROM files WHERE source = ? AND offline ORDER BY path"),
          std::pair(FileNote::Kind::Skipped, "SELECT path FROM skipped WHERE source = ? ORDER BY path")}) {
        for (Rows rows = database_->query(sql, {source}); rows.next();) {
            notes.push_back({kind, toValidUtf8(rows.bytes(0))});
        }
    }
    return notes;
}

const char* nameOf(FileNote::Kind kind) {
    constexpr std::array names{"refused", "note", "offline", "skipped"};
    return names.at(static_cast<std::size_t>(kind));
}

bool isWithinRoot(std::string_view path, std::string_view root) {
    return path.starts_with(root) && (path.size() == root.size() || root == "/" || path[root.size()] == '/');
}

std::pair<std::string, std::string> boundsBelow(const std::string& root) {
    const std::string folder = root == "/" ? "" : root;
    return {folder + '/', folder + static_cast<char>('/' + 1)};
}

} // namespace perigist
