"""Reading one mission or box file."""

import re
import tomllib
from pathlib import Path
from typing import Any

from zsim.errors import InputError

Table = dict[str, Any]

FORMAT = 1
SPECIAL_RULES = "special_rules"

# TOML allows no key twice, so `[[rules]]` could not otherwise stand beside `rules = "hero"`.
_RULES_HEADER = re.compile(r"^([ \t]*\[\[?[ \t]*)rules(?=[ \t]*(\.|\]\]))", re.MULTILINE)
_POSITION = re.compile(r" \(at line (\d+), column \d+\)$")
_MOST_QUOTED = 80


def read_text(path: Path, origin: str) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the file is not UTF-8 text", "Save it as UTF-8.", (), origin) from None
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise InputError(cause, "Check its path.", (), origin) from None
    # Text pasted from a web page or a word processor brings no-break spaces, which TOML refuses.
    return text.replace("\u00a0", " ")


def strict_toml(text: str) -> str:
    """The text with its `[[rules]]` headings renamed, so that any TOML tool can read it."""
    return _RULES_HEADER.sub(rf"\1{SPECIAL_RULES}", text)


def read_file(path: Path, origin: str) -> Table:
    """The tables of a file in a known format. Errors call the file `origin`."""
    data = _parse(read_text(path, origin), origin)
    check_format(data, origin)
    if isinstance(data.get("rules"), list) and SPECIAL_RULES not in data:
        data[SPECIAL_RULES] = data.pop("rules")
    return data


def _parse(text: str, origin: str) -> Table:
    try:
        return tomllib.loads(strict_toml(text))
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        position = _POSITION.search(str(error))
        number = min(int(position[1]), len(lines)) if position else len(lines)
        reason = _POSITION.sub("", str(error))
        raise InputError(
            f"line {number} is not valid TOML ({reason}): "
            f"{lines[number - 1].strip()[:_MOST_QUOTED]!r}",
            'Put text in straight "quotes", close each bracket, keep a { table } on one line, '
            "and give each key once.",
            origin=origin,
        ) from None


def check_format(data: Table, origin: str) -> None:
    version = data.get("format")
    if type(version) is int and version == FORMAT:
        return
    if type(version) is int and version > FORMAT:
        cause = f"the file is in format {version}, and this zsim reads format {FORMAT}"
        raise InputError(cause, "Update zsim.", ("format",), origin)
    cause = "the file does not say its format" if version is None else f"unknown format {version!r}"
    raise InputError(
        cause, f"Start it with format = {FORMAT}, without quotes.", ("format",), origin
    )
