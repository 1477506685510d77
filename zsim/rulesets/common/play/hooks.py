"""Where the common rules call on a game's own. Each ruleset's `play/own.py` supplies them.

Those that are `overridable` do as they say here, unless a ruleset supplies another.
"""

from zsim.kernel.layout import Choices, Frame, ZoneSet
from zsim.kernel.native.functions import hook, overridable
from zsim.rulesets.common.layout.reports import Rows
from zsim.rulesets.common.layout.scenario import Condition, Effect, Rule, RuleSet, Scenario
from zsim.rulesets.common.layout.state import Band, Game, Hero, SeatSet, State, View

# Heroes.


@hook
def team(scenario: Scenario, view: View) -> SeatSet:
    """The heroes whom a goal means by "everyone"."""
    raise NotImplementedError


@hook
def seat_hero(scenario: Scenario, game: Game, seat: int) -> None:
    """Finish setting up a hero who has a character, Health and XP."""


@hook
def unlock_skills(scenario: Scenario, game: Game, seat: int) -> None:
    """Give a hero the skills of the level just reached."""


@hook
def after_departure(scenario: Scenario, game: Game, seat: int) -> None:
    """A hero has been eliminated, or has left by the exit."""


@hook
def enter(scenario: Scenario, game: Game, seat: int, zone: int) -> None:
    """Put a hero in a zone."""


@hook
def is_spent(scenario: Scenario, view: View, seat: int) -> bool:
    """A quick test that the active hero can only end the turn. False may mean either."""
    raise NotImplementedError


@hook
def offer_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """Ask for the active hero's next action, and offer all but the use of rules."""


@hook
def act(scenario: Scenario, game: Game, seat: int, verb: int, subject: int, detail: int) -> None:
    """Carry out an action other than a Move or the end of the turn."""


@hook
def land_wound(scenario: Scenario, game: Game, frame: Frame) -> None:
    """No rule has prevented the Wound of this WOUND frame."""


@overridable
def wounds_at_turn_end(scenario: Scenario, game: Game, seat: int, leaves: bool) -> int:
    """A turn is over but for these Wounds."""
    return 0


# Enemies.


@overridable
def enemy_stat(scenario: Scenario, view: View, kind: int, which: int, zone: int) -> int:
    """What standing rules add to a `Stat` of the enemies of one kind and zone."""
    return 0


@overridable
def prey_of(scenario: Scenario, view: View, band: Band, prey: ZoneSet) -> ZoneSet:
    """Those of the zones with prey that this band hunts."""
    return prey


@overridable
def strike(scenario: Scenario, game: Game, band: Band, wounds: int) -> int:
    """A band attacks. Give the Wounds that it adds to those which the zone shares."""
    return wounds


@overridable
def after_step(scenario: Scenario, state: State, kind: int, zone: int) -> None:
    """Enemies have walked into a zone. Their action is under way, so nothing may be planned."""


@overridable
def after_enemy_action(scenario: Scenario, game: Game) -> None:
    """Every band has attacked or moved."""


@hook
def active_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones in which enemies act and spawn."""
    raise NotImplementedError


@hook
def prey_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones that hold something for enemies to attack."""
    raise NotImplementedError


@hook
def before_enemy_action(scenario: Scenario, game: Game, frame: Frame) -> None:
    """The bands of this ACTIVATION frame are about to attack or move."""


@hook
def plan_enemy_attack(game: Game, zone: int, wounds: int, piercing: int) -> None:
    """Plan to share out Wounds, of which `piercing` ignore armor."""


@hook
def find_routes(scenario: Scenario, game: Game, frame: Frame, hunters: ZoneSet) -> None:
    """Give routes to the bands that have still to act, which stand in `hunters`."""


@hook
def successes_needed(scenario: Scenario, frame: Frame, kind: int) -> int:
    """How many of a HITS frame's successes it takes to eliminate one of this kind."""
    raise NotImplementedError


@hook
def after_kill(scenario: Scenario, game: Game, seat: int, zone: int, kind: int) -> None:
    """One of this kind has been taken off the board."""


@hook
def after_arrival(scenario: Scenario, state: State, zone: int, kind: int) -> None:
    """Some of this kind have been put on the board."""


@hook
def figures_aside(view: View, kind: int) -> int:
    """The figures that are neither on the board nor free to be placed."""
    raise NotImplementedError


@hook
def spawn(scenario: Scenario, game: Game, zones: ZoneSet, kind: int, each: int) -> int:
    """Spawn `each` figures in every one of `zones`, and say how many were placed."""
    raise NotImplementedError


@hook
def plan_spawn_cards(game: Game, zone: int, count: int) -> None:
    """Plan to resolve spawn cards in one zone."""


@hook
def plan_spawn_step(scenario: Scenario, game: Game, cards: int) -> None:
    """Plan to resolve spawn cards at every spawn point."""


@hook
def uncover(scenario: Scenario, game: Game, area: ZoneSet) -> None:
    """Plan what happens when these rooms are first opened."""


# The game's own words of the rule language.


@overridable
def is_suppressed(scenario: Scenario, view: View, rule: Rule, seat: int, zone: int) -> bool:
    """Whether another rule has switched this one off."""
    return False


@overridable
def own_zones(scenario: Scenario, view: View, effect: Effect, here: int) -> ZoneSet:
    """The zones of a `Where` of the game's own."""
    return ZoneSet()


@overridable
def after_unlocking(scenario: Scenario, game: Game, lock: Rule) -> None:
    """A lock has lifted."""


@hook
def passes(scenario: Scenario, view: View, condition: Condition, seat: int, zone: int) -> bool:
    """Whether a test of the game's own holds. `seat` and `zone` may be NONE."""
    raise NotImplementedError


@hook
def is_hopeless(scenario: Scenario, view: View, condition: Condition) -> bool:
    """Whether a test of the game's own can never hold again."""
    raise NotImplementedError


@hook
def target_zones(scenario: Scenario, view: View, rule: Rule, zone: int) -> ZoneSet:
    """What a pick of the game's own can take from `zone`."""
    raise NotImplementedError


@hook
def second_copies(scenario: Scenario, hero: Hero) -> RuleSet:
    """The rules that a hero holds twice, and that answer an event twice."""
    raise NotImplementedError


@hook
def can_pay(scenario: Scenario, view: View, rule: Rule, seat: int) -> bool:
    """Whether a hero on the board can meet a rule's cost, Wounds aside."""
    raise NotImplementedError


@hook
def pay(scenario: Scenario, game: Game, rule: Rule, seat: int) -> None:
    """Pay that cost."""


@hook
def affect_hero(scenario: Scenario, game: Game, effect: Effect, seat: int, amount: int) -> None:
    """Apply an effect of the game's own to one hero."""


@hook
def apply_effect(
    scenario: Scenario, game: Game, effect: Effect, frame: Frame, zones: ZoneSet
) -> None:
    """Apply any other effect of the game's own, for the rule in `frame`."""


# The course of a game.


@hook
def run_stage(scenario: Scenario, game: Game, stage: int) -> int:
    """Do or plan one step of the round, and give the next. Setup is step 0."""
    raise NotImplementedError


@hook
def run_task(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Take a task of the game's own a step on."""


@hook
def answer(
    scenario: Scenario, game: Game, frame: Frame, verb: int, subject: int, detail: int
) -> None:
    """Hand the answer to a decision of the game's own to the task that asked."""


@hook
def reset(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Set up game `number`."""


@hook
def clear_tally(game: Game) -> None:
    """Forget the game's own statistics of the last game."""


@hook
def write_rows(scenario: Scenario, game: Game, rows: Rows) -> None:
    """Write the game's own columns, from the row that each table's `count` gives."""
