import hashlib
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from castgraph.cypher.downloads import Download, fetch
from castgraph.cypher.errors import CastgraphError


@pytest.fixture
def download(tmp_path):
    (tmp_path / "served.jar").write_bytes(b"whole")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{site.server_port}/served.jar"
        yield Download(url, hashlib.sha256(b"whole").hexdigest(), tmp_path / "cache" / "a.jar")
        site.shutdown()


def test_a_damaged_download_is_not_kept(download, tmp_path):
    (tmp_path / "served.jar").write_bytes(b"who")
    with pytest.raises(CastgraphError, match="damaged"):
        fetch("a jar", [download])
    assert not download.path.exists()


def test_only_a_damaged_copy_is_fetched_again(download, tmp_path):
    fetch("a jar", [download])
    download.path.write_bytes(b"rotten")
    fetch("a jar", [download])
    (tmp_path / "served.jar").unlink()
    fetch("a jar", [download])
    assert [path.read_bytes() for path in download.path.parent.iterdir()] == [b"whole"]


def test_no_network_on_first_use(run, tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        env = {
            "CASTGRAPH_MAVEN_REPOSITORY": f"http://127.0.0.1:{unused.getsockname()[1]}",
            **dict.fromkeys(["CASTGRAPH_HOME", "XDG_CACHE_HOME", "HOME"], str(tmp_path)),
        }
        done = run("cast", env=env, check=False)
    assert done.returncode == 1
    assert "needs a network connection" in done.stderr.splitlines()[-1]
