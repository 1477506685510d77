"""Laying a mission over the boxes that it includes, and those over its ruleset's core box."""

import functools
import itertools
import tomllib
from importlib import resources
from pathlib import Path
from typing import Any

from zsim.content.decks.opening import Opener
from zsim.content.document import BUNDLED_ORIGIN, Change, Document, child, copied, matching_key
from zsim.content.explain import shown
from zsim.content.extent import measured
from zsim.content.finding import is_file, named_file
from zsim.content.model import as_list, as_word
from zsim.content.names import slug, suggest
from zsim.content.pieces import ELITE_SECTIONS, SECTIONS, derive, table_at
from zsim.content.reading import Table, read_file
from zsim.content.teams import MODES, VERSUS, for_one_team
from zsim.errors import InputError

BUNDLED = Path(str(resources.files("zsim.missions"))).resolve()
BOXES = BUNDLED / "boxes"
MOST_NESTED = 16

BY_KEY = ("decks", "figures")
"""Tables in which each key replaces the earlier one, and the other keys stay."""
MORE_CARDS = "add_to_decks"
ABOUT_THE_FILE = ("format", "name", "rules", "source", "note", "include")
BOX_KEYS = (*ABOUT_THE_FILE, *SECTIONS, *BY_KEY, MORE_CARDS, "roster", "round_limit")


@functools.cache
def core_boxes() -> dict[str, str]:
    """The name of each ruleset's core box."""
    return tomllib.loads((BOXES / "cores.toml").read_text(encoding="utf-8"))


@functools.cache
def _bundled_box(path: Path) -> Table:
    return read_file(path, _label(path))


def expansions(ruleset: str) -> list[str]:
    """The bundled boxes that a mission of this ruleset can include."""
    return [path.parent.name for path in sorted(BOXES.glob(f"*/{ruleset}.toml"))]


def _label(path: Path) -> str:
    return f"{BUNDLED_ORIGIN}box {path.relative_to(BOXES).with_suffix('').as_posix()}"


class Stack:
    """The content laid down so far. A later piece replaces an earlier one of the same name."""

    def __init__(self, ruleset: str, origin: str) -> None:
        self.document = Document({}, {(): origin})
        self.boxes: dict[str, list[str]] = {}
        """The heroes of each box, under its name and under its file's."""
        self.enemy_boxes: dict[str, list[str]] = {}
        """The cards that each box brings to the deck of Zombie Heroes or Super Heroes."""
        self._elites: list[str] = []
        self._ruleset = ruleset
        self._loaded: dict[tuple[Path, str], list[str]] = {}
        self._include(BOXES / f"{core_boxes()[ruleset]}.toml", ())
        self.core_heroes = tuple(self.document.data.get("heroes", ()))

    def add_mission(self, data: Table, path: Path, origin: str) -> None:
        self.add_includes(data.get("include", []), path.parent, origin, (path.resolve(),))
        content = {key: value for key, value in data.items() if key != "include"}
        own = self._lay_file(content, path.parent, origin)
        if own and "roster" not in data:
            self.document.data["roster"] = own
            self.document.mark(("roster",), origin)
        for section in (*SECTIONS, "figures"):
            for name in data.get(section, ()):
                key = matching_key(self.document.data[section], name) or name
                self.document.changes.append(Change(origin, ((section, key),)))

    def add_includes(
        self, names: Any, folder: Path, origin: str, chain: tuple[Path, ...] = (), mode: str = ""
    ) -> list[str]:
        """Lay down the boxes that `names` lists, and return their heroes.

        In Team vs Team, `mode` is the ruleset of the one team whose box lists them.
        """
        heroes = []
        for position, name in enumerate(names if isinstance(names, list) else [names]):
            try:
                path = _find_box(name, folder, chain, mode or self._ruleset)
            except InputError as error:
                raise InputError(error.cause, error.remedy, ("include", position), origin) from None
            heroes += self._include(path, chain, mode)
        return heroes

    def _include(self, path: Path, chain: tuple[Path, ...], mode: str = "") -> list[str]:
        real = path.resolve()
        bundled = real.is_relative_to(BOXES)
        origin = _label(real) if bundled else str(path)
        data = _bundled_box(real) if bundled else read_file(path, origin)
        if self._ruleset == VERSUS and not mode and str(as_word(data.get("rules"))) in MODES:
            mode = ruleset_of(data, origin)
        if (real, mode) not in self._loaded:
            _check_box_keys(data, origin)
            _check_ruleset(data, origin, mode or self._ruleset)
            earlier, includes = len(self._elites), data.get("include", [])
            heroes = self.add_includes(includes, path.parent, origin, (*chain, real), mode)
            content = copied({key: data[key] for key in data if key not in ABOUT_THE_FILE})
            heroes += self._lay_file(content, path.parent, origin, mode)
            self._loaded[real, mode] = heroes = list(dict.fromkeys(heroes))
            is_expansion = bundled and path.stem in (self._ruleset, mode)
            stem = real.parent.name if is_expansion else path.stem
            if "name" in data or not bundled:
                for name in (stem, str(data.get("name", stem))):
                    self._name_box(slug(name), heroes, self._elites[earlier:])
        return self._loaded[real, mode]

    def _name_box(self, name: str, heroes: list[str], elites: list[str]) -> None:
        if self._ruleset == VERSUS:  # a box may have a part for each team
            heroes = list(dict.fromkeys([*self.boxes.get(name, ()), *heroes]))
        if heroes or elites:
            self.boxes[name] = heroes or self.boxes.get(name, [])
        if elites:
            self.enemy_boxes[name] = elites

    def _lay_file(self, data: Table, folder: Path, origin: str, mode: str = "") -> list[str]:
        """Lay down one file's own tables, with the decks that it names, and return its heroes."""
        opener = Opener(self.document, mode or self._ruleset, folder, own=data)
        with Document(data, {(): origin}).locating():
            tables = (key for key in ("decks", MORE_CARDS) if key in data)
            data = data | {key: _opened(key, data[key], opener) for key in tables}
        heroes = self._lay(for_one_team(data, mode) if mode else data, origin)
        opener.record()
        return heroes

    def _lay(self, data: Table, origin: str) -> list[str]:
        with Document(data, {(): origin}).locating():
            for key, value in data.items():
                if key in SECTIONS or key in BY_KEY:
                    self._lay_table(key, table_at(value, (key,)), origin)
                elif key != MORE_CARDS:
                    self.document.data[key] = value
                    self.document.origins[key,] = origin
            self._add_cards(table_at(data.get(MORE_CARDS, {}), (MORE_CARDS,)), origin)
        for decks, deck in itertools.product(("decks", MORE_CARDS), ELITE_SECTIONS):
            self._elites += map(str, as_list(data.get(decks, {}).get(deck, [])))
        known = self.document.data.get("heroes", {})
        return [matching_key(known, name) or name for name in data.get("heroes", ())]

    def _add_cards(self, more: Table, origin: str) -> None:
        """A name that a deck of names already has is not added again."""
        for key, cards in more.items():
            deck = self.document.data.setdefault("decks", {}).setdefault(key, [])
            if not isinstance(deck, list):
                remedy = "Put its cards in square brackets."
                raise InputError(f"{shown(deck)} is not a list of cards", remedy, ("decks", key))
            for card in as_list(cards):
                named = (slug(each) for each in deck if isinstance(each, str))
                if not isinstance(card, str) or slug(card) not in named:
                    self.document.origins["decks", key, len(deck)] = origin
                    deck.append(card)

    def _lay_table(self, section: str, new: Table, origin: str) -> None:
        known = self.document.data.setdefault(section, {})
        spelling = {slug(name): name for name in known}
        whole: Table = {}
        values = 0
        for name in new:
            key = spelling.setdefault(slug(name), name)
            if key in whole:
                raise InputError(f"'{name}' is defined twice", "Keep one.", (section, name))
            whole[key] = derive(section, name, new, known) if section in SECTIONS else new[name]
            self.document.mark((section, key), origin)
            if child(new[name], "like"):  # which copies, so that a short file can make much
                values = measured(whole[key], (section, name), values)
        known.update(whole)


def _opened(key: str, decks: Any, opener: Opener) -> Table:
    """The decks of one table, each under the usual spelling of its name."""
    opened: Table = {}
    for name, cards in table_at(decks, (key,)).items():
        if (deck := str(as_word(name))) in opened:
            raise InputError(f"'{name}' is defined twice", "Keep one.", (key, name))
        opened[deck] = opener.cards((key, deck), cards)
    return opened


def _find_box(name: Any, folder: Path, chain: tuple[Path, ...], ruleset: str) -> Path:
    if not isinstance(name, str) or not name.strip().isprintable():
        raise InputError(f"{shown(name)} is not a file name", 'Write it as "my-box.toml".')
    typed = name.strip().replace("\\", "/")
    bundled = BOXES / slug(typed) / f"{ruleset}.toml", BOXES / f"{slug(typed)}.toml"
    for path in (named_file(folder, typed), *bundled):
        if not is_file(path):
            continue
        if path.resolve() in chain:
            circle = " includes ".join(each.name for each in (*chain, path))
            raise InputError(f"the files include each other: {circle}", "Remove this one.")
        if len(chain) > MOST_NESTED:
            raise InputError(f"includes nest over {MOST_NESTED} deep", "List the boxes together.")
        return path
    if owners := [f'"{each}"' for each in core_boxes() if slug(typed) in expansions(each)]:
        served = " or ".join(owners)
        cause = f'this box is for rules = {served}, and the mission has rules = "{ruleset}"'
        raise InputError(cause, "Take it out of `include`.")
    nearby = [file.name for file in sorted(folder.glob("*.toml")) if file.resolve() not in chain]
    remedy = "Its path starts from the folder of the file that includes it."
    remedy += f" {suggest(typed, [*nearby, *expansions(ruleset)])}"
    raise InputError(f"there is no file '{folder / typed}'", remedy)


def _check_box_keys(data: Table, origin: str) -> None:
    for key in data:
        if key not in BOX_KEYS:
            remedy = f"If it is part of a mission, move it there. {suggest(key, BOX_KEYS)}"
            raise InputError(f"a box has no key '{key}'", remedy, (key,), origin)


def _check_ruleset(data: Table, origin: str, wanted: str) -> None:
    """A box that names no ruleset, such as one of tiles, may serve any."""
    if "rules" in data and (named := ruleset_of(data, origin)) != wanted:
        cause = f'this box is for rules = "{named}", and the mission has rules = "{wanted}"'
        remedy = "Take it out of `include`, or give both files the same `rules`."
        raise InputError(cause, remedy, ("rules",), origin)


def ruleset_of(data: Table, origin: str) -> str:
    """The ruleset that a file names, or the first one."""
    known = list(core_boxes())
    ruleset = as_word(data.get("rules", known[0]))
    if ruleset not in known:
        cause = f"this zsim has no rules called {shown(data['rules'])}"
        raise InputError(cause, suggest(str(ruleset), known), ("rules",), origin)
    return str(ruleset)
