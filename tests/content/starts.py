"""The templates, and switching their options on as a designer would."""

import re
from pathlib import Path

from zsim.content.drafts import TEMPLATES
from zsim.rulesets import NAMES

ROOT = Path(__file__).parents[2]
_OPTION = re.compile(r"^## OPTION.*\n(?:##.*\n)*(?:#(?: .*)?\n)+", re.MULTILINE)
_DRAWN_MAP = re.compile(r"^map = '''[^']*'''\n|^(rooms|\w+_icons) = .*\n", re.MULTILINE)


def template(rules):
    return (TEMPLATES / f"{rules}.toml").read_text(encoding="utf-8")


OPTIONS = {rules: _OPTION.findall(template(rules)) for rules in NAMES}


def switched_on(text, *options):
    for option in options:
        text = text.replace(option, re.sub(r"^#(?!#)", "", option, flags=re.MULTILINE))
        if "Delete the map" in option:
            text = _DRAWN_MAP.sub("", text)
    return text
