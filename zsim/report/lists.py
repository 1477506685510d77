"""What `list` prints."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from zsim.report.figures import spans
from zsim.report.terminal import say, table
from zsim.report.wording import WORDINGS

Entries: TypeAlias = Sequence[dict[str, Any]]


def show_list(listing: Mapping[str, Entries]) -> None:
    for what, entries in listing.items():
        _SHOWN_BY[what](entries)


def _columns(entries: Entries, *keys: str) -> None:
    table([key.title() for key in keys], ([entry[key] for key in keys] for entry in entries))


def _game(rules: str) -> str:
    return f'{WORDINGS[rules].game} (rules = "{rules}")'


def _missions(missions: Entries) -> None:
    for rules, group in itertools.groupby(missions, lambda mission: mission["rules"]):
        say(_game(rules))
        _columns(list(group), "name", "slug", "difficulty", "source")
        say()
    say("Source grades the goals and rules; `zsim check` names reconstructed parts.")


def _heroes(heroes: Entries) -> None:
    for (rules, box), group in itertools.groupby(heroes, lambda hero: (hero["rules"], hero["box"])):
        rows = [_hero(hero) for hero in group]
        say(f"{_game(rules)}, box {box}")
        noun = WORDINGS[rules].hero
        table([noun.title(), *list(rows[0])[1:]], ([*r.values()] for r in rows))
        say()
    say(
        "The first box of each game is its core box. To play with another, name it under `include` "
        "and `roster`, in the mission or with --set."
    )


def _hero(hero: dict[str, Any]) -> dict[str, object]:
    row = {"Name": hero["name"]} | ({"Health": hero["health"]} if hero["health"] else {})
    if "dice" in hero:
        row["Range"] = spans(range(hero["range"][0], hero["range"][-1] + 1))
        row |= {"Dice": hero["dice"], "Hit": f"{hero['accuracy']}+"}
    if "body" in hero:
        row["Body slot"] = hero["body"]
    return row | {"Skills": ", ".join(hero["skills"]), "Source": hero["source"]}


def _policies(policies: Entries) -> None:
    _columns(policies, "name", "rules", "description")


def _words(words: Entries) -> None:
    kinds = list(dict.fromkeys(word["kind"] for word in words))
    in_order = sorted(words, key=lambda word: kinds.index(word["kind"]))
    for kind, group in itertools.groupby(in_order, lambda word: word["kind"]):
        rows = ([each["word"], _only_in(each["rules"]), each["meaning"]] for each in group)
        table([kind.title(), "Only in", "Meaning"], rows)
        say()


def _only_in(rules: Sequence[str]) -> str:
    return "" if len(rules) == len(WORDINGS) else ", ".join(rules)


_SHOWN_BY = {"missions": _missions, "heroes": _heroes, "policies": _policies, "words": _words}
