"""Both teams' events as sentences, in the order in which they happened."""

from collections.abc import Iterable, Iterator

from zsim.content.teams import SIDES
from zsim.kernel import layout
from zsim.kernel.layout import MAX_EVENTS, NONE
from zsim.rulesets.camera import Camera
from zsim.rulesets.common import narration as common
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.film import Detail
from zsim.rulesets.hero import narration as living
from zsim.rulesets.protocol import Story
from zsim.rulesets.script import DETAIL, Script
from zsim.rulesets.versus.layout.state import Game
from zsim.rulesets.versus.layout.words import LIVING, Ending, Source, Stage
from zsim.rulesets.versus.marks import LEGEND, draw_position
from zsim.rulesets.versus.packing.pack import Names
from zsim.rulesets.versus.prepare import Prepared
from zsim.rulesets.zombie import narration as zombie

OWN_SENTENCES = {
    Happened.TURN: "{hero}'s turn ({team}), in {zone}",
    Happened.ENEMY_PHASE: "Minion Phase",
    Happened.PHASE: "{stage}",
    Happened.ENEMIES_MOVED: "{movers} from {zone_left} to {zone}.",
    Happened.KILLED: "{enemy} {is_} destroyed in {zone}{by_hero}.",
    Happened.HERO_ELIMINATED: "{hero} falls in {zone}.",
    Happened.SACRIFICED: "{hero} gives up {bystander} to ignore a Wound.",
    Happened.BYSTANDER_REVEALED: "{bystander} stands in {zone}.",
    Happened.SIGN: "The {team} team takes the Avengers Sign.",
    Happened.SCORED: "The {team} team scores {points} VP for {source}, and has {amount}.",
    Happened.TEAM_CARD_DRAWN: "The {team} team draws the Team card '{team_card}'.",
    Happened.ADVANCED: "{hero} uses the enemy's base objective: every {minion} activates.",
    Happened.HIT_HERO: "{enemy} is hit{by_hero}.",
    Happened.REPLACED: "{newcomer} takes the place of {hero}.",
    Happened.RETURNED: "{hero} appears at the base in {zone}.",
}
SENTENCES = (living.SENTENCES | OWN_SENTENCES, zombie.SENTENCES | OWN_SENTENCES)
DEPTHS = common.DEPTHS | {Happened.PHASE: 1}
DECKS = living.DECKS | {Happened.TEAM_CARD_DRAWN: ("Team card", "team_card")}
SAID_BY_BOTH = (Happened.ROUND, Happened.ENEMY_PHASE, Happened.END_PHASE)
SOURCES = {
    Source.OBJECTIVE: "the objective in {}",
    Source.MINION: "minions that reach {}",
    Source.HERO: "a hero destroyed in {}",
    Source.RULE: "a rule",
}
ENDINGS = {
    Outcome.WON.value: "The living team wins.",
    Ending.LOST.value: "The zombie team wins.",
    Ending.DRAW.value: "The game is drawn.",
}


def tell(prepared: Prepared, steps: Iterable[Game], camera: Camera | None = None) -> Story:
    """The story of a game, given the game as it stands after its reset and after each step."""
    script = Script(camera)
    boards: dict[int, str] = {}
    cast: list[list[int]] = []
    said: set[tuple[int, Happened]] = set()
    for game in steps:
        cast = cast or [list(team.tally.starters) for team in game.teams]
        for place, (event, sentence) in enumerate(_sentences(prepared, game, cast)):
            what = Happened(event.what)
            number = event.amount if what is Happened.ROUND else script.round
            if what not in SAID_BY_BOTH or (number, what) not in said:
                script.add(place, what, event.amount, DEPTHS.get(what, DETAIL), *sentence)
            said.add((number, what))
        table = game.teams[LIVING].state.table
        script.end_step(game, table.round)
        if table.round > 0 and table.round not in boards and table.outcome == Outcome.PLAYING:
            boards[table.round] = draw_position(prepared, game)
    row = {
        "outcome": prepared.names[LIVING].outcomes[table.outcome],
        "rounds": table.round,
        "actions": sum(team.tally.actions for team in game.teams),
    }
    row |= {f"{side}_vp": game.teams[n].state.table.vp for n, side in enumerate(SIDES)}
    return script.story(boards, draw_position(prepared, game), LEGEND, row)


def _sentences(
    prepared: Prepared, game: Game, cast: list[list[int]]
) -> Iterator[tuple[layout.Event, tuple[str, Detail]]]:
    """`cast` follows who is in each seat, which Eternal Death changes."""
    for index in range(min(game.log.count, MAX_EVENTS)):
        event, side = game.log.events[index], int(game.log_sides[index])
        what = Happened(event.what)
        yield event, Words(prepared, side, cast, event).said(SENTENCES[side][what])
        if what is Happened.REPLACED:
            cast[side][event.seat] = event.subject


class Words(zombie.Words):
    """An event of one team's game, in which the other's heroes are the first kinds of enemy."""

    decks = DECKS
    _names: Names

    def __init__(
        self, prepared: Prepared, side: int, cast: list[list[int]], event: layout.Event
    ) -> None:
        names = prepared.names
        super().__init__(
            prepared.board, prepared.scenario.sides[side], names[side], cast[side], event
        )
        self._side, self._rivals, self._their_cast = side, names[1 - side], cast[1 - side]

    def _actor(self) -> int:
        return self._side * self._scenario.players + self._event.seat

    def team(self) -> str:
        return SIDES[self._side]

    def stage(self) -> str:
        return Stage(self._event.subject).name.replace("_", " ").title()

    def _is_a_hero(self) -> bool:
        return self._event.subject < self._scenario.players

    def enemy(self) -> str:
        if self._is_a_hero():
            return self._rivals.heroes[self._their_cast[self._event.subject]]
        return super().enemy()

    def movers(self) -> str:
        if self._is_a_hero():
            return f"{self.enemy()} is pushed"
        return f"{self._event.amount} x {self.enemy()} go{'es' * (self._event.amount == 1)}"

    def is_(self) -> str:
        """A hero is back on a base before the attacker is given the credit."""
        return "was" if self._is_a_hero() else "is"

    def minion(self) -> str:
        return self._rivals.enemies[self._event.subject]

    def points(self) -> int:
        return self._event.seat

    def source(self) -> str:
        zone = "" if self._event.zone == NONE else self.zone()
        return SOURCES[Source(self._event.subject)].format(zone)

    def team_card(self) -> str:
        return self._names.team_cards[self._event.subject]

    def newcomer(self) -> str:
        return self._names.heroes[self._event.subject]

    def ending(self) -> str:
        outcome = self._event.subject
        return ENDINGS.get(outcome, f"Nobody wins: {self._names.outcomes[outcome]}.")
