#include "support/support.h"

#include <QFile>
#include <QtEndian>

#include <zip.h>

using namespace perigist;
using namespace perigist::testing;

namespace {

using Parts = std::vector<std::pair<QByteArray, QByteArray>>;

/// Noon on 14 March 2019, UTC.
constexpr std::time_t entryTime = 1'552'564'800;

/// An entry named "secret.txt" gets a password.
QByteArray zipOf(const Parts& parts) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("package"));
    zip_t* archive = zip_open(qPrintable(file.fileName()), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index = zip_file_add(archive, name, zip_source_buffer(archive, bytes, bytes.size(), 0), 0);
        zip_file_set_mtime(archive, index, entryTime, 0);
        if (name == "secret.txt") {
            zip_file_set_encryption(archive, index, ZIP_EM_AES_256, "password");
        }
    }
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Where they are in an entry's record in the directory.
enum class Stated : std::uint8_t { Checksum = 16, Size = 24 };

QByteArray stating(QByteArray zip, const QByteArray& name, Stated what, quint32 value) {
    const qsizetype record = zip.lastIndexOf("PK\1\2", zip.lastIndexOf(name));
    qToLittleEndian(value, zip.data() + record + static_cast<int>(what));
    return zip;
}

/// Each link is "type=target", and its id is its type and its place, counted from 1.
QByteArray links(const QByteArrayList& all) {
    QByteArray xml = "<Relationships>";
    int place = 0;
    for (const QByteArray& link : all) {
        const QByteArrayList sides = link.split('=');
        xml += "<Relationship Id='" + sides[0] + QByteArray::number(++place) + "' Type='urn:any/" + sides[0] +
               "' Target='" + sides[1] + "'/>";
    }
    return xml + "</Relationships>";
}

QByteArray ooxml(const QByteArray& main, const QByteArrayList& mainLinks, Parts parts) {
    parts.emplace_back("_rels/.rels", links({"officeDocument=/Body/Main%20Part.xml", "core-properties=core.xml"}));
    parts.emplace_back("body/main part.xml", main);
    parts.emplace_back("body/_rels/main part.xml.rels", links(mainLinks));
    return zipOf(parts);
}

QByteArray run(const QByteArray& text) {
    return "<x:r><x:t>" + text + "</x:t></x:r>";
}

QByteArray paragraph(const QByteArray& text, const QByteArray& properties = {}) {
    return "<x:p><x:pPr>" + properties + "</x:pPr>" + run(text) + "</x:p>";
}

QByteArray row(const QByteArray& left, const QByteArray& right) {
    return "<x:tbl><x:tr><x:tc>" + left + "</x:tc><x:tc>" + right + "</x:tc></x:tr></x:tbl>";
}

QByteArray docx(const QByteArray& body, Parts parts = {}) {
    parts.emplace_back("body/styles.xml", "<styles><style styleId='berschrift1'><name val='heading 1'/></style>"
                                          "<style styleId='Own'><basedOn val='berschrift1'/></style>"
                                          "<style styleId='Circle'><basedOn val='Circle'/></style></styles>");
    return ooxml("<x:document><x:body>" + body + "</x:body></x:document>",
                 {"styles=styles.xml", "footnotes=../foot.xml", "endnotes=./end.xml", "header=head.xml"}, parts);
}

QByteArray shape(const QByteArray& type, const QByteArray& text) {
    return "<sp><nvSpPr><nvPr><ph type='" + type + "'/></nvPr></nvSpPr><txBody>" + paragraph(text) + "</txBody></sp>";
}

QByteArray slide(const QByteArray& shapes) {
    return "<sld><cSld><spTree>" + shapes + "</spTree></cSld></sld>";
}

/// Style 1 has the format `code`, and style 2 the built-in short date.
QByteArray xlsx(const QByteArray& rows, const QByteArray& code = {}, const QByteArray& properties = {}) {
    return ooxml("<workbook>" + properties + "<sheets><sheet name='One' r:id='worksheet1'/></sheets></workbook>",
                 {"worksheet=one.xml", "styles=styles.xml", "sharedStrings=strings.xml"},
                 {{"body/one.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
                  {"body/strings.xml", "<sst><si>" + run("Tide") + run(" table") + "<rPh><t>no</t></rPh></si></sst>"},
                  {"body/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + code +
                                          "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='14'/>"
                                          "</cellXfs></styleSheet>"}});
}

QByteArray textCell(const QByteArray& place, const QByteArray& text) {
    return "<c r='" + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
}

QByteArray odt(const QByteArray& text, Parts parts = {}) {
    parts.emplace_back("content.xml",
                       "<o:document-content><o:automatic-styles><s:style s:name='P1' s:parent-style-name='Title'/>"
                       "</o:automatic-styles><o:body><o:text>" +
                           text + "</o:text></o:body></o:document-content>");
    return zipOf(parts);
}

QByteArray epub(const QByteArray& algorithm) {
    return zipOf({{"META-INF/container.xml",
                   "<container><rootfiles><rootfile full-path='book/all.opf'/></rootfiles></container>"},
                  {"META-INF/encryption.xml", "<encryption><EncryptedData><EncryptionMethod Algorithm='" + algorithm +
                                                  "'/></EncryptedData></encryption>"},
                  {"book/all.opf",
                   "<package><metadata><dc:title>Tides</dc:title><dc:date o:event='modification'>2018-01-02</dc:date>"
                   "<dc:date>2017-05-06</dc:date></metadata><manifest><item id='a' href='a.xhtml'/>"
                   "<item id='b' href='text/b%20b.xhtml'/><item id='c' href='c.xhtml'/></manifest>"
                   "<spine><itemref idref='b'/><itemref idref='a'/></spine></package>"},
                  {"book/a.xhtml", "<html><head><title/></head><body><p>Ebb follows.</p></body></html>"},
                  {"book/text/b b.xhtml", "<p>Flood comes.</p>"},
                  {"book/c.xhtml", "<p>Unlisted.</p>"}});
}

/// The blocks with "|" between them, and a sign in front of those that are not paragraphs.
QString outline(const Document& document) {
    static const QMap<BlockKind, QString> signs{
        {BlockKind::Heading, "#"}, {BlockKind::Table, "="}, {BlockKind::Quotation, ">"}};
    QStringList blocks;
    for (const Block& block : document.blocks) {
        blocks << signs.value(block.kind) + qt(block.range.in(document.text));
    }
    return blocks.join('|');
}

/// The outline or the refusal of each document, after its place if it is inside the file.
QString readAs(const QString& name, const QByteArray& bytes) {
    QStringList lines;
    for (const Answer<Extraction>& answer : Scratch().extract(name, bytes)) {
        const QString place = qt(answer.id).mid(name.size() + 1);
        lines << (place.isEmpty() ? "" : place + ": ") +
                     (answer.refusal ? qt(answer.refusal->message()) : outline(answer.result.document));
    }
    return lines.join('\n');
}

Document documentOf(const QString& name, const QByteArray& bytes) {
    return Scratch().extract(name, bytes).at(0).result.document;
}

void addCase(const char* name, const QByteArray& bytes, const QString& expected) {
    QTest::newRow(name) << bytes << expected;
}

void addCase(const char* name, const QByteArray& bytes, const Problem& refusal) {
    addCase(name, bytes, qt(refusal.message()));
}

void addWordCases() {
    addCase("headings.docx",
            docx(paragraph("Named", "<x:pStyle x:val='berschrift1'/>") + paragraph("Based", "<pStyle val='Own'/>") +
                 paragraph("Level", "<outlineLvl val='2'/>") + paragraph("Said", "<pStyle val='Quote'/>") +
                 paragraph("Body", "<pStyle val='Own'/><outlineLvl val='9'/>") +
                 paragraph("Round", "<pStyle val='Circle'/>")),
            "#Named|#Based|#Level|>Said|Body|Round");
    addCase("runs.docx",
            docx("<p><pPr><tabs><tab/></tabs></pPr>" + run("a") + run(" ") + run("b") +
                 "<r><tab/><t>c</t><br/><t>d</t><noBreakHyphen/><t>e</t></r></p>"),
            "a b\tc\nd-e");
    addCase("unseen.docx",
            docx("<p><ins>" + run("new") + "</ins><del>" + run("old") + "</del><moveFrom>" + run("gone") +
                 "</moveFrom><r><instrText>PAGE</instrText></r><r><rPr><vanish/></rPr><t>hidden</t></r><moveTo>" +
                 run(" here") + "</moveTo></p>"),
            "new here");
    addCase("tables.docx", docx(row(paragraph("a") + paragraph("b"), row(paragraph("c"), paragraph("d")))),
            "=a b\tc d");
    addCase("border.docx", docx("<tbl><tr><tc>" + paragraph("a") + paragraph("b") + "</tc></tr></tbl>"), "a|b");
    addCase("box.docx",
            docx("<p>" + run("Be") + "<r><m:AlternateContent><m:Choice>" + paragraph("Box") +
                 "</m:Choice><m:Fallback>" + paragraph("Box") + "</m:Fallback></m:AlternateContent></r>" + run("side") +
                 "</p>"),
            "Beside|Box");
    addCase("notes.docx",
            docx(paragraph("Body"),
                 {{"foot.xml", "<footnotes><footnote type='continuationNotice'>" + paragraph("More") +
                                   "</footnote><footnote>" + paragraph("Foot") + "</footnote></footnotes>"},
                  {"body/end.xml", "<endnotes><endnote>" + paragraph("End") + "</endnote></endnotes>"},
                  {"body/head.xml", "<hdr>" + paragraph("Running") + "</hdr>"}}),
            "Body|Foot|End");
    addCase("bad properties.docx", docx(paragraph("Body"), {{"core.xml", "<a><b>"}}), "Body");
    addCase("empty.docx", docx("<p/>"), {Fault::NoText});
    addCase("deep.docx", docx(QByteArray("<p>").repeated(100'000) + QByteArray("</p>").repeated(100'000)),
            {Fault::NestedTooDeep, {"256"}});
    const Problem damaged{Fault::DamagedFile, {"DOCX"}};
    addCase("cut.docx", docx(paragraph("Body")).left(300), damaged);
    addCase("unclosed.docx", docx("<p>"), damaged);
    addCase("workbook.docx", xlsx({}), damaged);
    const QByteArray ole("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
    addCase("ole.docx", ole, damaged);
    addCase("locked.docx", ole + QByteArray("E.n.c.r.y.p.t.e.d.P.a.c.k.a.g.e.").replace('.', '\0'), {Fault::Encrypted});
}

void addSlideCases() {
    const QByteArray main = "<presentation><sldIdLst><sldId id='256' r:id='slide2'/><sldId id='257' r:id='slide1'/>"
                            "</sldIdLst></presentation>";
    const QByteArrayList slides{"slide=1.xml", "slide=2.xml"};
    addCase("slides.pptx",
            ooxml(main, slides,
                  {{"body/1.xml", slide(row(paragraph("a"), paragraph("b")) + shape("title", "Last"))},
                   {"body/2.xml", slide("<grpSp>" + shape("body", "Grouped") + "</grpSp>" + shape("sldNum", "1") +
                                        shape("ctrTitle", "First"))},
                   {"body/_rels/2.xml.rels", links({"notesSlide=notes.xml", "diagramData=art.xml"})},
                   {"body/art.xml", "<dataModel><pt><t>" + paragraph("Drawn") + "</t></pt></dataModel>"},
                   {"body/notes.xml", slide(shape("body", "Spoken") + shape("sldNum", "1"))}}),
            "#First|Grouped|Drawn|Spoken|#Last|=a\tb");
    addCase("missing slide.pptx", ooxml(main, slides, {}), {Fault::DamagedFile, {"PPTX"}});
}

void addSheetCases() {
    addCase("cells.xlsx",
            xlsx("<row><c t='s'><v>0</v></c>" + textCell("C1", "a_x000D_b_x005F_x0041_") +
                 "<c t='b'><v>1</v></c><c t='str'><f>A1</f><v>007</v></c><c t='e'><v>#N/A</v></c>"
                 "<c t='d'><v>2021-03-04T10:00:00</v></c><c s='2'><v>44259</v></c></row>"),
            "=Tide table\t\tab_x0041_\tTRUE\t007\t#N/A\t2021-03-04\t2021-03-04");
    addCase("1904.xlsx", xlsx("<row><c s='2'><v>42797</v></c></row>", {}, "<workbookPr date1904='true'/>"),
            "=2021-03-04");
    const QByteArray farCell = textCell("XFD1048576", "far");
    addCase("sparse.xlsx", xlsx("<row>" + textCell("A1", "near") + "</row><row r='1048576'>" + farCell + "</row>"),
            "=near\nfar");
    addCase("all gaps.xlsx", xlsx(("<row>" + farCell + "</row>").repeated(5000)), {Fault::TooLarge, {"256"}});
    addCase("no such string.xlsx", xlsx("<row><c t='s'><v>1</v></c></row>"), {Fault::DamagedFile, {"XLSX"}});
}

void addOpenFormatCases() {
    addCase("blocks.odt",
            odt("<t:p t:style-name='P1'>Title</t:p><t:h>Part</t:h><list><list-item><p>Item</p></list-item></list>"
                "<table><table-header-rows><table-row><table-cell><p>a</p></table-cell><table-cell><p>b</p>"
                "</table-cell></table-row></table-header-rows></table>"),
            "#Title|#Part|Item|=a\tb");
    addCase("spaces.odt", odt("<p>a\n  <span>b</span> <span>c</span><s c='2'/>d<tab/>e<line-break/>f</p>"),
            "a b c  d\te\nf");
    addCase("asides.odt",
            odt("<tracked-changes><deletion><p>Old</p></deletion></tracked-changes><p>Be<note><note-citation>1"
                "</note-citation><note-body><p>Note</p></note-body></note><frame anchor-type='char'><text-box><p>Box"
                "</p></text-box><title>Alt</title></frame><annotation><creator>Editor</"
                "creator><date>2020-01-02T03:04:05</date><p>Remark</p></annotation>side</p><p>End</p>"),
            "Beside|Box|End|Note|Remark");
    addCase("locked.odt",
            odt({}, {{"META-INF/manifest.xml", "<manifest><file-entry><m:encryption-data/></file-entry></manifest>"}}),
            {Fault::Encrypted});
    addCase("other.odt", docx({}), {Fault::DamagedFile, {"ODT"}});
    addCase("drm.epub", epub("http://www.w3.org/2001/04/xmlenc#aes128-cbc"), {Fault::Encrypted});
    addCase("other.epub", docx({}), {Fault::DamagedFile, {"EPUB"}});
}

void addZipCases() {
    addCase("entries.zip",
            zipOf({{"a/", ""},
                   {"a/one.txt", "One."},
                   {"__MACOSX/a/one.txt", "No."},
                   {".git/config", "No."},
                   {"b\\two.docx", docx(paragraph("Two."))},
                   {"more.zip", zipOf({{"three.txt", "Three."}})}}),
            "a/one.txt: One.\nb/two.docx: Two.\nmore.zip/three.txt: Three.");
    QByteArray faulty = zipOf({{"secret.txt", "No."},
                               {"film.mp4", "No."},
                               {"huge.txt", "No."},
                               {"sum.txt", "No."},
                               {"long.txt", QByteArray(999, 'a')},
                               {"good.txt", "Yes."}});
    faulty = stating(stating(faulty, "film.mp4", Stated::Size, 3U << 30U), "huge.txt", Stated::Size, 3U << 30U);
    faulty = stating(stating(faulty, "sum.txt", Stated::Checksum, 1), "long.txt", Stated::Size, 9);
    addCase("faulty.zip", faulty,
            "secret.txt: is encrypted, and needs a password\nfilm.mp4: .mp4 files are not supported\n"
            "huge.txt: is larger than the limit of 1024 MB\nsum.txt: is damaged, or is not in ZIP format\n"
            "long.txt: is damaged, or is not in ZIP format\ngood.txt: Yes.");
    addCase("empty.zip", QByteArray("PK\5\6") + QByteArray(18, '\0'), {Fault::NoText});
    addCase("folders.zip", zipOf({{"a/", ""}}), {Fault::NoText});
    addCase("text.zip", "Only text.", {Fault::DamagedFile, {"ZIP"}});
}

} // namespace

class TestOffice : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        addWordCases();
        addSlideCases();
        addSheetCases();
        addOpenFormatCases();
        addZipCases();
    }

    void reads() {
        QFETCH(QByteArray, bytes);
        QTEST(readAs(QTest::currentDataTag(), bytes), "expected");
    }

    void showsNumbers_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("shown");
        for (const auto& [code, value, shown] :
             std::initializer_list<std::array<const char*, 3>>{{"General", "0.30000000000000004", "0.3"},
                                                               {"General", "1.23456789012E11", "123456789012"},
                                                               {"0.00", "1.005", "1.01"},
                                                               {"0", "-2.5", "-3"},
                                                               {"0.##", "2", "2"},
                                                               {"00000", "1067", "01067"},
                                                               {"0.0%", "0.256", "25.6%"},
                                                               {"[Red]#,##0.0\" days\"", "1234", "1234.0"},
                                                               {"[$-407]d\\. mmmm yyyy;@", "44259", "2021-03-04"},
                                                               {"m/d/yy h:mm", "44259.9", "2021-03-04"},
                                                               {"d", "59", "1900-02-28"},
                                                               {"d", "61", "1900-03-01"},
                                                               {"d", "1e300", "1E+300"},
                                                               {"h:mm AM/PM", "0.75", "18:00"},
                                                               {"[h]:mm:ss", "1.5", "36:00:00"}}) {
            QTest::addRow("%s %s", code, value) << QByteArray(code) << QByteArray(value) << shown;
        }
    }

    void showsNumbers() {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, value);
        QTEST(qt(documentOf("a.xlsx", xlsx("<row><c s='1'><v>" + value + "</v></c></row>", code)).text), "shown");
    }

    void aSheetsRowsKeepTheirColumns() {
        const QByteArray rows = "<row>" + textCell("A1", "Shop") + textCell("B1", "Text") + "</row><row>" +
                                textCell("B2", "The lid came off on the first day.") + "</row>";
        const auto answers = Scratch().extract("a.xlsx", xlsx(rows), {.sheetRows = true});
        QCOMPARE(answers.size(), 1U);
        QCOMPARE(qt(answers[0].result.document.text), "The lid came off on the first day.");
    }

    void takesTitleAndDate_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto word = [](const QByteArray& dates) {
            return docx(paragraph("Body"), {{"core.xml", "<core><dc:title>Tides</dc:title>" + dates + "</core>"}});
        };
        QTest::newRow("created.docx") << word("<modified>2018-01-02</modified><created>2017-05-06T23:30:00Z</created>");
        QTest::newRow("modified.docx") << word("<created>never</created><modified>2017-05-06</modified>");
        QTest::newRow("created.odt") << odt(
            "<p>Body</p>", {{"meta.xml", "<all><meta><dc:title>Tides</dc:title><dc:date>2018-01-02</dc:date>"
                                         "<creation-date>2017-05-06T08:00:00.25</creation-date></meta></all>"}});
        QTest::newRow("published.epub") << epub("http://ns.adobe.com/pdf/enc#RC");
    }

    void takesTitleAndDate() {
        QFETCH(QByteArray, bytes);
        const Document document = documentOf(QTest::currentDataTag(), bytes);
        QCOMPARE(qt(document.title), "Tides");
        QCOMPARE(qt(document.date()), "2017-05-06");
        QCOMPARE(document.chosenDate()->origin, DateOrigin::FileMetadata);
    }

    void aBookFollowsItsSpine() {
        const QString text = qt(documentOf("a.epub", epub("http://www.idpf.org/2008/embedding")).text);
        QVERIFY(text.contains("Flood comes."));
        QVERIFY(text.indexOf("Flood comes.") < text.indexOf("Ebb follows."));
        QVERIFY(!text.contains("Unlisted"));
    }

    void anEntryHasItsOwnDay() {
        QCOMPARE(qt(documentOf("a.zip", zipOf({{"one.txt", "One."}})).date()), qt(Date::of(2019, 3, 14)));
    }

    void anEntrysFoldersOutrankTheNameOfItsFile() {
        QCOMPARE(qt(documentOf("all-2024-05-01.zip", zipOf({{"2018/02/15/log.txt", "One."}})).date()), "2018-02-15");
    }

    void aPatternWithASlashSkipsEntries() {
        const QByteArray zip = zipOf({{"drafts/old/one.txt", "One."}, {"two.txt", "Two."}});
        QCOMPARE(Scratch().extract("a.zip", zip, {.skip = {"drafts/*"}}).size(), 1U);
    }

    void aNamedColumnNeedsToBeInOneSheetOnly() {
        const auto sheet = [](const QByteArray& name, const QByteArray& value) -> QByteArray {
            return "<worksheet><sheetData><row>" + textCell("A1", name) + "</row><row>" + textCell("A2", value) +
                   "</row></sheetData></worksheet>";
        };
        const QByteArray book =
            ooxml("<workbook><sheets><sheet name='Totals' r:id='worksheet1'/><sheet name='Data' "
                  "r:id='worksheet2'/></sheets></workbook>",
                  {"worksheet=one.xml", "worksheet=two.xml"},
                  {{"body/one.xml", sheet("Sum", "Nine")}, {"body/two.xml", sheet("Cons", "It is slow.")}});
        Scratch scratch;
        QCOMPARE(qt(scratch.extract("a.xlsx", book, {.sheetRows = true, .columns = {"", "Cons"}})
                        .at(0)
                        .result.document.text),
                 "It is slow.");
        QCOMPARE(
            scratch.extract("a.xlsx", book, {.sheetRows = true, .columns = {"", "Pros"}}).at(0).refusal.value().fault,
            Fault::MissingColumn);
    }

    void refusesZipFilesNestedTooDeep() {
        QByteArray bytes = zipOf({{"one.txt", "One."}});
        for (int level = 0; level < 12; ++level) {
            bytes = zipOf({{"in.zip", bytes}});
        }
        const auto answers = Scratch().extract("a.zip", bytes);
        QCOMPARE(answers.size(), 1U);
        QCOMPARE(answers[0].refusal.value().fault, Fault::NestedTooDeep);
    }

    void stopsWhenTheStatedSizesPassTheLimit() {
        QByteArray bytes = zipOf({{"a.txt", "A."}, {"b.txt", "B."}, {"c.txt", "C."}, {"last.txt", "Last."}});
        for (const char* name : {"a.txt", "b.txt", "c.txt"}) {
            bytes = stating(bytes, name, Stated::Size, 1000U << 20U);
        }
        const auto answers = Scratch().extract("a.zip", zipOf({{"in.zip", bytes}, {"after.txt", "After."}}));
        QCOMPARE(answers.size(), 3U);
        QCOMPARE(qt(answers[2].id), "a.zip");
        QCOMPARE(answers[2].refusal.value().fault, Fault::UnpacksTooLarge);
    }
};

QTEST_GUILESS_MAIN(TestOffice)
#include "test_office.moc"
