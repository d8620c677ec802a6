"""`dicehall serve` and `dicehall backup`."""

from typing import Annotated

import typer

from dicehall.errors import BadInput

DEFAULT_PORT = 8155

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="sqlite:///PATH or postgresql://USER@HOST/NAME. By default, SQLite in your data folder.",
    ),
]


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on; 127.0.0.1 by default.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    database: DatabaseUrl = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A public name of this server. Repeatable.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit, as in moves=6000. Repeatable.")
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the hall in your browser.")] = False,
) -> None:
    """Serve tables to browsers and scripts."""
    from dicehall.server.limits import Limits
    from dicehall.server.run import run
    from dicehall.storage import default_url

    if lan and host:
        raise BadInput("Give either --lan, which listens on every address, or --host.")
    run(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        database_url=database or default_url(),
        limits=Limits.read(limit or []),
        names=allow_host or [],
        open_browser=open_browser,
    )


def backup(
    destination: Annotated[
        str | None,
        typer.Argument(help="A new file, or the URL of an empty database. By default, a dated file here."),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy every table, even while the server runs."""
    from datetime import datetime

    from dicehall.storage import back_up, default_url

    destination = destination or f"dicehall-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    count = back_up(database or default_url(), destination)
    # A URL may hold a password.
    place = "the other database" if "://" in destination else destination
    typer.echo(f"Copied {count:,} {'table' if count == 1 else 'tables'} to {place}.")
