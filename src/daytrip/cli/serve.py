"""`daytrip serve`."""

import logging
import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Option, echo

from daytrip.engine.errors import DaytripError

DataFolder = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where games are saved.", show_default="your data folder"),
]


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("daytrip")


def show_qr_code(address: str) -> None:
    import segno

    with suppress(UnicodeEncodeError):  # a log file may not take block characters
        segno.make_qr(address).terminal(compact=True)


def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="this machine only")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataFolder = None,
    browser: Annotated[bool, Option(help="Open the page.")] = True,
    share: Annotated[
        bool, Option("--share", help="Let in other devices on the home network.")
    ] = False,
    address: Annotated[
        str | None,
        Option(metavar="URL", help="Where others reach this server, if through a proxy."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        Option(metavar="FILE.py:CLASS", help="A bot of your own that seats can take. Repeatable."),
    ] = None,
    app: Annotated[
        Path | None,
        Option(metavar="DIR", help="Serve the built app, which installs and plays offline too."),
    ] = None,
) -> None:
    """Serve both games to the browser."""
    from daytrip.server.built_app import BuiltApp
    from daytrip.server.hosting import Host
    from daytrip.server.own_bots import load_own_bots

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("daytrip").setLevel(logging.INFO)
    folder = data_folder(data)
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    if app and bot:
        raise DaytripError("--bot does not go with --app, whose devices run their own bots.")
    built = BuiltApp(app) if app else None
    hosting = Host(host, port, folder, address, load_own_bots(bot or ()), built)

    echo(f"Daytrip is at {hosting.local}\nGames are saved in {folder}")
    if hosting.addresses:
        echo(f"Other devices open {' or else '.join(hosting.addresses)}")
        show_qr_code(hosting.addresses[0])
    elif hosting.access.home and hosting.access.home.switchable:
        echo('Only this machine can play, until you press "Let phones join" or add --share.')
    else:
        echo("No home network was found.")
    echo("Press Ctrl-C to stop.")
    if browser:  # on a thread, because some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[hosting.local], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so both close the database
    with suppress(KeyboardInterrupt):
        hosting.run()
