"""What a co-operative `expert` keeps in mind. Each ruleset narrows the habits to its veteran's."""

from zsim.policy.common import Float64, Int64, Record

from .book import Book, Study
from .judge import Judge, Sheet
from .plans import Plan, Plans
from .race import Race, Terms
from .tours import Tour


class Settings(Terms, Study):
    """The weights of the search, which `weights.toml` sets and explains."""

    horizon: Float64
    far_horizon: Float64
    council: Float64
    in_sight: Float64
    playouts: Float64
    study: Float64
    sharpness: Float64
    later_action: Float64
    order: Float64
    reaction: Float64


class Memory(Record):
    has_begun: bool
    settings: Settings
    habits: Record
    trial: Record  # a copy of those, for a playout
    round: Int64  # the last in which a council was held
    turn: Int64  # the last in which an action was chosen
    is_walking: bool  # the last choice was a step, which is no reason to think again
    is_studying: bool  # it was made by the book
    plan: Plan  # in force
    tried: Plan
    plans: Plans
    race: Race
    book: Book
    salt: Int64  # makes its luck differ from game to game
    tour: Tour
    sheet: Sheet
    judge: Judge
