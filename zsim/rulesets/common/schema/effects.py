"""What a rule can do, and the stats that it can change."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Tag, model_validator

from zsim.content.board_schema import ZoneRef
from zsim.content.model import (
    HeroOnly,
    MarvelOnly,
    Model,
    Name,
    PlagueOnly,
    Some,
    VersusOnly,
    Word,
    ZombieOnly,
    shorthand,
)
from zsim.errors import InputError
from zsim.rulesets.common.schema.stats import Stats
from zsim.rulesets.common.schema.values import (
    Amount,
    ByDanger,
    Colours,
    Face,
    Kinds,
    Positive,
    Yes,
    YesOr,
    number_or_words,
    word,
)

OWN_OBJECT = ""

ObjectRef = Annotated[
    str, shorthand(lambda value: OWN_OBJECT if value is True else value, Yes | str)
]


class Strike(Model):
    """An attack made by a rule. No bonus dice apply to it."""

    dice: Amount = 1
    accuracy: Face
    hits: Positive = 1
    per_enemy: bool = False
    any_target: bool = False


class Bite(Model):
    """A Devour made by a rule. Without `dice` it rolls the usual ones."""

    dice: Positive | None = None
    hits: Annotated[
        Annotated[Positive, Tag("<number>")] | Annotated[Word[Literal["hunger"]], Tag("<words>")],
        Discriminator(number_or_words),
    ] = 1


class Verbs(Model):
    gain_xp: ByDanger | None = word("Heroes gain so much XP")
    gain_power: HeroOnly[ByDanger | None] = word("Heroes gain so much Power")
    lose_power: HeroOnly[ByDanger | None] = word("Heroes lose so much Power")
    heal: ByDanger | None = word("Heroes regain so much Health")
    wound: ByDanger | None = word("Heroes take so many Wounds")
    gain_actions: ByDanger | None = word("Heroes have so many more actions in this round's turn")
    draw_trait: MarvelOnly[ByDanger | None] = word("Heroes draw so many Traits")
    discard_trait: MarvelOnly[ByDanger | None] = word("Heroes discard so many Traits")
    boost: Stats | None = word("Heroes add to these stats for as long as `lasts` says")
    move: Yes | None = word("Heroes go to `at`, whatever is in the way")
    prevent_wound: Yes | None = word("The Wound that is about to land does not")
    eliminate: ByDanger | None = word("So many enemies are eliminated, whatever their Toughness")
    attack: Strike | None = word(
        "Roll dice against enemies: dice, accuracy, hits, per_enemy, any_target"
    )
    push: Kinds | None = word(
        "These kinds move together to an adjacent zone of the players' choice"
    )
    stun: Kinds | None = word("No enemy of these kinds activates for the rest of the round")
    activate: Kinds | None = word("Every enemy of these kinds activates")
    spawn: str | None = word(
        "Place `amount` enemies of this kind, or from the zombie_hero or super_hero deck"
    )
    multiply: str | None = word("Place `amount` more of this kind in each zone that holds one")
    draw_spawn: ByDanger | None = word("Resolve so many spawn cards")
    come_back: MarvelOnly[Yes | None] = word("The enemy just eliminated returns in the End Phase")
    place_bystander: MarvelOnly[YesOr[Word[Literal["objective"]]] | None] = word(
        "Draw a Bystander card and place its figure; objective makes it an Objective Bystander"
    )
    activate_spawn: Colours | None = word("Spawn points of these colours become active")
    remove_spawn: Colours | None = word("Spawn points of these colours leave the game")
    open_doors: Colours | None = word("Doors of these colours open")
    move_object: ObjectRef | None = word("This object, or the one named, goes to `at`")
    remove_object: ObjectRef | None = word("This object, or the one named, leaves the game")
    win: Yes | None = word("The heroes win")
    lose: Name | None = word("The heroes lose, with this as the game's outcome")
    strike: MarvelOnly[ByDanger | None] = word("An enemy attack of so many Wounds on the zone")
    push_one: MarvelOnly[Kinds | None] = word("One figure of these kinds moves one zone")
    push_bystander: MarvelOnly[Yes | None] = word("One Bystander moves one zone")
    move_enemy: MarvelOnly[Yes | None] = word("This ability's enemy goes to `at`")
    borrow: MarvelOnly[Yes | None] = word(
        "This enemy has the abilities of a random other card of its deck, until it borrows again"
    )
    reveal_bystanders: MarvelOnly[Yes | None] = word("Turn over the zone's Bystander cards")
    remove_bystander: MarvelOnly[Yes | None] = word("The Bystander just discovered is discarded")
    gain_bystander: MarvelOnly[YesOr[str] | None] = word(
        "Heroes take a person from the Bystander deck, or the trophy of this name"
    )
    peek: MarvelOnly[ByDanger | None] = word("The players turn up so many hidden objectives")
    place_exit: MarvelOnly[Yes | None] = word("The exit is now in the zone")
    gain_hunger: ZombieOnly[ByDanger | None] = word("Heroes' Hunger rises by so much")
    lose_hunger: ZombieOnly[ByDanger | None] = word("Heroes' Hunger falls by so much")
    devour: ZombieOnly[
        Annotated[Bite, shorthand(lambda value: {} if value is True else value, Yes | Bite)] | None
    ] = word("Heroes Devour at no cost: true, or exactly so many `dice` of so many `hits`")
    keep_hunger: ZombieOnly[Yes | None] = word("The Devour under way does not lower Hunger")
    reinforce: VersusOnly[str | None] = word(
        "Place `amount` of the team's own minions of this kind"
    )
    advance: VersusOnly[Kinds | None] = word("The team's own minions of these kinds activate")
    score: VersusOnly[ByDanger | None] = word("The team scores so many victory points")
    gain_item: PlagueOnly[str | None] = word("Heroes take this card from its pile or the discards")
    draw_item: PlagueOnly[Word[Literal["equipment", "vault"]] | None] = word(
        "Heroes draw a card from this pile: equipment or vault"
    )
    dash: ByDanger | None = word("Heroes may take so many steps that cost nothing")
    repel: PlagueOnly[Kinds | None] = word("These kinds move one zone farther from the hero")
    place_bile: PlagueOnly[Yes | None] = word("Put a bile token in the zone")
    ignite: PlagueOnly[Yes | None] = word("Bile in the zone burns, and with it all who stand there")
    noise: PlagueOnly[ByDanger | None] = word("Put so many noise tokens in the zone")
    replace_spawn: PlagueOnly[str | None] = word("One of this kind replaces the next spawn card")


HERO_VERBS = (
    *("gain_xp", "gain_power", "lose_power", "heal", "wound", "gain_actions"),
    *("draw_trait", "discard_trait", "boost", "move", "gain_item", "draw_item", "dash"),
    *("gain_bystander", "gain_hunger", "lose_hunger", "devour"),
)
_ON_HEROES = ("who", "within", "at", "enemy")
_IN_ZONES = ("at", "enemy")
OPTIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(HERO_VERBS, _ON_HEROES),
    **dict.fromkeys(("eliminate", "attack", "draw_spawn", "place_bystander"), _IN_ZONES),
    **dict.fromkeys(("push", "come_back", "move_object"), ("at",)),
    **dict.fromkeys(("repel", "place_bile", "ignite", "noise"), ("at",)),
    **dict.fromkeys(("strike", "reveal_bystanders", "push_bystander"), _IN_ZONES),
    **dict.fromkeys(("push_one", "move_enemy", "place_exit"), ("at",)),
    "boost": (*_ON_HEROES, "lasts"),
    "move": ("who", "at", "within"),
    "spawn": (*_IN_ZONES, "amount"),
    "reinforce": ("at", "amount"),
    "multiply": ("amount",),
}
"""The options that each verb takes. Any verb takes `on`."""


class Effect(Verbs):
    """One verb with its options."""

    who: Word[Literal["hero", "all", "target", "here"]] | None = word(
        "The heroes affected: hero, all, target or here"
    )
    within: Amount = word('With who = "here": also those in sight within this range', 0)
    at: Some[ZoneRef] | None = word(
        "Where it acts: here, target, first_spawn, spawn_points, enemies or zones; in Marvel "
        "Zombies also self, leader, nearest_hero or nearest_spawn; in Team vs Team also bases or "
        "objectives"
    )
    enemy: Kinds | None = word('The kinds that it hits, or that at = "enemies" looks for')
    amount: ByDanger | None = word("How many figures: one number, or four by danger level")
    lasts: Word[Literal["attack", "turn", "round"]] = word(
        "How long a boost holds: attack (the next one of this turn), turn or round", "turn"
    )
    on: Some[Face] | None = word("The faces of the rule's `roll` on which this effect applies")

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = [key for key in self.given() if key in Verbs.model_fields]
        if len(verbs) != 1:
            cause = f"this effect has {len(verbs)} verbs"
            raise InputError(cause, "Give each its own table: [{ heal = 1 }, { gain_xp = 2 }].")
        allowed = OPTIONS.get(self.verb, ())
        for key in self.given()[1:]:
            if key not in (*allowed, "on"):
                remedy = f"It takes {', '.join(allowed)}." if allowed else "Remove it."
                raise InputError(f"`{self.verb}` has no option `{key}`", remedy, (key,))
        return self

    @property
    def verb(self) -> str:
        return self.given()[0]
