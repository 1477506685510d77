"""Policies for the commands that deal out the sides themselves."""

from collections.abc import Iterable

from zsim.errors import InputError
from zsim.policy.loading import load_policy
from zsim.policy.texts import split_sides
from zsim.rulesets.policy import Policy
from zsim.runner.seating import refuse_namesakes

SIDES_ARE_DEALT = {
    "skill": ("`skill` deals out itself", "Name each policy by itself."),
    "tournament": ("a tournament deals out itself", "Separate the policies with commas."),
    "tune": ("tuning rotates", "Give --policy the one to tune, and --against its opponent."),
}
"""Why each command refuses `a:b`, and what to give it instead."""


def lone(name: str, command: str, option: str) -> str:
    if len(split_sides(name)) > 1:
        why, remedy = SIDES_ARE_DEALT[command]
        raise InputError(f"'{name}' fixes the sides, which {why}", remedy, origin=option)
    return name


def lone_policies(rules: str, names: Iterable[str], command: str, option: str) -> list[Policy]:
    """Each once, however often it is named."""
    checked = [lone(name, command, option) for name in dict.fromkeys(names)]
    policies = [load_policy(rules, name) for name in checked]
    refuse_namesakes(policies)
    return list({policy.name: policy for policy in policies}.values())
