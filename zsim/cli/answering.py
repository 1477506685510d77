"""Calling the function of a command that plays, and showing its answer and then its warnings."""

from typing import Any

import click

import zsim
from zsim.cli.options import stated
from zsim.cli.process import limit_threads
from zsim.cli.shell import answer
from zsim.report.printers import printer


def call(command: str, options: dict[str, Any], *arguments: str) -> Any:
    given = stated(options)
    if given.get("jobs", 0) > 0:
        limit_threads(given["jobs"])  # before the function is named, which imports polars
    return getattr(zsim, command)(*arguments, **given)


def answer_run(command: str, options: dict[str, Any], as_json: bool, *arguments: str) -> None:
    from zsim.report.runs import run_warnings

    summaries = call(command, options, *arguments).to_dict()
    answer(summaries, as_json, printer(command))
    for warning in run_warnings(summaries):
        click.echo(warning, err=True)


def answer_study(command: str, options: dict[str, Any], as_json: bool, *arguments: str) -> None:
    from zsim.report.studies import study_warnings

    found = call(command, options, *arguments)
    answer(found, as_json, printer(command))
    for warning in study_warnings(found):
        click.echo(warning, err=True)
