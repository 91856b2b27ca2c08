import os
import subprocess
import sys
import urllib.request


def test_the_demo_serves_a_page_with_no_token_and_leaves_nothing_behind(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("DISCORD")}
    env |= {"TMPDIR": str(tmp_path), "DURAK_DATABASE": str(tmp_path / "real.sqlite3")}
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=30) as page:
                assert b"SimCord" in page.read()
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []
