"""`daytrip edition`: make and check a board of your own."""

from pathlib import Path
from typing import Annotated

import typer

from daytrip.engine.errors import DaytripError, InvalidEdition

edition = typer.Typer(help="Make and check a board of your own.", no_args_is_help=True)

EditionFile = Annotated[Path, typer.Argument(metavar="FILE", help="An edition's TOML file.")]
NewFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write.")]


@edition.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help="goofy or disneyland.")],
    name: Annotated[str, typer.Option(help="standin, short or Disneyland's castles.")] = "standin",
    output: NewFile = None,
) -> None:
    """Print or write an edition that comes with Daytrip, with its comments, to start from."""
    from daytrip import registry

    _deliver(registry.definition_of(game).edition_file(name), output)


@edition.command()
def generate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="goofy.")],
    seed: Annotated[
        int, typer.Option(help="0 to 9999 are for training, and 10000 to 10999 for testing.")
    ],
    output: NewFile = None,
) -> None:
    """Print or write the board that a seed stands for, the same on every machine."""
    from daytrip import goofy, registry
    from daytrip.engine.toml import as_toml

    if (name := registry.definition_of(game).name) != "goofy":
        raise DaytripError(f"Only boards of goofy can be generated, not of {name}.")
    _deliver(as_toml(goofy.generate(seed).data).encode(), output)


def _deliver(content: bytes, output: Path | None) -> None:
    if output is None:
        typer.echo(content, nl=False)
        return
    try:
        with output.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise DaytripError(f"{output} exists already. Name another file with --output.") from None
    typer.echo(f"Wrote {output}. Check your changes with: daytrip edition check FILE")


@edition.command()
def check(file: EditionFile) -> None:
    """List every problem in an edition file, with where it is and how to mend it."""
    from daytrip import registry

    try:
        checked = registry.open_edition(file)
    except InvalidEdition as error:
        for problem in error.problems:
            typer.echo(f"{problem.where}\n  {problem.what}\n  {problem.mend}")
        count = len(error.problems)
        typer.echo(f"{count} problem{'s' * (count > 1)}.")
        raise typer.Exit(1) from None
    typer.echo(f'"{checked.name}" is an edition of {checked.definition.name}, ready to play.')
