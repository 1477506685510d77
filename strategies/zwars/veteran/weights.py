"""The weights, which `weights.toml` sets and explains."""

from zsim.policy.zwars import Float64, Record, viewer

from ..._weights import read_weights_file


class Weights(Record):
    strength: Float64
    chance: Float64
    income: Float64
    horizon: Float64
    crown_horizon: Float64
    hunt_rate: Float64
    hope: Float64
    indestructible: Float64
    raiding: Float64
    triggers: Float64
    weapon: Float64
    armor: Float64
    speed: Float64
    power_card: Float64
    item: Float64
    crown: Float64
    crown_ready: Float64
    crown_trophies: Float64
    crown_scarce: Float64
    crown_denied: Float64
    bundle: Float64
    overhead: Float64
    shortfall: Float64
    conflict: Float64
    spare: Float64
    second_wish: Float64
    third_wish: Float64
    glut: Float64
    fill: Float64
    theft: Float64
    harm: Float64
    any_kind: Float64
    drawn: Float64
    extra_hunt: Float64
    boost: Float64
    hold: Float64
    patience: Float64
    hold_for_fights: Float64
    trophy: Float64
    clinch: Float64
    trophy_denied: Float64
    loss: Float64
    aggression: Float64
    grudge: Float64
    wariness: Float64


WEIGHTS = read_weights_file(__package__, Weights)
weights_in = viewer(Weights)
