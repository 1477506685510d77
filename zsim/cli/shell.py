"""What all commands share: exit statuses, the way errors are shown, and the two forms of output."""

import io
import json
import sys
from collections.abc import Callable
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
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.UsageError(printable_lines(error.format_message()), error.ctx) from None
        except ZsimError as error:
            click.echo(f"Error: {printable_lines(error)}", err=True)
            ctx.exit(BAD_INPUT if isinstance(error, InputError) else FAILED)
        except KeyboardInterrupt:
            command = self.commands.get(ctx.invoked_subcommand or "", self)
            hint = f" {GOES_ON}" if any(each.name == "lean" for each in command.params) else ""
            click.echo(f"\nStopped.{hint}", err=True)
            ctx.exit(FAILED)


def answer(data: Answer, as_json: bool, show: Callable[[Answer], None]) -> None:
    if as_json:
        click.echo(json.dumps(data, indent=2, allow_nan=False))
    else:
        show(data)
