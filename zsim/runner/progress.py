"""Notices and the progress bar, on stderr."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from zsim.text import printable


class Progress:
    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet

    def notice(self, text: str) -> None:
        if not self._quiet:
            print(printable(text), file=sys.stderr, flush=True)

    @contextlib.contextmanager
    def bar(self, total: int, done: int) -> Iterator[Callable[[int], None]]:
        """Gives a function that any thread may call with the games that it has just played."""
        if self._quiet:
            yield lambda games: None
            return
        from rich import console, progress

        stderr = console.Console(stderr=True)
        with progress.Progress(
            progress.TextColumn("Playing"),
            progress.BarColumn(),
            progress.TextColumn("{task.completed:,} of {task.total:,} games"),
            progress.TimeRemainingColumn(),
            console=stderr,
            transient=stderr.is_terminal,
            auto_refresh=stderr.is_terminal,
            refresh_per_second=4,  # drawing takes the GIL from the threads that play
            redirect_stdout=False,
        ) as shown:
            task = shown.add_task("", total=total, completed=done)
            yield lambda games: shown.advance(task, games)
