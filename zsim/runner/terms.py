"""What a run is, and the terms on which it is played."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from zsim.rulesets.policy import Policy
from zsim.runner.effort import Effort
from zsim.runner.progress import Progress
from zsim.text import counted


@dataclass(frozen=True)
class Study:
    name: str
    """The command."""
    question: Mapping[str, Any] | None = None
    """The options by which it decides what to play as it goes. None for a plain grid."""
    overrides: Sequence[str] = ()
    title: str = ""


@dataclass(frozen=True)
class Terms:
    effort: Effort
    seed: int = 0
    jobs: int | None = None
    """None for all cores."""
    out: Path | None = None
    cluster: str | None = None
    lean: bool = False
    progress: Progress = field(default_factory=Progress)
    is_default_effort: bool = False
    command: tuple[str, ...] = ()

    def suited_to(self, policies: Iterable[Policy]) -> "Terms":
        """With fewer games by default if a policy is slow. They are the same for every cell."""
        slow = {policy.games: policy.name for policy in policies if policy.games}
        if not self.is_default_effort or not slow:
            return self
        games = min(slow)
        self.progress.notice(
            f"Each cell has {counted(games, 'game')}, the default of '{slow[games]}'. "
            "--games changes that."
        )
        return replace(self, effort=Effort(games), is_default_effort=False)
