"""Making text fit, whatever a user has written.

A board knows its room, so its text is measured, in any one unit. A chart is laid out around its
text, which is only held to so many letters.
"""

import functools
import math
import re
from collections.abc import Sequence

from matplotlib.font_manager import FontProperties, findfont
from matplotlib.ft2font import FT2Font

from zsim.text import printable

CUT = "…"
LABEL_LETTERS = 27
BOLD_WIDENING = 1.13
MOST_SHRUNK, SLACK = 0.75, 0.01
UNKNOWN_WIDTH = 1.15
"""Of a letter that the font lacks, in ems: enough for Chinese, and for the box drawn instead."""


@functools.cache
def _font() -> FT2Font:
    """The widest of the fonts in which an SVG may be shown, so that what fits here fits there."""
    font = FT2Font(findfont(FontProperties(family=["DejaVu Sans"])))
    font.set_size(100, 72)
    return font


@functools.cache
def _ems(letter: str) -> float:
    if not is_in_font(letter):
        return UNKNOWN_WIDTH
    return _font().load_char(ord(letter)).linearHoriAdvance / 2**16 / 100


def is_in_font(letter: str) -> bool:
    return bool(_font().get_char_index(ord(letter)))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_ems, text)) * size * (BOLD_WIDENING if bold else 1)


def shortened(text: str, size: float, room: float, bold: bool = False) -> str:
    """The text on one line, less whatever of its end does not fit."""
    text = printable(text)
    if width_of(text, size, bold) <= room:
        return text
    return text[: _letters_within(text, size, room - width_of(CUT, size, bold), bold)] + CUT


def fitted(text: str, size: float, room: float, bold: bool = False) -> tuple[str, float]:
    """The text and its size: somewhat smaller if that makes it fit, and only then cut short."""
    needed = width_of(printable(text), size, bold) * (1 + SLACK)
    size *= max(min(1, room / needed), MOST_SHRUNK)
    return shortened(text, size, room, bold), size


def wrapped(
    text: str, size: float, room: float, most: float = math.inf, bold: bool = False
) -> list[str]:
    """The text on at most so many lines, broken between words where it has any."""
    lines, rest = list[str](), printable(text)
    while len(lines) < most - 1 and width_of(rest, size, bold) > room:
        end = max(_letters_within(rest, size, room, bold), 1)
        space = rest.rfind(" ", 1, end + 1)
        end = space if space > end // 2 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, shortened(rest, size, room, bold)]


def _letters_within(text: str, size: float, room: float, bold: bool) -> int:
    for count, letter in enumerate(text):
        room -= width_of(letter, size, bold)
        if room < 0:
            return count
    return len(text)


def folded(text: object, letters: int = LABEL_LETTERS, lines: int = 2) -> str:
    """Users' text on a few short lines. A long name loses its middle, as ends tell names apart."""
    whole = printable(text)
    # Best is to break between the items of a list, and then between words or a path's steps.
    for breaks in (r"(?<=, )", r"(?<=[ .+])"):
        found = _packed(re.split(breaks, whole), letters)
        if len(found) <= lines and all(len(line) <= letters for line in found):
            return "\n".join(found)
    items = [_short(item, letters) for item in re.split(r"(?<=, )", whole)]
    if lines > 1 and len(found := _packed(items, letters)) <= lines + 1 and len(items) > 1:
        return "\n".join(found)
    short = _short(whole, letters * lines)
    return "\n".join(short[start : start + letters] for start in range(0, len(short), letters))


def _packed(pieces: Sequence[str], letters: int) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and len((lines[-1] + piece).rstrip()) > letters:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def _short(text: str, letters: int) -> str:
    if len(text.rstrip()) <= letters:
        return text
    return f"{text[: letters // 2]}{CUT}{text[letters // 2 - letters + 1 :]}"
