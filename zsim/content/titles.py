"""The title and the file that the NAME of a new mission stands for."""

import re
import string
import unicodedata
from pathlib import Path

from zsim.content.model import checked_name
from zsim.content.names import slug

ENDING = ".toml"
MOST_STEM_BYTES = 200  # file systems allow 255, and a draft's name is longer than its file's
_PATH_START = re.compile(r"(\.{0,2}|~)[/\\]")


def names_a_file(typed: str) -> bool:
    return typed.casefold().endswith(ENDING)


def title_and_path(typed: str) -> tuple[str, Path]:
    """A slash belongs to the title, as in "Search/Destroy", unless a folder is plainly meant."""
    path = Path(typed)
    if names_a_file(typed):
        return _title(path.name[: -len(ENDING)]), path
    has_folder = path.name != typed and (_PATH_START.match(typed) or _is_folder(path.parent))
    title = _title(path.name if has_folder else typed)
    return title, (path.parent if has_folder else Path()) / f"{_stem(title)}{ENDING}"


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _title(text: str) -> str:
    """A name typed as a file's would be, such as night-shift, gets its capitals and spaces."""
    name = checked_name(text)
    if name.islower() and " " not in name:
        return string.capwords(re.sub("[-_]", " ", name))
    return name


def _stem(title: str) -> str:
    """The slug, except that it would strip the vowels and voicing from some scripts."""
    stem = slug(title)
    if not stem.isascii():
        letters = unicodedata.normalize("NFC", title.lower())
        kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
        stem = "-".join("".join(kept).split())
    return stem.encode()[:MOST_STEM_BYTES].decode(errors="ignore")
