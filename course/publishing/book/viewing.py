"""`course view`: serve an exported folder to this computer alone."""

import errno
import os
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import click

from course.errors import COURSE, CourseError

_HOST = "127.0.0.1"


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there, it would let two servers share one port


class _Files(SimpleHTTPRequestHandler):
    # Windows takes the types from its registry, where these are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
    }

    def send_head(self) -> Any:
        # A web site that points its own name at this computer must not read the answers.
        if self.headers.get("Host", "").partition(":")[0] not in (_HOST, "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        return super().send_head()

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows a new export
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server_for(folder: Path, port: int) -> ThreadingHTTPServer:
    if not (folder / "index.html").is_file():
        raise CourseError(
            f'{folder} holds no exported site. Write one with: {COURSE} export --to "{folder}"'
        )
    try:
        return _Server((_HOST, port), partial(_Files, directory=str(folder)))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise CourseError(
            f"Port {port} is in use, or is not allowed. Stop the other `course view`, if there is "
            "one, or add --port=0 to take any port that is free."
        ) from None


def view(folder: Path, port: int, *, browser: bool) -> None:
    with server_for(folder.expanduser(), port) as server, suppress(KeyboardInterrupt):
        address = f"http://{_HOST}:{server.server_port}/"
        click.echo(f"Press Ctrl+C to stop. The site is at {address}")
        if browser:
            webbrowser.open(address)
        server.serve_forever()
