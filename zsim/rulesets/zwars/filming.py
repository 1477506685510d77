"""The frames of a game of Z Wars."""

from collections.abc import Iterator

from zsim.kernel.layout import DIE_FACES
from zsim.kernel.native.records import members
from zsim.rulesets import camera
from zsim.rulesets.film import Gauge, Holding, Position, Sheet
from zsim.rulesets.zwars.layout.limits import MAX_WORK
from zsim.rulesets.zwars.layout.state import Game
from zsim.rulesets.zwars.layout.words import Outcome
from zsim.rulesets.zwars.marks import RESOURCE_NAMES, UPGRADE_NAMES, goods_text
from zsim.rulesets.zwars.prepare import Prepared


class Camera(camera.Camera):
    work_limit = MAX_WORK

    def has_run_away(self, game: Game) -> bool:
        return game.state.outcome == Outcome.RUNAWAY

    def brake(self, game: Game, tasks: list[int]) -> None:
        """The last Z Token ends a turn and resets the count, but a full agenda still stops it."""
        super().brake(game, tasks)
        game.state.agenda.overflowed = tasks == [0]

    def advance(self, stopped: Game, tasks: list[int]) -> list[int]:
        return [tasks[0] + 1]


def position(prepared: Prepared, game: Game) -> Position:
    seats = (_seat(prepared, game, seat) for seat in range(prepared.players))
    return Position(None, tuple(seats), (_market(prepared, game),))


def _seat(prepared: Prepared, game: Game, seat: int) -> Sheet:
    player, scenario, entries = game.state.seats[seat], prepared.scenario, prepared.entries
    in_force, hand = members(player.in_force), game.secrets.hands[seat].count
    winning = {*in_force} & {*members(scenario.winning)}

    def holding(label: str, kind: str) -> Holding:
        return Holding(label, tuple(entries[n].name for n in in_force if entries[n].kind == kind))

    holdings = (
        holding("Supers", "super"),
        holding("In force", "power"),
        Holding("Hand", tuple(entries[n].name for n, held in enumerate(hand) for _ in range(held))),
        holding("Skills", "skill"),
    )
    levels = zip(UPGRADE_NAMES, player.levels, scenario.upgrades[:], strict=True)
    gauges = (
        Gauge("Trophies", player.trophies, note=f"({scenario.trophies_to_win} to win)"),
        Gauge("Super Traits and Events", len(winning), note=f"({scenario.supers_to_win} to win)"),
        *(Gauge(name, int(level), track.limit) for name, level, track in levels),
    )
    tracker = (
        (
            name,
            int(player.resources[n]),
            tuple(map(int, player.tracker[n * DIE_FACES :][:DIE_FACES])),
        )
        for n, name in enumerate(RESOURCE_NAMES)
    )
    return Sheet(
        prepared.roster[player.character],
        gauges,
        tuple(each for each in holdings if each.names),
        number=seat + 1,
        resources=tuple(tracker),
    )


def _market(prepared: Prepared, game: Game) -> Sheet:
    state, scenario = game.state, prepared.scenario
    gauges = (
        Gauge("Super Zombies left", state.super_zombies, scenario.super_zombies),
        Gauge("Power Cards in the deck", state.deck_size),
    )
    supers = (
        f"{prepared.entries[card].name}: {goods_text(scenario.cards[card].cost.goods)}"
        for card in members(state.supers)
    )
    prices = Holding("Supers left", tuple(supers)), Holding("Prices", tuple(_prices(prepared)))
    return Sheet("Market", gauges, tuple(each for each in prices if each.names))


def _prices(prepared: Prepared) -> Iterator[str]:
    scenario = prepared.scenario
    yield f"Power Card: {goods_text(scenario.card_cost.goods)}"
    for name, track in zip(UPGRADE_NAMES, scenario.upgrades[:], strict=True):
        yield from (
            f"{name} {n + 1}: {goods_text(track.costs[n].goods)}" for n in range(track.limit)
        )
