import os
import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from bot.process.exits import Exit

COMMAND = [sys.executable, "-m", "bot", "demo", "--no-browser"]


@pytest.mark.parametrize(
    ("stop", "code"), [(signal.SIGTERM, Exit.OK), (signal.SIGINT, Exit.INTERRUPTED)]
)
def test_the_demo_serves_a_page_with_no_token_and_leaves_nothing_behind(tmp_path, stop, code):
    env = os.environ | {"TMPDIR": str(tmp_path), "DURAK_DATABASE": str(tmp_path / "real.sqlite3")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(COMMAND, env=env, preexec_fn=_hear_ctrl_c, **pipes) as demo:
        try:
            line = demo.stdout.readline()
            assert line.startswith("Play at http://127.0.0.1:")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(line.split()[-1], timeout=30) as page:
                assert b"<title>Durak" in page.read()
        finally:
            demo.send_signal(stop)
        assert demo.stderr.read() == ""
    assert demo.returncode == code
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_one_plain_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        demo = subprocess.run([*COMMAND, "--port", str(port)], capture_output=True, text=True)
    assert demo.returncode == Exit.SETTINGS
    assert demo.stderr == f"Cannot open the demo on port {port}: Address already in use.\n"


def _hear_ctrl_c():
    # A test run that was started in the background passes on its deafness to it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
