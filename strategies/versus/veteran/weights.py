"""The weights, which `weights.toml` sets and explains."""

from zsim.policy.versus import Float64, Record

from ..._weights import read_weights_file


class Weights(Record):
    doubt: Float64
    rival_doubt: Float64
    ally_doubt: Float64
    rival_pull: Float64
    ally_pull: Float64
    steering: Float64
    far: Float64
    door: Float64
    minion: Float64
    arrival: Float64
    march: Float64
    setback: Float64
    wound: Float64
    fall: Float64
    xp: Float64
    power: Float64
    exposed: Float64
    frail: Float64
    health: Float64
    ravenous: Float64
    peckish: Float64
    fury: Float64
    spent_hunger: Float64
    bystander: Float64
    trait: Float64
    action: Float64
    step: Float64
    die: Float64
    edge: Float64
    keep_trait: Float64
    keep_card: Float64
    patience: Float64
    restless: Float64
    lingering: Float64
    beset_first: Float64
    hurt_first: Float64
    far_first: Float64


WEIGHTS = read_weights_file(__package__, Weights)
