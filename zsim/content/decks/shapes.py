"""What the cards of each deck may hold.

The published JSON Schema says so for every ruleset, which this layer could not import. A test
keeps it in step with their models.
"""

import functools
import json
from collections.abc import Iterable, Iterator
from importlib import resources

from zsim.content.json_schema import Schema
from zsim.content.model import as_list
from zsim.content.names import find

FILE_NAME = "mission.schema.json"


class Shape:
    """All that may be written in one place of a file."""

    def __init__(self, schemas: Iterable[Schema]) -> None:
        self._choices = [choice for schema in schemas for choice in _choices(schema)]

    @functools.cached_property
    def types(self) -> frozenset[str]:
        """As JSON Schema names them."""
        named = {name for choice in self._choices for name in as_list(choice.get("type", []))}
        is_a_flag = any(choice.get("const") is True for choice in self._choices)
        return frozenset(named | {"boolean"} if is_a_flag else named)

    @functools.cached_property
    def keys(self) -> dict[str, "Shape"]:
        tables = [choice.get("properties", {}) for choice in self._choices]
        names = dict.fromkeys(key for table in tables for key in table)
        return {key: Shape(table[key] for table in tables if key in table) for key in names}

    @functools.cached_property
    def items(self) -> "Shape":
        return Shape(choice["items"] for choice in self._choices if "items" in choice)


@functools.cache
def _definitions() -> dict[str, Schema]:
    text = (resources.files("zsim.missions") / FILE_NAME).read_text(encoding="utf-8")
    return dict(json.loads(text)["definitions"])


def _choices(schema: Schema) -> Iterator[Schema]:
    if "$ref" in schema:
        schema = _definitions()[schema["$ref"].rpartition("/")[2]]
    yield schema
    for inner in schema.get("anyOf", ()):
        yield from _choices(inner)


def card_shape(rules: str, deck: str) -> Shape:
    """It has no keys if the deck is one of names."""
    decks = Shape([_definitions()[f"{rules}.file"]]).keys["decks"].keys
    return list(decks.values())[find(deck, decks, "deck")].items
