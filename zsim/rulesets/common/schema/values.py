"""The kinds of value in a mission's tables."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    ValidationInfo,
    WithJsonSchema,
)

from zsim.content.counts import WrittenCounts, parse_counts
from zsim.content.model import Some, T, Word, as_list, rules_in, shorthand
from zsim.errors import InputError, Place
from zsim.kernel.layout import DIE_FACES
from zsim.rulesets.common.layout.limits import (
    DANGER_LEVELS,
    MAX_AMOUNT,
    MAX_HUNGER,
    MAX_POWER,
    MAX_ROUNDS,
    MAX_SEATS,
    MAX_XP,
)

MOST_HEROES = {"hero": 6, "zombie": 6, "versus": 6, "plague": MAX_SEATS}
MOST_CHANGE = 999
"""That all the standing rules in play make to one stat, so that sums of it fit in 16 bits."""
COLOURS = ("red", "blue", "green", "yellow", "violet", "white")
LEVELS = ("blue", "yellow", "orange", "red")
RANGE_REMEDY = "Write the nearest and the farthest: [0, 1]."

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
Signed = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Face = Annotated[int, Field(ge=1, le=DIE_FACES)]
Power = Annotated[int, Field(ge=0, le=MAX_POWER)]
Hunger = Annotated[int, Field(ge=0, le=MAX_HUNGER)]
Round = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Total = Annotated[int, Field(ge=1, le=MAX_XP)]

Level = Word[Literal["blue", "yellow", "orange", "red"]]
Colours = Some[Word[Literal["red", "blue", "green", "yellow", "violet", "white", "all", "any"]]]
Kinds = Some[str]


def _true(value: bool) -> bool:
    if not value:
        raise InputError("false does nothing here", "Write true, or leave it out.")
    return value


def _by_danger(value: object) -> object:
    if not isinstance(value, list):
        return [value] * DANGER_LEVELS
    if len(value) != DANGER_LEVELS:
        remedy = "Give one number, or four: Blue, Yellow, Orange and Red."
        raise InputError(f"{value} is not an amount for each danger level", remedy)
    return value


def _from_zero(value: object) -> object:
    if isinstance(value, str):
        raise InputError(f"{value!r} is not a range", RANGE_REMEDY)
    return value if isinstance(value, list) else [0, value]


def _span(value: list[int]) -> list[int]:
    if len(value) != 2 or value[0] > value[1]:
        raise InputError(f"{value} is not a range", RANGE_REMEDY)
    return value


def check_playable(counts: frozenset[int], rules: str | None, place: Place = ()) -> None:
    """Refuse player counts of which none can be played."""
    most = MOST_HEROES.get(rules or "", MAX_SEATS)
    if counts and min(counts) > most:
        cause = f"no game has {min(counts)} heroes"
        raise InputError(cause, f"Use counts from 1 to {most}.", place)


def _playable(value: object, info: ValidationInfo) -> frozenset[int]:
    """The empty list takes a thing out of every game."""
    counts = frozenset() if value == [] else parse_counts(value)
    check_playable(counts, next(iter(rules_in(info)), None))
    return counts


def _any_or_none(value: object) -> object:
    if isinstance(value, bool):
        return ["all"] if value else []
    return value if isinstance(value, list) else [value]


def number_or_words(value: Any) -> str:
    return "<number>" if isinstance(value, int | float) else "<words>"


Yes = Annotated[bool, AfterValidator(_true), WithJsonSchema({"const": True})]
YesOr = Annotated[
    Annotated[Yes, Tag("<flag>")] | Annotated[T, Tag("<words>")],
    Discriminator(lambda value: "<flag>" if isinstance(value, bool) else "<words>"),
]
_EachLevel = Annotated[list[Amount], Field(min_length=DANGER_LEVELS, max_length=DANGER_LEVELS)]
_BothEnds = Annotated[list[Amount], Field(min_length=2, max_length=2)]
ByDanger = Annotated[list[Amount], shorthand(_by_danger, Amount | _EachLevel)]
Range = Annotated[list[Amount], shorthand(_from_zero, Amount | _BothEnds), AfterValidator(_span)]
Players = Annotated[frozenset[int], PlainValidator(_playable, json_schema_input_type=WrittenCounts)]
KindsOrNone = Annotated[list[str], shorthand(_any_or_none, bool | str | list[str])]
"""`true` is every kind, and `false` the empty list."""
Objectives = Annotated[
    Annotated[Positive, Tag("<number>")] | Annotated[Colours, Tag("<words>")],
    Discriminator(number_or_words),
]
Rescues = Annotated[
    Annotated[Positive, Tag("<number>")]
    | Annotated[Word[Literal["objective", "any"]], Tag("<words>")],
    Discriminator(number_or_words),
]


Meals = Annotated[
    Annotated[Positive, Tag("<number>")] | Annotated[Some[str], Tag("<words>")],
    Discriminator(number_or_words),
]
"""So many Bystanders, or `all`, `objective`, `any` or the names of some."""
Roll = Annotated[
    Annotated[Face, Tag("<number>")] | Annotated[Some[Face], Tag("<words>")],
    Discriminator(number_or_words),
]
"""The least that a die must show, or a list of the faces that will do."""


def word(meaning: str, default: Any = None) -> Any:
    """An optional key of the rule language, with what `zsim list words` says of it."""
    return Field(default=default, description=meaning)


def _one_of_each(value: object) -> object:
    return dict.fromkeys(map(str, as_list(value)), 1) if isinstance(value, str | list) else value


Quota = Annotated[
    dict[str, Total], shorthand(_one_of_each, str | list[str | int] | dict[str, Total])
]
"""So many of each of some named things. A name alone is one."""
