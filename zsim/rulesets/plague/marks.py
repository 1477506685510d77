"""Black Plague's own marks on the drawn board."""

from collections.abc import Iterable

from zsim.board.pieces import Piece, Scene, Setup
from zsim.board.render import LEGEND as BOARD_LEGEND
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.marks import LEVELS, Pieces, draw_play, draw_start, scene_with, setup_with
from zsim.rulesets.plague.layout.scenario import Source
from zsim.rulesets.plague.layout.state import Hero, State, Table
from zsim.rulesets.plague.prepare import Prepared

LEGEND = f"""\
{BOARD_LEGEND}
D door   V a vault's door   (d v when open; a colour is written beside its door)
@1 the survivor in seat 1   S1 the first spawn point (s1 while it is not active)
S+ a token that a Necromancer brought (SN while it is his)   X objective (X? hidden)"""


def setup(prepared: Prepared) -> Setup:
    return setup_with(prepared, _cards(prepared, range(prepared.scenario.cache_count)))


def scene(prepared: Prepared, state: State) -> Scene:
    table = state.table
    own = [
        *_cards(prepared, members(table.lying)),
        *_added_tokens(prepared, table),
        *(Piece(zone, "token", "bile", "bile") for zone in members(table.bile)),
        *(
            Piece(zone, "noise", f"noise {table.noise[zone]}", count=int(table.noise[zone]))
            for zone in members(table.noisy)
        ),
    ]
    return scene_with(prepared, state, own)


def draw_setup(prepared: Prepared) -> str:
    return draw_start(setup(prepared), LEGEND)


def draw_position(prepared: Prepared, state: State) -> str:
    table, now = state.table, scene(prepared, state)
    return draw_play(prepared, table, now, lambda seat: _status(prepared, table.heroes[seat]))


def _cards(prepared: Prepared, caches: Iterable[int]) -> Pieces:
    for number in caches:
        cache = prepared.scenario.caches[number]
        if cache.item == NONE:
            name = "artifact" if cache.source == Source.VAULT else "card"
            yield Piece(int(cache.zone), "item", f"{name}?", name, face_down=True)
        else:
            name = prepared.names.items[cache.item]
            yield Piece(int(cache.zone), "item", name, name)


def _added_tokens(prepared: Prepared, table: Table) -> Pieces:
    his = members(table.necromancer_tokens)
    for token in members(table.spawn_points):
        if token >= prepared.scenario.spawn_point_count:
            text = "SN" if token in his else "S+"
            yield Piece(int(table.spawn_zones[token]), "spawn", text, special=token in his)


def _status(prepared: Prepared, hero: Hero) -> str:
    names, pack = prepared.names.items, hero.backpack.count
    held = ", ".join(names[item] for item in hero.held if item != NONE) or "nothing"
    packed = ", ".join(names[item] for item in members(hero.packed) for _ in range(pack[item]))
    return f"{hero.xp} XP ({LEVELS[hero.level]}); holds {held}" + (packed and f"; packs {packed}")
