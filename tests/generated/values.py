"""Values drawn from the schema of mission files, so that new words and ranges are drawn too."""

import functools

from zsim.content.json_schema import as_written

ZONE_KEYS = ("zone", "zones", "at", "to", "entered", "reach", "shelter", "remove_spawns", "burn")
LABELS = ("name", "source", "note", "players")
COLOURS = ("red", "blue")
"""Few, so that a rule mostly names one that the mission has."""
NUMBERS = (0, 1, 1, 1, 1, 2, 2, 3, 4, 6)


@functools.cache
def keys_of(model, rules):
    """The keys that a file of these rulesets may write for `model`, each with its schema."""
    return as_written(model, rules)["properties"]


class Values:
    """`names` gives the texts that each key may hold, and `rules` the rulesets whose words count.

    A share of the numbers, the same for a whole mission, lie at an end of their range.
    """

    def __init__(self, rng, rules, names, extreme):
        self.rng, self.rules, self.names, self.extreme = rng, rules, names, extreme

    def chance(self, share):
        return self.rng.random() < share

    def size(self, least, usual, most):
        """How many of something there are: now and then, all that there may be."""
        return most if self.chance(self.extreme / 8) else self.rng.randint(least, usual)

    def several(self, make, least, usual, most):
        return [make() for _ in range(self.size(least, usual, most))]

    def number(self, least, most):
        if self.chance(self.extreme):
            return self.rng.choice([least, most, most, most, self.rng.randint(least, most)])
        sign = -1 if least < 0 and self.chance(0.25) else 1
        return min(max(sign * self.rng.choice(NUMBERS), least), most)

    def keys(self, model):
        return keys_of(model, self.rules)

    def of(self, model, key):
        return self.value(self.keys(model)[key], key)

    def table(self, model, keys, share=1.0):
        """Each of those of `keys` that the ruleset has, by the chance `share`."""
        known = self.keys(model)
        return {key: self.of(model, key) for key in keys if key in known and self.chance(share)}

    def value(self, schema, key):
        if key in ZONE_KEYS and schema.get("type") != "integer":
            return self.rng.choice(self.names.get(key, self.names["zone"]))
        if "anyOf" in schema:
            choice = self.rng.choice([each for each in schema["anyOf"] if "pattern" not in each])
            shared = {name: part for name, part in schema.items() if name != "anyOf"}
            return self.value(shared | choice, key)
        if "const" in schema or "enum" in schema:
            words = schema.get("enum") or [schema["const"]]
            return self.rng.choice([*COLOURS, "all", "any"] if "white" in words else words)
        match schema["type"]:
            case "integer":
                return self.number(schema.get("minimum", 0), schema.get("maximum", 0))
            case "boolean":
                return self.chance(0.7)
            case "string":
                return self.rng.choice(self.names[key])
            case "array":
                return self._list(schema, key)
        return self._table(schema, key)

    def _list(self, schema, key):
        length = max(schema.get("minItems", 1), self.rng.randint(1, 2))
        items = [self.value(schema["items"], key) for _ in range(length)]
        return sorted(items) if key == "range" else items

    def _table(self, schema, key):
        if "properties" not in schema:
            return {
                self.rng.choice(self.names[key]): self.value(schema["additionalProperties"], key)
            }
        known, needed = schema["properties"], schema.get("required", [])
        optional = [name for name in known if name not in (*needed, *LABELS)]
        chosen = self.rng.sample(optional, min(len(optional), self.rng.choice([1, 1, 2, 3])))
        return {name: self.value(known[name], name) for name in (*needed, *chosen)}
