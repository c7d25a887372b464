#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

using Cases = std::initializer_list<std::tuple<const char*, QByteArray, QString>>;

void addCases(Cases cases) {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, bytes, expected] : cases) {
        QTest::newRow(name) << bytes << expected;
    }
}

/// The tag of each row is its file's name.
Answer<Extraction> extractRow() {
    QFETCH(QByteArray, bytes);
    return Scratch().extract(QTest::currentDataTag(), bytes).at(0);
}

} // namespace

class TestMarkup : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsBlocks_data() {
        const QByteArray prose = "The harbour board met on Monday and agreed to dredge the channel.";
        const QByteArray links = "<a href=a>Home</a> <a href=b>Boats</a> <a href=c>Tides</a>";
        addCases({
            {"bare.html", "One <b>bold</b>\n word<br>next<br><br>Two &amp; more", "P:One bold word\nnext|P:Two & more"},
            {"unseen.html", "<script>a('<p>')</script><p hidden>a<p style='display: none'>b<p>Seen", "P:Seen"},
            {"closed.xhtml", "<html><head><title/><script src='a>b'/></head><body><p>Seen</p></body></html>", "P:Seen"},
            {"quoted.html", "<h2>Tides</h2><blockquote>a</blockquote><div class=gmail_quote><p>b</div>",
             "H:Tides|Q:a|Q:b"},
            {"data.html", "<table><tr><th>Boat<th>Feet<tr><td><p>Tern</p><td>24</table>", "T:Boat\tFeet\nTern\t24"},
            {"layout.html", "<table><tr><td>Left<td><table><tr><td>Right</table></table>", "P:Left|P:Right"},
            {"article.html",
             "<nav>Menu</nav><p>Sign in<article><p>" + prose + "<aside>More</aside></article><footer>Ours</footer>",
             "P:" + prose},
            {"names.html",
             "<div class=with-sidebar><div>" + links + "</div><div><p>" + prose + "<p>" + prose +
                 "</div><div id=userComments><p>" + prose + "</div></div>",
             "P:" + prose + "|P:" + prose},
            {"links.html", "<div>" + links + "</div>", "P:Home Boats Tides"},
            {"declared.html", "<meta charset=koi8-r><p>\xCD\xC9\xD2", "P:мир"},
            {"latin.html", "<meta content='text/html; charset=ISO-8859-1'><p>\x93Oui\x94", "P:“Oui”"},
            {"misdeclared.html", "<meta charset=koi8-r><p>Café", "P:Café"},
            {"spans.md", "# Tides\n\n**High** [water](a.html) ![map](b.png)&eacute;\nat <i>six</i>",
             "H:Tides|P:High water é\nat six"},
            {"lists.md", "- one\n  - two\n\n> said\n\n<div>raw</div>", "P:one|P:two|Q:said|P:raw"},
            {"table.md", "|a|b|\n|---|---|\n|1|2|\n\nRun:\n\n```\nmake all\n```", "T:a\tb\n1\t2|P:Run:|T:make all"},
            {"matter.md", "---\ntitle: Tides\n---\nText", "P:Text"},
            {"rules.md", "---\nNo settings\n\n---\nText", "P:No settings|P:Text"},
        });
    }

    void findsBlocks() {
        const Document document = extractRow().result.document;
        QStringList blocks;
        for (const Block& block : document.blocks) {
            blocks << QString("PHTQS"[static_cast<int>(block.kind)]) + ':' + qt(block.range.in(document.text));
        }
        QTEST(blocks.join('|'), "expected");
    }

    void findsMetadata_data() {
        addCases({
            {"graph.html", "<title>Site</title><meta property=og:title content=Tides><p>Text", "Tides|2020-09-13"},
            {"site.html", "<title>Tides | Harbour News</title><h1>Tides</h1>Text", "Tides|2020-09-13"},
            {"meta.html",
             "<meta property=article:modified_time content=2019-05-06><meta name=date "
             "content=2018-03-04T23:30:00-08:00>Text",
             "|2018-03-04"},
            {"linked.html", "<script type=application/ld+json>{'datePublished': '2017-02-03'}</script>Text"_json,
             "|2017-02-03"},
            {"time.html",
             "<nav><time datetime=2011-01-01></time></nav><article><time datetime=2016-07-08></time>Text</article>",
             "|2016-07-08"},
            {"yaml.md",
             "---\r\nupdated: 2019-01-01\r\ntitle: 'Ann''s log'\r\ndate: 2015-06-07\r\ntags:\r\n- sea\r\n- "
             "fog\r\n---\r\nText",
             "Ann's log|2015-06-07|tags=sea|tags=fog"},
            {"toml.md",
             "+++\ntitle = 'Log'\ndate = 2014-05-06T01:00:00Z\ntags = ['sea', 'fog']\n[extra]\na = 1\n+++\nText",
             "Log|2014-05-06|tags=sea|tags=fog"},
            {"undated.md", "---\ndate: soon\n---\n# Log\nText", "Log|2020-09-13"},
        });
    }

    void findsMetadata() {
        const Document document = extractRow().result.document;
        QStringList found{qt(document.title), qt(document.date())};
        for (const Field& field : document.fields) {
            found << qt(field.name + '=' + field.value);
        }
        QTEST(found.join('|'), "expected");
    }

    void refuses() {
        const auto fault = [](const char* name, const QByteArray& bytes) {
            return Scratch().extract(name, bytes).at(0).refusal.value().fault;
        };
        QCOMPARE(fault("deep.html", QByteArray("<div>").repeated(100'000)), Fault::NestedTooDeep);
        QCOMPARE(fault("empty.html", "<script>run()</script>"), Fault::NoText);
        QCOMPARE(fault("binary.html", QByteArray(500, '\0')), Fault::NotText);
        QCOMPARE(fault("empty.md", "---\ntitle: Log\n---\n"), Fault::NoText);
    }
};

QTEST_GUILESS_MAIN(TestMarkup)
#include "test_markup.moc"
