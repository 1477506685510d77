"""What all commands share: exit statuses, the way errors are shown, and the two forms of output."""

import contextlib
import io
import json
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import click

from zsim.errors import GOES_ON, InputError, ZsimError
from zsim.text import printable_lines

FAILED = 1
BAD_INPUT = 2

Answer = TypeVar("Answer")


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # names may be in any alphabet
        try:
            with _plain_warnings():
                return super().invoke(ctx)
        except click.UsageError as error:
            raise click.UsageError(printable_lines(error.format_message()), error.ctx) from None
        except ZsimError as error:
            click.echo(f"Error: {printable_lines(error)}", err=True)
            ctx.exit(BAD_INPUT if isinstance(error, InputError) else FAILED)
        except BrokenPipeError:
            raise  # as after `| head`, which click ends quietly
        except OSError as error:
            click.echo(f"Error: {printable_lines(error)}", err=True)
            ctx.exit(FAILED)
        except KeyboardInterrupt:
            command = self.commands.get(ctx.invoked_subcommand or "", self)
            hint = f" {GOES_ON}" if any(each.name == "lean" for each in command.params) else ""
            click.echo(f"\nStopped.{hint}", err=True)
            ctx.exit(FAILED)


@contextlib.contextmanager
def _plain_warnings() -> Iterator[None]:
    """Say each once, without a line of source. numba makes Python forget which it has said."""
    said: set[str] = set()

    def show(message: Warning | str, category: type[Warning], *where: Any, **how: Any) -> None:
        if category is not UserWarning:
            usual(message, category, *where, **how)
        elif str(message) not in said:
            said.add(str(message))
            click.echo(f"Warning: {printable_lines(message)}", err=True)

    with warnings.catch_warnings():
        usual, warnings.showwarning = warnings.showwarning, show
        yield


def answer(data: Answer, as_json: bool, show: Callable[[Answer], None]) -> None:
    if as_json:
        click.echo(json.dumps(data, indent=2, allow_nan=False))
    else:
        show(data)
