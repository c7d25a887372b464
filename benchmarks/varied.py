"""Every command and every page of the window, on inputs of other kinds than those that the peers are compared on."""

import gzip
import json
import shlex
import tempfile
from pathlib import Path

from bench import Bench
from made_inputs import office_files, records_in, write_dated_files, write_long_text, write_mailbox
from timing import Cost, print_row
from window import Browsed, time_window

CHINESE_BOOK = Path("/usr/share/debian-reference/debian-reference.zh-cn.txt.gz")
MONTH = "--from 2015-01 --to 2015-01"

# In this order on each input. The words in braces are filled in.
COMMANDS = (
    *("extract {input}", "summarize {input}", "intents {input} --explain", "classify {input}"),
    *("import {input}", "rescan", "sources", "list", "list --query {common}"),
    *("digest", "digest --query {common}", "digest --keywords classes", "digest --by folder"),
    *("compare --from 2015-07 --to 2015-12", "trend --query {common}", "filters --save all", "classes --doubtful 20"),
    *("report {home}/report.html", "report {home}/report.pdf", "report {home}/list.csv --documents"),
    *("show {month}", "review {month}", "review {month} --approve", "boilerplate --add 'No more to say.'"),
    *("correct --id {id} --date 2016-06-01", "correct --id {id} --label ship", "reanalyse", "correct --undo"),
    *("words intents --section refund --add refund", "detectors --use patterns"),
    *("check", "backup {home}/backup", "export {home}/export", "restore {home}/export"),
    "remove --id {id} --yes",
)


def write_inputs(bench: Bench, folder: Path) -> list[Browsed]:
    """Each goes into "in" below its home."""
    inputs = [
        Browsed("Tiny files", folder / "tiny", "gold", "trade"),
        Browsed("100 MB text", folder / "long", "alaska", "people"),
        Browsed("French", folder / "french", "girafe", "président"),
        Browsed("Chinese", folder / "chinese", "字体", "软件包"),
        Browsed("Office files", folder / "office", "alaska", "people"),
        Browsed("Mailbox", folder / "mail"),
    ]
    for one in inputs:
        (one.home / "in").mkdir(parents=True)
    tiny, long, french, chinese, office, mail = (one.home / "in" for one in inputs)
    stories = bench.corpora / "dated/reuters.jsonl"
    write_dated_files([record["title"] for record in records_in(stories) if "title" in record], tiny, 1000, 1)
    write_long_text(bench.corpora / "dated/speeches.jsonl", long / "2015-01-02 speeches.txt", 100 * 10**6)
    news = records_in(bench.corpora / "classes/masakhanews-fra/train.jsonl")
    write_dated_files([part for record in news for part in record["text"].split("\n\n")], french, 5_000, 2)
    write_dated_files(gzip.decompress(CHINESE_BOOK.read_bytes()).decode().split("\n\n"), chinese, 10_000, 6)
    for number, file in enumerate(sorted(office_files(bench.corpora).iterdir())):
        (office / f"{2015 + number % 3}-{1 + number % 12:02}-15 {number}{file.suffix}").write_bytes(file.read_bytes())
    write_mailbox(stories, mail / "large.mbox", 2**27)
    return inputs


def time_commands(bench: Bench, one: Browsed) -> list[Cost]:
    bench.perigist(one.home, "train", bench.corpora / "classes/reuters/train.jsonl")
    facts = {"input": one.home / "in", "home": one.home, "common": one.common_word}
    costs = []
    for command in COMMANDS:
        arguments = [word.format_map(facts) for word in shlex.split(command.replace("{month}", MONTH))]
        home = one.home / "restored" if arguments[0] == "restore" else one.home
        home.mkdir(exist_ok=True)
        costs.append(bench.perigist(home, *arguments))
        if command == "list":
            with (home / "out").open(encoding="utf-8") as lines:
                facts["id"] = json.loads(next(lines))["id"]
        if command == "rescan":
            bench.perigist(home, "backup", one.home / "browsed/archive.sqlite")
    return costs


def other_inputs(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        inputs = write_inputs(bench, Path(name))
        for one in inputs:
            (one.home / "browsed").mkdir()
        costs = [time_commands(bench, one) for one in inputs]
        print_row("Commands, run once: s (MB)", [one.name for one in inputs])
        for command, row in zip(COMMANDS, zip(*costs)):
            print_row(command, [f"{cost.seconds:.2f} ({cost.megabytes:.0f})" for cost in row])
        browsed = [Browsed(one.name, one.home / "browsed", one.rare_word, one.common_word) for one in inputs]
        time_window(bench, browsed, bench.runs)
