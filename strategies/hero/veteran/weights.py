"""The weights, which `weights.toml` sets and explains."""

from zsim.policy.hero import Float64, Record

from ..._weights import read_weights_file


class Weights(Record):
    wound: Float64
    last_wounds: Float64
    death: Float64
    finality: Float64
    plight: Float64
    devoured: Float64
    burden: Float64
    overload: Float64
    cornered: Float64
    reserve: Float64
    bad_luck: Float64
    help: Float64
    rescuers: Float64
    alone: Float64
    kill: Float64
    toughness: Float64
    menace: Float64
    elite: Float64
    in_the_way: Float64
    pressing: Float64
    shielded: Float64
    relief: Float64
    prize: Float64
    errand: Float64
    objective: Float64
    rescue: Float64
    shelter: Float64
    power: Float64
    bracing: Float64
    thrift: Float64
    breather: Float64
    trait: Float64
    duel_trait: Float64
    keep_trait: Float64
    keep_spare_trait: Float64
    onward: Float64
    escort: Float64
    stalk: Float64
    patience: Float64
    late_door: Float64
    rash_door: Float64
    backup: Float64
    stirring: Float64
    squad: Float64
    far_first: Float64
    catch_up: Float64
    crowding: Float64
    last_out: Float64
    engaged_first: Float64
    ranged_first: Float64
    first_in: Float64
    strong_first: Float64
    healthy_first: Float64
    lead: Float64
    ahead: Float64
    ahead_at_exit: Float64
    way_home: Float64
    beset: Float64
    leave: Float64
    abandon: Float64
    hurry: Float64
    delay: Float64
    trouble: Float64
    lone_death: Float64
    lone_wounds: Float64
    lone_overload: Float64
    lone_power: Float64
    lone_trait: Float64
    lone_kill: Float64
    lone_prize: Float64
    lone_way_home: Float64
    lone_hurry: Float64
    xp: Float64
    xp_lead: Float64
    lagging_first: Float64
    pack: Float64


WEIGHTS = read_weights_file(__package__, Weights)
