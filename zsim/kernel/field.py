"""Keeping the field up to date as gates open and enemies come and go."""

from zsim.kernel.layout import (
    KEPT_RANGES,
    MAX_ZONES,
    NONE,
    UNSEEN,
    Field,
    FieldView,
    GateKind,
    GateSet,
    Ground,
    Site,
    Span,
    ZoneSet,
)
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import clear, copy, copy_first


@inlined
def _see(site: Site, zone: int, distance: int) -> None:
    site.sight += zone
    site.range[zone] = min(site.range[zone], distance)
    for longer in range(distance + 1, KEPT_RANGES + 1):
        site.nearer[longer] += zone


@compiled
def _trace_sight(ground: Ground, field: Field, lines: Span) -> None:
    for index in range(lines.start, lines.stop):
        line = ground.lines[index]
        if not line.gates - field.open:
            _see(field.sites[line.viewer], line.seen, line.range)


@compiled
def open_gate(ground: Ground, field: Field, index: int) -> None:
    gate = ground.gates[index]
    field.open += index
    for zone, other in ((gate.a, gate.b), (gate.b, gate.a)):
        field.sites[zone].exits += other
        field.sites[zone].breaches += other
    _trace_sight(ground, field, gate.lines)


@compiled
def set_gates(ground: Ground, field: Field, open_gates: GateSet) -> None:
    """Work out all movement and sight afresh, with just these gates open."""
    field.open = GateSet()
    for zone in range(ground.zone_count):
        site = field.sites[zone]
        site.exits = site.breaches = ground.zones[zone].links
        site.sight = ZoneSet()
        clear(site.nearer)
        for other in range(MAX_ZONES):
            site.range[other] = UNSEEN
        _see(site, zone, 0)
    for index in range(ground.gate_count):
        gate = ground.gates[index]
        if gate.kind == GateKind.WINDOW:
            field.sites[gate.a].breaches += gate.b
            field.sites[gate.b].breaches += gate.a
    _trace_sight(ground, field, ground.free_lines)
    for index in open_gates:
        open_gate(ground, field, index)


@compiled
def beyond(ground: Ground, gate: int, zone: int) -> int:
    """The zone on the other side of a gate."""
    return ground.gates[gate].a + ground.gates[gate].b - zone


@compiled
def window_between(ground: Ground, zone: int, other: int) -> int:
    for gate in ground.zones[zone].gates & ground.zones[other].gates:
        if ground.gates[gate].kind == GateKind.WINDOW:
            return gate
    return NONE


@compiled
def add_enemies(field: Field, zone: int, kind: int, count: int) -> None:
    """Place at least one figure."""
    site = field.sites[zone]
    site.count[kind] += count
    site.crowd += count
    site.kinds += kind
    field.population[kind] += count
    field.where[kind] += zone
    field.occupied += zone
    field.kinds += kind


@compiled
def remove_enemies(field: Field, zone: int, kind: int, count: int) -> None:
    site = field.sites[zone]
    site.count[kind] -= count
    site.crowd -= count
    field.population[kind] -= count
    if site.count[kind] == 0:
        site.kinds -= kind
        field.where[kind] -= zone
        if site.crowd == 0:
            field.occupied -= zone
        if field.population[kind] == 0:
            field.kinds -= kind


@compiled
def move_enemies(field: Field, zone: int, to: int, kind: int, count: int) -> None:
    add_enemies(field, to, kind, count)
    remove_enemies(field, zone, kind, count)


@compiled
def copy_field(ground: Ground, target: Field, source: FieldView) -> None:
    """The target is blank or of the same board, where only gates and enemies change a site."""
    if target.open == source.open and target.sites[0].sight:
        for zone in target.occupied | source.occupied:
            copy(target.sites[zone], source.sites[zone])
    else:
        copy_first(target.sites, source.sites, ground.zone_count)
    target.open = source.open
    target.occupied = source.occupied
    target.kinds = source.kinds
    copy(target.population, source.population)
    copy(target.where, source.where)
