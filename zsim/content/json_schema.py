"""A model as a JSON Schema of what a file of one ruleset may write for it."""

import functools
import re
import tomllib
from collections.abc import Sequence
from importlib import resources
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema as core

from zsim.content.model import Model, OnlyWords, as_list

Schema = dict[str, Any]

KIND = "title"
"""Names a part that several places may share. It is used up before the schema is published."""


@functools.cache
def meanings() -> dict[str, dict[str, str]]:
    text = resources.files("zsim.content").joinpath("meanings.toml").read_text(encoding="utf-8")
    return tomllib.loads(text)


def any_spelling(words: Sequence[str]) -> str:
    """A pattern for these words in any letter case, and with spaces, hyphens or underscores."""

    def spelt(word: str) -> str:
        letters = re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", word)
        return re.sub("[ _]", r"[\\W_]+", letters)

    return rf"^\W*({'|'.join(map(spelt, words))})\W*$"


def one_of_the_words(words: Sequence[str]) -> Schema:
    """Editors offer the words as they are listed, and accept them as zsim does."""
    spelt = {"type": "string", "pattern": any_spelling(words)}
    return {"anyOf": [{"enum": list(words)}, spelt]}


def either(choices: Sequence[Schema]) -> Schema:
    """Any of these. An editor marks the whole of a value that fits no choice of an `anyOf`, so a
    list's items are checked beside it, where a slip in one is marked in its place."""
    lists = [each for each in choices if each.get("type") == "array"]
    if len(lists) != 1:
        return {"anyOf": list(choices)}
    others = [each for each in choices if each is not lists[0]]
    of_lists = {key: value for key, value in lists[0].items() if key != "type"}
    return {"anyOf": [*others, {"type": "array"}], **of_lists}


def one_or_several(listed: Schema) -> Schema:
    return either([listed["items"], listed])


class _AsWritten(GenerateJsonSchema):
    def __init__(self, rules: Sequence[str]) -> None:
        super().__init__()
        self._rules = set(rules)

    def _has(self, owners: Sequence[str] | None) -> bool:
        return owners is None or not self._rules.isdisjoint(owners)

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core.NullableSchema) -> Schema:
        """TOML has no null: the key is left out."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core.WithDefaultSchema) -> Schema:
        """A default that does nothing is not worth offering."""
        written, default = self.generate_inner(schema["schema"]), schema.get("default")
        is_telling = default and isinstance(default, int | str)
        return written | {"default": default} if is_telling else written

    def literal_schema(self, schema: core.LiteralSchema) -> Schema:
        return one_of_the_words(schema["expected"])

    def union_schema(self, schema: core.UnionSchema) -> Schema:
        choices = (each[0] if isinstance(each, tuple) else each for each in schema["choices"])
        return either([self.generate_inner(each) for each in choices])

    def tagged_union_schema(self, schema: core.TaggedUnionSchema) -> Schema:
        return either([self.generate_inner(each) for each in schema["choices"].values()])

    def function_before_schema(self, schema: core.BeforeValidatorFunctionSchema) -> Schema:
        written = super().function_before_schema(schema)
        return one_or_several(written) if schema["function"]["function"] is as_list else written

    def function_after_schema(self, schema: core.AfterValidatorFunctionSchema) -> Schema:
        written, check = super().function_after_schema(schema), schema["function"]["function"]
        if not isinstance(check, OnlyWords):
            return written
        words = written["anyOf"][0]["enum"]
        return one_of_the_words([word for word in words if self._has(check.owners.get(word))])

    def model_schema(self, schema: core.ModelSchema) -> Schema:
        model: type[Model] = schema["cls"]
        table = super().model_schema(schema)
        table.pop("description", None)  # a docstring, which is for programmers
        table["properties"] = {
            key: {"description": _meaning(model, key)} | value | {KIND: key}
            for key, value in table["properties"].items()
            if self._has(model.owners().get(key)) and value.get("type") != "null"
        }
        return table


def _meaning(model: type[Model], key: str) -> str:
    tables = (meanings().get(base.__name__, {}) for base in model.__mro__)
    return next((table[key] for table in tables if key in table), "")


def as_written(model: type[Model], rules: Sequence[str]) -> Schema:
    """The schema of `model` with the words of `rules`. It is a tree, without any `$ref`."""
    model.model_rebuild()
    schema = _AsWritten(rules).generate(model.__pydantic_core_schema__)
    definitions = schema.pop("$defs", {})

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(item) for item in node]
        if not isinstance(node, dict):
            return node
        shared = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else {}
        return {key: inlined(value) for key, value in (shared | node).items() if key != "$ref"}

    return dict(inlined(schema))
