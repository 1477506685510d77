"""The JSON Schema of mission files, from the models of every ruleset."""

import importlib

from zsim.content.file_schema import file_schema, joined
from zsim.content.json_schema import Schema
from zsim.content.teams import MODES, VERSUS
from zsim.rulesets import NAMES

MODELS = {
    "hero": "hero.schema.mission",
    "zombie": "zombie.schema",
    "versus": "versus.written",
    "plague": "plague.schema.mission",
    "zwars": "zwars.schema.mission",
}
"""The module whose `Mission` has every table of that ruleset's files."""


def generate_schema() -> Schema:
    return joined({name: _schema_of(name) for name in NAMES})


def _schema_of(name: str) -> Schema:
    model = importlib.import_module(f"zsim.rulesets.{MODELS[name]}").Mission
    return file_schema(model, (name, *MODES) if name == VERSUS else (name,))
