"""What the goals need of a decision on a board, as the bundled policies read them."""

from zsim.kernel.choices import detail_of, subject_of, verb_of
from zsim.kernel.layout import NONE, ChoicesView, ZoneSet
from zsim.kernel.native.functions import compiled
from zsim.lockstep.layout import FAR, Row
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.state import View
from zsim.strategies._needs import Needs


@compiled
def destination(view: View, needs: Needs, seat: int, errands: ZoneSet) -> ZoneSet:
    """Where a token at hand must go, or else the errands, or else where all must end up."""
    table, zones = view.table, errands if errands else needs.rally
    is_free = needs.token != NONE and needs.token not in table.locked_tokens
    if is_free and seat != NONE and table.tokens[needs.token] == table.heroes[seat].zone:
        zones = needs.delivery
    return zones


@compiled
def is_locked_out(view: View, row: Row, seat: int) -> bool:
    """Whether the keys come first, for this hero or, with none named, for any."""
    table, is_stuck = view.table, False
    for other in table.on_board:
        if seat == NONE or other == seat:
            is_stuck |= row.distance[table.heroes[other].zone] == FAR
    return is_stuck


@compiled
def is_needed(view: View, needs: Needs, row: Row, choices: ChoicesView, choice: int) -> bool:
    """For the verbs that every game has."""
    verb, subject = verb_of(choice), subject_of(choice)
    if verb == Verb.TAKE:
        return subject in needs.objectives
    if verb == Verb.OPEN:
        return subject in needs.gates
    if verb == Verb.USE:
        return subject in needs.rules
    if verb == Verb.ATTACK or verb == Verb.SWARM:
        return bool(view.field.sites[subject].kinds & needs.named)
    if verb == Verb.CARRY and detail_of(choice) == needs.token:
        return row.distance[subject] < row.distance[choices.zone]
    return verb == Verb.LEAVE
