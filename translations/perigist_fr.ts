<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>ChartSaving</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;Save the Chart…</source>
        <translation>&amp;Enregistrer le graphique…</translation>
    </message>
</context>
<context>
    <name>ClassDialogs</name>
    <message>
        <source>Classes: %1. Examples: %2.</source>
        <translation>Classes&#xa0;: %1. Exemples&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In more than one class: %1.</source>
        <translation>Dans plusieurs classes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Delete %1, with all examples and subclasses?</source>
        <translation>Supprimer %1, avec tous ses exemples et sous-classes&#xa0;?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Rename %1 to:</source>
        <translation>Renommer %1 en&#xa0;:</translation>
    </message>
    <message>
        <source>Merge %1 into the class:</source>
        <translation>Fusionner %1 avec la classe&#xa0;:</translation>
    </message>
    <message>
        <source>Move %1 under this class, or to the top if it is left empty:</source>
        <translation>Déplacer %1 sous cette classe, ou à la racine si le champ reste vide&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ClassJobs</name>
    <message>
        <source>The starter topics are in use.</source>
        <translation>Les thèmes de départ sont utilisés.</translation>
    </message>
    <message>
        <source>Training is done. Classes: %1. Examples: %2.</source>
        <translation>L’entraînement est terminé. Classes&#xa0;: %1. Exemples&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 Reclassified %2.</source>
        <translation>%1 Reclassement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Training was cancelled.</source>
        <translation>L’entraînement a été annulé.</translation>
    </message>
    <message>
        <source>Found %1 to learn from.</source>
        <translation>Pour l’apprentissage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reading the examples was cancelled.</source>
        <translation>La lecture des exemples a été annulée.</translation>
    </message>
    <message>
        <source>The classes are in %1, with the texts of their examples.</source>
        <translation>Les classes sont dans %1, avec les textes de leurs exemples.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’exportation a été annulée.</translation>
    </message>
    <message>
        <source>Testing was cancelled.</source>
        <translation>Le test a été annulé.</translation>
    </message>
    <message>
        <source>Comparing was cancelled.</source>
        <translation>La comparaison a été annulée.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claires</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombres</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>La langue changera au prochain démarrage.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Shows what your documents were about in any period. Nothing leaves this computer.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Montre de quoi parlaient vos documents à n’importe quelle période. Rien ne quitte cet ordinateur.

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure.</translation>
    </message>
</context>
<context>
    <name>DigestWording</name>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à&#xa0;: %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Depuis&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Business</source>
        <translation>Affaires</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Sciences</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Juridique</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Technique</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Non relu</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Signalé</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 contre %3)</translation>
    </message>
    <message>
        <source>More than at other times: %1.</source>
        <translation>Plus qu’à d’autres périodes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>1 other makes the same point</source>
        <translation>1 autre dit la même chose</translation>
    </message>
    <message>
        <source>about %1 others make the same point</source>
        <translation>environ %1 autres disent la même chose</translation>
    </message>
    <message>
        <source>%1 others make the same point</source>
        <translation>%1 autres disent la même chose</translation>
    </message>
    <message>
        <source>Nothing can be quoted: all of it is flagged or boilerplate.</source>
        <translation>Rien ne peut être cité&#xa0;: tout est signalé ou marqué comme texte type.</translation>
    </message>
    <message>
        <source>Approved summaries read: %1.</source>
        <translation>Résumés approuvés lus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Summaries read: %1.</source>
        <translation>Résumés lus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a sample of %1</source>
        <translation>un échantillon de %1</translation>
    </message>
    <message>
        <source>Cue dictionary: %1. Cues found: %2.</source>
        <translation>Dictionnaire d’indices&#xa0;: %1. Indices trouvés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Compared with %1 (%2).</source>
        <translation>Période de comparaison&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Classe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Intent: %1</source>
        <translation>Intention&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chosen documents</source>
        <translation>Documents choisis</translation>
    </message>
    <message>
        <source>Left out: %1 dated by a month or year that lies only partly in the period.</source>
        <translation>Hors synthèse&#xa0;: %1 dont la date, un mois ou une année, n’est qu’en partie dans la période.</translation>
    </message>
    <message>
        <source>Results are out of date for %1.</source>
        <translation>Les résultats ne sont plus à jour pour %1.</translation>
    </message>
    <message>
        <source>Only approved summaries are quoted, and none of these has one.</source>
        <translation>Seuls les résumés approuvés sont cités, et aucun de ces documents n’en a.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>no such file or folder</source>
        <translation>aucun fichier ou dossier de ce nom</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>ne peut pas être lu&#xa0;: %1</translation>
    </message>
    <message>
        <source>is a device, pipe or socket, not a file</source>
        <translation>est un périphérique, un tube ou un socket, et non un fichier</translation>
    </message>
    <message>
        <source>%1 files are not supported</source>
        <translation>les fichiers %1 ne sont pas pris en charge</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>the file is empty, so it has no text</source>
        <translation>le fichier est vide et ne contient donc pas de texte</translation>
    </message>
    <message>
        <source>has no text</source>
        <translation>ne contient pas de texte</translation>
    </message>
    <message>
        <source>is not text in any known encoding</source>
        <translation>n’est du texte dans aucun encodage connu</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>la ligne %1 n’est pas du JSON valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1 is not a JSON object with a &quot;text&quot; field</source>
        <translation>la ligne %1 n’est pas un objet JSON avec un champ «&#xa0;text&#xa0;»</translation>
    </message>
    <message>
        <source>line %1: the field &quot;%2&quot; does not hold text</source>
        <translation>ligne %1&#xa0;: le champ «&#xa0;%2&#xa0;» ne contient pas de texte</translation>
    </message>
    <message>
        <source>has no class: put it in a class folder, or give the record &quot;labels&quot;</source>
        <translation>n’a pas de classe&#xa0;: placez-le dans un dossier de classe, ou ajoutez «&#xa0;labels&#xa0;» à l’enregistrement</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write it as YYYY-MM-DD</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date&#xa0;; écrivez-la sous la forme AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>the date is ambiguous (%1 or %2), so only its year was used; --date-order day-first or month-first settles it</source>
        <translation>la date est ambiguë (%1 ou %2), seule son année a donc été retenue&#xa0;; --date-order day-first ou month-first permet de trancher</translation>
    </message>
    <message>
        <source>is encrypted, and needs a password</source>
        <translation>est chiffré et nécessite un mot de passe</translation>
    </message>
    <message>
        <source>has no text; if it is a scan, OCR (--ocr) can read it</source>
        <translation>ne contient pas de texte&#xa0;; s’il s’agit d’une numérisation, l’OCR (--ocr) peut la lire</translation>
    </message>
    <message>
        <source>needs OCR, but Tesseract could not be run: %1</source>
        <translation>nécessite l’OCR, mais Tesseract n’a pas pu être lancé&#xa0;: %1</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>dépasse la limite de %1 Mo une fois décompressé</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>dépasse la limite de %1 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>took longer to read than the limit of %1 seconds</source>
        <translation>a dépassé la limite de %1 secondes de lecture</translation>
    </message>
    <message>
        <source>needs more memory to read than the limit of %1 MB</source>
        <translation>nécessite pour sa lecture plus de mémoire que la limite de %1 Mo</translation>
    </message>
    <message>
        <source>crashed the reader; it is damaged, or too large for its memory</source>
        <translation>a fait planter le lecteur&#xa0;; il est endommagé, ou trop gros pour la mémoire de celui-ci</translation>
    </message>
    <message>
        <source>needs the reader %1, which could not be started: %2</source>
        <translation>nécessite le lecteur %1, qui n’a pas pu être lancé&#xa0;: %2</translation>
    </message>
    <message>
        <source>used these columns: %1</source>
        <translation>colonnes utilisées&#xa0;: %1</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;; its columns are: %2</source>
        <translation>n’a pas de colonne «&#xa0;%1&#xa0;»&#xa0;; ses colonnes sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>the text could be in any of the columns %1; --text-column names it</source>
        <translation>le texte peut se trouver dans n’importe laquelle des colonnes %1&#xa0;; --text-column permet de la désigner</translation>
    </message>
    <message>
        <source>the dates in the column &quot;%1&quot; are ambiguous, such as %2 in row %3; --date-order day-first or month-first settles it</source>
        <translation>les dates de la colonne «&#xa0;%1&#xa0;» sont ambiguës, comme %2 à la ligne %3&#xa0;; --date-order day-first ou month-first permet de trancher</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; has dates with the day first (%2) and with the month first (%3); --date-order says how to read the others</source>
        <translation>la colonne «&#xa0;%1&#xa0;» contient des dates commençant par le jour (%2) et par le mois (%3)&#xa0;; --date-order indique comment lire les autres</translation>
    </message>
    <message>
        <source>row %1 has a quotation mark that is never closed, so the rows after it cannot be told apart</source>
        <translation>la ligne %1 contient un guillemet jamais fermé, ce qui empêche de distinguer les lignes suivantes</translation>
    </message>
    <message>
        <source>cannot be found; its documents stay, marked offline</source>
        <translation>est introuvable&#xa0;; ses documents sont conservés, marqués hors ligne</translation>
    </message>
    <message>
        <source>row %1 has more cells than the header; a text with a separator in it needs quotation marks</source>
        <translation>la ligne %1 a plus de cellules que l’en-tête&#xa0;; un texte contenant un séparateur doit être entre guillemets</translation>
    </message>
    <message>
        <source>%1 of its examples are in classes that were deleted, and stay left out; forget the source and train on it again to bring them back</source>
        <translation>%1 de ses exemples sont dans des classes supprimées et restent écartés&#xa0;; oubliez la source et relancez l’entraînement sur celle-ci pour les rétablir</translation>
    </message>
    <message>
        <source>%1 of the texts are also training examples, which flatters the figures</source>
        <translation>%1 des textes sont aussi des exemples d’entraînement, ce qui embellit les chiffres</translation>
    </message>
    <message>
        <source>there is a class &quot;%1&quot; already; merge the two, or choose another name</source>
        <translation>la classe «&#xa0;%1&#xa0;» existe déjà&#xa0;; fusionnez les deux, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; cannot go into itself or one of its subclasses</source>
        <translation>la classe «&#xa0;%1&#xa0;» ne peut pas être placée dans elle-même ni dans l’une de ses sous-classes</translation>
    </message>
    <message>
        <source>a class or filter needs a name, and a phrase needs a word</source>
        <translation>une classe ou un filtre doit avoir un nom, et une expression au moins un mot</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name, so that nothing is overwritten</source>
        <translation>%1 existe déjà&#xa0;; choisissez un autre nom pour ne rien écraser</translation>
    </message>
    <message>
        <source>no example has the id &quot;%1&quot;; give it as evaluate prints it</source>
        <translation>aucun exemple n’a l’identifiant «&#xa0;%1&#xa0;»&#xa0;; indiquez-le tel que la commande evaluate l’affiche</translation>
    </message>
    <message>
        <source>cross-validation needs at least two examples that are not near-duplicates</source>
        <translation>la validation croisée nécessite au moins deux exemples qui ne soient pas des quasi-doublons</translation>
    </message>
    <message>
        <source>no document matches, so nothing was changed</source>
        <translation>aucun document ne correspond, rien n’a donc été modifié</translation>
    </message>
    <message>
        <source>there is no correction to undo</source>
        <translation>il n’y a aucune correction à annuler</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding; try a name such as windows-1252 or Shift_JIS</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu&#xa0;; essayez un nom comme windows-1252 ou Shift_JIS</translation>
    </message>
    <message>
        <source>give a filter, so that this does not apply to the whole archive by mistake</source>
        <translation>indiquez un filtre, pour ne pas appliquer ceci à toute l’archive par erreur</translation>
    </message>
    <message>
        <source>undoing a correction or refiling an example takes no filter</source>
        <translation>l’annulation d’une correction et le reclassement d’un exemple n’acceptent pas de filtre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write YYYY-MM-DD, YYYY-MM or YYYY</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date&#xa0;; écrivez AAAA-MM-JJ, AAAA-MM ou AAAA</translation>
    </message>
    <message>
        <source>the period is reversed: it starts on %1, after its end on %2</source>
        <translation>la période est inversée&#xa0;: son début (%1) est après sa fin (%2)</translation>
    </message>
    <message>
        <source>undated documents are in no period; choose either a period or undated documents</source>
        <translation>les documents sans date ne sont dans aucune période&#xa0;; choisissez soit une période, soit les documents sans date</translation>
    </message>
    <message>
        <source>the search needs a word on each side of %1; put %1 in quotation marks to look for the word itself</source>
        <translation>la recherche nécessite un mot de chaque côté de %1&#xa0;; mettez %1 entre guillemets droits pour chercher le mot lui-même</translation>
    </message>
    <message>
        <source>the search &quot;%1&quot; has no word to look for</source>
        <translation>la recherche «&#xa0;%1&#xa0;» ne contient aucun mot à chercher</translation>
    </message>
    <message>
        <source>the search needs a word to look for, besides the words to leave out</source>
        <translation>la recherche nécessite un mot à chercher, en plus des mots à exclure</translation>
    </message>
    <message>
        <source>the search is over the limit of %1 terms or %2 levels of brackets</source>
        <translation>la recherche dépasse la limite de %1 termes ou de %2 niveaux de parenthèses</translation>
    </message>
    <message>
        <source>a document has at most two intents</source>
        <translation>un document a au plus deux intentions</translation>
    </message>
    <message>
        <source>nothing was saved, as the entry is faulty: %1</source>
        <translation>rien n’a été enregistré, car l’entrée est incorrecte&#xa0;: %1</translation>
    </message>
    <message>
        <source>there is nothing to learn from; give texts with and without an intent, as records with &quot;labels&quot; or in folders named after the intents</source>
        <translation>il n’y a rien pour l’apprentissage&#xa0;; fournissez des textes avec et sans intention, sous forme d’enregistrements avec «&#xa0;labels&#xa0;» ou dans des dossiers nommés d’après les intentions</translation>
    </message>
    <message>
        <source>the svm detector has not been trained; give it labelled texts first</source>
        <translation>le détecteur svm n’a pas été entraîné&#xa0;; fournissez-lui d’abord des textes étiquetés</translation>
    </message>
    <message>
        <source>the patterns detector needs %1, which the package liblingua-en-tagger-perl installs</source>
        <translation>le détecteur par motifs (patterns) nécessite %1, qu’installe le paquet liblingua-en-tagger-perl</translation>
    </message>
    <message>
        <source>a comparison needs a period, and documents with dates</source>
        <translation>une comparaison nécessite une période et des documents datés</translation>
    </message>
    <message>
        <source>the two periods overlap, so a change between them cannot be tested; choose other dates</source>
        <translation>les deux périodes se chevauchent, un changement entre elles ne peut donc pas être testé&#xa0;; choisissez d’autres dates</translation>
    </message>
    <message>
        <source>sentences are added and dropped in one document at a time, but %1 match</source>
        <translation>les phrases s’ajoutent et se retirent dans un seul document à la fois, mais %1 correspondent</translation>
    </message>
    <message>
        <source>there is no sentence %1; the document has %2</source>
        <translation>il n’y a pas de phrase %1&#xa0;; le document en compte %2</translation>
    </message>
    <message>
        <source>a summary needs at least one sentence; flag it instead</source>
        <translation>un résumé doit contenir au moins une phrase&#xa0;; signalez-le plutôt</translation>
    </message>
    <message>
        <source>the document has changed since it was shown; look at it again</source>
        <translation>le document a changé depuis son affichage&#xa0;; consultez-le à nouveau</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; choose from: %2</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu&#xa0;; choisissez parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>there are no examples to learn from; give folders with one subfolder for each class, or records with &quot;labels&quot;</source>
        <translation>il n’y a aucun exemple pour l’apprentissage&#xa0;; fournissez des dossiers avec un sous-dossier par classe, ou des enregistrements avec «&#xa0;labels&#xa0;»</translation>
    </message>
    <message>
        <source>the archive %1 has no trained classes; train it first</source>
        <translation>l’archive %1 n’a pas de classes entraînées&#xa0;; lancez d’abord l’entraînement</translation>
    </message>
    <message>
        <source>the examples have %1 classes, which is over the limit of %2</source>
        <translation>les exemples comptent %1 classes, ce qui dépasse la limite de %2</translation>
    </message>
    <message>
        <source>the dictionary %1 cannot be read; the installation is incomplete</source>
        <translation>le dictionnaire %1 ne peut pas être lu&#xa0;; l’installation est incomplète</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the archive %1 is missing; importing or training creates it</source>
        <translation>l’archive %1 n’existe pas&#xa0;; une importation ou un entraînement la crée</translation>
    </message>
    <message>
        <source>%1 is not a Perigist archive</source>
        <translation>%1 n’est pas une archive Perigist</translation>
    </message>
    <message>
        <source>the archive %1 was written by a newer version of Perigist</source>
        <translation>l’archive %1 a été écrite par une version plus récente de Perigist</translation>
    </message>
    <message>
        <source>another program keeps the archive %1 locked; try again when it has finished</source>
        <translation>un autre programme verrouille l’archive %1&#xa0;; réessayez lorsqu’il aura terminé</translation>
    </message>
    <message>
        <source>the archive %1 cannot be written: it or its folder is read-only</source>
        <translation>impossible d’écrire dans l’archive %1&#xa0;: elle ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>the archive %1 cannot be used: %2</source>
        <translation>l’archive %1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>the disk that holds %1 is full</source>
        <translation>le disque qui contient %1 est plein</translation>
    </message>
    <message>
        <source>the document is no longer in the archive</source>
        <translation>le document n’est plus dans l’archive</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>unknown fault</source>
        <translation>erreur inconnue</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>correction</translation>
    </message>
    <message>
        <source>record</source>
        <translation>enregistrement</translation>
    </message>
    <message>
        <source>mail header</source>
        <translation>en-tête du courriel</translation>
    </message>
    <message>
        <source>front matter</source>
        <translation>en-tête du document</translation>
    </message>
    <message>
        <source>page metadata</source>
        <translation>métadonnées de la page</translation>
    </message>
    <message>
        <source>dateline</source>
        <translation>ligne de date</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>nom du fichier</translation>
    </message>
    <message>
        <source>carrying mail</source>
        <translation>courriel porteur</translation>
    </message>
    <message>
        <source>folder name</source>
        <translation>nom du dossier</translation>
    </message>
    <message>
        <source>file metadata</source>
        <translation>métadonnées du fichier</translation>
    </message>
    <message>
        <source>modification time</source>
        <translation>date de modification</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>mention</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnue</translation>
    </message>
    <message>
        <source>is damaged, or is not in %1 format</source>
        <translation>est endommagé, ou n’est pas au format %1</translation>
    </message>
    <message>
        <source>alternatives go in one pair of brackets, as in (a|b)</source>
        <translation>les variantes vont dans une seule paire de parenthèses, comme (a|b)</translation>
    </message>
    <message>
        <source>the line stands for over %1 phrases</source>
        <translation>la ligne représente plus de %1 expressions</translation>
    </message>
    <message>
        <source>the weight after = must be a number above 0</source>
        <translation>le poids après = doit être un nombre supérieur à 0</translation>
    </message>
    <message>
        <source>write a pattern as /pattern/ or as word: /pattern/</source>
        <translation>écrivez un motif sous la forme /motif/ ou mot: /motif/</translation>
    </message>
    <message>
        <source>the pattern is faulty: %1</source>
        <translation>le motif est erroné&#xa0;: %1</translation>
    </message>
    <message>
        <source>the pattern takes too long</source>
        <translation>le motif prend trop de temps</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no slot, such as adverb or verb:praise</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un emplacement, tel que adverb ou verb:praise</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one word</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot unique</translation>
    </message>
    <message>
        <source>a term has one to six words</source>
        <translation>un terme compte de un à six mots</translation>
    </message>
    <message>
        <source>words and phrases belong under a line such as [%1]</source>
        <translation>les mots et expressions vont sous une ligne telle que [%1]</translation>
    </message>
    <message>
        <source>entries belong under one of [%1]</source>
        <translation>les entrées vont sous l’une des sections [%1]</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 doit être un nombre de %2 à %3, et non «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no options</source>
        <translation>%1 n’a pas d’options</translation>
    </message>
    <message>
        <source>is the export of a whole archive; restore it as an archive of its own</source>
        <translation>est l’export d’une archive entière&#xa0;; restaurez-le comme archive à part</translation>
    </message>
    <message>
        <source>the archive %1 is damaged; check and repair it, or restore it from a backup</source>
        <translation>l’archive %1 est endommagée&#xa0;; vérifiez-la et réparez-la, ou restaurez une sauvegarde</translation>
    </message>
    <message>
        <source>stored data is damaged; check and repair the archive, or restore it from a backup</source>
        <translation>des données enregistrées sont endommagées&#xa0;; vérifiez et réparez l’archive, ou restaurez une sauvegarde</translation>
    </message>
    <message>
        <source>%1 is neither a backup nor an export of a Perigist archive</source>
        <translation>%1 n’est ni une sauvegarde ni un export d’une archive Perigist</translation>
    </message>
    <message>
        <source>%1, line %2, is not as Perigist exported it; nothing was restored</source>
        <translation>%1, ligne %2, n’est pas telle que Perigist l’a exportée&#xa0;; rien n’a été restauré</translation>
    </message>
    <message>
        <source>%1 lacks some of its lines; nothing was restored</source>
        <translation>il manque des lignes dans %1&#xa0;; rien n’a été restauré</translation>
    </message>
    <message>
        <source>SQLite finds a fault in the file: %1</source>
        <translation>SQLite trouve un défaut dans le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>rows of the table %1 that lack their row in %2: %3</source>
        <translation>lignes de la table %1 sans leur ligne dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>counts by date and class that differ from the documents: %1</source>
        <translation>décomptes par date et par classe qui diffèrent des documents&#xa0;: %1</translation>
    </message>
    <message>
        <source>documents whose entries in the search index differ from their text: %1</source>
        <translation>documents dont les entrées dans l’index de recherche diffèrent du texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>stored texts that cannot be read: %1</source>
        <translation>textes enregistrés illisibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>documents whose stored results are damaged: %1</source>
        <translation>documents dont les résultats enregistrés sont endommagés&#xa0;: %1</translation>
    </message>
    <message>
        <source>the classifier&apos;s model is damaged</source>
        <translation>le modèle du classifieur est endommagé</translation>
    </message>
    <message>
        <source>only the intents can have patterns</source>
        <translation>seules les intentions peuvent avoir des motifs</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (choix manuel)</translation>
    </message>
    <message>
        <source>%1 min to read</source>
        <translation>%1 min de lecture</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>%1 (LIX %2)</source>
        <translation>%1 (LIX %2)</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Intents: %1</source>
        <translation>Intentions&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>%1 added</source>
        <translation>%1 ajouté(s)</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 mis à jour</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 inchangé(s)</translation>
    </message>
    <message>
        <source>%1 already there under another name</source>
        <translation>%1 déjà présent(s) sous un autre nom</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 refusé(s)</translation>
    </message>
    <message>
        <source>Found no files to import.</source>
        <translation>Aucun fichier à importer n’a été trouvé.</translation>
    </message>
    <message>
        <source>Found %1: %2.</source>
        <translation>%1 au total&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Moved: %1.</source>
        <translation>Déplacés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Files offline: %1.</source>
        <translation>Fichiers hors ligne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The import was cancelled. What it had stored stays, and importing again does the rest.</source>
        <translation>L’importation a été annulée. Ce qui a été stocké est conservé, et une nouvelle importation fera le reste.</translation>
    </message>
    <message>
        <source>Removing was cancelled. The text of what was removed is cleared when the archive is next opened.</source>
        <translation>Le retrait a été annulé. Le texte des éléments retirés sera effacé à la prochaine ouverture de l’archive.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Retrait effectué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Removed the source and %1.</source>
        <translation>La source a été retirée, ainsi que %1.</translation>
    </message>
    <message>
        <source>Brought %1 up to date.</source>
        <translation>Mise à jour effectuée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Updating was cancelled. It will go on from where it stopped.</source>
        <translation>La mise à jour a été annulée. Elle reprendra là où elle s’est arrêtée.</translation>
    </message>
    <message>
        <source>This is the sample: two years of an invented bicycle maker. Drag across the timeline to choose a period.</source>
        <translation>Voici l’archive de démonstration&#xa0;: deux ans d’un fabricant de vélos fictif. Faites glisser la souris sur la chronologie pour choisir une période.</translation>
    </message>
    <message>
        <source>Loading the sample was cancelled.</source>
        <translation>Le chargement de la démonstration a été annulé.</translation>
    </message>
    <message>
        <source>Copied %1 to %2. The copy opens as any archive does.</source>
        <translation>Copie de %1 vers %2 terminée. Elle s’ouvre comme toute archive.</translation>
    </message>
    <message>
        <source>The backup was cancelled, and no file was written.</source>
        <translation>La sauvegarde a été annulée, et aucun fichier n’a été écrit.</translation>
    </message>
    <message>
        <source>The archive has damage that cannot be repaired. Open a backup of it.</source>
        <translation>L’archive a des dommages irréparables. Ouvrez-en une sauvegarde.</translation>
    </message>
    <message>
        <source>The archive is sound.</source>
        <translation>L’archive est saine.</translation>
    </message>
    <message>
        <source>The archive was repaired.</source>
        <translation>L’archive a été réparée.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>La vérification a été annulée.</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;Ban &quot;%1&quot; for All Classes</source>
        <translation>&amp;Bannir «&#xa0;%1&#xa0;» pour toutes les classes</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>This cannot be undone. The original files are not touched.</source>
        <translation>Cette action est irréversible. Les fichiers d’origine restent intacts.</translation>
    </message>
    <message>
        <source>Remove from the Archive</source>
        <translation>Retirer de l’archive</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Digest: %1</source>
        <translation>Synthèse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Recherche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Approved summaries only</source>
        <translation>Résumés approuvés uniquement</translation>
    </message>
    <message>
        <source>Keywords: %1.</source>
        <translation>Mots-clés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Documents over time</source>
        <translation>Documents au fil du temps</translation>
    </message>
    <message>
        <source>The largest classes</source>
        <translation>Les plus grandes classes</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intentions</translation>
    </message>
    <message>
        <source>Rising phrases</source>
        <translation>Expressions en hausse</translation>
    </message>
    <message>
        <source>New phrases</source>
        <translation>Nouvelles expressions</translation>
    </message>
    <message>
        <source>Falling phrases</source>
        <translation>Expressions en baisse</translation>
    </message>
    <message>
        <source>Grey bars are for %1. An arrow marks a change that chance would give less than once in a hundred times.</source>
        <translation>Les barres grises représentent la période de comparaison (%1). Une flèche marque un changement que le hasard produirait moins d’une fois sur cent.</translation>
    </message>
    <message>
        <source>What was said</source>
        <translation>Ce qui a été dit</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Left out: %1 without a date.</source>
        <translation>Hors synthèse : %1 sans date.</translation>
    </message>
    <message>
        <source>Intents are unknown for %1 in other languages.</source>
        <translation>Les intentions sont inconnues pour %1 en d’autres langues.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Waiting for another job on this archive</source>
        <translation>En attente d’une autre tâche sur cette archive</translation>
    </message>
    <message>
        <source>Finding files: %1</source>
        <translation>Recherche des fichiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reading examples: %1</source>
        <translation>Lecture des exemples&#xa0;: %1</translation>
    </message>
    <message>
        <source>Importing: %1</source>
        <translation>Importation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Learning the classes</source>
        <translation>Apprentissage des classes</translation>
    </message>
    <message>
        <source>Testing the classes on their examples</source>
        <translation>Test des classes sur leurs exemples</translation>
    </message>
    <message>
        <source>Updating: %1</source>
        <translation>Mise à jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Removing: %1</source>
        <translation>Retrait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Clearing the removed text from the archive</source>
        <translation>Effacement du texte retiré de l’archive</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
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
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 (%2; day and month are ambiguous)</source>
        <translation>%1 (%2&#xa0;; le jour et le mois sont ambigus)</translation>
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
        <translation>0 document</translation>
    </message>
    <message>
        <source>1 document</source>
        <translation>1 document</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 documents</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>Recommandation</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Mise en garde</translation>
    </message>
    <message>
        <source>Praise</source>
        <translation>Éloge</translation>
    </message>
    <message>
        <source>Complain</source>
        <translation>Plainte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Unknown in this language</source>
        <translation>Inconnue dans cette langue</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Non classé</translation>
    </message>
    <message>
        <source>Language unknown</source>
        <translation>Langue inconnue</translation>
    </message>
    <message>
        <source>Checking the archive</source>
        <translation>Vérification de l’archive</translation>
    </message>
    <message>
        <source>Copying the archive</source>
        <translation>Copie de l’archive</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows what your documents were about in any period.</source>
        <translation>Montre de quoi parlaient vos documents à n’importe quelle période.</translation>
    </message>
    <message>
        <source>The archive to open.</source>
        <translation>L’archive à ouvrir.</translation>
    </message>
    <message>
        <source>Open the built-in sample.</source>
        <translation>Ouvrir la démonstration intégrée.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::BaselinePicker</name>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Sans comparaison</translation>
    </message>
    <message>
        <source>Against the period before</source>
        <translation>Vs période précédente</translation>
    </message>
    <message>
        <source>Against a year before</source>
        <translation>Vs un an plus tôt</translation>
    </message>
    <message>
        <source>Against other dates</source>
        <translation>Vs d’autres dates</translation>
    </message>
    <message>
        <source>Compare from</source>
        <translation>Début de la comparaison</translation>
    </message>
    <message>
        <source>Compare to</source>
        <translation>Fin de la comparaison</translation>
    </message>
    <message>
        <source>Choose a period first.</source>
        <translation>Choisissez d’abord une période.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::BreakdownPanel</name>
    <message>
        <source>Break down by</source>
        <translation>Répartir par</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Values of the field</source>
        <translation>Valeurs du champ</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intentions</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Par langue</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No matching document has this field.</source>
        <translation>Aucun document correspondant n’a ce champ.</translation>
    </message>
    <message>
        <source>No documents match.</source>
        <translation>Aucun document ne correspond.</translation>
    </message>
    <message>
        <source>Intents cannot be told in the language of these documents.</source>
        <translation>Les intentions ne peuvent pas être détectées dans la langue de ces documents.</translation>
    </message>
    <message>
        <source>No writer here wants to buy or leave, recommends, warns, praises or complains.</source>
        <translation>Ici, aucun auteur ne veut acheter ou partir, ne recommande, ne met en garde, ne fait d’éloge ni ne se plaint.</translation>
    </message>
    <message>
        <source>Unknown for %1 in other languages</source>
        <translation>Inconnues pour %1 en d’autres langues</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::CaseBrowser</name>
    <message>
        <source>&amp;Choose a Class…</source>
        <translation>&amp;Choisir une classe…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Actuelle</translation>
    </message>
    <message>
        <source>Likeliest</source>
        <translation>Plus probable</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>&amp;Label as %1</source>
        <translation>C&amp;lasser dans %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ChangesPanel</name>
    <message>
        <source>Rising phrases</source>
        <translation>Expressions en hausse</translation>
    </message>
    <message>
        <source>New phrases</source>
        <translation>Nouvelles expressions</translation>
    </message>
    <message>
        <source>Falling phrases</source>
        <translation>Expressions en baisse</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose other dates.</source>
        <translation>Il n’y a rien à comparer. Choisissez d’autres dates.</translation>
    </message>
    <message>
        <source>Grey bars are for that period. The surest changes come first.</source>
        <translation>Les barres grises représentent cette période. Les changements les plus sûrs viennent en premier.</translation>
    </message>
    <message>
        <source>None beyond what chance explains.</source>
        <translation>Rien que le hasard n’explique.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ClassPanel</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>F&amp;usionner…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>&amp;Déplacer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Strongest phrases</source>
        <translation>Expressions les plus fortes</translation>
    </message>
    <message>
        <source>Choose a class to see its strongest phrases</source>
        <translation>Choisissez une classe pour voir ses expressions fortes</translation>
    </message>
    <message>
        <source>Strongest phrases of %1</source>
        <translation>Expressions fortes de %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ClassTree</name>
    <message>
        <source>The only class: a text gets it, or none</source>
        <translation>Seule classe&#xa0;: un texte reçoit celle-ci ou aucune</translation>
    </message>
    <message>
        <source>Few examples: five or more work better</source>
        <translation>Peu d’exemples&#xa0;: mieux vaut en avoir au moins cinq</translation>
    </message>
    <message>
        <source>Far smaller than the largest: it will often be missed</source>
        <translation>Bien plus petite que la plus grande&#xa0;: elle sera souvent manquée</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Alerte</translation>
    </message>
    <message>
        <source>Of the texts that get this class, the share that belong in it</source>
        <translation>Parmi les textes qui reçoivent cette classe, la part de ceux qui en relèvent</translation>
    </message>
    <message>
        <source>Of the texts that belong in this class, the share that get it</source>
        <translation>Parmi les textes qui relèvent de cette classe, la part de ceux qui la reçoivent</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ConfusionMatrix</name>
    <message>
        <source>%1, recognised</source>
        <translation>%1, reconnu</translation>
    </message>
    <message>
        <source>%1, left Unclassified</source>
        <translation>%1, resté non classé</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, pris pour %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ConfusionPanel</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
    <message>
        <source>Each row is a class, and each column the answer that its examples got. Click a cell to read them.</source>
        <translation>Chaque ligne est une classe, et chaque colonne la réponse obtenue par ses exemples. Cliquez sur une cellule pour les lire.</translation>
    </message>
    <message>
        <source>&amp;Worst: %1 (%2)</source>
        <translation>&amp;Pire cas&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>All of them have been refiled.</source>
        <translation>Tous ont été reclassés.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::CoverageSlider</name>
    <message>
        <source>Grade that a label needs</source>
        <translation>Probabilité requise pour une étiquette</translation>
    </message>
    <message>
        <source>More labels</source>
        <translation>Plus d’étiquettes</translation>
    </message>
    <message>
        <source>Fewer mistakes</source>
        <translation>Moins d’erreurs</translation>
    </message>
    <message>
        <source>A label needs a grade of %1.</source>
        <translation>Une étiquette exige une probabilité de %1.</translation>
    </message>
    <message>
        <source>Then %1 of the examples get one, and %2 of those are right.</source>
        <translation>%1 des exemples en reçoivent alors une, à raison dans %2 des cas.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DateDialog</name>
    <message>
        <source>Correct the Date</source>
        <translation>Corriger la date</translation>
    </message>
    <message>
        <source>Undo the Correction</source>
        <translation>Annuler la correction</translation>
    </message>
    <message>
        <source>Dates that were found</source>
        <translation>Dates trouvées</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Type a day, month or year: 2024-03-31, March 2024 or 2024.</source>
        <translation>Saisissez un jour, un mois ou une année&#xa0;: 2024-03-31, 2024-03 ou 2024.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DetectorPanel</name>
    <message>
        <source>Learns from the documents whose intents you have corrected.</source>
        <translation>Apprend à partir des documents dont vous avez corrigé les intentions.</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynomial</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussien</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Accuracy on the labelled texts</source>
        <translation>Exactitude sur les textes étiquetés</translation>
    </message>
    <message>
        <source>&amp;Measure All Three</source>
        <translation>&amp;Mesurer les trois</translation>
    </message>
    <message>
        <source>&amp;Train the SVM</source>
        <translation>En&amp;traîner le SVM</translation>
    </message>
    <message>
        <source>Entries that would find what the dictionary misses</source>
        <translation>Entrées qui trouveraient ce qui échappe au dictionnaire</translation>
    </message>
    <message>
        <source>S&amp;uggest Entries</source>
        <translation>Su&amp;ggérer des entrées</translation>
    </message>
    <message>
        <source>&amp;Accept the Selected</source>
        <translation>A&amp;ccepter la sélection</translation>
    </message>
    <message>
        <source>&amp;Detector in use</source>
        <translation>&amp;Détecteur utilisé</translation>
    </message>
    <message>
        <source>SVM &amp;kernel</source>
        <translation>Noya&amp;u du SVM</translation>
    </message>
    <message>
        <source>Labelled F&amp;olders…</source>
        <translation>D&amp;ossiers étiquetés…</translation>
    </message>
    <message>
        <source>Labelled &amp;Records…</source>
        <translation>En&amp;registrements étiquetés…</translation>
    </message>
    <message>
        <source>A Folder with a Subfolder for Each Intent</source>
        <translation>Un dossier avec un sous-dossier par intention</translation>
    </message>
    <message>
        <source>Records with Intents as Labels</source>
        <translation>Enregistrements étiquetés par intention</translation>
    </message>
    <message>
        <source>Learns from your corrections and from %1.</source>
        <translation>Apprend à partir de vos corrections et de %1.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>One detector was not tested: %1.</source>
        <translation>Un détecteur n’a pas été testé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The SVM is trained, and can now be chosen. Its mean F1 on texts that it had not seen was %1.</source>
        <translation>Le SVM est entraîné et peut maintenant être choisi. Son F1 moyen sur des textes qu’il n’avait pas vus est de %1.</translation>
    </message>
    <message>
        <source>No phrase recurs in the texts whose intents the dictionary misses.</source>
        <translation>Aucune expression ne revient dans les textes dont les intentions échappent au dictionnaire.</translation>
    </message>
    <message>
        <source>F1: %1</source>
        <translation>F1&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mean F1</source>
        <translation>F1 moyen</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>Tout juste</translation>
    </message>
    <message>
        <source>Partly right</source>
        <translation>En partie juste</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Rien trouvé</translation>
    </message>
    <message>
        <source>All wrong</source>
        <translation>Tout faux</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DigestControls</name>
    <message>
        <source>Approved only</source>
        <translation>Approuvés seuls</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source> words</source>
        <translation> mots</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Par date</translation>
    </message>
    <message>
        <source>Quote only summaries that were approved on the Review page.</source>
        <translation>Ne citer que les résumés approuvés sur la page Relecture.</translation>
    </message>
    <message>
        <source> % of the best</source>
        <translation> % du meilleur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>The summaries</source>
        <translation>Résumés</translation>
    </message>
    <message>
        <source>The classes&apos; terms</source>
        <translation>Termes des classes</translation>
    </message>
    <message>
        <source>&amp;Least weight</source>
        <translation>Poids &amp;minimal</translation>
    </message>
    <message>
        <source>&amp;Cue dictionary</source>
        <translation>Dicti&amp;onnaire d’indices</translation>
    </message>
    <message>
        <source>&amp;Keywords from</source>
        <translation>Source des mots-c&amp;lés</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Plus</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DigestView</name>
    <message>
        <source>Digest</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>%1 more without a date</source>
        <translation>%1 de plus sans date</translation>
    </message>
    <message>
        <source>%1 of them without a date</source>
        <translation>dont %1 sans date</translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>Les mettre à jour</translation>
    </message>
    <message>
        <source>Choose another period on the timeline, or remove a part of the filter.</source>
        <translation>Choisissez une autre période sur la chronologie, ou retirez une partie du filtre.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>(%1 in the sample)</source>
        <translation>(%1 dans l’échantillon)</translation>
    </message>
    <message>
        <source>Approve some on the Review page.</source>
        <translation>Approuvez-en sur la page Relecture.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DocumentTable</name>
    <message>
        <source>%1 (offline)</source>
        <translation>%1 (hors ligne)</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intentions</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Relecture</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::DocumentView</name>
    <message>
        <source>Open Original</source>
        <translation>Ouvrir l’original</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Correc&amp;t</source>
        <translation>Co&amp;rriger</translation>
    </message>
    <message>
        <source>&amp;Class…</source>
        <translation>&amp;Classe…</translation>
    </message>
    <message>
        <source>&amp;Intents…</source>
        <translation>&amp;Intentions…</translation>
    </message>
    <message>
        <source>&amp;Date…</source>
        <translation>&amp;Date…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Class grades</source>
        <translation>Probabilités des classes</translation>
    </message>
    <message>
        <source>Remove the document &quot;%1&quot;?</source>
        <translation>Retirer le document «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The original file cannot be found.</source>
        <translation>Le fichier d’origine est introuvable.</translation>
    </message>
    <message>
        <source>Intents found</source>
        <translation>Intentions trouvées</translation>
    </message>
    <message>
        <source>Similar documents</source>
        <translation>Documents similaires</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::EntryEditor</name>
    <message>
        <source>Intents</source>
        <translation>Intentions</translation>
    </message>
    <message>
        <source>Cues: %1</source>
        <translation>Indices&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stop words</source>
        <translation>Mots vides</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abréviations</translation>
    </message>
    <message>
        <source>Starter topics</source>
        <translation>Thèmes de départ</translation>
    </message>
    <message>
        <source>Intent patterns</source>
        <translation>Motifs d’intention</translation>
    </message>
    <message>
        <source>Leaning words</source>
        <translation>Mots liés au contexte</translation>
    </message>
    <message>
        <source>Captions and back matter</source>
        <translation>Légendes et annexes</translation>
    </message>
    <message>
        <source>Save and Reanalyse</source>
        <translation>Enregistrer et réanalyser</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>&amp;Dictionnaire</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Choose a section, or name a new intent or topic.</source>
        <translation>Choisissez une section, ou nommez une nouvelle intention ou un nouveau thème.</translation>
    </message>
    <message>
        <source>A word or phrase to find or add</source>
        <translation>Mot ou expression à chercher ou à ajouter</translation>
    </message>
    <message>
        <source>One entry a line, under a section in square brackets.
(a|b) gives alternatives, * skips words, and = 2 doubles the weight.
A dash and a space in front remove a shipped entry.</source>
        <translation>Une entrée par ligne, sous une section entre crochets.
(a|b) donne des variantes, * saute des mots et = 2 double le poids.
Un tiret et une espace en tête retirent une entrée fournie.</translation>
    </message>
    <message>
        <source>Your entries</source>
        <translation>Vos entrées</translation>
    </message>
    <message>
        <source>Shipped entries</source>
        <translation>Entrées fournies</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExplanationView</name>
    <message>
        <source>Class grades</source>
        <translation>Probabilités des classes</translation>
    </message>
    <message>
        <source>Phrases for and against</source>
        <translation>Expressions pour et contre</translation>
    </message>
    <message>
        <source>The starter topics do not cover this language.</source>
        <translation>Les thèmes de départ ne couvrent pas cette langue.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Contre&#xa0;:</translation>
    </message>
    <message>
        <source>Show the documents of this class</source>
        <translation>Afficher les documents de cette classe</translation>
    </message>
    <message>
        <source>Rule:</source>
        <translation>Règle&#xa0;:</translation>
    </message>
    <message>
        <source>Votes:</source>
        <translation>Voix&#xa0;:</translation>
    </message>
    <message>
        <source>Like an example (%1):</source>
        <translation>Proche d’un exemple (%1)&#xa0;:</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExplorePage</name>
    <message>
        <source>Trend as a share</source>
        <translation>En proportion</translation>
    </message>
    <message>
        <source>Show the matches on the timeline as a share of all documents of their time.</source>
        <translation>Afficher les résultats sur la chronologie en proportion de tous les documents de la même période.</translation>
    </message>
    <message>
        <source>&amp;Digest</source>
        <translation>S&amp;ynthèse</translation>
    </message>
    <message>
        <source>Do&amp;cuments</source>
        <translation>Do&amp;cuments</translation>
    </message>
    <message>
        <source>Chan&amp;ges</source>
        <translation>Chan&amp;gements</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Remove everything, which is %1?</source>
        <translation>Tout retirer, soit %1&#xa0;?</translation>
    </message>
    <message>
        <source>Remove what matches the filter, which is %1?</source>
        <translation>Retirer ce qui correspond au filtre, soit %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ExportButton</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Feuille de calcul (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Rapport…</translation>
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
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>&amp;Numbers…</source>
        <translation>C&amp;hiffres…</translation>
    </message>
    <message>
        <source>&amp;List of Documents…</source>
        <translation>&amp;Liste des documents…</translation>
    </message>
    <message>
        <source>Copy the &amp;Digest</source>
        <translation>Copier la &amp;synthèse</translation>
    </message>
    <message>
        <source>Copy as &amp;Command</source>
        <translation>Copier comme &amp;commande</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>L’exportation a été annulée, et aucun fichier n’a été écrit.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::FileNoteTable</name>
    <message>
        <source>is not there now; its documents stay</source>
        <translation>est absent pour l’instant&#xa0;; ses documents sont conservés</translation>
    </message>
    <message>
        <source>fits a pattern to skip</source>
        <translation>correspond à un motif à ignorer</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::FilterBar</name>
    <message>
        <source>Back to the filter before</source>
        <translation>Revenir au filtre précédent</translation>
    </message>
    <message>
        <source>Forward to the next filter</source>
        <translation>Passer au filtre suivant</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::IntentDialog</name>
    <message>
        <source>Correct the Intents</source>
        <translation>Corriger les intentions</translation>
    </message>
    <message>
        <source>Choose up to two, or none. The Words page suggests entries from your choices.</source>
        <translation>Choisissez-en deux au plus, ou aucune. La page Mots suggère des entrées d’après vos choix.</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>Auto&amp;matique</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::JobRunner</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, encore %2 s environ</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::LabelDialog</name>
    <message>
        <source>Correct the Class</source>
        <translation>Corriger la classe</translation>
    </message>
    <message>
        <source>Find a class, or name a new one</source>
        <translation>Chercher une classe ou en nommer une nouvelle</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>&amp;Unclassified</source>
        <translation>&amp;Non classé</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>Auto&amp;matique</translation>
    </message>
    <message>
        <source>Leave it to the classifier again</source>
        <translation>Laisser à nouveau le classifieur décider</translation>
    </message>
    <message>
        <source>Hold Ctrl to choose several. The classifier learns from your choice.</source>
        <translation>Maintenez Ctrl pour en choisir plusieurs. Le classifieur apprend de votre choix.</translation>
    </message>
    <message>
        <source>New class: %1</source>
        <translation>Nouvelle classe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MainWindow</name>
    <message>
        <source>Explore</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>The last correction or review was undone.</source>
        <translation>La dernière correction ou relecture a été annulée.</translation>
    </message>
    <message>
        <source>Everything stays on this computer, in the archive %1.</source>
        <translation>Tout reste sur cet ordinateur, dans l’archive %1.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Démonstration</translation>
    </message>
    <message>
        <source>The classes are trained. Now import the documents to explore.</source>
        <translation>Les classes sont entraînées. Importez maintenant les documents à explorer.</translation>
    </message>
    <message>
        <source>The archive %1 has no documents yet.</source>
        <translation>L’archive %1 ne contient pas encore de documents.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::Menus</name>
    <message>
        <source>Archives (*.sqlite);;All files (*)</source>
        <translation>Archives (*.sqlite);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo Correction or Review</source>
        <translation>&amp;Annuler la correction ou la relecture</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuration…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Perigist</source>
        <translation>À &amp;propos de Perigist</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Import a Folder…</source>
        <translation>&amp;Importer un dossier…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Read the documents, mail and exports in a folder and its subfolders.</source>
        <translation>Lire les documents, courriels et exports d’un dossier et de ses sous-dossiers.</translation>
    </message>
    <message>
        <source>Import &amp;Files…</source>
        <translation>Importer des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Res&amp;can All Sources</source>
        <translation>&amp;Actualiser toutes les sources</translation>
    </message>
    <message>
        <source>Remove the Matching &amp;Documents…</source>
        <translation>Retirer les documents &amp;correspondants…</translation>
    </message>
    <message>
        <source>&amp;New Archive…</source>
        <translation>&amp;Nouvelle archive…</translation>
    </message>
    <message>
        <source>&amp;Open Archive…</source>
        <translation>&amp;Ouvrir une archive…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Archives &amp;récentes</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucune pour l’instant</translation>
    </message>
    <message>
        <source>Open &amp;My Archive</source>
        <translation>Ouvrir &amp;mon archive</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Ouvrir la &amp;démonstration</translation>
    </message>
    <message>
        <source>Look around two years of an invented firm.</source>
        <translation>Parcourir deux ans d’une entreprise fictive.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Cla&amp;sses</source>
        <translation>Cla&amp;sses</translation>
    </message>
    <message>
        <source>&amp;Train from Folders…</source>
        <translation>En&amp;traîner sur des dossiers…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Teach your classes from a folder with one subfolder of examples for each.</source>
        <translation>Enseigner vos classes à partir d’un dossier contenant un sous-dossier d’exemples pour chacune.</translation>
    </message>
    <message>
        <source>Train from Labelled &amp;Records…</source>
        <translation>Entraîner sur des en&amp;registrements étiquetés…</translation>
    </message>
    <message>
        <source>Records (*.csv *.tsv *.jsonl *.ndjson)</source>
        <translation>Enregistrements (*.csv *.tsv *.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>&amp;Load Classes…</source>
        <translation>&amp;Charger des classes…</translation>
    </message>
    <message>
        <source>&amp;Export Classes…</source>
        <translation>&amp;Exporter les classes…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Archive…</source>
        <translation>Sau&amp;vegarder l’archive…</translation>
    </message>
    <message>
        <source>C&amp;heck and Repair the Archive</source>
        <translation>Vérifier et ré&amp;parer l’archive</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MethodPanel</name>
    <message>
        <source>&amp;Use This Method</source>
        <translation>Ad&amp;opter cette méthode</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Co&amp;mparer</translation>
    </message>
    <message>
        <source>bayes trains in moments and learns a correction at once. best is more accurate, and trains again in the background after corrections.</source>
        <translation>bayes s’entraîne en quelques instants et apprend aussitôt une correction. best est plus exacte, et se réentraîne en arrière-plan après les corrections.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisée</translation>
    </message>
    <message>
        <source>Choose Compare to test each method on your examples.</source>
        <translation>Choisissez Comparer pour tester chaque méthode sur vos exemples.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Ad&amp;vanced</source>
        <translation>A&amp;vancé</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Apprentissage</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>From a paired t-test against the winner. Above 0.05, the gap may be chance.</source>
        <translation>D’après un test t apparié contre la meilleure méthode. Au-delà de 0,05, l’écart peut être dû au hasard.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::MethodPicker</name>
    <message>
        <source>Clusters</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Cost of a mistake</source>
        <translation>Coût d’une erreur</translation>
    </message>
    <message>
        <source>Largest distance</source>
        <translation>Distance maximale</translation>
    </message>
    <message>
        <source>Exchange interval</source>
        <translation>Intervalle d’échange</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Générations</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individus</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisins</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Training scheme</source>
        <translation>Schéma d’apprentissage</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Dictionary share</source>
        <translation>Part du dictionnaire</translation>
    </message>
    <message>
        <source>Collective size</source>
        <translation>Taille du collectif</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Lissage</translation>
    </message>
    <message>
        <source>Query terms</source>
        <translation>Termes de la requête</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Poids minimal</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Pondération</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>Méthodes à comparer</translation>
    </message>
    <message>
        <source>Random splits</source>
        <translation>Partages aléatoires</translation>
    </message>
    <message>
        <source>Curve over</source>
        <translation>Courbe selon</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PageSwitcher</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PeriodPicker</name>
    <message>
        <source>The period before</source>
        <translation>Période précédente</translation>
    </message>
    <message>
        <source>The period after</source>
        <translation>Période suivante</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Toutes les dates</translation>
    </message>
    <message>
        <source>Chosen dates</source>
        <translation>Dates choisies</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Semaine dernière</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Mois dernier</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Ce trimestre</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Trimestre dernier</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Année dernière</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Du</translation>
    </message>
    <message>
        <source>T&amp;o</source>
        <translation>A&amp;u</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::PreviewPanel</name>
    <message>
        <source>Type or paste any text.</source>
        <translation>Saisissez ou collez un texte.</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Essayer un texte</translation>
    </message>
    <message>
        <source>What the dictionaries make of it</source>
        <translation>Ce qu’en font les dictionnaires</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intentions</translation>
    </message>
    <message>
        <source>Starter topic</source>
        <translation>Thème de départ</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Cue dictionary: %1. Cues found: %2.</source>
        <translation>Dictionnaire d’indices&#xa0;: %1. Indices trouvés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rank %1, cues %2: %3</source>
        <translation>Rang %1, indices %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ReviewPage</name>
    <message>
        <source>Re&amp;viewer</source>
        <translation>&amp;Relecteur</translation>
    </message>
    <message>
        <source>A note to keep with the verdict (N)</source>
        <translation>Une note à conserver avec le verdict (N)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <translation>Phrase suiv.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Add or Drop</source>
        <translation>Inclure/Ôter</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Allonger</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Raccourcir</translation>
    </message>
    <message>
        <source>Boilerplate</source>
        <translation>Texte type</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Signaler</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Date…</source>
        <translation>Date…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Classe…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::ReviewQueue</name>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Summaries to show</source>
        <translation>Résumés à afficher</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing is waiting for review. Import documents, or widen the filter.</source>
        <translation>Rien n’est en attente de relecture. Importez des documents, ou élargissez le filtre.</translation>
    </message>
    <message>
        <source>No summary is in this state. Choose another above, or widen the filter.</source>
        <translation>Aucun résumé n’est dans cet état. Choisissez-en un autre ci-dessus, ou élargissez le filtre.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SavedFilterButton</name>
    <message>
        <source>Saved F&amp;ilters</source>
        <translation>Mes f&amp;iltres</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>&amp;Enregistrer ce filtre…</translation>
    </message>
    <message>
        <source>&amp;Forget &quot;%1&quot;</source>
        <translation>&amp;Oublier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Save the Filter</source>
        <translation>Enregistrer le filtre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SearchBar</name>
    <message>
        <source>Search: words, &quot;a phrase&quot;, prefix*, OR, NOT</source>
        <translation>Rechercher&#xa0;: mots, &quot;une expression&quot;, préfixe*, OR, NOT</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Retirer le filtre %1</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SettingsPanel</name>
    <message>
        <source>Texts like the examples of this class are left Unclassified</source>
        <translation>Les textes semblables aux exemples de cette classe restent non classés</translation>
    </message>
    <message>
        <source>&amp;Garbage class</source>
        <translation>Classe de re&amp;but</translation>
    </message>
    <message>
        <source>&amp;Words in the longest phrase</source>
        <translation>&amp;Mots par expression, au plus</translation>
    </message>
    <message>
        <source>Banned phrases</source>
        <translation>Expressions bannies</translation>
    </message>
    <message>
        <source>Sources of examples</source>
        <translation>Sources des exemples</translation>
    </message>
    <message>
        <source>A letterhead or footer that should count for no class</source>
        <translation>Un en-tête ou pied de page à ne compter pour aucune classe</translation>
    </message>
    <message>
        <source>Phrase to ban</source>
        <translation>Expression à bannir</translation>
    </message>
    <message>
        <source>&amp;Ban</source>
        <translation>Bann&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Allow Again</source>
        <translation>Réautoris&amp;er</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Oublier…</translation>
    </message>
    <message>
        <source>Forget the examples from %1?</source>
        <translation>Oublier les exemples provenant de %1&#xa0;?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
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
        <translation>Marquée comme texte type pour toute l’archive</translation>
    </message>
    <message>
        <source>Not prose, so never picked automatically</source>
        <translation>Pas de la prose, donc jamais choisie automatiquement</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>keywords</source>
        <translation>mots-clés</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>cues</source>
        <translation>indices</translation>
    </message>
    <message>
        <source>title words</source>
        <translation>mots du titre</translation>
    </message>
    <message>
        <source>The text has changed since %1 saw it on %2</source>
        <translation>Le texte a changé depuis que %1 l’a vu le %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Sentence %1 of %2: %3</source>
        <translation>Phrase %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>flaws</source>
        <translation>défauts</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourceForm</name>
    <message>
        <source>Read scans and pictures (OCR)</source>
        <translation>Lire les scans et les images (OCR)</translation>
    </message>
    <message>
        <source>Each spreadsheet row is a document</source>
        <translation>Un document par ligne de tableur</translation>
    </message>
    <message>
        <source>Use records&apos; labels as classes</source>
        <translation>Utiliser les étiquettes comme classes</translation>
    </message>
    <message>
        <source>Tell from the dates</source>
        <translation>Déduire des dates</translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation>Jour d’abord&#xa0;: 31/12</translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation>Mois d’abord&#xa0;: 12/31</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Patterns such as *.log or drafts/*, with semicolons between them</source>
        <translation>Motifs tels que *.log ou drafts/*, séparés par des points-virgules</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Ordre des dates</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>Colonne d’ID</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Colonne du texte</translation>
    </message>
    <message>
        <source>Title column</source>
        <translation>Colonne du titre</translation>
    </message>
    <message>
        <source>Date column</source>
        <translation>Colonne de date</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Colonne d’étiquette</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourceText</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>[The text is too long to show whole. Open the original for the rest.]</source>
        <translation>[Le texte est trop long pour être affiché en entier. Ouvrez l’original pour lire la suite.]</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::SourcesPage</name>
    <message>
        <source>&amp;Watch for changes</source>
        <translation>Sur&amp;veiller les changements</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>A&amp;ctualiser</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusés</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorés</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Surveillée</translation>
    </message>
    <message>
        <source>Save these settings, and import what has changed</source>
        <translation>Enregistrer ces réglages et importer ce qui a changé</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Refused, skipped and offline files</source>
        <translation>Fichiers refusés, ignorés et hors ligne</translation>
    </message>
    <message>
        <source>How the source is read</source>
        <translation>Mode de lecture de la source</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>There are no sources yet. Choose Import a Folder.</source>
        <translation>Il n’y a pas encore de source. Choisissez Importer un dossier.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Its first import has not finished. Rescan does the rest.</source>
        <translation>Sa première importation n’est pas terminée. Actualiser fera le reste.</translation>
    </message>
    <message>
        <source>Last scan %1: %2 added, %3 updated.</source>
        <translation>Dernière actualisation le %1&#xa0;: %2 ajouté(s), %3 mis à jour.</translation>
    </message>
    <message>
        <source>Remove the source %1 with its %2?</source>
        <translation>Retirer la source %1 et son contenu (%2)&#xa0;?</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TimelineView</name>
    <message>
        <source>Documents over time</source>
        <translation>Documents au fil du temps</translation>
    </message>
    <message>
        <source>No document has a date.</source>
        <translation>Aucun document n’a de date.</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semaine du %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 of all documents</source>
        <translation>%1 de tous les documents</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TrainPage</name>
    <message>
        <source>Test A&amp;gain</source>
        <translation>Re&amp;tester</translation>
    </message>
    <message>
        <source>Train from Corrections</source>
        <translation>Entraîner sur les corrections</translation>
    </message>
    <message>
        <source>No example looks misfiled.</source>
        <translation>Aucun exemple ne semble mal classé.</translation>
    </message>
    <message>
        <source>The imported documents that the classifier is torn about appear here. Labelling them teaches it most.</source>
        <translation>Les documents importés sur lesquels le classifieur hésite apparaissent ici. C’est en les étiquetant que vous lui en apprenez le plus.</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Confusions</translation>
    </message>
    <message>
        <source>Misfiled</source>
        <translation>Mal classés</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>Try a Text</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The starter topics are in use. To teach your own classes, drop a folder here that has one subfolder of examples for each.</source>
        <translation>Les thèmes de départ sont utilisés. Pour enseigner vos propres classes, déposez ici un dossier contenant un sous-dossier d’exemples pour chacune.</translation>
    </message>
    <message>
        <source>Classes: %1. Examples: %2. Method: %3.</source>
        <translation>Classes&#xa0;: %1. Exemples&#xa0;: %2. Méthode&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Before your latest corrections it was right on %1 of the examples that it had not seen.</source>
        <translation>Avant vos dernières corrections, le classifieur avait raison sur %1 des exemples qu’il n’avait pas vus.</translation>
    </message>
    <message>
        <source>It is right on %1 of the examples when it has not seen them.</source>
        <translation>Le classifieur a raison sur %1 des exemples lorsqu’il ne les a pas vus.</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::TryPanel</name>
    <message>
        <source>Type or paste any text.</source>
        <translation>Saisissez ou collez un texte.</translation>
    </message>
    <message>
        <source>There is no text yet</source>
        <translation>Il n’y a pas encore de texte</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::WelcomePage</name>
    <message>
        <source>See what your documents were about in any period</source>
        <translation>Voyez de quoi parlaient vos documents à toute période</translation>
    </message>
</context>
<context>
    <name>perigist::desktop::WordsPage</name>
    <message>
        <source>E&amp;ntries</source>
        <translation>&amp;Entrées</translation>
    </message>
    <message>
        <source>&amp;Intent Detectors</source>
        <translation>Détecteurs d’&amp;intention</translation>
    </message>
</context>
</TS>
