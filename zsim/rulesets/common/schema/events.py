"""The events that a rule's `when` can name, and the conditions of its `if` and `unless`."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from zsim.content.board_schema import ZoneRef
from zsim.content.model import (
    HeroOnly,
    MarvelOnly,
    Model,
    OnlyWords,
    PlagueOnly,
    Some,
    Word,
    ZombieOnly,
    as_word,
    shorthand,
)
from zsim.content.names import suggest
from zsim.errors import InputError
from zsim.rulesets.common.layout.limits import MAX_GOALS
from zsim.rulesets.common.schema.values import (
    Amount,
    Colours,
    Hunger,
    Kinds,
    KindsOrNone,
    Level,
    Meals,
    Objectives,
    Power,
    Rescues,
    Round,
    word,
)


def _no_detail(value: object) -> None:
    if value is not None:
        raise InputError("this event takes no detail", 'Write its word alone, as when = "setup".')


Plain = Annotated[None, BeforeValidator(_no_detail)]
Bystanders = Word[Literal["objective", "any"]]
RisenLevels = Some[Word[Literal["yellow", "orange", "red", "any"]]]
GoalNumbers = Some[Annotated[int, Field(ge=1, le=MAX_GOALS)]]


class Event(Model):
    """A table with one key, or a bare word, whose detail is then None."""

    setup: Plain = word("Once, when the board is laid out")
    round_start: Plain = word("At the start of every round")
    round: Some[Round] | None = word("At the start of these rounds")
    turn_start: Plain = word("A hero's turn starts")
    turn_end: Plain = word("A hero's turn ends")
    enemy_phase: Plain = word("The Enemy Phase starts")
    spawn_step: Plain = word("After the regular cards of the Spawn step")
    end_phase: Plain = word("In every End Phase")
    taken: Colours | None = word("An objective of one of these colours is taken")
    opened: Colours | None = word("A door of one of these colours is opened")
    rescued: HeroOnly[Bystanders | None] = word("A Bystander is rescued")
    devoured: MarvelOnly[Bystanders | None] = word(
        "A Bystander is devoured; in Hero Mode, or sacrificed"
    )
    discarded: MarvelOnly[Bystanders | None] = word(
        "A Bystander's card is dropped; in Zombie Mode, or given up"
    )
    revealed: MarvelOnly[Some[str] | None] = word(
        "One of these cards of the Bystander deck is revealed"
    )
    entered: Some[ZoneRef] | None = word("A hero enters one of these zones")
    attacked: Kinds | None = word("A hero has attacked a zone that held one of these kinds")
    eliminated: Kinds | None = word("An enemy of one of these kinds is eliminated")
    activated: Kinds | None = word("Enemies of one of these kinds are about to act")
    strikes: MarvelOnly[Kinds | None] = word("Enemies of one of these kinds have attacked heroes")
    arrived: MarvelOnly[Kinds | None] = word("Enemies of one of these kinds have walked in")
    spawned: MarvelOnly[Kinds | None] = word("A card or a rule has placed one of these kinds")
    missed: MarvelOnly[Kinds | None] = word("An attack on one of these kinds eliminated nothing")
    struck: MarvelOnly[Plain] = word("An enemy's attack is about to wound any hero")
    dropped: MarvelOnly[Plain] = word("This Bystander card has left its holder")
    discovered: MarvelOnly[Plain] = word("A face-down Bystander card turns out to be a person")
    escaped: ZombieOnly[Bystanders | None] = word("A Bystander escapes by a spawn point")
    ravenous: ZombieOnly[Plain] = word("A hero becomes Ravenous")
    killed: PlagueOnly[Plain] = word("A hero's attack has eliminated an enemy")
    fled: PlagueOnly[Kinds | None] = word("A Necromancer of one of these kinds escapes")
    fallen: Plain = word("A hero is eliminated")
    wound: Plain = word("A hero is about to take a Wound")
    danger: RisenLevels | None = word("A hero reaches one of these danger levels")
    goal: GoalNumbers | None = word("The goal of this number is met")
    drawn: Plain = word("This card is drawn or revealed")
    used: Plain = word("A hero chooses to use the rule, in their turn")

    @model_validator(mode="after")
    def _one_event(self) -> Self:
        if len(self.model_fields_set) != 1:
            cause = f"`when` names {len(self.model_fields_set)} events"
            raise InputError(cause, "Name one, and write another rule for each other.")
        if self.key == "round" and self.round is None:
            remedy = 'Write when = { round = 3 }, or "round_start" for every round.'
            raise InputError("no round is named", remedy)
        return self

    @property
    def key(self) -> str:
        return next(iter(self.model_fields_set))

    @property
    def detail(self) -> Any:
        return getattr(self, self.key)


def _bare_word(value: object) -> object:
    if not isinstance(value, str):
        return value
    if as_word(value) not in Event.model_fields:
        raise InputError(f"unknown event '{value}'", suggest(value, Event.model_fields))
    return {as_word(value): None}


# "round" alone would name no round.
_BARE_WORDS = tuple(key for key in Event.model_fields if key != "round")
_BareWord: Any = Annotated[Literal[_BARE_WORDS], AfterValidator(OnlyWords(Event.owners()))]
When = Annotated[Event, shorthand(_bare_word, _BareWord | Event)]


class Near(Model):
    range: Amount
    enemy: Kinds | None = None


def _range_alone(value: object) -> object:
    return value if isinstance(value, dict) else {"range": value}


class Conditions(Model):
    taken: Objectives | None = word("Every objective of these colours, or so many, has been taken")
    rescued: HeroOnly[Rescues | None] = word(
        "Every Objective Bystander, or so many of any, has been rescued"
    )
    opened: Colours | None = word("A door of one of these colours is open")
    danger: Level | None = word("The team's danger level is at least this")
    hero_danger: Level | None = word("The hero's own level is at least this")
    round: Round | None = word("It is this round or a later one")
    enemies_here: KindsOrNone | None = word("An enemy, or one of these kinds, is here")
    on_board: KindsOrNone | None = word("An enemy, or one of these kinds, is on the board")
    eliminated: Kinds | None = word("An enemy of one of these kinds has been eliminated")
    near: Annotated[Near, shorthand(_range_alone, Amount | Near)] | None = word(
        "An enemy (in an ability, its own) is in sight within this range: 2, or { range, enemy }"
    )
    zone: Some[ZoneRef] | None = word("Here is one of these zones")
    indoors: bool | None = word("Here is a room")
    wounded: bool | None = word("The hero has lost Health")
    power: HeroOnly[Power | None] = word("The hero has at least this much Power")
    allies_here: bool | None = word("Another hero is here")
    enemy_phase: bool | None = word("It is the Enemy Phase")
    fired: str | None = word("The rule of this name has applied, or the lock has lifted")
    within: MarvelOnly[Amount | None] = word("The hero sees here, within this range")
    leader: MarvelOnly[bool | None] = word("No hero has more XP than the hero")
    bystanders_here: MarvelOnly[bool | None] = word("A Bystander stands here")
    bystanders_left: MarvelOnly[Amount | None] = word(
        "At most so many Bystanders are on the board, face-down cards included"
    )
    revealed: MarvelOnly[Some[str] | None] = word("Each of these Bystander cards has been seen")
    defeated: MarvelOnly[Kinds | None] = word(
        "One of these kinds has been eliminated, and none is on the board or coming back"
    )
    sealed: MarvelOnly[bool | None] = word("Here is in a building that has not been opened")
    hunger: ZombieOnly[Hunger | None] = word("The hero has at least this much Hunger")
    ravenous: ZombieOnly[bool | None] = word("The hero is Ravenous")
    devouring: ZombieOnly[bool | None] = word("The attack under way is a Devour")
    rolled_one: ZombieOnly[bool | None] = word("The attack under way rolled a 1")
    devoured: ZombieOnly[Meals | None] = word(
        "These Bystanders have been devoured: all, objective, so many, or those named"
    )
