"""One real Neo4j for the whole test run, in a home of its own."""

import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from castgraph.cypher.database import connect
from castgraph.cypher.server import control

CASTGRAPH = str(Path(sysconfig.get_path("scripts")) / "castgraph")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """No test can reach the user's own data or server."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("CASTGRAPH_HOME", str(folder))
        yield folder
        control.stop()


@pytest.fixture(scope="session")
def server(home):
    return control.start()


@pytest.fixture
def db(server):
    with connect() as database:
        yield database


@pytest.fixture(scope="session")
def run(home):
    """Run the installed command. It must succeed unless `check=False`; `env` adds variables."""

    def run(*arguments, check=True, env=None, input=""):
        done = subprocess.run(
            [CASTGRAPH, *map(str, arguments)],
            env=os.environ | (env or {}),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
