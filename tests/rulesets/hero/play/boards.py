"""Boards that several test files use. Heroes start in `a`."""

from tests.rulesets.hero.play.harness import drawn, street

TWO_WAYS = street("abcdefghi", start=["a", "i"])
"""Two heroes start four zones to either side of `e`."""

SHOP_MAP = """
+---+---+---+
| a   b   c |
+-W-+-D-+   +
| r O s | d |
+---+---+---+
"""
SHOP = drawn(SHOP_MAP, rooms=["r", "s"])

SQUARE_MAP = """
+---+---+---+
| a   b   c |
+   +---+   +
| d |   | e |
+   +---+   +
| f   g   h |
+---+---+---+
"""
SQUARE = drawn(SQUARE_MAP)

# Stairs join a to upper:t. The elevator is in the shafts e, and starts underground.
MANSION = """
[board]
start = ["a"]
stairs = [{ bottom = "a", top = ["upper:t"] }]
elevator = { shafts = ["e", "upper:e", "underground:e"], start = "underground" }

[[board.levels]]
name = "ground"
rooms = ["a", "b", "e"]
map = '''
+---+---+---+
| a   b D e |
+---+---+---+
'''

[[board.levels]]
name = "upper"
rooms = ["t", "u", "v", "e"]
map = '''
+---+---+---+---+
| t O u D v D e |
+---+---+---+---+
'''

[[board.levels]]
name = "underground"
rooms = ["e", "x", "y", "z"]
map = '''
+---+---+---+---+
| e D x   y   z |
+---+---+---+---+
'''
"""
