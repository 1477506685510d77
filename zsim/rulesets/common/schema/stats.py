"""What a standing rule or a boost can change: of heroes, of enemies and of Bystanders."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from zsim.content.model import (
    HeroOnly,
    MarvelOnly,
    Model,
    OnlyWords,
    PlagueOnly,
    Word,
    ZombieOnly,
    shorthand,
)
from zsim.errors import InputError
from zsim.rulesets.common.schema.values import Kinds, Signed, word

Flag = Annotated[
    Signed, shorthand(lambda value: int(value) if type(value) is bool else value, bool | Signed)
]
Prey = Annotated[
    Word[Literal["leader", "bystanders"]], AfterValidator(OnlyWords({"bystanders": ("hero",)}))
]


class Changes(Model):
    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_fields_set - {"enemy"}:
            remedy = f"Name one, as in {{ {self.known_keys()[0]} = 1 }}."
            raise InputError("no stat is named", remedy)
        return self


class Stats(Changes):
    """What `modify` and `boost` add to."""

    dice: Signed = word("Dice of the hero's Attack; in Black Plague, of each weapon", 0)
    to_hit: Signed = word("Added to each die of an Attack", 0)
    range: Signed = word("The farthest range of the hero's Attack", 0)
    toughness: MarvelOnly[Signed] = word(
        "Toughness of the hero's targets, which stays at least 1", 0
    )
    reroll: MarvelOnly[Flag] = word("Each miss is rolled again, once", 0)
    any_target: Flag = word("The hero ignores Target Priority", 0)
    actions: Signed = word("Actions in each turn", 0)
    free_moves: Signed = word("Moves in each turn that cost no action", 0)
    free_attacks: Signed = word("Attacks in each turn that cost no action", 0)
    free_doors: Signed = word("Doors and windows in each turn that cost no action to open", 0)
    slippery: Flag = word("Leaving enemies costs nothing extra", 0)
    move_cost: Signed = word("Further actions that each Move costs", 0)
    stride: Signed = word("Further zones that each Move may cover", 0)
    trait_cost: MarvelOnly[Signed] = word("Further Power or Hunger that each Trait costs", 0)
    power_up: HeroOnly[Signed] = word("Further Power from each Power-Up", 0)
    unseen: Flag = word("Enemies ignore the hero", 0)
    sixes: Flag = word("Each 6 of an attack adds a die, again and again", 0)
    reroll_hits: MarvelOnly[Flag] = word("Each hit is rolled again, once", 0)
    attack_cost: MarvelOnly[Signed] = word("Further actions that each attack costs", 0)
    no_skills: MarvelOnly[Flag] = word("The hero's skills do nothing", 0)
    devour_dice: ZombieOnly[Signed] = word("Dice of the hero's Devour", 0)
    melee_dice: PlagueOnly[Signed] = word("Dice of each melee weapon", 0)
    ranged_dice: PlagueOnly[Signed] = word("Dice of each ranged weapon", 0)
    magic_dice: PlagueOnly[Signed] = word("Dice of each combat spell", 0)
    melee_to_hit: PlagueOnly[Signed] = word("Added to each die of a melee attack", 0)
    ranged_to_hit: PlagueOnly[Signed] = word("Added to each die of a ranged attack", 0)
    magic_to_hit: PlagueOnly[Signed] = word("Added to each die of a magic attack", 0)
    damage: PlagueOnly[Signed] = word("Damage of every attack", 0)
    melee_damage: PlagueOnly[Signed] = word("Damage of melee attacks", 0)
    ranged_damage: PlagueOnly[Signed] = word("Damage of ranged attacks", 0)
    magic_damage: PlagueOnly[Signed] = word("Damage of magic attacks", 0)
    free_melee: PlagueOnly[Signed] = word("Melee attacks in each turn that cost no action", 0)
    free_ranged: PlagueOnly[Signed] = word("Ranged attacks in each turn that cost no action", 0)
    free_magic: PlagueOnly[Signed] = word("Magic attacks in each turn that cost no action", 0)
    free_spells: PlagueOnly[Signed] = word("The same, for a magic attack or an enchantment", 0)
    free_searches: PlagueOnly[Flag] = word("The turn's search costs no action", 0)
    melee_swarm: PlagueOnly[Flag] = word("Melee dice may be the number of enemies attacked", 0)
    ranged_swarm: PlagueOnly[Flag] = word("Ranged dice may be the number of enemies attacked", 0)
    point_blank: PlagueOnly[Flag] = word(
        "No minimum range; at range 0, a free choice of targets and no friendly fire", 0
    )
    spellbook: PlagueOnly[Flag] = word("Spells in the backpack count as held", 0)
    dual_melee: PlagueOnly[Flag] = word("Every melee weapon is dual", 0)
    natural_armor: PlagueOnly[Signed] = word("Faces that save with no armor worn: 2 is 5+", 0)
    armor_bonus: PlagueOnly[Signed] = word("Added to each die of a worn armor's roll", 0)
    search_cards: PlagueOnly[Signed] = word("Further cards from each search", 0)


class EnemyStats(Changes):
    """What `modify_enemies` adds to."""

    actions: Signed = word("Actions in each activation", 0)
    wounds: Signed = word("Wounds of each attack", 0)
    range: Signed = word("The range of each attack", 0)
    around_corners: Flag = word("Range counts along open paths, in sight or not", 0)
    through_walls: Flag = word("Walls and closed doors do not stop them", 0)
    hunts: Prey | None = word(
        "They go for and attack only the leader, who has most XP, or in Hero Mode only bystanders"
    )
    dormant: Flag = word("They neither activate nor have abilities", 0)
    enemy: Kinds | None = word("The kinds that it changes; by default the ability's own, or all")


class BystanderStats(Changes):
    """What `modify_bystanders` adds to."""

    steps: Signed = word("Zones that each moves in an activation", 0)
    hide: Flag = word("A face-down card is turned over only when a hero enters its zone", 0)
    flee: ZombieOnly[Flag] = word("None counts as a Combat Bystander", 0)
