"""A report on the database that starts nothing."""

import os

from ...common.home import home
from ..server import state


def status() -> dict:
    if os.environ.get("NEO4J_URI"):
        from ..database import connect

        with connect() as db:
            db.read("RETURN 1")
            return {"state": "running", "server": "chosen by NEO4J_URI", "uri": db.uri, "home": str(home())}
    server = state.running_server()
    if server is None:
        return {"state": "stopped", "server": "local", "home": str(home())}
    return {
        "state": "running" if server.ready else "starting",
        "server": "local",
        "uri": server.uri,
        "browser": f"{server.site}/browser/",
        "username": state.USERNAME,
        "password_file": str(state.password_file()),
        "pid": server.pid,
        "log": str(state.log_file()),
        "home": str(home()),
    }
