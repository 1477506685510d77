"""Small missions, and ways to look at a results folder, for the tests above the kernel."""

import math
from pathlib import Path

import polars as pl

TABLES = ("games", "rounds", "heroes", "zones", "cards")

SHOP = """
format = 1
name = "Corner shop"
rules = "hero"
round_limit = 8

[board]
map = '''
+---+---+---+---+
| a   b   c   d |
+---+-D-+---+---+
|   | r |   |   |
+---+---+---+---+
'''
rooms = ["r"]
start = ["a"]
exit = "d"

[heroes.scout]
health = 3
attack = { range = [0, 1], dice = 2, accuracy = 4 }

[heroes.guard]
health = 4
attack = { range = [0, 0], dice = 3, accuracy = 4 }

[decks]
traits = []
spawn = [
  { count = 2, enemy = "walker", amount = [3, 4, 5, 6] },
  { count = 1, enemy = "brute", amount = [2, 2, 2, 3] },
]

[[spawn_points]]
zone = "d"

[[enemies]]
zone = "c"
walker = 2

[[objectives]]
zone = "r"
xp = 5

[[goals]]
take = "all"

[[goals]]
escape = true
"""

# Nothing here is left to chance. An idle hero watches two walkers come up the street: they step
# to b in round 1 and to a in round 2, and attack from round 3. Each round one more is placed in c.
SIEGE = """
format = 1
name = "Siege"
rules = "hero"

[board]
map = '''
+---+---+---+
| a   b   c |
+---+---+---+
'''
start = ["a"]
exit = "c"

[heroes.scout]
health = 3
attack = { range = [0, 1], dice = 2, accuracy = 4 }

[decks]
traits = []
spawn = [{ count = 1, enemy = "walker", amount = [1, 1, 1, 1] }]

[[spawn_points]]
zone = "c"

[[enemies]]
zone = "c"
walker = 2

[[goals]]
escape = true
"""

# The same for Black Plague. The one zombie card is a Necromancer's, and every token lies in a. With
# no other spawn zone to make for, he leaves whenever he activates, and his token stays. So he comes
# in round 1. In round 2 he leaves, comes for the first token, and is sent off by the second's card.
# In round 3 the three tokens bring him, send him off and bring him again.
CRYPT = """
format = 1
name = "Crypt"
rules = "plague"
round_limit = 3

[board]
map = '''
+---+---+---+
| a   b   c |
+---+---+-D-+
|   |   | r |
+---+---+---+
'''
rooms = ["r"]
start = ["c"]

[heroes.knight]
health = 500
equipment = ["Sword"]

[decks]
starting = []
spawn = [{ kind = "necromancer" }]

[[spawn_points]]
zone = "a"

[[objectives]]
zone = "r"

[[goals]]
take = "all"
"""

# A quest that only the dice decide, and only in round 1: the knight has three attacks on one Fatty.
DUEL = """
format = 1
name = "Duel"
rules = "plague"
round_limit = 1
enemies = [{ zone = "a", fatty = 1 }]
goals = [{ clear = true }]

[board]
map = '''
+---+---+
| a   b |
+---+---+
'''
start = ["a"]

[heroes.knight]
health = 9

[decks]
spawn = []
equipment = []
vault = []
starting = [{ name = "Maul", melee = { dice = 1, accuracy = 5, damage = 2 } }]
"""


def luck(heroes, extra=""):
    """A one-round mission that dice alone decide, when played by `idle`.

    `heroes` maps each name to the face on which that hero's one roll wins, or to None.
    """
    text = SIEGE[: SIEGE.index("[heroes.scout]")].replace("Siege", "Luck")
    text = text.replace('rules = "hero"', 'rules = "hero"\nround_limit = 1')
    text += "[decks]\ntraits = []\nspawn = []\n[[goals]]\nescape = true\n"
    for name, face in heroes.items():
        text += f"[heroes.{name}]\nhealth = 1\nattack = {{ dice = 1, accuracy = 4 }}\n"
        if face:
            rule = f'when = "turn_start", roll = {face}, do = [{{ win = true }}]'
            text += f'skills = [{{ name = "Luck", {rule} }}]\n'
    return text + extra


def chance_of(faces):
    """That any of these heroes' rolls wins."""
    return 1 - math.prod((face - 1) / 6 for face in faces if face)


def write(folder, text, name="mission.toml"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path


def tables(folder):
    """Every table as a script outside zsim would read it."""
    kept = [table for table in TABLES if (folder / table).exists()]
    assert "games" in kept
    return {table: pl.read_parquet(folder / table).to_dicts() for table in kept}


def snapshot(folder):
    """What would show if anything in a folder were touched."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in files}


# Nothing here is left to chance. An idle hero's turns end at Hunger 3, 4 and 4, for two Wounds,
# while a Bystander takes two rounds to reach the spawn point.
LARDER = """
format = 1
name = "Larder"
rules = "zombie"
round_limit = 3

[board]
map = '''
+---+---+---+---+
| a   b   c   d |
+---+---+---+---+
'''
start = ["a"]

[heroes.ghoul]
health = 9
hunger = 2
attack = { dice = 2, accuracy = 4 }

[decks]
traits = []
spawn = []

[[spawn_points]]
zone = "d"

[[bystanders]]
zone = "b"
card = "Wong"
face_up = true

[[goals]]
danger = "red"

[[enemies]]
zone = "d"
guard = 4

[enemy_types.guard]
actions = 0
xp = 20
"""

PARK = "skirmish-in-the-park"


def rows_of(folder, table="games", **where):
    """A table's rows as plain data, straight from its files."""
    rows = pl.read_parquet(Path(folder, table)).to_dicts()
    return [row for row in rows if where.items() <= row.items()]
