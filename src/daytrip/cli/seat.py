"""`daytrip seat`."""

from datetime import datetime
from typing import Annotated

from typer import Argument, Typer, echo

from daytrip.cli.serve import DataFolder, data_folder, show_qr_code

seat = Typer(
    help="Move the seat of a lost device. The server can stay running.", no_args_is_help=True
)


@seat.command("list")
def list_seats(data: DataFolder = None) -> None:
    """Show who sits at each unfinished table."""
    from daytrip.server.lost_seats import unfinished_tables

    tables = unfinished_tables(data_folder(data))
    for table in tables:
        when = (
            table.last_move
            and f"last move {datetime.fromtimestamp(table.last_move):%Y-%m-%d %H:%M}"
        )
        echo(f"Table {table.number}: {table.game}, {when or 'in the lobby'}")
        for number, each in enumerate(table.seating.seats, 1):
            echo(f"  Seat {number}: {each.name or '(no name)'}, {each.player}")
    if not tables:
        echo("No table is unfinished.")


@seat.command()
def move(
    table: Annotated[int, Argument(help="Its number in `daytrip seat list`.")],
    seat: Annotated[int, Argument(min=1, max=4, help="Likewise.")],
    data: DataFolder = None,
) -> None:
    """Print a link that gives a seat, and its cards, to the device that opens it."""
    from daytrip.server.lost_seats import link_to_seat

    link = link_to_seat(data_folder(data), table, seat - 1)
    echo(f"Open this on the new device. It works once, within ten minutes.\n{link}")
    show_qr_code(link)
