"""The weights, which `weights.toml` sets and explains."""

from zsim.policy.zombie import Float64

from ..._weights import read_weights_file
from ...hero.veteran import weights as marvel


class Weights(marvel.Weights):
    pang: Float64
    easing: Float64
    scarcity: Float64
    plenty: Float64
    last_round: Float64
    starving: Float64
    famine_wound: Float64
    ravenous: Float64
    famine: Float64
    larder: Float64
    peckish: Float64
    hungry_first: Float64
    spent_hunger: Float64
    squandered: Float64
    sharing: Float64
    fury: Float64
    boost: Float64
    snack: Float64
    flight: Float64
    escape: Float64
    pursuit: Float64
    backfire: Float64
    unready: Float64
    volley: Float64
    larder_door: Float64
    hungry_door: Float64
    guardian: Float64
    squad_spawns: Float64
    squad_elites: Float64
    optimism: Float64
    duty: Float64
    detour: Float64
    retreat: Float64
    easy_fight: Float64


WEIGHTS = read_weights_file(__package__, Weights)
