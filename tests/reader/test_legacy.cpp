#include "core/strings.h"
#include "support/property.h"
#include "support/support.h"

#include <QFile>

using namespace perigist;
using namespace perigist::testing;

namespace {

QByteArray rtf(const QByteArray& content) {
    return "{\\rtf1\\ansi " + content + '}';
}

QByteArray minutes() {
    QFile file(PERIGIST_TEST_FILES "minutes.doc");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With the flag in Word's own header that says it has a password.
QByteArray lockedMinutes() {
    QByteArray file = minutes();
    file[file.indexOf("\xEC\xA5") + 11] |= 1;
    return file;
}

Answer<Extraction> read(const QString& name, const QByteArray& bytes) {
    return Scratch().extract(name, bytes).at(0);
}

/// The blocks, set apart by "|". All but paragraphs have the initial of their kind.
QString outline(const Answer<Extraction>& answer) {
    const QStringList initials{"", "H:", "T:", "Q:", "S:"};
    const Document& document = answer.result.document;
    QStringList blocks;
    for (const Block& block : document.blocks) {
        blocks << initials[static_cast<int>(block.kind)] + qt(block.range.in(document.text));
    }
    return answer.refusal ? qt(answer.refusal->message()) : blocks.join('|');
}

} // namespace

class TestLegacy : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRtf_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("blocks");
        for (const auto& [name, content, blocks] : std::initializer_list<std::array<const char*, 3>>{
                 {"paragraphs", "On\r\ne {\\b two}\\line three\\par\\par Four\\\nFive", "One two\nthree|Four|Five"},
                 {"symbols", "\\ldblquote a\\emdash b\\rdblquote  \\{c\\\\\\} d\\-e\\_f", "“a—b” {c\\} de-f"},
                 {"code page", "\\ansicpg1251 \\'ec\\'e8\\'f0", "мир"},
                 {"unknown code page", "\\ansicpg7 caf\\'e9", "café"},
                 {"Macintosh", "\\mac caf\\'8e", "café"},
                 {"UTF-8", "\\ansicpg65001{\\fonttbl\\f0\\fcharset0 A;}caf\\'c3\\'a9", "café"},
                 {"fonts", "\\deff1{\\fonttbl{\\f0\\fcharset0 A;}{\\f1\\fcharset161 B;}}\\'e1{\\f0\\'e1}\\'e1", "αáα"},
                 {"Mac fonts", "{\\fonttbl\\f0\\fcharset89 A;\\f1\\fcharset88 B;}\\f0\\'80\\f1\\'89", "АČ"},
                 {"Japanese", "{\\fonttbl\\f0\\fcharset128 A;}\\'83e\\'95\\\\\\'93\n\\'fa", "テ表日"},
                 {"Korean", "\\ansicpg949\\'c7\\'d1\\'8c\\'63", "한똠"},
                 {"Chinese", "{\\fonttbl\\f0\\fcharset134 A;\\f1\\fcharset136 B;}\\'d6\\'d0\\f1\\'a4\\'e5", "中文"},
                 {"fallbacks", "\\u945?b{\\uc2\\u946\\'83\\'c0c}{\\uc0\\u947 d}{\\u948}e\\u949\\tab f", "αbβcγdδeεf"},
                 {"surrogates", "Go \\u-10179?\\u-8540?", "Go 🚤"},
                 {"binary data", "A{\\pict\\bin3 }{\\}B", "AB"},
                 {"outline level", "{\\outlinelevel1 Top\\par}\\outlinelevel9 Body\\par", "H:Top|Body"},
                 {"styles",
                  "{\\stylesheet{Normal;}{\\s1 Heading 2;}{\\s2\\outlinelevel0 Kop;}{\\s3 Quote;}}"
                  "\\s1 A\\par\\s2 B\\par\\s3 C\\par\\pard D",
                  "H:A|H:B|Q:C|D"},
                 {"table", "\\intbl A\\par B\\cell C\\cell\\row D\\cell E\\cell\\row\\pard F", "T:A B\tC\nD\tE|F"},
                 {"nested table",
                  "\\intbl A\\nestcell B\\nestcell{\\*\\nesttableprops\\nestrow}{\\nonesttables x\\par}"
                  "C\\cell D\\cell\\row",
                  "T:A\tB\nC\tD"},
                 {"footnote", "\\outlinelevel0 A{\\*\\footnote\\chftn Note} b\\par\\pard C", "H:A b|Note|C"},
                 {"field", "See {\\field{\\fldinst HYPERLINK x}{\\fldrslt this}}.", "See this."},
                 {"text box",
                  "A{\\shp{\\*\\shpinst{\\sp{\\sn x}{\\sv 1}}{\\shptxt Box\\par}}"
                  "{\\shprslt{\\*\\do{\\dptxbxtext Box\\par}}}}\\par B",
                  "A|Box|B"},
                 {"old text box", "A{\\*\\do\\dptxbx{\\dptxbxtext Box}}", "A|Box"},
                 {"not content", "{\\header x\\par}{\\info{\\author x}}{\\*\\novel x}{\\object x}{\\pict 0f}A", "A"},
                 {"unseen", "A\\v x\\v0 B{\\deleted x{\\footnote x}\\par}\\v x\\plain C", "ABC"}}) {
            QTest::newRow(name) << QByteArray(content) << blocks;
        }
    }

    void readsRtf() {
        QFETCH(QByteArray, content);
        QTEST(outline(read("a.rtf", rtf(content))), "blocks");
    }

    void findsTitleAndDate_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("date");
        const auto withInfo = [](const QByteArray& info) { return rtf("{\\info" + info + "}Text"); };
        const QByteArray revised = "{\\revtim\\yr2004\\mo1\\dy2}";
        QTest::newRow("created") << withInfo("{\\title Caf\\'e9}" + revised + "{\\creatim\\yr1999\\mo12\\dy31\\hr23}")
                                 << "Café" << "1999-12-31";
        QTest::newRow("revised") << withInfo("{\\creatim\\yr1601\\mo1\\dy1}" + revised) << "" << "2004-01-02";
        QTest::newRow("no date") << withInfo("{\\creatim\\yr2001\\mo2\\dy30}") << "" << "2020-09-13";
        QTest::newRow("two titles") << withInfo("{\\upr{\\title ?}{\\*\\ud{\\title\\u937?}}}") << "Ω" << "2020-09-13";
        QTest::newRow("Word 97") << minutes() << "Harbour minutes № 4" << "2003-04-17";
    }

    void findsTitleAndDate() {
        QFETCH(QByteArray, bytes);
        const Document document = read("a.doc", bytes).result.document;
        QTEST(qt(document.title), "title");
        QTEST(qt(document.date()), "date");
    }

    // The file also has a running header, a field's instruction, and hidden and deleted words.
    void readsWord97() {
        QCOMPARE(outline(read("a.doc", minutes())),
                 "H:Repairs|The pier is safe, says the report.|Café Причал 港口 🚤|Q:Mind the gap.|"
                 "T:Part\tCost\nRope and chain\tNet 40 Tax 8|The end.|Built of oak.|In a box.");
    }

    void oneFileDoesNotAffectTheNext() {
        Scratch scratch;
        const QString first = outline(scratch.extract("a.doc", minutes()).at(0));
        QVERIFY(scratch.extract("b.doc", lockedMinutes()).at(0).refusal);
        QCOMPARE(outline(scratch.extract("c.doc", minutes()).at(0)), first);
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("fault");
        for (const auto& [name, bytes, fault] : std::initializer_list<std::tuple<const char*, QByteArray, Fault>>{
                 {"other.rtf", "Plain words", Fault::DamagedFile},
                 {"cut.rtf", "{\\rtf1 Some {\\b words", Fault::DamagedFile},
                 {"cut in a picture.rtf", "{\\rtf1 Words{\\pict\\bin99 }}", Fault::DamagedFile},
                 {"blank.rtf", rtf("\\par"), Fault::NoText},
                 {"deep.rtf", rtf(QByteArray(5000, '{') + 'a' + QByteArray(5000, '}')), Fault::NestedTooDeep},
                 {"other.doc", "Plain words", Fault::DamagedFile},
                 {"cut.doc", minutes().left(3000), Fault::DamagedFile},
                 {"password.doc", lockedMinutes(), Fault::Encrypted}}) {
            QTest::newRow(name) << bytes << static_cast<int>(fault);
        }
    }

    void refuses() {
        QFETCH(QByteArray, bytes);
        const std::optional<Problem> refusal = read(QTest::currentDataTag(), bytes).refusal;
        QVERIFY(refusal);
        QTEST(static_cast<int>(refusal->fault), "fault");
    }

    void anyRtfGivesTextOrARefusal() {
        Scratch scratch;
        QVERIFY(holds(500, [&] {
            std::vector<std::string> pieces{"{",     "{", "{", "}", "}",           "\\",
                                            "word ", ";", "-", "7", "99999999999", "\xE9"};
            for (const std::string_view word : split(
                     "* ' '83 u u-10179 uc bin par cell row nestrow intbl pard plain v footnote shptxt shpinst upr ud "
                     "pict info title creatim yr stylesheet s fonttbl f fcharset128 ansicpg ansicpg1200",
                     ' ')) {
                pieces.push_back('\\' + std::string(word));
            }
            const std::string content = *textOf(pieces);
            // Enough braces to close whatever is open, so that most cases are read to the end.
            const QByteArray bytes = rtf("{{{" + QByteArray::fromStdString(content) + QByteArray(100, '}'));
            const Answer<Extraction> answer = scratch.extract("a.rtf", bytes).at(0);
            if (answer.refusal) {
                RC_ASSERT(answer.refusal->fault == Fault::NoText || answer.refusal->fault == Fault::DamagedFile);
            } else {
                RC_ASSERT(!answer.result.document.text.empty());
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestLegacy)
#include "test_legacy.moc"
