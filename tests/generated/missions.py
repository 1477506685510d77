"""A random mission of any ruleset, cut down until zsim accepts it."""

from tests.generated.on_boards import OBJECT, Marvel, Plague, clash
from tests.generated.z_wars import ZWars
from zsim.content.document import child, copied, item_name
from zsim.content.missions import stored_mission
from zsim.errors import InputError
from zsim.rulesets import ruleset

EXTREMES = (0, 0.05, 0.2, 0.5, 0.9)
"""The share of a mission's numbers that lie at an end of their range."""
MOST_CUTS = 100
EXTRAS = ("if", "unless", "cost", "may")
"""A rule is worth keeping without one of these."""


def random_mission(rules, rng, round_limits):
    """The tables of a file. Parts of it may well be refused."""
    extreme = rng.choice(EXTREMES)
    if rules == "zwars":
        tables = ZWars(rng, extreme).mission()
    elif rules == "versus":
        tables = clash(rng, extreme)
    else:
        tables = (Plague if rules == "plague" else Marvel)(rng, (rules,), extreme).mission()
    top = {"format": 1, "name": "Random", "rules": rules, "round_limit": rng.choice(round_limits)}
    return copied(top | tables)


def accepted(content):
    """Take out of `content` whatever is refused, and give it prepared; or None if too little is
    left. Each refusal must give a place and a remedy."""
    for _ in range(MOST_CUTS):
        try:
            return ruleset(content["rules"]).prepare(stored_mission(content), None, None)
        except InputError as error:
            assert error.place, error
            assert error.remedy, error
            if not _cut(content, error.place):
                return None
    return None


def _trail(content, place):
    """Each table or list on the way to `place`, with the key that leads on."""
    trail, node = [], content
    for step in place:
        if isinstance(node, list) and isinstance(step, str):
            step = next((n for n, item in enumerate(node) if item_name(item) == step), None)
        if child(node, step) is None:
            break
        trail.append((node, step))
        node = node[step]
    return trail


def _cut(content, place):
    """Remove the innermost effect, rule or other item of a list that holds `place`."""
    trail = _trail(content, place)
    if place[0] in ("objects", "setup", "spoils"):
        table, key = trail[min(len(trail) - 1, 1)]
        del table[key]
        content.get("objects", {}).setdefault(OBJECT, {})
        return True
    for depth, (node, key) in reversed(list(enumerate(trail))):
        # The copies of a rule go together, and a rule goes with its last effect.
        stays = "do" in place[:depth] and ("rules" in place or len(node) == 1)
        if not stays and ((key in EXTRAS and "rules" not in place) or _is_item(node, key)):
            gone = node.pop(key)
            if isinstance(node, list):
                node[:] = [item for item in node if item != gone]
            return True
    items = trail[-1][0][trail[-1][1]] if trail else None
    return isinstance(items, list) and bool(items) and items.pop() is not None


def _is_item(node, key):
    return isinstance(node, list) and (
        isinstance(node[key], dict) or str(node[key]).startswith("gear")
    )
