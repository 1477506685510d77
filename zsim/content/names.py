"""Matching the names that people type: any letter case, with spaces or hyphens."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable

from zsim.errors import InputError, Place

MOST_LISTED = 12
KEPT_SLUGS = 4096  # packing a mission compares the same few hundred names again and again


@functools.lru_cache(KEPT_SLUGS)
def slug(name: str) -> str:
    """The form in which names are compared: "Miller's  Café" becomes "millers-cafe"."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = re.sub("['\u2019.\u0300-\u036f]", "", letters)
    return re.sub(r"[\W_]+", "-", bare).strip("-")


def suggest(name: str, valid: Iterable[str]) -> str:
    """A remedy that offers the nearest valid name, and the others if they are few."""
    by_slug = {slug(option): option for option in valid}
    if not by_slug:
        return "None is defined."
    nearest = difflib.get_close_matches(slug(name), by_slug, n=1, cutoff=0)[0]
    remedy = f"Did you mean '{by_slug[nearest]}'?"
    if 1 < len(by_slug) <= MOST_LISTED:
        remedy += f" The choices are {', '.join(by_slug.values())}."
    return remedy


def find(name: str, valid: Iterable[str], what: str, place: Place = ()) -> int:
    """The position of `name` among `valid`, or an error that calls it an unknown `what`."""
    options = list(valid)
    slugs = [slug(option) for option in options]
    if slug(name) not in slugs:
        raise InputError(f"unknown {what} '{name}'", suggest(name, options), place)
    return slugs.index(slug(name))
