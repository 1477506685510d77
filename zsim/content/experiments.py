"""Reading an experiment file."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zsim.content.explain import checked
from zsim.content.model import Model, Name, Some
from zsim.content.names import suggest
from zsim.content.reading import read_file
from zsim.errors import InputError, blaming

ONE_FOR_SEVERAL = {"mission": "missions", "policy": "policies", "heroes": "lineups"}
"""The command line's words are accepted too."""


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


Lineup = Annotated[list[str], BeforeValidator(_split)]


class Experiment(Model):
    format: int
    name: Name | None = None
    note: str = ""
    missions: Some[str]
    players: Any = None
    lineups: Some[Lineup] | None = None
    policies: Some[str] | None = None
    rotate: bool = False
    games: Any = None
    precision: Any = None
    seed: Any = None
    lean: bool = False
    set: dict[str, Any] = Field(default_factory=dict)
    vary: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def advice(cls, key: str) -> str:
        remedy = suggest(key, cls.known_keys())
        return f"{remedy} A value of the mission goes under [set] or [vary]."


def read_experiment(path: Path) -> Experiment:
    data = read_file(path, str(path))
    with blaming(str(path)):
        if "board" in data or "goals" in data:
            remedy = "Give it to `zsim run`, or list it under an experiment's `missions`."
            raise InputError("this is a mission, not an experiment", remedy)
        for word, key in ONE_FOR_SEVERAL.items():
            if word in data and key not in data:
                data[key] = data.pop(word)
        experiment = checked(Experiment, data)
        for table in ("set", "vary"):
            # `players` and `heroes` are paths of a mission too, but are not meant so here.
            for key, value in getattr(experiment, table).items():
                known = ONE_FOR_SEVERAL.get(key, key) in Experiment.known_keys()
                if known and not isinstance(value, dict):
                    cause = f"`{key}` is a key of the whole file"
                    remedy = "Move it to the top, above the first [heading]."
                    raise InputError(cause, remedy, (table, key))
    return experiment
