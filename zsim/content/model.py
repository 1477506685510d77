"""The base of every checked piece of content, and the kinds of value that they share."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from zsim.content.names import slug, suggest
from zsim.errors import InputError, Place

LEVELS = ("blue", "yellow", "orange", "red")
MOST_NAME_CHARACTERS = 100
JOINERS = str.maketrans("", "", "\u200c\u200d")  # unseen, but part of emoji and of some scripts

T = TypeVar("T")


def as_word(value: object) -> object:
    """Words of the format match as names do: "Extra Activation" is `extra_activation`."""
    return slug(value).replace("-", "_") if isinstance(value, str) else value


def shorthand(expand: Callable[[Any], object], written: object) -> BeforeValidator:
    """Spell a value out before it is checked. Editors accept whatever is of the type `written`."""
    return BeforeValidator(expand, json_schema_input_type=written)


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    printable = name.translate(JOINERS).isprintable()
    if not slug(name) or not printable or len(name) > MOST_NAME_CHARACTERS:
        raise InputError(
            f"{text[:MOST_NAME_CHARACTERS]!r} cannot be a name",
            f"Use up to {MOST_NAME_CHARACTERS} printable characters, with a letter or digit.",
        )
    return name


Word = Annotated[T, BeforeValidator(as_word)]
Some = Annotated[list[T], Field(min_length=1), BeforeValidator(as_list)]
"""One item, or a list of them."""
Name = Annotated[str, AfterValidator(checked_name)]
Grade = Word[Literal["printed", "community", "reconstructed"]]


@dataclass(frozen=True)
class Only:
    """Marks a key of a shared table that means something in some rulesets alone."""

    rules: tuple[str, ...]


MARVEL = ("hero", "zombie")
HeroOnly = Annotated[T, Only(("hero",))]
ZombieOnly = Annotated[T, Only(("zombie",))]
MarvelOnly = Annotated[T, Only(MARVEL)]
VersusOnly = Annotated[T, Only(("versus",))]
PlagueOnly = Annotated[T, Only(("plague",))]


def rules_in(info: ValidationInfo) -> tuple[str, ...]:
    """The rulesets whose words the table may use: a Team vs Team side has its mode's too."""
    return (info.context,) if isinstance(info.context, str) else info.context or ()


def check_owner(word: str, owners: tuple[str, ...], info: ValidationInfo, place: Place) -> None:
    """Refuse a word of some rulesets in a file of another."""
    if not info.context or set(owners).intersection(rules_in(info)):
        return
    named = " or ".join(f'"{owner}"' for owner in owners)
    cause = f"`{word}` means something only under rules = {named}"
    raise InputError(cause, "Remove it. `zsim list words` shows what each game can say.", place)


@dataclass(frozen=True, eq=False)
class OnlyWords:
    """The validator of a key, some of whose words mean something in some rulesets alone."""

    owners: Mapping[str, tuple[str, ...]]

    def __call__(self, word: str, info: ValidationInfo) -> str:
        if word in self.owners:
            check_owner(word, self.owners[word], info, ())
        return word


class Model(BaseModel):
    """A table of a mission or box file. Unknown keys are refused, and no value is converted."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)

    @classmethod
    @functools.cache
    def field_places(cls) -> dict[str, int]:
        """Kept, since pydantic's own `model_fields` is slow to read."""
        return {name: place for place, name in enumerate(cls.model_fields)}

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    @functools.cache
    def owners(cls) -> dict[str, tuple[str, ...]]:
        """The keys that only some rulesets have, each with those rulesets."""
        marks = ((key, mark) for key, field in cls.model_fields.items() for mark in field.metadata)
        return {key: mark.rules for key, mark in marks if isinstance(mark, Only)}

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, table: Any, info: ValidationInfo) -> Any:
        if not isinstance(table, dict):
            return table
        for key in table if cls.model_config["extra"] == "forbid" else ():
            if key not in cls.field_places() and key not in cls.known_keys():
                raise InputError(f"unknown key '{key}'", cls.advice(key), (key,))
        for key, owners in cls.owners().items():
            if key in table:
                check_owner(key, owners, info, (key,))
        # Python callers may give a tuple where TOML gives a list.
        return {key: list(item) if type(item) is tuple else item for key, item in table.items()}

    @classmethod
    def advice(cls, key: str) -> str:
        """What to do about an unknown key."""
        if key == "players":
            return (
                "The mission's own goes above the first [heading]. To vary this table with the "
                "player count, use [[adjust]]."
            )
        return suggest(key, cls.known_keys())

    def given(self) -> list[str]:
        """The fields that the file sets, in the order in which the model declares them."""
        places = self.field_places()
        return sorted(self.model_fields_set & places.keys(), key=places.__getitem__)


class Graded(Model):
    """Content that says where it came from. A designer's own content needs no grade."""

    source: Grade | None = None
    note: str = ""
