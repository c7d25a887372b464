#include "support/support.h"

#include <QDir>

using namespace perigist;
using namespace perigist::testing;

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const QByteArray usualHeaders = "From: Ann Lee <Ann@Example.org>\nTo: shop@example.com\nSubject: The kettle\n"
                                "Date: Tue, 14 Feb 2017 10:00:00 +0100\n";

QByteArray part(const QByteArray& type, const QByteArray& content, const QByteArray& headers = {}) {
    return "Content-Type: " + type + '\n' + headers + '\n' + content;
}

QByteArray plain(const QByteArray& text) {
    return part("text/plain", text);
}

QByteArray attached(const QByteArray& type, const QByteArray& name, const QByteArray& content) {
    return part(type, content.toBase64(),
                "Content-Transfer-Encoding: base64\nContent-Disposition: attachment; filename=\"" + name + "\"\n");
}

QByteArray multipart(const QByteArray& subtype, const QByteArrayList& parts) {
    const QByteArray boundary = "b" + QByteArray::number(parts.join().size()) + "b";
    return part("multipart/" + subtype + "; boundary=" + boundary,
                "--" + boundary + '\n' + parts.join("\n--" + boundary + '\n') + "\n--" + boundary + "--\n");
}

QByteArray numbered(int number) {
    const QByteArray id = QByteArray::number(number);
    return usualHeaders + "Message-ID: <" + id + "@example.org>\n\nThis is mail " + id + ".\n";
}

QByteArray mbox(const QByteArrayList& mails) {
    const QByteArray envelope = "From ann@example.org Tue Feb 14 10:00:00 2017\n";
    return envelope + mails.join('\n' + envelope);
}

Document read(const QByteArray& bytes, const ReadOptions& options = {}) {
    return Scratch().extract("mail.eml", bytes, options).at(0).result.document;
}

QStringList fieldsOf(const Document& document) {
    QStringList fields;
    for (const Field& field : document.fields) {
        fields << qt(field.name + '=' + field.value);
    }
    return fields;
}

QStringList idsOf(const std::vector<Answer<Extraction>>& answers) {
    QStringList ids;
    for (const Answer<Extraction>& answer : answers) {
        ids << qt(answer.id);
    }
    return ids;
}

} // namespace

class TestMail : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsHeaders() {
        const Document mail = read("From: =?utf-8?q?Ren=C3=A9?= <Rene@Example.ORG>\r\nTo: a@x.org, Team: B@x.org;\r\n"
                                   "Cc: \"Lee, C\" <c@x.org>, a@x.org\r\nSubject: =?iso-8859-1?q?Caf=E9?=\r\n au lait"
                                   "\r\n\r\nOne.\r\nTwo.\r\n");
        QCOMPARE(qt(mail.title), "Café au lait");
        QCOMPARE(qt(mail.text), "One.\nTwo.");
        QCOMPARE(fieldsOf(mail).join(' '),
                 "sender=rene@example.org recipient=a@x.org recipient=b@x.org recipient=c@x.org");
        QCOMPARE(qt(read("Subject: Caf\xE9\n\nText.").title), "Café");
        QCOMPARE(qt(read("\xEF\xBB\xBF" + usualHeaders).text), "The kettle");
        QCOMPARE(qt(read(mbox({numbered(1)})).text), "This is mail 1.");
    }

    void keepsTwentyRecipients() {
        QByteArray to = "To: first@x.org";
        for (int index = 0; index < 30; ++index) {
            to += ",\n r" + QByteArray::number(index) + "@x.org";
        }
        QCOMPARE(read(to + "\n\nText.").fields.size(), 20U);
    }

    void dates_data() {
        QTest::addColumn<QString>("date");
        for (const auto& [headers, date] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"Date: Sat, 1 Jul 2017 23:50:00 -0800", "2017-07-01"},
                 {"Date: Sat, 1 Jul 2017 00:10:00 +1200", "2017-07-01"},
                 {"Date: 1 Jul 99 23:50 PST", "1999-07-01"},
                 {"Date: Sat Jul  1 23:50:00 2017", "2017-07-01"},
                 {"Date: 2017-07-01T23:50:00-08:00", "2017-07-01"},
                 {"Received: by b; 3 Jul 2017 01:00 +0000\nReceived: by a;\n 2 Jul 2017 23:00 -0800\nDate: soon",
                  "2017-07-02"},
                 {"Date: 31 Feb 2017 10:00 +0000\nReceived:", "2020-09-13"}}) {
            QTest::newRow(headers) << date;
        }
    }

    void dates() { QTEST(qt(read(QByteArray(QTest::currentDataTag()) + "\nSubject: A\n\nText.").date()), "date"); }

    void bodies_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("text");
        const QByteArray html = part("text/html", "The rich one.");
        const QByteArray german = "Die gr\xF6\xDF"
                                  "ere T\xFCr f\xFCr das B\xFCro ist sch\xF6n.";
        const QString inUtf8 = "Die größere Tür für das Büro ist schön.";
        QTest::newRow("quoted-printable") << part("text/plain; charset=utf-8", "Caf=C3=A9 is o=\npen.",
                                                  "Content-Transfer-Encoding: quoted-printable\n")
                                          << "Café is open.";
        QTest::newRow("base64") << part("text/plain", "SXQgaXMgb3Blbi4=", "Content-Transfer-Encoding: base64\n")
                                << "It is open.";
        QTest::newRow("Windows as Latin-1") << part("text/plain; charset=ISO-8859-1", "5 \x80") << "5 €";
        QTest::newRow("seven bits") << part("text/plain; charset=iso-2022-jp", "\x1B$B$O$$\x1B(B") << "はい";
        QTest::newRow("UTF-8 as Latin-1") << part("text/plain; charset=iso-8859-1", "Café") << "Café";
        QTest::newRow("Latin-1 as UTF-8") << part("text/plain; charset=utf-8", german) << inUtf8;
        QTest::newRow("Latin-1 as ASCII") << part("text/plain; charset=us-ascii", german) << inUtf8;
        QTest::newRow("unknown charset") << part("text/plain; charset=nonsense", german) << inUtf8;
        QTest::newRow("flowed") << part("text/plain; format=flowed", "> It is \n> late.\nIt is \non its way.")
                                << "> It is late.\n\nIt is on its way.";
        QTest::newRow("delsp") << part("text/plain; format=flowed; delsp=yes", "Ket \ntle") << "Kettle";
        QTest::newRow("plain first") << multipart("alternative", {plain("The plain one."), html}) << "The plain one.";
        QTest::newRow("plain last") << multipart("alternative", {html, plain("The plain one.")}) << "The plain one.";
        QTest::newRow("blank") << multipart("alternative", {plain(" \n"), html}) << "The rich one.";
        QTest::newRow("stub") << multipart("alternative", {plain("Please view this in HTML."), html})
                              << "The rich one.";
        QTest::newRow("several") << multipart("mixed", {plain("One."), html, plain("Two.")})
                                 << "One.\n\nThe rich one.\n\nTwo.";
        QTest::newRow("cut short") << multipart("mixed", {plain("One."), plain("Two.")}).chopped(10) << "One.\n\nTwo.";
        QTest::newRow("wrong boundary") << part("multipart/mixed; boundary=x", "All of it.\n") << "All of it.";
    }

    void bodies() {
        QFETCH(QByteArray, body);
        QTEST(qt(read(usualHeaders + body).text), "text");
    }

    void usesTheEncodingOfTheOptions() {
        const Document mail = read("Subject: \xE4\xC1\n\n\xEE\xC5\xD4", {.encoding = "koi8-r"});
        QCOMPARE(qt(mail.title + ' ' + mail.text), "Да Нет");
    }

    void attachmentsGetTheDateAndFields() {
        const auto answers = Scratch().extract(
            "a.eml", usualHeaders + multipart("mixed", {plain("See the notes."), attached("text/plain; charset=koi8-r",
                                                                                          "notes.txt", "\xE4\xC1")}));
        QCOMPARE(idsOf(answers), QStringList({"a.eml", "a.eml/notes.txt"}));
        const Document& notes = answers[1].result.document;
        QCOMPARE(qt(notes.text), "Да");
        QCOMPARE(qt(notes.date()), "2017-02-14");
        QCOMPARE(fieldsOf(notes), fieldsOf(answers[0].result.document));
    }

    void attachments_data() {
        QTest::addColumn<QByteArray>("attachment");
        QTest::addColumn<QString>("name");
        QTest::newRow("no name") << part("application/pdf", "x") << "attachment.pdf";
        QTest::newRow("no extension") << attached("application/msword", "Offer 1.2", "x") << "Offer 1.2.doc";
        QTest::newRow("folders") << attached("text/plain", "../up/a.txt", "Text.") << "a.txt";
        QTest::newRow("mail") << part("message/rfc822", numbered(1)) << "message.eml";
        QTest::newRow("encoded mail") << attached("message/rfc822", "See x.org", numbered(1)) << "See x.org.eml";
        QTest::newRow("photo") << part("image/png", "x", "Content-ID: <1>\nContent-Disposition: attachment\n")
                               << "attachment.png";
        QTest::newRow("in the other version")
            << multipart("alternative",
                         {plain("A."), multipart("mixed", {part("text/html", "A."), part("application/pdf", "x")})})
            << "attachment.pdf";
        QTest::newRow("logo") << part("image/png; name=logo.png", "x", "Content-ID: <1>\n") << "";
        QTest::newRow("signature") << attached("application/pgp-signature", "signature.asc", "x") << "";
        QTest::newRow("vCard") << attached("text/x-vcard", "ann.vcf", "x") << "";
        QTest::newRow("report") << part("message/delivery-status", "Action: failed") << "";
    }

    void attachments() {
        QFETCH(QByteArray, attachment);
        const auto answers =
            Scratch().extract("a.eml", usualHeaders + multipart("mixed", {plain("Text."), attachment}));
        QTEST(idsOf(answers).mid(1).join(' ').remove("a.eml/"), "name");
    }

    void anAttachedMailKeepsItsOwnDate() {
        const QByteArray inner = "From: bo@x.org\nDate: 3 May 2016 10:00 +0000\n\nThe first word.";
        const Document mail =
            Scratch().extract("a.eml", usualHeaders + part("message/rfc822", inner)).at(1).result.document;
        QCOMPARE(qt(mail.text), "The first word.");
        QCOMPARE(qt(mail.date()), "2016-05-03");
        QCOMPARE(fieldsOf(mail), QStringList{"sender=bo@x.org"});
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("fault");
        const auto row = [](const char* name, const QByteArray& bytes, Fault fault) {
            QTest::newRow(name) << bytes << static_cast<int>(fault);
        };
        row("prose", "Just some words.\n\nAnd more.", Fault::DamagedFile);
        row("other labels", "Note: not a mail\n\nText.", Fault::DamagedFile);
        row("binary", QByteArray("\x89PNG\0\1\2", 7), Fault::DamagedFile);
        row("blank", "\n\n", Fault::DamagedFile);
        row("no text", "From: a@x.org\n\n", Fault::NoText);
        row("PGP", usualHeaders + multipart("encrypted", {part("application/pgp-encrypted", "Version: 1")}),
            Fault::Encrypted);
        row("inline PGP", usualHeaders + "\n-----BEGIN PGP MESSAGE-----\n\nhQEM\n", Fault::Encrypted);
        row("S/MIME", usualHeaders + part("application/pkcs7-mime; smime-type=enveloped-data", "x"), Fault::Encrypted);
        QByteArray parts = plain("Text.");
        QByteArray mails = numbered(1);
        for (int level = 0; level < 2000; ++level) {
            parts = multipart("mixed", {parts});
            mails = "Subject: A\n" + part("message/rfc822", mails);
        }
        row("parts in parts", usualHeaders + parts, Fault::NestedTooDeep);
        row("mails in mails", mails, Fault::NestedTooDeep);
    }

    void refuses() {
        QFETCH(QByteArray, bytes);
        const std::optional<Problem> refusal = Scratch().extract("a.eml", bytes).back().refusal;
        QVERIFY(refusal);
        QTEST(static_cast<int>(refusal->fault), "fault");
    }

    void splitsAMailbox() {
        const auto answers =
            Scratch().extract("in.mbox", mbox({numbered(1) + ">From here on.\n", "X-Junk: 1\n", numbered(3)}));
        QCOMPARE(idsOf(answers), QStringList({"in.mbox#1", "in.mbox#2", "in.mbox#3"}));
        QCOMPARE(qt(answers[0].result.document.text), "This is mail 1.\nFrom here on.");
        QVERIFY(answers[1].refusal);
        QCOMPARE(qt(answers[2].result.document.text), "This is mail 3.");
    }

    void aLinkUnderFromStartsNoMail() {
        const auto answers =
            Scratch().extract("in.mbox", mbox({numbered(1) + "From our site\nhttps://example.org/a\n"}));
        QCOMPARE(idsOf(answers), QStringList{"in.mbox#1"});
    }

    void anAttachmentKeepsItsMailsDayAndItsCharset() {
        const QByteArray notes = attached("text/plain; charset=iso-8859-2", "NOTES.TXT",
                                          "\xA3\xF3"
                                          "d\xBC");
        const auto answers = Scratch().extract("backup-2024-05-01.mbox",
                                               mbox({usualHeaders + multipart("mixed", {plain("Text."), notes})}));
        QCOMPARE(qt(answers.at(1).result.document.date()), "2017-02-14");
        QCOMPARE(qt(answers.at(1).result.document.text), "Łódź");
    }

    void theSameMailInTwoMailboxesIsOneDocument() {
        Scratch scratch;
        scratch.write("inbox.mbox", mbox({numbered(1), numbered(2)}));
        scratch.write("saved.mbox", mbox({numbered(3), "Status: RO\n" + numbered(1)}));
        QCOMPARE(scratch.import({"inbox.mbox", "saved.mbox"}), "3 0 0 1 0");
    }

    void readsMaildirFolders() {
        Scratch scratch;
        const QStringList delivered{"box/.Sent/cur/1487062803.M3.host:2,S", "box/cur/1487062801.M1.host.org:2,S",
                                    "box/new/1487062802.M2.host", "box/new/1487062806.M6.mail.example.org"};
        int number = 0;
        for (const QString& name :
             delivered + QStringList{"box/tmp/1487062804.M4.host", "box/.Sent/tmp/1487062805.M5"}) {
            scratch.write(name, numbered(++number));
        }
        QVERIFY(QDir().mkpath(qt(scratch.path("box/.Sent/new"))));
        QCOMPARE(scratch.import({"box"}), "4 0 0 0 0");
        QStringList ids = scratch.list(between("2017-02-14", "2017-02-14"));
        ids.sort();
        QCOMPARE(ids, delivered);
    }
};

QTEST_GUILESS_MAIN(TestMail)
#include "test_mail.moc"
