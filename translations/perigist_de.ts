<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ChartSaving</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>&amp;Save the Chart…</source>
        <translation>Diagramm &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>ClassDialogs</name>
    <message>
        <source>Classes: %1. Examples: %2.</source>
        <translation>Klassen: %1. Beispiele: %2.</translation>
    </message>
    <message>
        <source>In more than one class: %1.</source>
        <translation>In mehreren Klassen: %1.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Delete %1, with all examples and subclasses?</source>
        <translation>%1 mit allen Beispielen und Unterklassen löschen?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rename %1 to:</source>
        <translation>%1 umbenennen in:</translation>
    </message>
    <message>
        <source>Merge %1 into the class:</source>
        <translation>%1 in diese Klasse übernehmen:</translation>
    </message>
    <message>
        <source>Move %1 under this class, or to the top if it is left empty:</source>
        <translation>%1 unter diese Klasse verschieben (leer lassen für die oberste Ebene):</translation>
    </message>
</context>
<context>
    <name>ClassJobs</name>
    <message>
        <source>The starter topics are in use.</source>
        <translation>Die Startthemen werden verwendet.</translation>
    </message>
    <message>
        <source>Training is done. Classes: %1. Examples: %2.</source>
        <translation>Das Training ist abgeschlossen. Klassen: %1. Beispiele: %2.</translation>
    </message>
    <message>
        <source>%1 Reclassified %2.</source>
        <translation>%1 %2 neu klassifiziert.</translation>
    </message>
    <message>
        <source>Training was cancelled.</source>
        <translation>Das Training wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Found %1 to learn from.</source>
        <translation>%1 zum Lernen gefunden.</translation>
    </message>
    <message>
        <source>Reading the examples was cancelled.</source>
        <translation>Das Lesen der Beispiele wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The classes are in %1, with the texts of their examples.</source>
        <translation>Die Klassen stehen mit den Texten ihrer Beispiele in %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Testing was cancelled.</source>
        <translation>Der Test wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Comparing was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Shows what your documents were about in any period. Nothing leaves this computer.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Zeigt, worum es in Ihren Dokumenten in einem beliebigen Zeitraum ging. Nichts verlässt diesen Rechner.

Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
</context>
<context>
    <name>DigestWording</name>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Wissenschaft</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Recht</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Beanstandet</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 gegenüber %3)</translation>
    </message>
    <message>
        <source>More than at other times: %1.</source>
        <translation>Häufiger als sonst: %1.</translation>
    </message>
    <message>
        <source>1 other makes the same point</source>
        <translation>1 weiteres sagt dasselbe</translation>
    </message>
    <message>
        <source>about %1 others make the same point</source>
        <translation>etwa %1 weitere sagen dasselbe</translation>
    </message>
    <message>
        <source>%1 others make the same point</source>
        <translation>%1 weitere sagen dasselbe</translation>
    </message>
    <message>
        <source>Nothing can be quoted: all of it is flagged or boilerplate.</source>
        <translation>Nichts kann zitiert werden: Alles ist beanstandet oder Standardtext.</translation>
    </message>
    <message>
        <source>Approved summaries read: %1.</source>
        <translation>Gelesene freigegebene Zusammenfassungen: %1.</translation>
    </message>
    <message>
        <source>Summaries read: %1.</source>
        <translation>Gelesene Zusammenfassungen: %1.</translation>
    </message>
    <message>
        <source>a sample of %1</source>
        <translation>eine Stichprobe von %1</translation>
    </message>
    <message>
        <source>Cue dictionary: %1. Cues found: %2.</source>
        <translation>Signalwörterbuch: %1. Gefundene Signalwörter: %2.</translation>
    </message>
    <message>
        <source>Compared with %1 (%2).</source>
        <translation>Verglichen mit %1 (%2).</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>zuvor %1</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Intent: %1</source>
        <translation>Absicht: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Chosen documents</source>
        <translation>Ausgewählte Dokumente</translation>
    </message>
    <message>
        <source>Left out: %1 dated by a month or year that lies only partly in the period.</source>
        <translation>Ausgelassen: %1 mit einer Monats- oder Jahresangabe, die nur teilweise im Zeitraum liegt.</translation>
    </message>
    <message>
        <source>Results are out of date for %1.</source>
        <translation>Die Ergebnisse für %1 sind veraltet.</translation>
    </message>
    <message>
        <source>Only approved summaries are quoted, and none of these has one.</source>
        <translation>Nur freigegebene Zusammenfassungen werden zitiert, und keines dieser Dokumente hat eine.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>is a device, pipe or socket, not a file</source>
        <translation>ist ein Gerät, eine Pipe oder ein Socket, keine Datei</translation>
    </message>
    <message>
        <source>%1 files are not supported</source>
        <translation>%1-Dateien werden nicht unterstützt</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the file is empty, so it has no text</source>
        <translation>die Datei ist leer und enthält daher keinen Text</translation>
    </message>
    <message>
        <source>has no text</source>
        <translation>enthält keinen Text</translation>
    </message>
    <message>
        <source>is not text in any known encoding</source>
        <translation>ist kein Text in einer bekannten Kodierung</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>line %1 is not a JSON object with a &quot;text&quot; field</source>
        <translation>Zeile %1 ist kein JSON-Objekt mit einem Feld „text“</translation>
    </message>
    <message>
        <source>line %1: the field &quot;%2&quot; does not hold text</source>
        <translation>Zeile %1: das Feld „%2“ enthält keinen Text</translation>
    </message>
    <message>
        <source>has no class: put it in a class folder, or give the record &quot;labels&quot;</source>
        <translation>hat keine Klasse: legen Sie die Datei in einen Klassenordner oder geben Sie dem Datensatz „labels“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write it as YYYY-MM-DD</source>
        <translation>„%1“ ist kein Datum; schreiben Sie es als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>the date is ambiguous (%1 or %2), so only its year was used; --date-order day-first or month-first settles it</source>
        <translation>das Datum ist mehrdeutig (%1 oder %2), daher wurde nur das Jahr verwendet; --date-order day-first oder month-first legt es fest</translation>
    </message>
    <message>
        <source>is encrypted, and needs a password</source>
        <translation>ist verschlüsselt und erfordert ein Passwort</translation>
    </message>
    <message>
        <source>has no text; if it is a scan, OCR (--ocr) can read it</source>
        <translation>enthält keinen Text; falls es ein Scan ist, kann OCR (--ocr) ihn lesen</translation>
    </message>
    <message>
        <source>needs OCR, but Tesseract could not be run: %1</source>
        <translation>benötigt OCR, aber Tesseract konnte nicht ausgeführt werden: %1</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>überschreitet entpackt die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>das Lesen dauerte länger als die erlaubten %1 Sekunden</translation>
    </message>
    <message>
        <source>needs more memory to read than the limit of %1 MB</source>
        <translation>benötigt zum Lesen mehr Speicher als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>crashed the reader; it is damaged, or too large for its memory</source>
        <translation>hat das Leseprogramm zum Absturz gebracht; die Datei ist beschädigt oder zu groß für dessen Speicher</translation>
    </message>
    <message>
        <source>needs the reader %1, which could not be started: %2</source>
        <translation>benötigt das Leseprogramm %1, das nicht gestartet werden konnte: %2</translation>
    </message>
    <message>
        <source>used these columns: %1</source>
        <translation>diese Spalten wurden verwendet: %1</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;; its columns are: %2</source>
        <translation>hat keine Spalte „%1“; die Spalten sind: %2</translation>
    </message>
    <message>
        <source>the text could be in any of the columns %1; --text-column names it</source>
        <translation>der Text könnte in jeder der Spalten %1 stehen; --text-column legt die Spalte fest</translation>
    </message>
    <message>
        <source>the dates in the column &quot;%1&quot; are ambiguous, such as %2 in row %3; --date-order day-first or month-first settles it</source>
        <translation>die Datumsangaben in der Spalte „%1“ sind mehrdeutig, etwa %2 in Zeile %3; --date-order day-first oder month-first legt sie fest</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; has dates with the day first (%2) and with the month first (%3); --date-order says how to read the others</source>
        <translation>die Spalte „%1“ enthält Datumsangaben mit dem Tag zuerst (%2) und mit dem Monat zuerst (%3); --date-order gibt an, wie die übrigen zu lesen sind</translation>
    </message>
    <message>
        <source>row %1 has a quotation mark that is never closed, so the rows after it cannot be told apart</source>
        <translation>Zeile %1 enthält ein Anführungszeichen, das nie geschlossen wird, daher lassen sich die folgenden Zeilen nicht trennen</translation>
    </message>
    <message>
        <source>cannot be found; its documents stay, marked offline</source>
        <translation>wurde nicht gefunden; die Dokumente bleiben erhalten und sind als offline markiert</translation>
    </message>
    <message>
        <source>row %1 has more cells than the header; a text with a separator in it needs quotation marks</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile; ein Text mit einem Trennzeichen muss in Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>%1 of its examples are in classes that were deleted, and stay left out; forget the source and train on it again to bring them back</source>
        <translation>%1 der Beispiele gehören zu gelöschten Klassen und bleiben ausgelassen; lassen Sie die Quelle vergessen und trainieren Sie erneut damit, um sie zurückzuholen</translation>
    </message>
    <message>
        <source>%1 of the texts are also training examples, which flatters the figures</source>
        <translation>%1 der Texte sind auch Trainingsbeispiele, was die Zahlen schönt</translation>
    </message>
    <message>
        <source>there is a class &quot;%1&quot; already; merge the two, or choose another name</source>
        <translation>es gibt bereits eine Klasse „%1“; vereinen Sie beide oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; cannot go into itself or one of its subclasses</source>
        <translation>die Klasse „%1“ kann nicht in sich selbst oder eine ihrer Unterklassen verschoben werden</translation>
    </message>
    <message>
        <source>a class or filter needs a name, and a phrase needs a word</source>
        <translation>eine Klasse oder ein Filter braucht einen Namen, und eine Phrase braucht ein Wort</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name, so that nothing is overwritten</source>
        <translation>%1 existiert bereits; wählen Sie einen anderen Namen, damit nichts überschrieben wird</translation>
    </message>
    <message>
        <source>no example has the id &quot;%1&quot;; give it as evaluate prints it</source>
        <translation>kein Beispiel hat die ID „%1“; geben Sie sie so an, wie evaluate sie ausgibt</translation>
    </message>
    <message>
        <source>cross-validation needs at least two examples that are not near-duplicates</source>
        <translation>die Kreuzvalidierung braucht mindestens zwei Beispiele, die nicht nahezu gleich sind</translation>
    </message>
    <message>
        <source>no document matches, so nothing was changed</source>
        <translation>kein Dokument passt, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>there is no correction to undo</source>
        <translation>es gibt keine Korrektur, die rückgängig gemacht werden kann</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding; try a name such as windows-1252 or Shift_JIS</source>
        <translation>„%1“ ist keine bekannte Kodierung; versuchen Sie einen Namen wie windows-1252 oder Shift_JIS</translation>
    </message>
    <message>
        <source>give a filter, so that this does not apply to the whole archive by mistake</source>
        <translation>geben Sie einen Filter an, damit dies nicht versehentlich für das ganze Archiv gilt</translation>
    </message>
    <message>
        <source>undoing a correction or refiling an example takes no filter</source>
        <translation>beim Zurücknehmen einer Korrektur oder Umordnen eines Beispiels ist kein Filter erlaubt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write YYYY-MM-DD, YYYY-MM or YYYY</source>
        <translation>„%1“ ist kein Datum; schreiben Sie JJJJ-MM-TT, JJJJ-MM oder JJJJ</translation>
    </message>
    <message>
        <source>the period is reversed: it starts on %1, after its end on %2</source>
        <translation>der Zeitraum ist vertauscht: er beginnt am %1, nach seinem Ende am %2</translation>
    </message>
    <message>
        <source>undated documents are in no period; choose either a period or undated documents</source>
        <translation>undatierte Dokumente liegen in keinem Zeitraum; wählen Sie entweder einen Zeitraum oder undatierte Dokumente</translation>
    </message>
    <message>
        <source>the search needs a word on each side of %1; put %1 in quotation marks to look for the word itself</source>
        <translation>die Suche braucht auf beiden Seiten von %1 ein Wort; setzen Sie %1 in Anführungszeichen, um das Wort selbst zu suchen</translation>
    </message>
    <message>
        <source>the search &quot;%1&quot; has no word to look for</source>
        <translation>die Suche „%1“ enthält kein Suchwort</translation>
    </message>
    <message>
        <source>the search needs a word to look for, besides the words to leave out</source>
        <translation>die Suche braucht neben den ausgeschlossenen Wörtern ein Suchwort</translation>
    </message>
    <message>
        <source>the search is over the limit of %1 terms or %2 levels of brackets</source>
        <translation>die Suche überschreitet die Grenze von %1 Begriffen oder %2 Klammerebenen</translation>
    </message>
    <message>
        <source>a document has at most two intents</source>
        <translation>ein Dokument hat höchstens zwei Absichten</translation>
    </message>
    <message>
        <source>nothing was saved, as the entry is faulty: %1</source>
        <translation>nichts wurde gespeichert, da der Eintrag fehlerhaft ist: %1</translation>
    </message>
    <message>
        <source>there is nothing to learn from; give texts with and without an intent, as records with &quot;labels&quot; or in folders named after the intents</source>
        <translation>es gibt nichts zum Lernen; geben Sie Texte mit und ohne Absicht an, als Datensätze mit „labels“ oder in Ordnern, die nach den Absichten benannt sind</translation>
    </message>
    <message>
        <source>the svm detector has not been trained; give it labelled texts first</source>
        <translation>der Detektor svm wurde nicht trainiert; geben Sie ihm zuerst eingeordnete Texte</translation>
    </message>
    <message>
        <source>the patterns detector needs %1, which the package liblingua-en-tagger-perl installs</source>
        <translation>der Detektor patterns benötigt %1 aus dem Paket liblingua-en-tagger-perl</translation>
    </message>
    <message>
        <source>a comparison needs a period, and documents with dates</source>
        <translation>ein Vergleich braucht einen Zeitraum und datierte Dokumente</translation>
    </message>
    <message>
        <source>the two periods overlap, so a change between them cannot be tested; choose other dates</source>
        <translation>die beiden Zeiträume überschneiden sich, daher lässt sich eine Änderung zwischen ihnen nicht testen; wählen Sie einen anderen Zeitraum</translation>
    </message>
    <message>
        <source>sentences are added and dropped in one document at a time, but %1 match</source>
        <translation>Sätze lassen sich nur in jeweils einem Dokument hinzufügen und entfernen, aber es passen %1</translation>
    </message>
    <message>
        <source>there is no sentence %1; the document has %2</source>
        <translation>es gibt keinen Satz %1; das Dokument hat %2</translation>
    </message>
    <message>
        <source>a summary needs at least one sentence; flag it instead</source>
        <translation>eine Zusammenfassung braucht mindestens einen Satz; beanstanden Sie sie stattdessen</translation>
    </message>
    <message>
        <source>the document has changed since it was shown; look at it again</source>
        <translation>das Dokument hat sich seit der Anzeige geändert; sehen Sie es sich erneut an</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; choose from: %2</source>
        <translation>„%1“ ist unbekannt; zur Wahl stehen: %2</translation>
    </message>
    <message>
        <source>there are no examples to learn from; give folders with one subfolder for each class, or records with &quot;labels&quot;</source>
        <translation>es gibt keine Beispiele zum Lernen; geben Sie Ordner mit einem Unterordner je Klasse oder Datensätze mit „labels“ an</translation>
    </message>
    <message>
        <source>the archive %1 has no trained classes; train it first</source>
        <translation>das Archiv %1 hat keine trainierten Klassen; trainieren Sie es zuerst</translation>
    </message>
    <message>
        <source>the examples have %1 classes, which is over the limit of %2</source>
        <translation>die Beispiele haben %1 Klassen und überschreiten damit die Grenze von %2</translation>
    </message>
    <message>
        <source>the dictionary %1 cannot be read; the installation is incomplete</source>
        <translation>das Wörterbuch %1 kann nicht gelesen werden; die Installation ist unvollständig</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>the archive %1 is missing; importing or training creates it</source>
        <translation>das Archiv %1 fehlt; es wird beim Importieren oder Trainieren angelegt</translation>
    </message>
    <message>
        <source>%1 is not a Perigist archive</source>
        <translation>%1 ist kein Perigist-Archiv</translation>
    </message>
    <message>
        <source>the archive %1 was written by a newer version of Perigist</source>
        <translation>das Archiv %1 wurde von einer neueren Version von Perigist geschrieben</translation>
    </message>
    <message>
        <source>another program keeps the archive %1 locked; try again when it has finished</source>
        <translation>ein anderes Programm sperrt das Archiv %1; versuchen Sie es erneut, wenn es fertig ist</translation>
    </message>
    <message>
        <source>the archive %1 cannot be written: it or its folder is read-only</source>
        <translation>das Archiv %1 kann nicht geschrieben werden: es selbst oder sein Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the archive %1 cannot be used: %2</source>
        <translation>das Archiv %1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>the disk that holds %1 is full</source>
        <translation>der Datenträger, auf dem %1 liegt, ist voll</translation>
    </message>
    <message>
        <source>the document is no longer in the archive</source>
        <translation>das Dokument ist nicht mehr im Archiv</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>unknown fault</source>
        <translation>unbekannter Fehler</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>mail header</source>
        <translation>E-Mail-Kopfzeile</translation>
    </message>
    <message>
        <source>front matter</source>
        <translation>Dokumentkopf</translation>
    </message>
    <message>
        <source>page metadata</source>
        <translation>Seitenmetadaten</translation>
    </message>
    <message>
        <source>dateline</source>
        <translation>Datumszeile</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>carrying mail</source>
        <translation>zugehörige E-Mail</translation>
    </message>
    <message>
        <source>folder name</source>
        <translation>Ordnername</translation>
    </message>
    <message>
        <source>file metadata</source>
        <translation>Dateimetadaten</translation>
    </message>
    <message>
        <source>modification time</source>
        <translation>Änderungszeit</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>Erwähnung</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>is damaged, or is not in %1 format</source>
        <translation>ist beschädigt oder hat nicht das Format %1</translation>
    </message>
    <message>
        <source>alternatives go in one pair of brackets, as in (a|b)</source>
        <translation>Alternativen stehen in einem Klammerpaar, wie in (a|b)</translation>
    </message>
    <message>
        <source>the line stands for over %1 phrases</source>
        <translation>die Zeile steht für mehr als %1 Wendungen</translation>
    </message>
    <message>
        <source>the weight after = must be a number above 0</source>
        <translation>das Gewicht nach = muss eine Zahl über 0 sein</translation>
    </message>
    <message>
        <source>write a pattern as /pattern/ or as word: /pattern/</source>
        <translation>schreiben Sie ein Muster als /Muster/ oder als Wort: /Muster/</translation>
    </message>
    <message>
        <source>the pattern is faulty: %1</source>
        <translation>das Muster ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>the pattern takes too long</source>
        <translation>das Muster braucht zu lange</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no slot, such as adverb or verb:praise</source>
        <translation>„%1“ ist kein Platzhalter wie adverb oder verb:praise</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one word</source>
        <translation>„%1“ ist kein einzelnes Wort</translation>
    </message>
    <message>
        <source>a term has one to six words</source>
        <translation>ein Begriff hat ein bis sechs Wörter</translation>
    </message>
    <message>
        <source>words and phrases belong under a line such as [%1]</source>
        <translation>Wörter und Wendungen gehören unter eine Zeile wie [%1]</translation>
    </message>
    <message>
        <source>entries belong under one of [%1]</source>
        <translation>Einträge gehören unter einen der Abschnitte [%1]</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 has no options</source>
        <translation>%1 hat keine Optionen</translation>
    </message>
    <message>
        <source>is the export of a whole archive; restore it as an archive of its own</source>
        <translation>ist der Export eines ganzen Archivs; stellen Sie es als eigenes Archiv wieder her</translation>
    </message>
    <message>
        <source>the archive %1 is damaged; check and repair it, or restore it from a backup</source>
        <translation>das Archiv %1 ist beschädigt; prüfen und reparieren Sie es, oder stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>stored data is damaged; check and repair the archive, or restore it from a backup</source>
        <translation>gespeicherte Daten sind beschädigt; prüfen und reparieren Sie das Archiv, oder stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>%1 is neither a backup nor an export of a Perigist archive</source>
        <translation>%1 ist weder eine Sicherung noch ein Export eines Perigist-Archivs</translation>
    </message>
    <message>
        <source>%1, line %2, is not as Perigist exported it; nothing was restored</source>
        <translation>%1, Zeile %2, ist nicht so, wie Perigist sie exportiert hat; nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 lacks some of its lines; nothing was restored</source>
        <translation>in %1 fehlen Zeilen; nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>SQLite finds a fault in the file: %1</source>
        <translation>SQLite findet einen Fehler in der Datei: %1</translation>
    </message>
    <message>
        <source>rows of the table %1 that lack their row in %2: %3</source>
        <translation>Zeilen der Tabelle %1, denen ihre Zeile in %2 fehlt: %3</translation>
    </message>
    <message>
        <source>counts by date and class that differ from the documents: %1</source>
        <translation>Zählungen nach Datum und Klasse, die von den Dokumenten abweichen: %1</translation>
    </message>
    <message>
        <source>documents whose entries in the search index differ from their text: %1</source>
        <translation>Dokumente, deren Einträge im Suchindex vom Text abweichen: %1</translation>
    </message>
    <message>
        <source>stored texts that cannot be read: %1</source>
        <translation>gespeicherte Texte, die nicht lesbar sind: %1</translation>
    </message>
    <message>
        <source>documents whose stored results are damaged: %1</source>
        <translation>Dokumente, deren gespeicherte Ergebnisse beschädigt sind: %1</translation>
    </message>
    <message>
        <source>the classifier&apos;s model is damaged</source>
        <translation>das Modell des Klassifikators ist beschädigt</translation>
    </message>
    <message>
        <source>only the intents can have patterns</source>
        <translation>nur die Absichten können Muster enthalten</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (gewählt)</translation>
    </message>
    <message>
        <source>%1 min to read</source>
        <translation>%1 Min. Lesezeit</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>%1 (LIX %2)</source>
        <translation>%1 (LIX %2)</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Intents: %1</source>
        <translation>Absichten: %1</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 aktualisiert</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>%1 already there under another name</source>
        <translation>%1 bereits unter anderem Namen vorhanden</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>Found no files to import.</source>
        <translation>Keine Dateien zum Importieren gefunden.</translation>
    </message>
    <message>
        <source>Found %1: %2.</source>
        <translation>%1 gefunden: %2.</translation>
    </message>
    <message>
        <source>Moved: %1.</source>
        <translation>Verschoben: %1.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message>
        <source>Files offline: %1.</source>
        <translation>Dateien offline: %1.</translation>
    </message>
    <message>
        <source>The import was cancelled. What it had stored stays, and importing again does the rest.</source>
        <translation>Der Import wurde abgebrochen. Bereits Gespeichertes bleibt erhalten, ein erneuter Import erledigt den Rest.</translation>
    </message>
    <message>
        <source>Removing was cancelled. The text of what was removed is cleared when the archive is next opened.</source>
        <translation>Das Entfernen wurde abgebrochen. Der Text des bereits Entfernten wird beim nächsten Öffnen des Archivs gelöscht.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Removed the source and %1.</source>
        <translation>Die Quelle und %1 wurden entfernt.</translation>
    </message>
    <message>
        <source>Brought %1 up to date.</source>
        <translation>%1 aktualisiert.</translation>
    </message>
    <message>
        <source>Updating was cancelled. It will go on from where it stopped.</source>
        <translation>Die Aktualisierung wurde abgebrochen. Sie wird an derselben Stelle fortgesetzt.</translation>
    </message>
    <message>
        <source>This is the sample: two years of an invented bicycle maker. Drag across the timeline to choose a period.</source>
        <translation>Dies ist das Beispielarchiv: zwei Jahre eines erfundenen Fahrradherstellers. Ziehen Sie über die Zeitleiste, um einen Zeitraum zu wählen.</translation>
    </message>
    <message>
        <source>Loading the sample was cancelled.</source>
        <translation>Das Laden des Beispielarchivs wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Copied %1 to %2. The copy opens as any archive does.</source>
        <translation>%1 nach %2 kopiert. Die Kopie lässt sich wie jedes Archiv öffnen.</translation>
    </message>
    <message>
        <source>The backup was cancelled, and no file was written.</source>
        <translation>Die Sicherung wurde abgebrochen, und es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>The archive has damage that cannot be repaired. Open a backup of it.</source>
        <translation>Das Archiv hat Schäden, die sich nicht reparieren lassen. Öffnen Sie eine Sicherung.</translation>
    </message>
    <message>
        <source>The archive is sound.</source>
        <translation>Das Archiv ist in Ordnung.</translation>
    </message>
    <message>
        <source>The archive was repaired.</source>
        <translation>Das Archiv wurde repariert.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;Ban &quot;%1&quot; for All Classes</source>
        <translation>„%1“ für alle Klassen &amp;sperren</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>This cannot be undone. The original files are not touched.</source>
        <translation>Dies kann nicht rückgängig gemacht werden. Die Originaldateien bleiben unberührt.</translation>
    </message>
    <message>
        <source>Remove from the Archive</source>
        <translation>Aus dem Archiv entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Digest: %1</source>
        <translation>Überblick: %1</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Approved summaries only</source>
        <translation>Nur freigegebene Zusammenfassungen</translation>
    </message>
    <message>
        <source>Keywords: %1.</source>
        <translation>Schlüsselwörter: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Documents over time</source>
        <translation>Dokumente im Zeitverlauf</translation>
    </message>
    <message>
        <source>The largest classes</source>
        <translation>Die größten Klassen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Absichten</translation>
    </message>
    <message>
        <source>Rising phrases</source>
        <translation>Zunehmende Phrasen</translation>
    </message>
    <message>
        <source>New phrases</source>
        <translation>Neue Phrasen</translation>
    </message>
    <message>
        <source>Falling phrases</source>
        <translation>Abnehmende Phrasen</translation>
    </message>
    <message>
        <source>Grey bars are for %1. An arrow marks a change that chance would give less than once in a hundred times.</source>
        <translation>Graue Balken stehen für %1. Ein Pfeil markiert eine Änderung, die zufällig in weniger als einem von hundert Fällen aufträte.</translation>
    </message>
    <message>
        <source>What was said</source>
        <translation>Was gesagt wurde</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Left out: %1 without a date.</source>
        <translation>Ausgelassen: %1 ohne Datum.</translation>
    </message>
    <message>
        <source>Intents are unknown for %1 in other languages.</source>
        <translation>Die Absichten sind für %1 in anderen Sprachen unbekannt.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Es ist nicht genügend Arbeitsspeicher vorhanden.</translation>
    </message>
    <message>
        <source>Waiting for another job on this archive</source>
        <translation>Warten auf einen anderen Vorgang in diesem Archiv</translation>
    </message>
    <message>
        <source>Finding files: %1</source>
        <translation>Dateien werden gesucht: %1</translation>
    </message>
    <message>
        <source>Reading examples: %1</source>
        <translation>Beispiele werden gelesen: %1</translation>
    </message>
    <message>
        <source>Importing: %1</source>
        <translation>Import läuft: %1</translation>
    </message>
    <message>
        <source>Learning the classes</source>
        <translation>Klassen werden gelernt</translation>
    </message>
    <message>
        <source>Testing the classes on their examples</source>
        <translation>Klassen werden an ihren Beispielen getestet</translation>
    </message>
    <message>
        <source>Updating: %1</source>
        <translation>Aktualisierung läuft: %1</translation>
    </message>
    <message>
        <source>Removing: %1</source>
        <translation>Entfernen läuft: %1</translation>
    </message>
    <message>
        <source>Clearing the removed text from the archive</source>
        <translation>Entfernter Text wird aus dem Archiv gelöscht</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Undatiert</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1 (%2; day and month are ambiguous)</source>
        <translation>%1 (%2; Tag und Monat sind mehrdeutig)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>0 documents</source>
        <translation>0 Dokumente</translation>
    </message>
    <message>
        <source>1 document</source>
        <translation>1 Dokument</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 Dokumente</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kündigung</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Praise</source>
        <translation>Lob</translation>
    </message>
    <message>
        <source>Complain</source>
        <translation>Beschwerde</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Unknown in this language</source>
        <translation>In dieser Sprache unbekannt</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>Language unknown</source>
        <translation>Sprache unbekannt</translation>
    </message>
    <message>
        <source>Checking the archive</source>
        <translation>Archiv wird geprüft</translation>
    </message>
    <message>
        <source>Copying the archive</source>
        <translation>Archiv wird kopiert</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows what your documents were about in any period.</source>
        <translation>Zeigt, worum es in Ihren Dokumenten in einem beliebigen Zeitraum ging.</translation>
    </message>
    <message>
        <source>The archive to open.</source>
        <translation>Das zu öffnende Archiv.</translation>
    </message>
    <message>
        <source>Open the built-in sample.</source>
        <translation>Das mitgelieferte Beispielarchiv öffnen.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::BaselinePicker</name>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>Against the period before</source>
        <translation>Mit Vorzeitraum</translation>
    </message>
    <message>
        <source>Against a year before</source>
        <translation>Mit Vorjahr</translation>
    </message>
    <message>
        <source>Against other dates</source>
        <translation>Mit anderem Zeitraum</translation>
    </message>
    <message>
        <source>Compare from</source>
        <translation>Vergleich von</translation>
    </message>
    <message>
        <source>Compare to</source>
        <translation>Vergleich bis</translation>
    </message>
    <message>
        <source>Choose a period first.</source>
        <translation>Wählen Sie zuerst einen Zeitraum.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::BreakdownPanel</name>
    <message>
        <source>Break down by</source>
        <translation>Aufschlüsseln nach</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Values of the field</source>
        <translation>Werte des Feldes</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Absichten</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Nach Sprache</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>No matching document has this field.</source>
        <translation>Kein passendes Dokument hat dieses Feld.</translation>
    </message>
    <message>
        <source>No documents match.</source>
        <translation>Keine passenden Dokumente.</translation>
    </message>
    <message>
        <source>Intents cannot be told in the language of these documents.</source>
        <translation>In der Sprache dieser Dokumente lassen sich keine Absichten erkennen.</translation>
    </message>
    <message>
        <source>No writer here wants to buy or leave, recommends, warns, praises or complains.</source>
        <translation>Niemand will hier kaufen oder kündigen, empfiehlt, warnt, lobt oder beschwert sich.</translation>
    </message>
    <message>
        <source>Unknown for %1 in other languages</source>
        <translation>Unbekannt für %1 in anderen Sprachen</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::CaseBrowser</name>
    <message>
        <source>&amp;Choose a Class…</source>
        <translation>Klasse &amp;wählen…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Likeliest</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>&amp;Label as %1</source>
        <translation>&amp;Als %1 einordnen</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ChangesPanel</name>
    <message>
        <source>Rising phrases</source>
        <translation>Zunehmende Phrasen</translation>
    </message>
    <message>
        <source>New phrases</source>
        <translation>Neue Phrasen</translation>
    </message>
    <message>
        <source>Falling phrases</source>
        <translation>Abnehmende Phrasen</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose other dates.</source>
        <translation>Es gibt nichts zu vergleichen. Wählen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
        <source>Grey bars are for that period. The surest changes come first.</source>
        <translation>Graue Balken stehen für jenen Zeitraum. Die sichersten Änderungen stehen oben.</translation>
    </message>
    <message>
        <source>None beyond what chance explains.</source>
        <translation>Keine, die über den Zufall hinausgehen.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ClassPanel</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>Umbe&amp;nennen…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Vereinen…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>Ver&amp;schieben…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Strongest phrases</source>
        <translation>Stärkste Phrasen</translation>
    </message>
    <message>
        <source>Choose a class to see its strongest phrases</source>
        <translation>Wählen Sie eine Klasse für ihre stärksten Phrasen</translation>
    </message>
    <message>
        <source>Strongest phrases of %1</source>
        <translation>Stärkste Phrasen von %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ClassTree</name>
    <message>
        <source>The only class: a text gets it, or none</source>
        <translation>Die einzige Klasse: Ein Text erhält sie oder keine</translation>
    </message>
    <message>
        <source>Few examples: five or more work better</source>
        <translation>Wenige Beispiele: Fünf oder mehr sind besser</translation>
    </message>
    <message>
        <source>Far smaller than the largest: it will often be missed</source>
        <translation>Viel kleiner als die größte: Sie wird oft übersehen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Ausbeute</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Of the texts that get this class, the share that belong in it</source>
        <translation>Von den Texten, die diese Klasse erhalten, der Anteil, der zu ihr gehört</translation>
    </message>
    <message>
        <source>Of the texts that belong in this class, the share that get it</source>
        <translation>Von den Texten, die zu dieser Klasse gehören, der Anteil, der sie erhält</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ConfusionMatrix</name>
    <message>
        <source>%1, recognised</source>
        <translation>%1, erkannt</translation>
    </message>
    <message>
        <source>%1, left Unclassified</source>
        <translation>%1, ohne Klasse geblieben</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, für %2 gehalten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ConfusionPanel</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Each row is a class, and each column the answer that its examples got. Click a cell to read them.</source>
        <translation>Jede Zeile ist eine Klasse, jede Spalte die Antwort, die ihre Beispiele erhielten. Klicken Sie auf eine Zelle, um sie zu lesen.</translation>
    </message>
    <message>
        <source>&amp;Worst: %1 (%2)</source>
        <translation>Häu&amp;figste: %1 (%2)</translation>
    </message>
    <message>
        <source>All of them have been refiled.</source>
        <translation>Alle wurden umgeordnet.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::CoverageSlider</name>
    <message>
        <source>Grade that a label needs</source>
        <translation>Für eine Zuordnung nötige Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>More labels</source>
        <translation>Mehr zuordnen</translation>
    </message>
    <message>
        <source>Fewer mistakes</source>
        <translation>Weniger Fehler</translation>
    </message>
    <message>
        <source>A label needs a grade of %1.</source>
        <translation>Eine Zuordnung braucht eine Wahrscheinlichkeit von %1.</translation>
    </message>
    <message>
        <source>Then %1 of the examples get one, and %2 of those are right.</source>
        <translation>Dann erhalten %1 der Beispiele eine, und %2 davon sind richtig.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DateDialog</name>
    <message>
        <source>Correct the Date</source>
        <translation>Datum korrigieren</translation>
    </message>
    <message>
        <source>Undo the Correction</source>
        <translation>Korrektur zurücknehmen</translation>
    </message>
    <message>
        <source>Dates that were found</source>
        <translation>Gefundene Datumsangaben</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Type a day, month or year: 2024-03-31, March 2024 or 2024.</source>
        <translation>Geben Sie Tag, Monat oder Jahr ein: 2024-03-31, März 2024 oder 2024.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DetectorPanel</name>
    <message>
        <source>Learns from the documents whose intents you have corrected.</source>
        <translation>Lernt aus den Dokumenten, deren Absichten Sie korrigiert haben.</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynomiell</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dagegen</translation>
    </message>
    <message>
        <source>Accuracy on the labelled texts</source>
        <translation>Genauigkeit bei den eingeordneten Texten</translation>
    </message>
    <message>
        <source>&amp;Measure All Three</source>
        <translation>Alle drei &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Train the SVM</source>
        <translation>SVM &amp;trainieren</translation>
    </message>
    <message>
        <source>Entries that would find what the dictionary misses</source>
        <translation>Einträge, die finden würden, was das Wörterbuch übersieht</translation>
    </message>
    <message>
        <source>S&amp;uggest Entries</source>
        <translation>Einträge &amp;vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Accept the Selected</source>
        <translation>Auswahl über&amp;nehmen</translation>
    </message>
    <message>
        <source>&amp;Detector in use</source>
        <translation>Akt&amp;iver Detektor</translation>
    </message>
    <message>
        <source>SVM &amp;kernel</source>
        <translation>SVM-Kerne&amp;l</translation>
    </message>
    <message>
        <source>Labelled F&amp;olders…</source>
        <translation>Beispiel&amp;ordner…</translation>
    </message>
    <message>
        <source>Labelled &amp;Records…</source>
        <translation>Beis&amp;pieldatensätze…</translation>
    </message>
    <message>
        <source>A Folder with a Subfolder for Each Intent</source>
        <translation>Ein Ordner mit einem Unterordner je Absicht</translation>
    </message>
    <message>
        <source>Records with Intents as Labels</source>
        <translation>Datensätze mit Absichten als Labels</translation>
    </message>
    <message>
        <source>Learns from your corrections and from %1.</source>
        <translation>Lernt aus Ihren Korrekturen und aus %1.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>One detector was not tested: %1.</source>
        <translation>Ein Detektor wurde nicht getestet: %1.</translation>
    </message>
    <message>
        <source>The SVM is trained, and can now be chosen. Its mean F1 on texts that it had not seen was %1.</source>
        <translation>Die SVM ist trainiert und kann jetzt gewählt werden. Ihr mittlerer F1-Wert bei unbekannten Texten war %1.</translation>
    </message>
    <message>
        <source>No phrase recurs in the texts whose intents the dictionary misses.</source>
        <translation>In den Texten, deren Absichten das Wörterbuch übersieht, wiederholt sich keine Phrase.</translation>
    </message>
    <message>
        <source>F1: %1</source>
        <translation>F1: %1</translation>
    </message>
    <message>
        <source>Mean F1</source>
        <translation>F1-Mittel</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>Ganz richtig</translation>
    </message>
    <message>
        <source>Partly right</source>
        <translation>Teils richtig</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>All wrong</source>
        <translation>Ganz falsch</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DigestControls</name>
    <message>
        <source>Approved only</source>
        <translation>Nur freigegebene</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source> words</source>
        <translation> Wörter</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Nach Datum</translation>
    </message>
    <message>
        <source>Quote only summaries that were approved on the Review page.</source>
        <translation>Nur Zusammenfassungen zitieren, die auf der Seite „Prüfung“ freigegeben wurden.</translation>
    </message>
    <message>
        <source> % of the best</source>
        <translation> % des besten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The summaries</source>
        <translation>Zusammenfassungen</translation>
    </message>
    <message>
        <source>The classes&apos; terms</source>
        <translation>Begriffen der Klassen</translation>
    </message>
    <message>
        <source>&amp;Least weight</source>
        <translation>Mindestge&amp;wicht</translation>
    </message>
    <message>
        <source>&amp;Cue dictionary</source>
        <translation>&amp;Signalwörterbuch</translation>
    </message>
    <message>
        <source>&amp;Keywords from</source>
        <translation>Schlüsselwörter &amp;aus</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DigestView</name>
    <message>
        <source>Digest</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>%1 more without a date</source>
        <translation>%1 weitere ohne Datum</translation>
    </message>
    <message>
        <source>%1 of them without a date</source>
        <translation>davon %1 ohne Datum</translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Choose another period on the timeline, or remove a part of the filter.</source>
        <translation>Wählen Sie auf der Zeitleiste einen anderen Zeitraum oder entfernen Sie einen Teil des Filters.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>(%1 in the sample)</source>
        <translation>(%1 in der Stichprobe)</translation>
    </message>
    <message>
        <source>Approve some on the Review page.</source>
        <translation>Geben Sie auf der Seite „Prüfung“ einige frei.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DocumentTable</name>
    <message>
        <source>%1 (offline)</source>
        <translation>%1 (offline)</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Absichten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DocumentView</name>
    <message>
        <source>Open Original</source>
        <translation>Original öffnen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Correc&amp;t</source>
        <translation>Ko&amp;rrigieren</translation>
    </message>
    <message>
        <source>&amp;Class…</source>
        <translation>&amp;Klasse…</translation>
    </message>
    <message>
        <source>&amp;Intents…</source>
        <translation>&amp;Absichten…</translation>
    </message>
    <message>
        <source>&amp;Date…</source>
        <translation>&amp;Datum…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Class grades</source>
        <translation>Klassenwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Remove the document &quot;%1&quot;?</source>
        <translation>Das Dokument „%1“ entfernen?</translation>
    </message>
    <message>
        <source>The original file cannot be found.</source>
        <translation>Die Originaldatei wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Intents found</source>
        <translation>Gefundene Absichten</translation>
    </message>
    <message>
        <source>Similar documents</source>
        <translation>Ähnliche Dokumente</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::EntryEditor</name>
    <message>
        <source>Intents</source>
        <translation>Absichten</translation>
    </message>
    <message>
        <source>Cues: %1</source>
        <translation>Signalwörter: %1</translation>
    </message>
    <message>
        <source>Stop words</source>
        <translation>Stoppwörter</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abkürzungen</translation>
    </message>
    <message>
        <source>Starter topics</source>
        <translation>Startthemen</translation>
    </message>
    <message>
        <source>Intent patterns</source>
        <translation>Absichtsmuster</translation>
    </message>
    <message>
        <source>Leaning words</source>
        <translation>Rückverweisende Wörter</translation>
    </message>
    <message>
        <source>Captions and back matter</source>
        <translation>Beschriftungen und Anhänge</translation>
    </message>
    <message>
        <source>Save and Reanalyse</source>
        <translation>Speichern und analysieren</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>&amp;Wörterbuch</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Choose a section, or name a new intent or topic.</source>
        <translation>Wählen Sie einen Abschnitt oder benennen Sie eine neue Absicht oder ein neues Thema.</translation>
    </message>
    <message>
        <source>A word or phrase to find or add</source>
        <translation>Wort oder Phrase suchen oder hinzufügen</translation>
    </message>
    <message>
        <source>One entry a line, under a section in square brackets.
(a|b) gives alternatives, * skips words, and = 2 doubles the weight.
A dash and a space in front remove a shipped entry.</source>
        <translation>Ein Eintrag je Zeile, unter einem Abschnitt in eckigen Klammern.
(a|b) nennt Alternativen, * überspringt Wörter, = 2 verdoppelt das Gewicht.
Minus und Leerzeichen davor entfernen einen mitgelieferten Eintrag.</translation>
    </message>
    <message>
        <source>Your entries</source>
        <translation>Ihre Einträge</translation>
    </message>
    <message>
        <source>Shipped entries</source>
        <translation>Mitgelieferte Einträge</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExplanationView</name>
    <message>
        <source>Class grades</source>
        <translation>Klassenwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Phrases for and against</source>
        <translation>Phrasen dafür und dagegen</translation>
    </message>
    <message>
        <source>The starter topics do not cover this language.</source>
        <translation>Die Startthemen decken diese Sprache nicht ab.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Für %1:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Dagegen:</translation>
    </message>
    <message>
        <source>Show the documents of this class</source>
        <translation>Die Dokumente dieser Klasse anzeigen</translation>
    </message>
    <message>
        <source>Rule:</source>
        <translation>Regel:</translation>
    </message>
    <message>
        <source>Votes:</source>
        <translation>Stimmen:</translation>
    </message>
    <message>
        <source>Like an example (%1):</source>
        <translation>Ähnlich einem Beispiel (%1):</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExplorePage</name>
    <message>
        <source>Trend as a share</source>
        <translation>Trend als Anteil</translation>
    </message>
    <message>
        <source>Show the matches on the timeline as a share of all documents of their time.</source>
        <translation>Die Treffer auf der Zeitleiste als Anteil an allen Dokumenten ihrer Zeit anzeigen.</translation>
    </message>
    <message>
        <source>&amp;Digest</source>
        <translation>Überb&amp;lick</translation>
    </message>
    <message>
        <source>Do&amp;cuments</source>
        <translation>Dok&amp;umente</translation>
    </message>
    <message>
        <source>Chan&amp;ges</source>
        <translation>Änderun&amp;gen</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Remove everything, which is %1?</source>
        <translation>Alles entfernen, also %1?</translation>
    </message>
    <message>
        <source>Remove what matches the filter, which is %1?</source>
        <translation>Alles entfernen, was zum Filter passt, also %1?</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExportButton</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>&amp;Numbers…</source>
        <translation>&amp;Zahlen…</translation>
    </message>
    <message>
        <source>&amp;List of Documents…</source>
        <translation>&amp;Dokumentliste…</translation>
    </message>
    <message>
        <source>Copy the &amp;Digest</source>
        <translation>Überblick &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Command</source>
        <translation>&amp;Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>Der Export wurde abgebrochen, es wurde keine Datei geschrieben.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::FileNoteTable</name>
    <message>
        <source>is not there now; its documents stay</source>
        <translation>ist zurzeit nicht vorhanden; die Dokumente bleiben erhalten</translation>
    </message>
    <message>
        <source>fits a pattern to skip</source>
        <translation>passt zu einem Ausschlussmuster</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::FilterBar</name>
    <message>
        <source>Back to the filter before</source>
        <translation>Zurück zum vorherigen Filter</translation>
    </message>
    <message>
        <source>Forward to the next filter</source>
        <translation>Vor zum nächsten Filter</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::IntentDialog</name>
    <message>
        <source>Correct the Intents</source>
        <translation>Absichten korrigieren</translation>
    </message>
    <message>
        <source>Choose up to two, or none. The Words page suggests entries from your choices.</source>
        <translation>Wählen Sie bis zu zwei oder keine. Die Seite „Wörter“ schlägt anhand Ihrer Auswahl Einträge vor.</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>A&amp;utomatisch</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::JobRunner</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, noch etwa %2 s</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::LabelDialog</name>
    <message>
        <source>Correct the Class</source>
        <translation>Klasse korrigieren</translation>
    </message>
    <message>
        <source>Find a class, or name a new one</source>
        <translation>Klasse suchen oder eine neue benennen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>&amp;Unclassified</source>
        <translation>Ohne &amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>A&amp;utomatisch</translation>
    </message>
    <message>
        <source>Leave it to the classifier again</source>
        <translation>Wieder dem Klassifikator überlassen</translation>
    </message>
    <message>
        <source>Hold Ctrl to choose several. The classifier learns from your choice.</source>
        <translation>Halten Sie Strg gedrückt, um mehrere zu wählen. Der Klassifikator lernt aus Ihrer Auswahl.</translation>
    </message>
    <message>
        <source>New class: %1</source>
        <translation>Neue Klasse: %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MainWindow</name>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>The last correction or review was undone.</source>
        <translation>Die letzte Korrektur oder Prüfung wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Everything stays on this computer, in the archive %1.</source>
        <translation>Alles bleibt auf diesem Rechner, im Archiv %1.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispielarchiv</translation>
    </message>
    <message>
        <source>The classes are trained. Now import the documents to explore.</source>
        <translation>Die Klassen sind trainiert. Importieren Sie nun die Dokumente, die Sie erkunden möchten.</translation>
    </message>
    <message>
        <source>The archive %1 has no documents yet.</source>
        <translation>Das Archiv %1 enthält noch keine Dokumente.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::Menus</name>
    <message>
        <source>Archives (*.sqlite);;All files (*)</source>
        <translation>Archive (*.sqlite);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo Correction or Review</source>
        <translation>Korrektur oder Prüfung &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Perigist</source>
        <translation>Über &amp;Perigist</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation>Ordner &amp;importieren…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Read the documents, mail and exports in a folder and its subfolders.</source>
        <translation>Dokumente, E-Mails und Exporte in einem Ordner und seinen Unterordnern einlesen.</translation>
    </message>
    <message>
        <source>Import &amp;Files…</source>
        <translation>&amp;Dateien importieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Res&amp;can All Sources</source>
        <translation>Alle &amp;Quellen neu einlesen</translation>
    </message>
    <message>
        <source>Remove the Matching &amp;Documents…</source>
        <translation>Passende Dokumente &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;New Archive…</source>
        <translation>&amp;Neues Archiv…</translation>
    </message>
    <message>
        <source>&amp;Open Archive…</source>
        <translation>Archiv ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Open &amp;My Archive</source>
        <translation>&amp;Mein Archiv öffnen</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Bei&amp;spielarchiv öffnen</translation>
    </message>
    <message>
        <source>Look around two years of an invented firm.</source>
        <translation>Sehen Sie sich in zwei Jahren einer erfundenen Firma um.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Cla&amp;sses</source>
        <translation>&amp;Klassen</translation>
    </message>
    <message>
        <source>&amp;Train from Folders…</source>
        <translation>Mit Ordnern &amp;trainieren…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Teach your classes from a folder with one subfolder of examples for each.</source>
        <translation>Ihre Klassen mit einem Ordner trainieren, der je Klasse einen Unterordner mit Beispielen enthält.</translation>
    </message>
    <message>
        <source>Train from Labelled &amp;Records…</source>
        <translation>Mit eingeordneten &amp;Datensätzen trainieren…</translation>
    </message>
    <message>
        <source>Records (*.csv *.tsv *.jsonl *.ndjson)</source>
        <translation>Datensätze (*.csv *.tsv *.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>&amp;Load Classes…</source>
        <translation>Klassen &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Export Classes…</source>
        <translation>Klassen &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Archive…</source>
        <translation>Archiv sic&amp;hern…</translation>
    </message>
    <message>
        <source>C&amp;heck and Repair the Archive</source>
        <translation>Archiv &amp;prüfen und reparieren</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MethodPanel</name>
    <message>
        <source>&amp;Use This Method</source>
        <translation>&amp;Methode verwenden</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Ver&amp;gleichen</translation>
    </message>
    <message>
        <source>bayes trains in moments and learns a correction at once. best is more accurate, and trains again in the background after corrections.</source>
        <translation>bayes trainiert in Augenblicken und lernt eine Korrektur sofort. best ist genauer und trainiert nach Korrekturen im Hintergrund neu.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Choose Compare to test each method on your examples.</source>
        <translation>Wählen Sie „Vergleichen“, um jede Methode an Ihren Beispielen zu testen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>Er&amp;weitert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>From a paired t-test against the winner. Above 0.05, the gap may be chance.</source>
        <translation>Aus einem gepaarten t-Test gegen die beste Methode. Über 0,05 kann der Abstand Zufall sein.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MethodPicker</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cost of a mistake</source>
        <translation>Fehlerkosten</translation>
    </message>
    <message>
        <source>Largest distance</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>Exchange interval</source>
        <translation>Austauschintervall</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Training scheme</source>
        <translation>Trainingsschema</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Dictionary share</source>
        <translation>Wörterbuchanteil</translation>
    </message>
    <message>
        <source>Collective size</source>
        <translation>Kollektivgröße</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Query terms</source>
        <translation>Suchwörter</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Mindestgewicht</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Gewichtung</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>Zu vergleichende Methoden</translation>
    </message>
    <message>
        <source>Random splits</source>
        <translation>Zufällige Aufteilungen</translation>
    </message>
    <message>
        <source>Curve over</source>
        <translation>Kurve über</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PageSwitcher</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PeriodPicker</name>
    <message>
        <source>The period before</source>
        <translation>Vorheriger Zeitraum</translation>
    </message>
    <message>
        <source>The period after</source>
        <translation>Nächster Zeitraum</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Chosen dates</source>
        <translation>Eigener Zeitraum</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Dieses Quartal</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Letztes Quartal</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>T&amp;o</source>
        <translation>B&amp;is</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PreviewPanel</name>
    <message>
        <source>Type or paste any text.</source>
        <translation>Geben oder fügen Sie einen beliebigen Text ein.</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Text testen</translation>
    </message>
    <message>
        <source>What the dictionaries make of it</source>
        <translation>Was die Wörterbücher darin erkennen</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Absichten</translation>
    </message>
    <message>
        <source>Starter topic</source>
        <translation>Startthema</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Cue dictionary: %1. Cues found: %2.</source>
        <translation>Signalwörterbuch: %1. Gefundene Signalwörter: %2.</translation>
    </message>
    <message>
        <source>Rank %1, cues %2: %3</source>
        <translation>Rang %1, Signalwörter %2: %3</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ReviewPage</name>
    <message>
        <source>Re&amp;viewer</source>
        <translation>&amp;Prüfer</translation>
    </message>
    <message>
        <source>A note to keep with the verdict (N)</source>
        <translation>Eine Notiz zum Urteil (N)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <translation>Satz vor</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Satz zurück</translation>
    </message>
    <message>
        <source>Add or Drop</source>
        <translation>Rein/Raus</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Boilerplate</source>
        <translation>Standardtext</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Beanstanden</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Date…</source>
        <translation>Datum…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Klasse…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ReviewQueue</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Summaries to show</source>
        <translation>Anzuzeigende Zusammenfassungen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing is waiting for review. Import documents, or widen the filter.</source>
        <translation>Nichts wartet auf Prüfung. Importieren Sie Dokumente oder erweitern Sie den Filter.</translation>
    </message>
    <message>
        <source>No summary is in this state. Choose another above, or widen the filter.</source>
        <translation>Keine Zusammenfassung hat diesen Status. Wählen Sie oben einen anderen oder erweitern Sie den Filter.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SavedFilterButton</name>
    <message>
        <source>Saved F&amp;ilters</source>
        <translation>Meine &amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>Diesen Filter &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Forget &quot;%1&quot;</source>
        <translation>„%1“ &amp;vergessen</translation>
    </message>
    <message>
        <source>Save the Filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SearchBar</name>
    <message>
        <source>Search: words, &quot;a phrase&quot;, prefix*, OR, NOT</source>
        <translation>Suche: Wörter, &quot;eine Phrase&quot;, Präfix*, OR, NOT</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Den Filter %1 entfernen</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SettingsPanel</name>
    <message>
        <source>Texts like the examples of this class are left Unclassified</source>
        <translation>Texte, die den Beispielen dieser Klasse ähneln, bleiben ohne Klasse</translation>
    </message>
    <message>
        <source>&amp;Garbage class</source>
        <translation>&amp;Restklasse</translation>
    </message>
    <message>
        <source>&amp;Words in the longest phrase</source>
        <translation>Wörter der &amp;längsten Phrase</translation>
    </message>
    <message>
        <source>Banned phrases</source>
        <translation>Gesperrte Phrasen</translation>
    </message>
    <message>
        <source>Sources of examples</source>
        <translation>Quellen der Beispiele</translation>
    </message>
    <message>
        <source>A letterhead or footer that should count for no class</source>
        <translation>Ein Briefkopf oder eine Fußzeile, die für keine Klasse zählen soll</translation>
    </message>
    <message>
        <source>Phrase to ban</source>
        <translation>Zu sperrende Phrase</translation>
    </message>
    <message>
        <source>&amp;Ban</source>
        <translation>S&amp;perren</translation>
    </message>
    <message>
        <source>&amp;Allow Again</source>
        <translation>&amp;Zulassen</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Vergessen…</translation>
    </message>
    <message>
        <source>Forget the examples from %1?</source>
        <translation>Die Beispiele aus %1 vergessen?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SheetView</name>
    <message>
        <source>Marked as boilerplate for the whole archive</source>
        <translation>Für das ganze Archiv als Standardtext markiert</translation>
    </message>
    <message>
        <source>Not prose, so never picked automatically</source>
        <translation>Kein Fließtext, daher nie automatisch gewählt</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>cues</source>
        <translation>Signalwörter</translation>
    </message>
    <message>
        <source>title words</source>
        <translation>Titelwörter</translation>
    </message>
    <message>
        <source>The text has changed since %1 saw it on %2</source>
        <translation>Der Text hat sich geändert, seit %1 ihn am %2 gesehen hat</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Wörter: %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Sentence %1 of %2: %3</source>
        <translation>Satz %1 von %2: %3</translation>
    </message>
    <message>
        <source>flaws</source>
        <translation>Mängel</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourceForm</name>
    <message>
        <source>Read scans and pictures (OCR)</source>
        <translation>Scans und Bilder lesen (OCR)</translation>
    </message>
    <message>
        <source>Each spreadsheet row is a document</source>
        <translation>Jede Tabellenzeile ist ein Dokument</translation>
    </message>
    <message>
        <source>Use records&apos; labels as classes</source>
        <translation>Labels der Datensätze als Klassen</translation>
    </message>
    <message>
        <source>Tell from the dates</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation>Tag zuerst: 31/12</translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation>Monat zuerst: 12/31</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Patterns such as *.log or drafts/*, with semicolons between them</source>
        <translation>Muster wie *.log oder drafts/*, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>ID-Spalte</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Textspalte</translation>
    </message>
    <message>
        <source>Title column</source>
        <translation>Titelspalte</translation>
    </message>
    <message>
        <source>Date column</source>
        <translation>Datumsspalte</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourceText</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>[The text is too long to show whole. Open the original for the rest.]</source>
        <translation>[Der Text ist zu lang, um ganz angezeigt zu werden. Den Rest finden Sie im Original.]</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourcesPage</name>
    <message>
        <source>&amp;Watch for changes</source>
        <translation>Änderungen über&amp;wachen</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>&amp;Neu einlesen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Save these settings, and import what has changed</source>
        <translation>Diese Einstellungen speichern und Änderungen importieren</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Refused, skipped and offline files</source>
        <translation>Abgelehnte, übersprungene und Offline-Dateien</translation>
    </message>
    <message>
        <source>How the source is read</source>
        <translation>Wie die Quelle gelesen wird</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>There are no sources yet. Choose Import a Folder.</source>
        <translation>Es gibt noch keine Quellen. Wählen Sie „Ordner importieren“.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Its first import has not finished. Rescan does the rest.</source>
        <translation>Der erste Import ist nicht abgeschlossen. „Neu einlesen“ erledigt den Rest.</translation>
    </message>
    <message>
        <source>Last scan %1: %2 added, %3 updated.</source>
        <translation>Zuletzt eingelesen am %1: %2 hinzugefügt, %3 aktualisiert.</translation>
    </message>
    <message>
        <source>Remove the source %1 with its %2?</source>
        <translation>Die Quelle %1 und ihren Inhalt (%2) entfernen?</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TimelineView</name>
    <message>
        <source>Documents over time</source>
        <translation>Dokumente im Zeitverlauf</translation>
    </message>
    <message>
        <source>No document has a date.</source>
        <translation>Kein Dokument hat ein Datum.</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Woche vom %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of all documents</source>
        <translation>%1 aller Dokumente</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TrainPage</name>
    <message>
        <source>Test A&amp;gain</source>
        <translation>&amp;Erneut testen</translation>
    </message>
    <message>
        <source>Train from Corrections</source>
        <translation>Mit Korrekturen trainieren</translation>
    </message>
    <message>
        <source>No example looks misfiled.</source>
        <translation>Kein Beispiel scheint falsch eingeordnet.</translation>
    </message>
    <message>
        <source>The imported documents that the classifier is torn about appear here. Labelling them teaches it most.</source>
        <translation>Hier erscheinen die importierten Dokumente, bei denen der Klassifikator unsicher ist. Aus ihrer Einordnung lernt er am meisten.</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechselt</translation>
    </message>
    <message>
        <source>Misfiled</source>
        <translation>Falsch abgelegt</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Try a Text</source>
        <translation>Text testen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The starter topics are in use. To teach your own classes, drop a folder here that has one subfolder of examples for each.</source>
        <translation>Die Startthemen werden verwendet. Um eigene Klassen zu trainieren, ziehen Sie einen Ordner hierher, der je Klasse einen Unterordner mit Beispielen enthält.</translation>
    </message>
    <message>
        <source>Classes: %1. Examples: %2. Method: %3.</source>
        <translation>Klassen: %1. Beispiele: %2. Methode: %3.</translation>
    </message>
    <message>
        <source>Before your latest corrections it was right on %1 of the examples that it had not seen.</source>
        <translation>Vor Ihren letzten Korrekturen lag sie bei %1 der ihr unbekannten Beispiele richtig.</translation>
    </message>
    <message>
        <source>It is right on %1 of the examples when it has not seen them.</source>
        <translation>Sie liegt bei %1 der Beispiele richtig, wenn sie diese nicht kennt.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TryPanel</name>
    <message>
        <source>Type or paste any text.</source>
        <translation>Geben oder fügen Sie einen beliebigen Text ein.</translation>
    </message>
    <message>
        <source>There is no text yet</source>
        <translation>Noch kein Text</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::WelcomePage</name>
    <message>
        <source>See what your documents were about in any period</source>
        <translation>Sehen Sie, worum es in Ihren Dokumenten ging – in jedem Zeitraum</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::WordsPage</name>
    <message>
        <source>E&amp;ntries</source>
        <translation>&amp;Einträge</translation>
    </message>
    <message>
        <source>&amp;Intent Detectors</source>
        <translation>&amp;Absichtsdetektoren</translation>
    </message>
</context>
</TS>
