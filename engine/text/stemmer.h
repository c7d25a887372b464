#pragma once

#include "core/hash.h"
#include "text/language.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct sb_stemmer;

namespace perigist {

/// The Snowball stemmers. For one thread at a time.
class Stemmer {
public:
    /// Takes a folded word. In other languages a word is its own stem.
    [[nodiscard]] std::string stem(std::string_view folded, Language language);
    /// The hash of each word's stem, as AnalyzedText::terms would have it.
    [[nodiscard]] std::vector<Hash> termsOf(std::string_view phrase, Language language);

private:
    struct Delete {
        void operator()(sb_stemmer* stemmer) const;
    };

    PerLanguage<std::unique_ptr<sb_stemmer, Delete>> stemmers_;
};

} // namespace perigist
