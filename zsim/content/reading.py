"""Reading the text of a file that a user wrote, and the tables of a TOML one."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from zsim.content.extent import measured
from zsim.errors import InputError, blaming

Table = dict[str, Any]

FORMAT = 1
SPECIAL_RULES = "special_rules"
MOST_BYTES = 1_000_000

# TOML allows no key twice, so `[[rules]]` could not otherwise stand beside `rules = "hero"`.
_RULES_HEADER = re.compile(r"^([ \t]*\[\[?[ \t]*)rules(?=[ \t]*(\.|\]\]))", re.MULTILINE)
# Strings and comments are matched only to be passed over. The closing quotes are optional, so
# that an unclosed string is scanned once.
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?"
    r"|#[^\n]*|(?P<key>[\w-]+)(?=[ \t]*[.=\]])|[\w-]+",
    re.DOTALL,
)
_POSITION = re.compile(r" \(at line (\d+), column \d+\)$")
_MOST_QUOTED = 80


def read_text(path: Path, origin: str, encoding_name: str = "UTF-8") -> str:
    """`encoding_name` is what the program that saves such a file calls UTF-8."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise _too_large(origin)
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MOST_BYTES + 1)  # a pipe has no size
    except UnicodeDecodeError:
        remedy = f"Save it as {encoding_name}."
        raise InputError("the file is not UTF-8 text", remedy, (), origin) from None
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise InputError(cause, "Check its path.", (), origin) from None
    if len(text) > MOST_BYTES:
        raise _too_large(origin)
    return as_typed(text)


def _too_large(origin: str) -> InputError:
    remedy = "Check that it is the right file, and leave out what zsim does not need."
    return InputError(f"the file is larger than {MOST_BYTES:,} bytes", remedy, (), origin)


def as_typed(text: str) -> str:
    """A Mac may store an accent apart from its letter, which shifts the columns of a map. Text
    pasted from a web page or a word processor brings no-break spaces, which TOML refuses."""
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def strict_toml(text: str) -> str:
    """The text with its `[[rules]]` headings renamed and its accented keys in quotes, so that any
    TOML tool can read it."""
    quoted = text if text.isascii() else _TOKEN.sub(_quoted_key, text)
    return _RULES_HEADER.sub(rf"\1{SPECIAL_RULES}", quoted)


def _quoted_key(token: re.Match[str]) -> str:
    key = token["key"]
    return f'"{key}"' if key and not key.isascii() else token[0]


def read_file(path: Path, origin: str) -> Table:
    """The tables of a file in a known format. Errors call the file `origin`."""
    data = _parse(read_text(path, origin), origin)
    with blaming(origin):
        measured(data)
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
