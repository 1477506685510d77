"""What Team vs Team supplies in place of Zombie Mode's rules."""

from zsim.kernel.layout import Frame
from zsim.kernel.native.functions import inlined
from zsim.kernel.native.memory import clear
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.play import hits, hooks
from zsim.rulesets.common.play.stats import spend_stat, spent_rules
from zsim.rulesets.hero.play import spawning, stats, wounds
from zsim.rulesets.hero.play.combat import count_ones, spend_on_a_roll
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team
from zsim.rulesets.versus.play import actions, combat, fallen, minions, skills, words
from zsim.rulesets.zombie.play import devouring, rows
from zsim.rulesets.zombie.play import own as zombie


@inlined
def _run_task(scenario: Side, team: Team, frame: Frame) -> None:
    if frame.task == Task.TARGETS:
        combat.run_targets(scenario, team, frame)
    elif frame.task == Task.RULE_ATTACK:
        combat.run_rule_attack(scenario, team, frame)
    elif frame.task == Task.RETURN_TO_BASE:
        fallen.run_return(scenario, team, frame)
    else:
        zombie.run_task(scenario, team, frame)


@inlined
def _answer(scenario: Side, team: Team, frame: Frame, verb: int, subject: int, detail: int) -> None:
    decision = team.choices.decision
    if decision == Decision.TARGETS:
        combat.settle_targets(team, subject)
    elif decision == Decision.BASE:
        fallen.return_to_base(scenario, team, frame, subject)
    elif decision == Decision.REPLACEMENT:
        fallen.replace_hero(scenario, team, frame, subject)
    else:
        zombie.answer(scenario, team, frame, verb, subject, detail)


@inlined
def _clear_tally(team: Team) -> None:
    rows.clear_tally(team)
    clear(team.tally.destroyed)


HOOKS = {
    hooks.is_spent: actions.is_spent,
    hooks.offer_actions: actions.offer_actions,
    hooks.act: actions.act,
    hits.targets_in: combat.targets_in,
    hits.special_attack: combat.plan_rule_attack,
    hits.eliminate: combat.spend_hits,
    wounds.take_wound: fallen.take_wound,
    hooks.active_zones: minions.whole_board,
    hooks.prey_zones: minions.no_prey,
    hooks.find_routes: minions.find_routes,
    spawning.spawn_danger: minions.spawn_danger,
    stats.power_cost: words.power_cost,
    hooks.can_pay: words.can_pay,
    hooks.pay: words.pay,
    count_ones: words.count_ones,
    spend_on_a_roll: skills.spend_on_a_roll,
    spend_stat: skills.spend_stat,
    spent_rules: skills.spent_rules,
    hooks.affect_hero: words.affect_hero,
    hooks.apply_effect: words.apply_effect,
    hooks.target_zones: words.no_bystander_zones,
    devouring.bystanders_in: words.no_bystanders,
    hooks.run_task: _run_task,
    hooks.answer: _answer,
    hooks.clear_tally: _clear_tally,
}
