"""Changing values in TOML text, and keeping its comments and layout."""

import contextlib
import re
import tomllib
from collections.abc import Callable, Iterator

import tomlkit

from zsim.content.reading import Table
from zsim.errors import InputError

Edit = Callable[[Table], None]

_BEFORE_A_BRACKET = re.compile(r"^(?=[ \t]*\[)", re.MULTILINE)


def edited(text: str, top: Edit, everywhere: Edit = lambda _: None) -> str:
    """`text` with an edit of the keys above its first heading, and one of every table."""
    expected = tomllib.loads(text)
    top(expected)
    everywhere(expected)
    with contextlib.suppress(ValueError):
        sections = [tomlkit.parse(section) for section in _sections(text)]
        top(sections[0])
        for section in sections:
            everywhere(section)
        result = "".join(section.as_string() for section in sections)
        if tomllib.loads(result) == expected:  # a slip here would change the game unseen
            return result
    remedy = "Copy the file by hand, and change its `name`."
    raise InputError("this file's layout cannot be kept in a copy", remedy)


def _sections(text: str) -> Iterator[str]:
    """Split at headings. Given a whole file, tomlkit gathers the [[tables]] of one name, and
    leaves their comments behind."""
    section = ""
    for piece in _BEFORE_A_BRACKET.split(text):
        section += piece
        try:
            tomllib.loads(section)
        except tomllib.TOMLDecodeError:  # the next bracket is inside a string or a list
            continue
        yield section
        section = ""
