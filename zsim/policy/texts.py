"""Taking apart what `--policy` is given: `a:b` for the sides, and `+key=value` for settings."""

import re
from pathlib import Path

from zsim.content.finding import is_file, named_file
from zsim.errors import InputError

SIDE_SEPARATOR = ":"
CODE, WEIGHTS_FILE = ".py", ".toml"

_FILE = r".*?\.(?:py|toml)\s*"
# A file runs to its suffix if it starts with a drive or a folder, and so may hold colons.
_ONE_SIDE = re.compile(rf"\s*(?:[a-z]:|[^:]*[/\\]){_FILE}(?:\+[^:]*)?(?=:|$)|[^:]*", re.IGNORECASE)
_BEFORE_SETTINGS = re.compile(rf"{_FILE}(?=\+|$)|[^+]*", re.IGNORECASE)
_NEXT_SETTING = re.compile(r"(?<![0-9][eE])(?<!=)\+")  # and not a number's own plus sign


def names_a_file(name: str) -> bool:
    return name.lower().endswith((CODE, WEIGHTS_FILE))


def split_sides(text: str) -> list[str]:
    """The policies in `a:b`. The colon of a Windows drive separates nothing."""
    if names_a_file(text) and is_file(Path(text)):
        return [text]
    names, start = [], 0
    while start <= len(text) and (match := _ONE_SIDE.match(text, start)):
        names.append(match[0].strip())
        start = match.end() + len(SIDE_SEPARATOR)
    if not all(names):
        remedy = "Put a name on each side of every colon, as in veteran:novice."
        raise InputError(f"'{text}' leaves a side without a policy", remedy, origin="--policy")
    return names


def split_settings(text: str) -> tuple[str, list[tuple[str, str]]]:
    """The name or file of one policy, and the key and value of each of its settings."""
    name = _BEFORE_SETTINGS.findall(text)[0]
    settings = [each.partition("=") for each in _NEXT_SETTING.split(text[len(name) :])[1:]]
    if not name.strip() or not all(key.strip() and value.strip() for key, _, value in settings):
        remedy = "Write a name, and then +key=value for each setting, as in veteran+mistakes=10%."
        raise InputError(f"'{text}' is not a policy with settings", remedy, origin="--policy")
    return name.strip(), [(key.strip(), value.strip()) for key, _, value in settings]


def found_from(folder: Path, text: str) -> str:
    """One policy as a file in `folder` names it, with any path starting from there."""
    name, settings = split_settings(text)
    if names_a_file(name):
        name = str(named_file(folder, name))
    return name + "".join(f"+{key}={value}" for key, value in settings)
