"""Sets of player counts, as people write them: 4, "5-6", "5+", "2,4,6" or [2, 4]."""

import re
from typing import Annotated

from pydantic import Field, PlainValidator

from zsim.errors import InputError

MOST_PLAYERS = 12
_PART = re.compile(r"([0-9]{1,4})\s*(?:[-\u2013\u2014]\s*([0-9]{1,4})|(\+))?")


def parse_counts(value: object) -> frozenset[int]:
    """The player counts that `value` names."""
    items = value if isinstance(value, list) else [value]
    counts: set[int] = set()
    for part in ",".join(map(str, items)).split(","):
        match = _PART.fullmatch(part.strip())
        first = int(match[1]) if match else 0
        last = MOST_PLAYERS if match and match[3] else int((match and match[2]) or first)
        if not 1 <= first <= last <= MOST_PLAYERS:
            raise InputError(
                f"{value!r} is not a range of player counts",
                'Write it as 4, "5-6" or "2,4,6", with the quotes.',
            )
        counts.update(range(first, last + 1))
    return frozenset(counts)


_Part = (
    Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
    | Annotated[str, Field(pattern="^[\\s0-9,+\u2013\u2014-]+$")]
)
WrittenCounts = _Part | list[_Part]
"""What editors accept."""
Counts = Annotated[
    frozenset[int], PlainValidator(parse_counts, json_schema_input_type=WrittenCounts)
]
