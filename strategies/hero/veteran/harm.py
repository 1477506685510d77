"""How much a threat hurts the team, with and without the active hero in its way."""

from zsim.policy.common import outlined, overridable
from zsim.policy.hero import compiled, inlined

from .memory import Memory
from .weights import Weights


@overridable
def own_harm(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    """The harm of Wounds that the active hero could not share with others."""
    return 0.0


@inlined
def hurt(weights: Weights, wounds: int, spare: int) -> float:
    each = weights.wound + weights.last_wounds / max(spare - wounds + 1, 1)
    return wounds * each + weights.death * (wounds > spare)


@inlined
def _harm(
    memory: Memory, zone: int, threat: tuple[int, int, int], spare: int, firepower: float
) -> float:
    """The harm to heroes in a zone who can take `spare` Wounds and deal `firepower` hits."""
    weights, outlook = memory.weights, memory.outlook
    wounds, again, bulk = threat
    certain = hurt(weights, wounds, spare)
    harm = certain + memory.notes.extra_chance * (hurt(weights, wounds + again, spare) - certain)
    if zone in memory.notes.spawning:
        rushed = hurt(weights, wounds + outlook.rush_wounds, spare)
        harm += weights.bad_luck * outlook.rush_chance * (rushed - certain)
    overload = weights.overload + weights.cornered / max(spare - wounds + 1, 1)
    harm += weights.burden * bulk + overload * max(bulk - firepower, 0.0)
    if not memory.notes.kit.acts_last:
        return harm
    # With no ally still to come, one death is as bad as another and worse than any plight.
    fatal = hurt(weights, spare + 1, spare) * weights.finality
    return fatal if wounds > spare else min(harm, weights.plight * fatal)


@inlined
def _unhelped(memory: Memory, zone: int, bulk: int) -> float:
    """The share of a zone's harm that will be left when the allies still to act have done so."""
    weights = memory.weights
    return max(1 - weights.rescuers * memory.notes.support[zone] / (bulk + 1), weights.help)


@compiled
def harm_to_others(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    """The harm to the allies or Bystanders of a guarded zone, without the active hero."""
    notes = memory.notes
    guard = notes.guards[zone]
    if guard.heroes > 0:
        harm = _harm(memory, zone, threat, guard.spare, guard.firepower)
    else:
        harm = guard.stake * (1.0 if threat[0] > 0 else notes.extra_chance * (threat[1] > 0))
    return harm * _unhelped(memory, zone, threat[2])


@outlined
def _harm_under_threat(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    notes = memory.notes
    spare, firepower = notes.kit.spare, notes.kit.capacity
    before = 0.0
    if zone in notes.guarded:
        spare += notes.guards[zone].spare
        firepower += notes.guards[zone].firepower
        before = harm_to_others(memory, zone, threat)
    harm = _harm(memory, zone, threat, spare, firepower)
    return harm * _unhelped(memory, zone, threat[2]) - before


@inlined
def harm_of_staying(memory: Memory, zone: int, threat: tuple[int, int, int]) -> float:
    """What the active hero adds to the team's harm by ending the turn in a zone.

    It is negative where the hero takes Wounds that others there could not.
    """
    notes, weights = memory.notes, memory.weights
    if notes.kit.is_desperate:
        return 0.0
    lonely = own_harm(memory, zone, threat) + weights.alone * (zone not in notes.company)
    if zone not in notes.threatened:
        return lonely
    return _harm_under_threat(memory, zone, threat) + lonely
