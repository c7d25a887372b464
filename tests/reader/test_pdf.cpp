#include "support/support.h"

#include <QStandardPaths>

using namespace perigist;
using namespace perigist::testing;

namespace {

/// Draws lines of Courier downwards from a point, which is measured from the bottom left.
QByteArray lines(int x, int y, const QByteArrayList& texts, int size = 10) {
    return QString("BT /F %1 Tf %2 TL %3 %4 Td (").arg(size).arg(size * 1.2).arg(x).arg(y).toLatin1() +
           texts.join(") Tj T* (") + ") Tj ET\n";
}

/// Without a table of offsets, which readers must be able to rebuild.
QByteArray pdf(const QByteArrayList& pages, const QByteArray& info = {}, const QByteArray& trailer = {}) {
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "", "<<" + info + ">>"};
    QByteArray kids;
    for (const QByteArray& page : pages) {
        objects << "<</Length " + QByteArray::number(page.size()) + ">>\nstream\n" + page + "\nendstream";
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents " + QByteArray::number(objects.size()) +
                       " 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>";
    QByteArray file = "%PDF-1.4\n";
    for (qsizetype index = 0; index < objects.size(); ++index) {
        file += QByteArray::number(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
    }
    return file + "trailer\n<</Root 1 0 R/Info 3 0 R" + trailer + ">>\n%%EOF\n";
}

/// "HILL" as a grey image of 240 by 100 pixels, drawn in strokes.
QByteArray pixels() {
    constexpr int width = 240;
    QByteArray image(qsizetype{width} * 100, '\xFF');
    const auto stroke = [&](int left, int top, int across, int down) {
        for (int y = top; y < top + down; ++y) {
            std::fill_n(image.begin() + qsizetype{y} * width + left, across, '\0');
        }
    };
    for (const int left : {30, 51, 66, 82, 112}) {
        stroke(left, 30, 5, 35);
    }
    for (const auto& [left, top] : {std::pair{31, 45}, {82, 60}, {112, 60}}) {
        stroke(left, top, 23, 5);
    }
    return image;
}

QByteArray scannedPdf() {
    return pdf({"q 120 0 0 50 100 600 cm BI /W 240 /H 100 /BPC 8 /CS /G /F /AHx ID " + pixels().toHex() + "> EI Q"});
}

std::optional<Fault> refusal(const char* name, const QByteArray& bytes, const ReadOptions& options = {}) {
    const std::optional<Problem> problem = Scratch().extract(name, bytes, options).at(0).refusal;
    return problem ? std::optional(problem->fault) : std::nullopt;
}

} // namespace

class TestPdf : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsParagraphs_data() {
        QTest::addColumn<QByteArrayList>("pages");
        QTest::addColumn<QString>("text");
        const QByteArray first = "The board met on Monday and agreed";
        const QByteArray second = "to dredge the channel before March";
        const QByteArray third = "so that the ferry can sail again.";
        const QString sentence = first + ' ' + second + ' ' + third;
        const auto page = [](const QByteArray& body, const QByteArray& number) {
            return lines(50, 770, {"Harbour report " + number}) + lines(50, 600, {body}) + lines(300, 30, {number});
        };
        QTest::newRow("columns") << QByteArrayList{lines(330, 600, {third, "It did."}) +
                                                   lines(50, 600, {first, second})}
                                 << sentence + " It did.";
        const QByteArrayList filler(4, second);
        QTest::newRow("heading over a column")
            << QByteArrayList{lines(50, 600, {"Summary"}, 14) + lines(50, 570, QByteArrayList{first} + filler) +
                              lines(330, 600, filler + QByteArrayList{third})}
            << QString("Summary\n\n" + first + ' ' + (filler + filler).join(' ') + ' ' + third);
        QTest::newRow("pages") << QByteArrayList{page(first, "1"), page(second, "2"), page(third, "3")} << sentence;
        QTest::newRow("footnote") << QByteArrayList{lines(50, 600, {first, second}) + lines(50, 300, {"A note."}, 7),
                                                    lines(50, 600, {third})}
                                  << sentence + "\n\nA note.";
        QTest::newRow("short line") << QByteArrayList{lines(50, 600, {first, "on it.", "Work starts soon."})}
                                    << QString(first + " on it.\n\nWork starts soon.");
        QTest::newRow("hyphens")
            << QByteArrayList{lines(50, 600,
                                    {"A co-op will deepen the chan-", "nel for the boats of the co-",
                                     "op and for the new Franco-", "German ferry."})}
            << "A co-op will deepen the channel for the boats of the co-op and for the new Franco-German ferry.";
        QTest::newRow("ligature") << QByteArrayList{lines(50, 600, {"The \\256rst \\257ood."})} << "The first flood.";
    }

    void findsParagraphs() {
        QFETCH(QByteArrayList, pages);
        QTEST(qt(Scratch().extract("a.pdf", pdf(pages)).at(0).result.document.text), "text");
    }

    void findsMetadata_data() {
        QTest::addColumn<QString>("found");
        QTest::newRow("/Title(Tides)/ModDate(D:20190101)/CreationDate(D:20180304233000-08'00')") << "Tides 2018-03-04";
        QTest::newRow("/Title(Microsoft Word - a.doc)/ModDate(D:20190102)") << "Minutes 2019-01-02";
        QTest::newRow("/Title(Untitled 1)/CreationDate(D:00009999)") << "Minutes 2020-09-13";
    }

    void findsMetadata() {
        const QByteArray page = lines(50, 700, {"Minutes"}, 18) + lines(50, 660, {"The board met and agreed."});
        const Document document =
            Scratch().extract("a.pdf", pdf({page}, QTest::currentDataTag())).at(0).result.document;
        QTEST(qt(document.title) + ' ' + qt(document.date()), "found");
    }

    void refuses() {
        const QByteArrayList pages{lines(50, 600, {"Text."})};
        const QByteArray key = '(' + QByteArray(32, 'k') + ')';
        const QByteArray lock = "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>";
        QCOMPARE(refusal("locked.pdf", pdf(pages, {}, lock)), Fault::Encrypted);
        QCOMPARE(refusal("cut.pdf", pdf(pages).left(60)), Fault::DamagedFile);
        QCOMPARE(refusal("scan.pdf", scannedPdf()), Fault::NeedsOcr);
        QCOMPARE(refusal("scan.pgm", "P5 240 100 255\n" + pixels()), Fault::NeedsOcr);
        QCOMPARE(refusal("text.png", "This is not an image.", {.ocr = true}), Fault::DamagedFile);
    }

    void readsScans() {
        if (QStandardPaths::findExecutable("tesseract").isEmpty()) {
            QSKIP("Tesseract is not installed.");
        }
        const auto text = [](const char* name, const QByteArray& bytes) {
            return qt(Scratch().extract(name, bytes, {.ocr = true}).at(0).result.document.text);
        };
        QCOMPARE(text("scan.pgm", "P5 240 100 255\n" + pixels()), "HILL");
        QCOMPARE(text("scan.pdf", scannedPdf()), "HILL");
        QCOMPARE(refusal("cut.pgm", "P5 240 100 255\nabc", {.ocr = true}), Fault::DamagedFile);
    }
};

QTEST_GUILESS_MAIN(TestPdf)
#include "test_pdf.moc"
