"""What the judge is told of Zombie Mode, besides all that it is of Hero Mode."""

from zsim.policy.common import supply
from zsim.policy.zombie import Float64, Scenario, View, compiled, is_ravenous, viewer

from ..._expert.judge import Sheet
from ...hero.expert import facts as marvel
from ...hero.expert.facts import steps_between, survey
from ..veteran.bystanders import rounds_to_escape
from ..veteran.memory import Memory

__all__ = ["steps_between", "survey"]


class TeamFacts(marvel.TeamFacts):
    flight: Float64  # 1 over the rounds that the first needed Bystander takes to escape
    meals_owed: Float64  # where each hero must devour one
    backlash: Float64


class HeroFacts(marvel.HeroFacts):
    hunger: Float64
    is_ravenous: Float64
    is_owed_a_meal: Float64


team_facts = viewer(TeamFacts)
hero_facts = viewer(HeroFacts)


@compiled
def _note_own(scenario: Scenario, view: View, habits: Memory, sheet: Sheet) -> None:
    team, needs = team_facts(sheet.team), habits.team.needs
    team.backlash = habits.backlash
    for index in needs.bystanders & view.table.standing:
        team.flight = max(team.flight, 1 / rounds_to_escape(scenario, view, habits, index))
    for seat in view.table.on_board:
        hero, facts = view.table.heroes[seat], hero_facts(sheet.heroes[seat])
        facts.hunger, facts.is_ravenous = hero.hunger, is_ravenous(scenario, view, seat)
        facts.is_owed_a_meal = hero.devoured < needs.bystanders_each
        team.meals_owed += facts.is_owed_a_meal


supply({marvel.note_own: _note_own})
