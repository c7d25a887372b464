#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

namespace {

Document read(const QString& body, const QString& subject = "Re: Kettle", const QString& type = "plain") {
    const QString mail = "Subject: " + subject + "\nContent-Type: text/" + type + "; charset=utf-8\n\n" + body;
    return Scratch().extract("mail.eml", mail.toUtf8()).at(0).result.document;
}

/// The text on one line, with quotations in [] and greetings and signatures in {}.
QString marked(const Document& document) {
    QString text;
    for (const Block& block : document.blocks) {
        const char* pattern = block.kind == BlockKind::Quotation ? "[%1] " : "%1 ";
        text += QString(block.kind == BlockKind::Signature ? "{%1} " : pattern).arg(qt(block.range.in(document.text)));
    }
    return text.replace("] [", " ").replace("} {", " ").simplified();
}

/// Reads the text without its marks, which must then come back.
void checkMarks(const QString& expected, const QString& subject) {
    const QString body = QString(expected).remove('[').remove(']').remove('{').remove('}');
    QCOMPARE(marked(read(body, subject)), expected.simplified());
}

} // namespace

class TestMailProse : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void marks_data() {
        QTest::addColumn<QString>("text");
        int number = 0;
        for (const char* text : {
                 "{Dear Mr. Smith,}\n\nIt leaks.\n\n{Kind regards,\nAnn Lee\nHead of Sales\nAcme Ltd.\n\n555 0100}",
                 "{Hi Bob,} it leaks.\n{Thanks, Ann}",
                 "{Hello!} It leaks.\n\n{Sent from my iPhone}",
                 "{Bob,}\nIt leaks.\n{-- \nAnn\nWe make the best kettles.}\n\nP.S. So does the lid.",
                 "{Bonjour Madame, Monsieur,}\nElle fuit.\n\n{Bien cordialement,\nAnne\nResponsable du service client}",
                 "Elle fuit.\n\n{Veuillez agréer, Madame, mes\nsalutations distinguées.\n\nAnne Roy}",
                 "{Sehr geehrte Damen und Herren,} er tropft.\n\n{Mit freundlichen Grüßen\nAnna Roth}",
                 "Er tropft.\n\n{Von meinem iPhone gesendet}",
                 "{Estimado Sr. Ruiz:}\nGotea.\n\n{Un saludo,\nAna}\n\nP.D. La tapa también.",
                 "{Buongiorno a tutti,} perde.\n\n{Cordiali saluti\nAnna\n\nInviato da iPhone}",
                 "Thanks for the quick delivery, it was great.",
                 "{Thanks!}\n\nThe lid is still loose\nand it leaks",
                 "It leaks.\n\n{Best,\nAnn}\nPS call me",
                 "It leaks.\n\n{Regards\nAnn}\n\nI forgot to say that the lid is loose.",
                 "Hello I want my money back, please.",
                 "Cher, mais solide.",
                 "Von meinem iPhone bin ich enttäuscht.",
                 "The driver carried it up four floors, and for that he has my\nthanks.",
                 "My trip:\nFrom: Leeds\nTo: York\nDate: Monday\n\nIt was late.",
                 "On 3 May your colleague wrote:\nthat it would be replaced.",
                 "[On 3 May 2020, Bob wrote:\n> Does it leak?]\n{Hi Bob,} it does.\n[> And the lid?]\nThat too.",
                 "Yes.\n\n[On Sun, 3 May 2020 at 10:00, Bob Ray <\nbob@x.org> wrote:\n\n> Does it leak?]",
                 "Yes.\n\n[On 3 May 2020, Bob <bob@x.org> wrote:\nDoes it leak?]",
                 "Oui.\n[Le 3 mai 2020 à 10:00, Bob a\nécrit :\n> Elle fuit ?]",
                 "Ja.\n[Am 03.05.2020 um 10:00 schrieb Bob <\nbob@x.org>:\n> Tropft er?]",
                 "Sí.\n[El 3 may 2020, Bob escribió:\n> ¿Gotea?]",
                 "Sì.\n[Il giorno 3 mag 2020 Bob ha scritto:\n> Perde?]",
                 "Yes.\n{--\nAnn}\n\n[-----Original Message-----\nFrom: Bob\n\nDoes it leak?]",
                 "{Thanks,\nAnn}\n[________\nFrom: Bob\nSent: Monday\nTo: Ann\nSubject: Kettle\n\nIt is sent.]",
                 "Oui.\n\n[De : Bob\nEnvoyé : lundi\nÀ : Anne\nObjet : Fuite\n\nElle fuit ?]",
                 "Ja.\n\n[Von: Bob\nGesendet: Montag\nAn: Anna\nBetreff: Leck\n\nTropft er?]",
                 "Sí.\n\n[De: Bob\nEnviado el: lunes\nPara: Ana\nAsunto: Fuga\n\n¿Gotea?]",
                 "Sì.\n\n[*Da:* Bob\n*Inviato:* lunedì\n*A:* Anna\n*Oggetto:* Perdita\n\nPerde?]",
             }) {
            QTest::addRow("%d", ++number) << text;
        }
    }

    void marks() {
        QFETCH(QString, text);
        checkMarks(text, "Re: Kettle");
    }

    void aBareForwardKeepsItsProse() {
        const QString headers = "From: Bob\nSent: Monday\nTo: Ann\nSubject: Kettle";
        checkMarks("{Sent from my phone}\n\n[" + headers + "]\n\n{Hi Ann,}\nIt leaks.\n{Regards,\nBob}", "FW: Kettle");
        checkMarks("[---- Forwarded message ----\n" + headers + "]\n\nIt leaks.\n[" + headers + "\n\nOld.]", "Kettle");
        checkMarks("Please deal with this.\n\n[" + headers + "\n\nIt leaks.]", "FW: Kettle");
        QCOMPARE(marked(read("> Begin forwarded message:\n>\n> From: Bob\n>\n> It leaks.", "Fwd: Kettle")),
                 "[Begin forwarded message: From: Bob] It leaks.");
    }

    void marksHtmlAlike() {
        const QString text = marked(read("Hi Bob, it leaks.\n\n<p>\n\nRegards,\n\n<p>\n\n-----Original Message-----\n\n"
                                         "<p>Does it leak?",
                                         "Re: Kettle", "html"));
        QVERIFY2(text.startsWith("{Hi Bob,} it leaks."), qPrintable(text));
        QVERIFY2(text.contains("{Regards,") && text.contains("[-----Original"), qPrintable(text));
        QVERIFY2(text.endsWith("Does it leak?]"), qPrintable(text));
    }

    void summariesAndIntentsUseOnlyTheProse() {
        const Document mail = read("Dear support team, please cancel my subscription to the coffee club.\n\n"
                                   "Best regards,\nAnn Lee\n-- \nI recommend this shop to anyone.\n\n"
                                   "On 3 May 2020, Bob wrote:\n> The service was excellent and the coffee is fresh.");
        const AnalyzedText text = engine().analyze(mail);
        QCOMPARE(qt(engine().intentDetector().detect(text).intents), QStringList{"quit"});
        const Summary summary = engine().summarizer().summarize(text, {});
        QCOMPARE(summary.sentences.size(), 1U);
        QCOMPARE(qt(summary.sentences[0].range.in(mail.text)), "please cancel my subscription to the coffee club.");
    }
};

QTEST_GUILESS_MAIN(TestMailProse)
#include "test_mail_prose.moc"
