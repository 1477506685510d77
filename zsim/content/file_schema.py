"""The JSON Schema of mission and box files: the models, and what the loader allows around them.

A false mark under a good file is worse than a missed fault, which `zsim check` still finds.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from zsim.content.adjustments import Adjustment
from zsim.content.boxes import MORE_CARDS
from zsim.content.json_schema import (
    KIND,
    Schema,
    any_spelling,
    as_written,
    either,
    meanings,
    one_of_the_words,
    one_or_several,
)
from zsim.content.model import Model
from zsim.content.pieces import ELITE_SECTIONS, SECTIONS
from zsim.content.reading import FORMAT, SPECIAL_RULES

DRAFT = "http://json-schema.org/draft-07/schema#"
TITLE = "zsim mission or box"
_SHEET = r"\.[Cc][Ss][Vv]\s*$"
_ANY_TABLE: Schema = {"type": "object", "additionalProperties": True}
"""Tombi warns of a table's keys unless they are allowed in so many words."""


def file_schema(model: type[Model], rules: Sequence[str]) -> Schema:
    """The files that, laid over their boxes, make a `model`. They name the first of `rules`, and
    may use the words of all."""
    whole = as_written(model, rules)
    keys = whole["properties"]
    for section in SECTIONS.keys() & keys.keys():
        _let_derive(keys[section])
    decks = keys["decks"]
    decks.pop("required", None)
    lists = {name: _with_sheets(deck) for name, deck in decks["properties"].items()}
    more = {name: one_or_several(deck) for name, deck in lists.items()}
    decks["properties"] = {name: _or_a_sheet(deck) for name, deck in lists.items()}
    added = {
        "format": {"const": FORMAT},
        # A file that names no ruleset can keep its special rules under this key.
        "rules": either([one_of_the_words(rules[:1]), keys[SPECIAL_RULES]]),
        "include": one_or_several({"type": "array", "items": {"type": "string"}}),
        MORE_CARDS: decks | {"properties": more},
        "adjust": {"type": "array", "items": as_written(Adjustment, rules)},
    }
    keys |= {key: value | _described(key) | {KIND: key} for key, value in added.items()}
    decks["properties"] |= {name: more[name] for name in ELITE_SECTIONS if name in more}
    _let_respell(decks)
    _let_respell(keys[MORE_CARDS])
    del whole["required"]
    return whole


def _or_a_sheet(schema: Schema) -> Schema:
    """A pattern concerns text alone, so a slip in a card is still marked in its place."""
    if schema["type"] == "string":
        return schema
    return schema | {"type": [schema["type"], "string"], "pattern": _SHEET}


def _with_sheets(deck: Schema) -> Schema:
    return deck | {"items": _or_a_sheet(deck["items"])}


def _described(key: str, table: str = "Mission") -> Schema:
    return {"description": meanings()[table][key]}


def _let_derive(section: Schema) -> None:
    """A piece may start from another, and then gives only what differs."""
    _require_nothing(section)
    like = {"type": "string", KIND: "like"} | _described("like", "Piece")
    for piece in section.get("properties", {}).values() or [section["additionalProperties"]]:
        piece["properties"]["like"] = like
    _let_respell(section)


def _require_nothing(table: Any) -> None:
    """Tables are merged key by key at any depth, whereas a list is replaced whole."""
    if isinstance(table, dict):
        table.pop("required", None)
        inner = [*table.get("properties", {}).values(), *table.get("anyOf", ())]
        for each in (*inner, table.get("additionalProperties")):
            _require_nothing(each)


def _let_respell(table: Schema) -> None:
    """The keys of this table are names, which match in any spelling."""
    if "properties" in table:
        named = table["properties"].items()
        table["patternProperties"] = {any_spelling([key]): value for key, value in named}


def joined(by_rules: Mapping[str, Schema]) -> Schema:
    """One schema, which picks among these by the file's `rules`. The first is the default."""
    shared = _Definitions()
    files = {name: shared.add(schema | {KIND: "file"}, name) for name, schema in by_rules.items()}
    default, any_file = next(iter(files)), _ANY_TABLE | {"anyOf": list(files.values())}
    # A file with neither `rules` nor a board is a box, which may serve any ruleset.
    checks = {"if": _having("board", {}), "then": files[default], "else": any_file}
    # A misspelt ruleset is marked alone, and not the keys that depend on it.
    checks = {"if": _having("rules", {"type": "string"}), "then": _ANY_TABLE, "else": checks}
    for name in reversed(files):
        is_named = _having("rules", {"type": "string", "pattern": any_spelling([name])})
        checks = {"if": is_named, "then": files[name], "else": checks}
    rules = {"anyOf": [one_of_the_words(list(files)), {"type": "array"}]}
    return {
        "$schema": DRAFT,
        "title": TITLE,
        **_having("format", {}),
        "properties": {"rules": rules | _described("rules")},
        **checks,
        # Editors mark a fault in its place only under `if`, but take the keys that they offer
        # only from an `anyOf`. Every file passes this one.
        "anyOf": [*files.values(), {"not": any_file}],
        "definitions": shared.named,
    }


def _having(key: str, value: Schema) -> Schema:
    return _ANY_TABLE | {"required": [key], "properties": {key: value}}


class _Definitions:
    """Each key or table is written out once, however many tables and rulesets have it."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def add(self, node: Any, rules: str) -> Any:
        """`node`, with a `$ref` in place of each part that has a kind."""
        if isinstance(node, list):
            return [self.add(item, rules) for item in node]
        if not isinstance(node, dict):
            return node
        body = {key: self.add(value, rules) for key, value in node.items()}
        if not isinstance(body.get(KIND), str):
            return body
        name = self._name(f"{rules}.{body.pop(KIND)}", body)
        return {"$ref": f"#/definitions/{name}"}

    def _name(self, wanted: str, body: Schema) -> str:
        for name, known in self.named.items():
            if known == body:
                return name
        twins = sum(name.partition("-")[0] == wanted for name in self.named)
        name = f"{wanted}-{twins + 1}" if twins else wanted
        self.named[name] = body
        return name
