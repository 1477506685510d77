"""A Team vs Team mission: the scenario of each team, and what they share."""

from typing import Annotated

from zsim.kernel.layout import MAX_DECK_KINDS, KindSet, Pile, ZoneSet
from zsim.kernel.native.records import Int16, Record
from zsim.rulesets.common.layout.scenario import STATS, RuleSet
from zsim.rulesets.versus.layout.words import SIDES
from zsim.rulesets.zombie.layout import scenario as zombie


class Settings(zombie.Settings):
    victory_points: Int16
    scoring_objective: Int16
    scoring_minion: Int16
    scoring_hero: Int16
    team_cards_start: Int16
    team_cards_per_round: Int16
    team_cards_xp: Int16
    bases_minions: Int16
    death_eternal: bool


class Side(zombie.Scenario):
    """What one team plays with. Its `enemies`, spawn deck and spawn points are the other team's."""

    settings: Settings
    is_zombie: bool
    all_zones: ZoneSet
    minions: KindSet  # the enemies that are not `elites`, which are the other team's heroes
    own_minions: KindSet  # as the other team numbers them
    base_minion: Int16  # the one of those that each base spawns
    base_line: ZoneSet  # the team's own, which the enemy minions make for
    bases: ZoneSet
    prizes: ZoneSet  # the other team's base objectives
    once_a_round: Annotated[list[RuleSet], STATS]  # the skills among `modifying` that get used up
    team_deck: Pile
    team_cards: Annotated[list[Int16], MAX_DECK_KINDS]  # their rows of the `cards` table
    team_rules: RuleSet  # each has the number of its Team card as its `item`


class Scenario(Record, frozen=True):
    is_small: bool  # both sides are
    players: Int16  # in each team
    round_limit: Int16
    first: Int16  # the side that starts with the Avengers Sign, or NONE to toss for it
    objectives: ZoneSet
    twins: Annotated[list[Int16], MAX_DECK_KINDS]  # the zombie card of each living Bystander card
    sides: Annotated[list[Side], SIDES]
