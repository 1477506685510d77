"""What `zsim list` shows of Z Wars: the bundled characters, and its words."""

from typing import Any

from zsim.content.boxes import Stack, core_boxes
from zsim.content.document import is_reconstructed
from zsim.content.explain import checked
from zsim.content.model import Model
from zsim.rulesets.zwars.schema.language import (
    EVENTS,
    Conditions,
    Effect,
    PowerCard,
    Stats,
    Super,
)
from zsim.rulesets.zwars.schema.mission import Character

RULESET = "zwars"
VOCABULARY: dict[type[Model], str] = {
    PowerCard: "card",
    Super: "card",
    Conditions: "condition",
    Effect: "effect",
    Stats: "stat",
}


def heroes() -> list[dict[str, Any]]:
    """Each character of the core box. None has any health."""
    tables = Stack(RULESET, "the core box").document.data["heroes"]
    return [_describe(key, table) for key, table in tables.items()]


def _describe(key: str, table: dict[str, Any]) -> dict[str, Any]:
    character = checked(Character, table, ("heroes", key))
    return {
        "name": character.name or key,
        "slug": key,
        "health": None,
        "skills": [skill.name for skill in character.skills],
        "source": "reconstructed" if is_reconstructed(table) else character.source,
        "rules": RULESET,
        "box": core_boxes()[RULESET],
    }


def words() -> list[dict[str, Any]]:
    """Its kinds of word are its own, since a board game's `gain` or `armor` is another thing."""
    meanings = {
        (kind, field.alias or name): field.description
        for model, kind in VOCABULARY.items()
        for name, field in model.model_fields.items()
        if field.description
    }
    meanings |= {("event", event): meaning for event, meaning in EVENTS.items()}
    return [
        {"word": word, "kind": f"Z Wars {kind}", "meaning": meaning}
        for (kind, word), meaning in meanings.items()
    ]
