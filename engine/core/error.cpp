#include "core/error.h"

namespace perigist {

const char* wording(Fault fault) {
    switch (fault) {
    case Fault::MissingPath:
        return "no such file or folder";
    case Fault::Unreadable:
        return "cannot be read: %1";
    case Fault::NotARegularFile:
        return "is a device, pipe or socket, not a file";
    case Fault::UnsupportedFormat:
        return "%1 files are not supported";
    case Fault::TooLarge:
        return "is larger than the limit of %1 MB";
    case Fault::EmptyFile:
        return "the file is empty, so it has no text";
    case Fault::NoText:
        return "has no text";
    case Fault::NotText:
        return "is not text in any known encoding";
    case Fault::BrokenJson:
        return "line %1 is not valid JSON: %2";
    case Fault::NotARecord:
        return "line %1 is not a JSON object with a \"text\" field";
    case Fault::WrongFieldType:
        return "line %1: the field \"%2\" does not hold text";
    case Fault::NoClass:
        return "has no class: put it in a class folder, or give the record \"labels\"";
    case Fault::UnreadableDate:
        return "\"%1\" is not a date; write it as YYYY-MM-DD";
    case Fault::AmbiguousDate:
        return "the date is ambiguous (%1 or %2), so only its year was used; --date-order day-first or month-first "
               "settles it";
    case Fault::DamagedFile:
        return "is damaged, or is not in %1 format";
    case Fault::Encrypted:
        return "is encrypted, and needs a password";
    case Fault::NeedsOcr:
        return "has no text; if it is a scan, OCR (--ocr) can read it";
    case Fault::OcrMissing:
        return "needs OCR, but Tesseract could not be run: %1";
    case Fault::UnpacksTooLarge:
        return "unpacks to more than the limit of %1 MB";
    case Fault::NestedTooDeep:
        return "is nested deeper than the limit of %1 levels";
    case Fault::ReaderTimedOut:
        return "took longer to read than the limit of %1 seconds";
    case Fault::ReaderOutOfMemory:
        return "needs more memory to read than the limit of %1 MB";
    case Fault::ReaderCrashed:
        return "crashed the reader; it is damaged, or too large for its memory";
    case Fault::ReaderMissing:
        return "needs the reader %1, which could not be started: %2";
    case Fault::ColumnsUsed:
        return "used these columns: %1";
    case Fault::MissingColumn:
        return "has no column \"%1\"; its columns are: %2";
    case Fault::AmbiguousTextColumn:
        return "the text could be in any of the columns %1; --text-column names it";
    case Fault::AmbiguousDateColumn:
        return "the dates in the column \"%1\" are ambiguous, such as %2 in row %3; --date-order day-first or "
               "month-first settles it";
    case Fault::MixedDateColumn:
        return "the column \"%1\" has dates with the day first (%2) and with the month first (%3); --date-order says "
               "how to read the others";
    case Fault::BrokenRow:
        return "row %1 has a quotation mark that is never closed, so the rows after it cannot be told apart";
    case Fault::SourceOffline:
        return "cannot be found; its documents stay, marked offline";
    case Fault::RaggedRow:
        return "row %1 has more cells than the header; a text with a separator in it needs quotation marks";
    case Fault::DeletedClass:
        return "%1 of its examples are in classes that were deleted, and stay left out; forget the source and train on "
               "it again to bring them back";
    case Fault::SeenInTraining:
        return "%1 of the texts are also training examples, which flatters the figures";
    case Fault::IsExport:
        return "is the export of a whole archive; restore it as an archive of its own";
    case Fault::ClassExists:
        return "there is a class \"%1\" already; merge the two, or choose another name";
    case Fault::ClassWithinItself:
        return "the class \"%1\" cannot go into itself or one of its subclasses";
    case Fault::EmptyName:
        return "a class or filter needs a name, and a phrase needs a word";
    case Fault::FileExists:
        return "%1 exists already; choose another name, so that nothing is overwritten";
    case Fault::UnknownExample:
        return "no example has the id \"%1\"; give it as evaluate prints it";
    case Fault::TooFewExamples:
        return "cross-validation needs at least two examples that are not near-duplicates";
    case Fault::NothingMatches:
        return "no document matches, so nothing was changed";
    case Fault::NothingToUndo:
        return "there is no correction to undo";
    case Fault::UnknownEncoding:
        return "\"%1\" is not a known encoding; try a name such as windows-1252 or Shift_JIS";
    case Fault::NothingChosen:
        return "give a filter, so that this does not apply to the whole archive by mistake";
    case Fault::NeedlessFilter:
        return "undoing a correction or refiling an example takes no filter";
    case Fault::BadDate:
        return "\"%1\" is not a date; write YYYY-MM-DD, YYYY-MM or YYYY";
    case Fault::ReversedPeriod:
        return "the period is reversed: it starts on %1, after its end on %2";
    case Fault::UndatedWithPeriod:
        return "undated documents are in no period; choose either a period or undated documents";
    case Fault::BadQuery:
        return "the search needs a word on each side of %1; put %1 in quotation marks to look for the word itself";
    case Fault::QueryWithoutWords:
        return "the search \"%1\" has no word to look for";
    case Fault::QueryOnlyExcludes:
        return "the search needs a word to look for, besides the words to leave out";
    case Fault::QueryTooLarge:
        return "the search is over the limit of %1 terms or %2 levels of brackets";
    case Fault::TooManyIntents:
        return "a document has at most two intents";
    case Fault::FaultyEntry:
        return "nothing was saved, as the entry is faulty: %1";
    case Fault::NoIntentExamples:
        return "there is nothing to learn from; give texts with and without an intent, as records with \"labels\" or "
               "in folders named after the intents";
    case Fault::NoIntentModel:
        return "the svm detector has not been trained; give it labelled texts first";
    case Fault::MissingTagger:
        return "the patterns detector needs %1, which the package liblingua-en-tagger-perl installs";
    case Fault::NeedsPeriod:
        return "a comparison needs a period, and documents with dates";
    case Fault::OverlappingPeriods:
        return "the two periods overlap, so a change between them cannot be tested; choose other dates";
    case Fault::NeedsOneDocument:
        return "sentences are added and dropped in one document at a time, but %1 match";
    case Fault::UnknownSentence:
        return "there is no sentence %1; the document has %2";
    case Fault::EmptySummary:
        return "a summary needs at least one sentence; flag it instead";
    case Fault::SourceChanged:
        return "the document has changed since it was shown; look at it again";
    case Fault::Unwritable:
        return "%1 cannot be written: %2";
    case Fault::BadOptionCount:
        return "%1 must be a whole number from %2 to %3, not \"%4\"";
    case Fault::BadOptionNumber:
        return "%1 must be a number from %2 to %3, not \"%4\"";
    case Fault::TakesNoOptions:
        return "%1 has no options";
    case Fault::UnknownName:
        return "\"%1\" is unknown; choose from: %2";
    case Fault::NoExamples:
        return "there are no examples to learn from; give folders with one subfolder for each class, or records "
               "with \"labels\"";
    case Fault::NoClassifier:
        return "the archive %1 has no trained classes; train it first";
    case Fault::TooManyClasses:
        return "the examples have %1 classes, which is over the limit of %2";
    case Fault::MissingDictionary:
        return "the dictionary %1 cannot be read; the installation is incomplete";
    case Fault::BadDictionaryLine:
        return "%1, line %2: %3";
    case Fault::BadAlternatives:
        return "alternatives go in one pair of brackets, as in (a|b)";
    case Fault::TooManyAlternatives:
        return "the line stands for over %1 phrases";
    case Fault::BadWeight:
        return "the weight after = must be a number above 0";
    case Fault::BadPatternLine:
        return "write a pattern as /pattern/ or as word: /pattern/";
    case Fault::BadPattern:
        return "the pattern is faulty: %1";
    case Fault::MisplacedPattern:
        return "only the intents can have patterns";
    case Fault::SlowPattern:
        return "the pattern takes too long";
    case Fault::BadSlot:
        return "\"%1\" is no slot, such as adverb or verb:praise";
    case Fault::NotOneWord:
        return "\"%1\" is not one word";
    case Fault::BadTermLength:
        return "a term has one to six words";
    case Fault::NeedsSection:
        return "words and phrases belong under a line such as [%1]";
    case Fault::NeedsKnownSection:
        return "entries belong under one of [%1]";
    case Fault::ArchiveMissing:
        return "the archive %1 is missing; importing or training creates it";
    case Fault::NotAnArchive:
        return "%1 is not a Perigist archive";
    case Fault::ArchiveTooNew:
        return "the archive %1 was written by a newer version of Perigist";
    case Fault::ArchiveDamaged:
        return "the archive %1 is damaged; check and repair it, or restore it from a backup";
    case Fault::ArchiveBusy:
        return "another program keeps the archive %1 locked; try again when it has finished";
    case Fault::ArchiveReadOnly:
        return "the archive %1 cannot be written: it or its folder is read-only";
    case Fault::ArchiveUnusable:
        return "the archive %1 cannot be used: %2";
    case Fault::DiskFull:
        return "the disk that holds %1 is full";
    case Fault::DamagedData:
        return "stored data is damaged; check and repair the archive, or restore it from a backup";
    case Fault::DocumentGone:
        return "the document is no longer in the archive";
    case Fault::NotAnExport:
        return "%1 is neither a backup nor an export of a Perigist archive";
    case Fault::BrokenExport:
        return "%1, line %2, is not as Perigist exported it; nothing was restored";
    case Fault::ExportCutShort:
        return "%1 lacks some of its lines; nothing was restored";
    case Fault::FaultyFile:
        return "SQLite finds a fault in the file: %1";
    case Fault::MissingRows:
        return "rows of the table %1 that lack their row in %2: %3";
    case Fault::WrongCounts:
        return "counts by date and class that differ from the documents: %1";
    case Fault::WrongIndex:
        return "documents whose entries in the search index differ from their text: %1";
    case Fault::LostTexts:
        return "stored texts that cannot be read: %1";
    case Fault::WrongResults:
        return "documents whose stored results are damaged: %1";
    case Fault::DamagedModel:
        return "the classifier's model is damaged";
    case Fault::Cancelled:
        return "cancelled";
    }
    return "unknown fault";
}

bool isWrongUsage(Fault fault) {
    return fault >= Fault::BadDate && fault <= Fault::UnknownName;
}

std::string fillIn(std::string_view pattern, const std::vector<std::string>& facts) {
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == '%' && at + 1 < pattern.size();
        const auto fact = marker ? static_cast<std::size_t>(pattern[at + 1] - '1') : facts.size();
        if (fact < facts.size()) {
            filled += facts[fact];
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

// NOLINTNEXTLINE(misc-no-recursion): a cause has no cause of its own.
std::string Problem::message(const std::function<std::string(Fault)>& word) const {
    std::vector<std::string> all = facts;
    if (cause) {
        all.push_back(cause->message(word));
    }
    return fillIn(word(fault), all);
}

} // namespace perigist
