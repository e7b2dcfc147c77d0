"""The `daytrip` command. Each command imports the engine itself, so that `--help` is instant."""

import sys
from io import TextIOWrapper

import typer

from daytrip.cli.backup import backup
from daytrip.cli.edition import edition
from daytrip.cli.match import match
from daytrip.cli.replay import replay
from daytrip.cli.report import report
from daytrip.cli.seat import seat
from daytrip.cli.serve import serve
from daytrip.cli.tournament import tournament
from daytrip.engine.errors import DaytripError

app = typer.Typer(
    help="Euro Disneyland and A Goofy Movie Game. With no command, serve them.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(backup)
app.command()(match)
app.command()(tournament)
app.command()(replay)
edition.command()(report)
app.add_typer(edition, name="edition")
app.add_typer(seat, name="seat")


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a letter of a user's name
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="daytrip")
    except DaytripError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'daytrip'}: {error.strerror}.")
