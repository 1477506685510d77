"""Whether a mission rewards skill, and whether a style breaks it. Each claim needs an interval."""

from collections.abc import Sequence

from zsim.analysis.intervals import Estimate

MARGIN = 0.1
"""The difference in win rate that a table would notice."""
NEARLY_ALWAYS = 0.85


def margin_for(sides: int) -> float:
    """With many seats, every share and every difference is smaller."""
    return MARGIN * 2 / max(sides, 2)


def skill_verdict(
    steps: Sequence[Estimate], margin: float, rates: Sequence[Estimate] | None
) -> str:
    """`steps` are what better policies gain over `novice`, and `rates` their win rates and its.

    A competitive game has no `rates`, since it cannot be too easy or too hard for everyone.
    """
    if any(step.low >= margin for step in steps):
        return "skill"
    if rates and all(rate.low >= NEARLY_ALWAYS for rate in rates):
        return "too easy"
    if rates and all(rate.high <= 1 - NEARLY_ALWAYS for rate in rates):
        return "too hard"
    is_flat = all(-margin < step.low and step.high < margin for step in steps)
    return "luck" if is_flat else "unclear"


def style_verdict(gain: Estimate, margin: float) -> str:
    """`gain` is the style's over `veteran`."""
    if gain.low >= margin:
        return "breaks it"
    return {1: "better", -1: "worse", 0: "too close to call"}[gain.sign]


def styles_verdict(gains: Sequence[Estimate], margin: float) -> str:
    if any(gain.low >= margin for gain in gains):
        return "broken"
    return "sound" if all(gain.high < margin for gain in gains) else "unclear"
