"""What `list` prints."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from zsim.report.terminal import say, spans, table

Entries: TypeAlias = Sequence[dict[str, Any]]


def show_list(listing: Mapping[str, Entries]) -> None:
    for what, entries in listing.items():
        _SHOWN_BY[what](entries)


def _columns(entries: Entries, *keys: str) -> None:
    table([key.title() for key in keys], ([entry[key] for key in keys] for entry in entries))


def _missions(missions: Entries) -> None:
    _columns(missions, "name", "slug", "rules", "difficulty", "source")
    say()
    say("Source grades the goals and rules; `zsim check` names reconstructed parts.")


def _heroes(heroes: Entries) -> None:
    rows = (
        [
            hero["name"],
            hero["health"],
            spans(range(hero["range"][0], hero["range"][-1] + 1)),
            hero["dice"],
            f"{hero['accuracy']}+",
            ", ".join(hero["skills"]),
            hero["source"],
        ]
        for hero in heroes
    )
    table(["Hero", "Health", "Range", "Dice", "Hit", "Skills", "Source"], rows)


def _policies(policies: Entries) -> None:
    _columns(policies, "name", "rules", "description")


def _words(words: Entries) -> None:
    kinds = list(dict.fromkeys(word["kind"] for word in words))
    in_order = sorted(words, key=lambda word: kinds.index(word["kind"]))
    for kind, group in itertools.groupby(in_order, lambda word: word["kind"]):
        table([kind.title(), "Meaning"], ([word["word"], word["meaning"]] for word in group))
        say()


_SHOWN_BY = {"missions": _missions, "heroes": _heroes, "policies": _policies, "words": _words}
