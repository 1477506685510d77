"""Small missions to vary, and short ways to load them."""

import pytest

from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.rulesets.hero.prepare import prepare

# Zones are numbered a b c r s d, and the gates are the window (0) and the door (1).
SHOP = """
[board]
map = '''
+---+---+---+
| a   b   c |
+-W-+-D-+   +
| r O s | d |
+---+---+---+
'''
rooms = ["r", "s"]
start = ["a"]
exit = "d"
"""
# The vault v can be entered by the blue door alone, and the cell w not at all.
VAULT = """
[board]
map = '''
+---+---+---+
| a   b   c |
+-D-+-D-+---+
| r | v | w |
+---+---+---+
'''
rooms = ["r", "v", "w"]
start = ["a"]
exit = "c"
doors = [{ between = ["b", "v"], colour = "blue" }]
"""
ESCAPE = "[[goals]]\nescape = true\n"
SCOUT = "[heroes.scout]\nhealth = 3\nattack = { range = [0, 1], dice = 2, accuracy = 4 }\n"


def draft(body="", top="", board=SHOP, goals=ESCAPE):
    return f'format = 1\nname = "Corner shop"\nrules = "hero"\n{top}\n{board}\n{body}\n{goals}'


def write(folder, text, name="shop.toml"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


def load(folder, body="", sets=(), players=None, lineup=None, **parts):
    return prepare(open_mission(write(folder, draft(body, **parts)), sets), players, lineup)


def refusal(folder, body="", **options):
    with pytest.raises(InputError) as caught:
        load(folder, body, **options)
    return str(caught.value)


def rule(*lines, name="Test"):
    return "\n".join(["[[rules]]", f'name = "{name}"', *lines, ""])
