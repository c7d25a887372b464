#include "formats/column_names.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

#include <algorithm>

namespace perigist {
namespace {

struct Names {
    std::string_view usual;    ///< Words that name the role outright.
    std::string_view possible; ///< Words that often do.
    std::string_view against;  ///< Words that show a column to be about something else.
};

constexpr std::string_view otherParties =
    " customer user author agent assignee requester reviewer product account client kunde kunden cliente group "
    "organization organisation company parent store order ";

constexpr std::array<Names, columnRoleNames.size()> namesOfRoles{{
    {" id uuid guid identifier identifiant ticketid ticketnummer ",
     " key number no nr num ref reference numero nummer ticket case ", otherParties},
    {" text body content texte contenu inhalt texto contenido testo contenuto description beschreibung descripcion "
     "descrizione message nachricht mensaje messaggio review narrative ",
     " comment comments feedback note notes details complaint tweet verbatim transcript commentaire avis kommentar "
     "bewertung comentario resena commento recensione ",
     " id date title type count length status url internal agent product short "},
    {" title subject headline titre objet sujet titel betreff titulo asunto titolo oggetto ", " summary heading short ",
     " id job product "},
    {" date datum fecha data created opened submitted received published posted creation cree erstellt erstelldatum "
     "eingangsdatum erstellungsdatum apertura ouverture "
     "eingang creado creacion creato creazione ",
     " time timestamp datetime day month when sent jour zeit zeitpunkt ",
     " due birth updated modified closed resolved solved end expiry last delivery deadline echeance naissance "
     "geschlossen geandert falligkeitsdatum fallig geburtsdatum lieferdatum abschlussdatum enddatum cloture livraison "
     "nacimiento cierre vencimiento entrega nascita chiusura scadenza consegna "},
    {" label labels class classes category categories categorie kategorie klasse categoria classe clase ",
     " topic topics theme thema tema tag tags etiquette etiqueta etichetta ", " id product "},
}};

} // namespace

std::string plainColumnName(std::string_view name) {
    std::string spaced;
    for (std::size_t at = 0; at < name.size(); ++at) {
        spaced += at > 0 && isAsciiLower(name[at - 1]) && isAsciiUpper(name[at]) ? " " : "";
        spaced += name[at];
    }
    std::vector<std::string> words;
    for (const Word& word : scanWords(spaced)) {
        words.push_back(stripAccents(foldWord(word.range.in(spaced))));
    }
    return trimmed(name) == "#" ? "id" : joined(words, " ");
}

int nameFit(const std::string& plainName, ColumnRole role) {
    const Names& names = namesOfRoles.at(static_cast<std::size_t>(role));
    const std::vector<std::string_view> words = split(plainName, ' ');
    int fit = 0;
    for (const std::string_view word : words) {
        if (isListed(word, names.against)) {
            return 0;
        }
        if (isListed(word, names.usual)) {
            fit = std::max(fit, 2);
        } else if (isListed(word, names.possible)) {
            fit = std::max(fit, 1);
        }
    }
    // "Account created" or "Order date" will do only where the record has no date of its own.
    const auto isOtherParty = [](std::string_view word) { return isListed(word, otherParties); };
    if (role == ColumnRole::Date && std::ranges::any_of(words, isOtherParty)) {
        return std::min(fit, 1);
    }
    return plainName == columnRoleNames.at(static_cast<std::size_t>(role)) ? 3 : fit;
}

} // namespace perigist
