"""Runs sumy's fastest method ("sumy") or VADER ("vader") on each record of a JSON Lines file."""

import json
import sys
from collections.abc import Callable


def summarizer() -> Callable[[str], object]:
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.edmundson import EdmundsonSummarizer
    from sumy.utils import get_stop_words

    tokenizer, method = Tokenizer("english"), EdmundsonSummarizer()  # A stemmer would make it three times slower.
    method.null_words, method.bonus_words, method.stigma_words = get_stop_words("english"), ["important"], ["hardly"]
    return lambda text: [str(sentence) for sentence in method(PlaintextParser(text, tokenizer).document, 3)]


def sentiment() -> Callable[[str], object]:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyzer = SentimentIntensityAnalyzer()
    return lambda text: analyzer.polarity_scores(text)


def main() -> None:
    peer, path = sys.argv[1:]
    analyse = summarizer() if peer == "sumy" else sentiment()
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            print(json.dumps(analyse(json.loads(line)["text"])))


if __name__ == "__main__":
    main()
