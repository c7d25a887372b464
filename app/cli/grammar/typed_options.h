#pragma once

#include "invocation.h"

namespace perigist::cli {

/// Options as they were typed, where they need checking or have a default that depends on others.
struct TypedOptions {
    std::string archive;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::vector<std::string> fields;
    std::optional<int> words;
    std::optional<int> sentences;
    std::optional<int> percent;
    std::optional<float> threshold;
    std::optional<std::string> cues;
    std::string order;
    std::string keywordSource;
    std::string step;
    std::string review;
    std::optional<std::string> against;
    std::optional<std::string> againstFrom;
    std::optional<std::string> againstTo;
    std::optional<int> top;
    bool explain = false;
    std::string intentMethod;
    std::string kernel;
    std::string wordsLanguage = "en";
    std::vector<std::string> intents;
    std::optional<std::string> dateOrder;
    std::vector<std::string> skip;
    std::optional<std::string> date;
    std::vector<std::string> labels;
};

/// Checks them and puts them into the invocation. Throws Error for a faulty value.
void settle(const TypedOptions& typed, Invocation& invocation);

} // namespace perigist::cli
