"""How a quest stands, for a frame."""

from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.filming import hero_sheet, position_of, skills
from zsim.rulesets.film import Holding, Position, Sheet
from zsim.rulesets.plague import marks
from zsim.rulesets.plague.layout.scenario import Slot
from zsim.rulesets.plague.layout.state import Game, Table
from zsim.rulesets.plague.prepare import Prepared


def position(prepared: Prepared, game: Game) -> Position:
    table = game.state.table
    players = (_sheet(prepared, table, seat) for seat in range(prepared.players))
    return position_of(table, marks.scene(prepared, game.state), players)


def _sheet(prepared: Prepared, table: Table, seat: int) -> Sheet:
    hero, items = table.heroes[seat], prepared.names.items

    def held(*slots: Slot) -> tuple[str, ...]:
        return tuple(items[hero.held[slot]] for slot in slots if hero.held[slot] != NONE)

    packed = (item for item in members(hero.packed) for _ in range(hero.backpack.count[item]))
    holdings = (
        Holding("Hands", held(Slot.LEFT, Slot.RIGHT)),
        Holding("Body", held(Slot.BODY)),
        Holding("Backpack", tuple(items[item] for item in packed)),
        skills(prepared.scenario, prepared.names, [hero.skills]),
    )
    return hero_sheet(prepared.scenario, prepared.names, table, seat, [], holdings)
