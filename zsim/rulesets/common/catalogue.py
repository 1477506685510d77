"""What `zsim list` shows of every game: its heroes, and the words of the rule language."""

from typing import Any

from zsim.content.document import is_reconstructed
from zsim.content.model import MARVEL, Model
from zsim.rulesets.common.schema.box import Hero
from zsim.rulesets.common.schema.effects import Effect, Verbs
from zsim.rulesets.common.schema.events import Conditions, Event
from zsim.rulesets.common.schema.mission import Goal
from zsim.rulesets.common.schema.rules import Rule
from zsim.rulesets.common.schema.stats import BystanderStats, EnemyStats, Stats

VOCABULARY: dict[type[Model], str] = {
    Rule: "rule",
    Event: "event",
    Conditions: "condition",
    Effect: "effect",
    Stats: "stat",
    EnemyStats: "enemy stat",
    BystanderStats: "Bystander stat",
    Goal: "goal",
}


def words_of(*rules: str) -> list[dict[str, Any]]:
    """Each word, its kind (rule, event, condition, effect and so on) and its meaning."""
    return [
        {
            "word": field.alias or name,
            "kind": "option" if model is Effect and name not in Verbs.model_fields else kind,
            "meaning": field.description,
        }
        for model, kind in VOCABULARY.items()
        for name, field in model.model_fields.items()
        if set(rules) & set(MARVEL) or model not in (EnemyStats, BystanderStats)
        if field.description and set(rules) & set(model.owners().get(name, rules))
    ]


def describe_hero(key: str, hero: Hero, table: dict[str, Any]) -> dict[str, Any]:
    """What every game lists of a hero. `source` is reconstructed if any part of the hero is."""
    return {
        "name": hero.name or key,
        "slug": key,
        "health": hero.health,
        "skills": [f"{skill.name} ({skill.level.title()})" for skill in hero.skills],
        "source": "reconstructed" if is_reconstructed(table) else hero.source,
    }
