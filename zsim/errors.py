"""The errors that zsim shows to its users without a traceback."""

import contextlib
from collections.abc import Iterator

Place = tuple[str | int, ...]
"""A path into a mission or box: keys, and list positions counted from 0."""

GOES_ON = "The same command goes on from the games that were saved."
RUNAWAY_CAUSE = "rules, cards or shortages set each other off past the limits of one round"


class ZsimError(Exception):
    """A failure that zsim can explain in a sentence or two."""


class InputError(ZsimError, ValueError):
    """Input that zsim refuses: where it is, what is wrong and what to do about it.

    Code that checks content gives the `place` alone; the loader, which knows where each value
    came from, fills in `origin` with the file or the option.
    """

    def __init__(self, cause: str, remedy: str = "", place: Place = (), origin: str = "") -> None:
        super().__init__(cause, remedy, place, origin)
        self.cause = cause
        self.remedy = remedy
        self.place = place
        self.origin = origin

    def __str__(self) -> str:
        # Places read as `--set` paths do, so list items count from 1.
        path = ".".join(str(key + 1) if isinstance(key, int) else key for key in self.place)
        located = ": ".join(part for part in (self.origin, path, self.cause) if part)
        return f"{located}. {self.remedy}" if self.remedy else f"{located}."


@contextlib.contextmanager
def blaming(origin: str) -> Iterator[None]:
    """Give the errors raised inside the name of a file or an option, unless they have one."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.remedy, error.place, error.origin or origin) from None
