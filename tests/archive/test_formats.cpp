// formats/ has an archive and an export of each released format, all with the same content. They are never made anew.

#include "archive/schema.h"
#include "support/support.h"
#include "workflows/backup.h"
#include "workflows/check.h"
#include "workflows/correct.h"
#include "workflows/refresh.h"

using namespace perigist;
using namespace perigist::testing;

class TestFormats : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensWhole_data() {
        QTest::addColumn<QString>("name");
        for (std::size_t format = 1; format <= formatSteps().size(); ++format) {
            for (const char* extension : {"sqlite", "jsonl"}) {
                QTest::addRow("%zu.%s", format, extension) << QString("%1.%2").arg(format).arg(extension);
            }
        }
    }

    void opensWhole() {
        QFETCH(QString, name);
        Scratch scratch;
        const std::filesystem::path file = QFINDTESTDATA("formats/" + name).toStdString();
        if (name.endsWith("sqlite")) {
            scratch.write("archive.sqlite", bytesOf(file));
        } else {
            restoreArchive(engine(), file, scratch.archive(), {});
        }
        QCOMPARE(messagesOf(checkArchive(scratch.archive(), {}).problems), QStringList());
        const std::shared_ptr<const Engine> own = engine().of(scratch.archive());
        QCOMPARE(qt(own->customs().words.at("en/intents")), "[refund]\nmy money back\n");
        verifyDecisions(scratch);
        reanalyse(*own, scratch.archive(), {});
        verifyDecisions(scratch);

        QCOMPARE(scratch.list({.query = "croute"}), QStringList("pain"));
        QCOMPARE(scratch.list({.intents = {"refund"}, .fields = {{"desk", "north"}}}), QStringList("loaf"));
        QCOMPARE(qt(scratch.classify("Rye flour and yeast make the dough.").labels), QStringList("baking"));
        for (int step = 0; step < 2; ++step) {
            undoCorrection(scratch.archive());
        }
        QCOMPARE(scratch.list({.undated = true}), QStringList("rope"));
    }

private:
    static void verifyDecisions(const Scratch& scratch) {
        Explorer explorer(engine(), scratch.archive());
        const auto stored = [&](const char* id) { return explorer.document(explorer.keys({.ids = {id}}).at(0)); };
        QCOMPARE(scratch.list(), (QStringList{"rope", "pain", "/srv/shop/mail/2024-03-01 harbour.txt", "loaf"}));
        QCOMPARE(qt(stored("rope").document.text), "The galley has an oven. We bake at anchor.");
        QCOMPARE(qt(stored("rope").header.date), "2022-07-14");
        QVERIFY(stored("rope").labelsChosen && stored("rope").header.labels == Labels{"boats/sailing"});
        QCOMPARE(scratch.list({.intents = {"recommend"}, .review = ReviewState::Flagged}), QStringList("pain"));

        const Review review = stored("loaf").review.value();
        QCOMPARE(qt(review.reviewer + ": " + review.note), "Editor: Checked");
        QCOMPARE(stored("loaf").header.review, ReviewState::Approved);
        QStringList sentences;
        for (const QuotedSentence& sentence : explorer.details(stored("loaf")).summary.sentences) {
            sentences << qt(sentence.text);
        }
        QCOMPARE(sentences.join(' '), "The loaf came out of the oven flat. I want my money back.");

        const ClassesState classes = explorer.classes();
        QCOMPARE(qt(classes.sizes), (QStringList{"baking=5", "boats/sailing=6"}));
        QCOMPARE(qt(classes.settings.bannedPhrases), QStringList("our site"));
        QCOMPARE(qt(explorer.boilerplate()), QStringList("See our site."));
        QVERIFY(explorer.overview().filters.at("Spring") == between("2024-03", "2024-05"));
        QCOMPARE(qt(explorer.source("Shop").roots), QStringList("/srv/shop/mail"));
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "test_formats.moc"
