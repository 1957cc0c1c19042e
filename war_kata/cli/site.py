"""The command `site`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from rich.console import Console

from war_kata.cli.solutions_flag import HOW_LITTLE, add_solutions_flag


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add this command to the command line."""
    site = add_command("site", help="build the whole course as a static site")
    site.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build")
    site.add_argument("--serve", action="store_true", help="then preview it, on this machine only")
    site.add_argument("--port", type=int, default=8000, help="the preview's port")
    add_solutions_flag(site)
    site.set_defaults(run=_site, solutions=True)


def _site(console: Console, args: Namespace) -> int:
    from war_kata.site.building import build
    from war_kata.site.serving import server_for

    folder = args.folder.expanduser().resolve()
    with ExitStack() as stack:
        server = stack.enter_context(server_for(folder, args.port)) if args.serve else None
        build(folder, shows_solutions=args.solutions)
        if not args.solutions:
            console.print(HOW_LITTLE)
        console.print(f"The site is in {folder}. Any file host with HTTPS can serve it.")
        if server:
            address = f"http://127.0.0.1:{server.server_port}/"
            print(f"To try it, open {address}  To stop, press Ctrl+C.", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()
    return 0
