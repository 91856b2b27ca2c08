import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from bot.ai import network


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_loading_the_computers_starts_no_thread() -> None:
    code = "import os, bot.ai; print(len(os.listdir('/proc/self/task')))"
    env = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    assert int(subprocess.check_output([sys.executable, "-c", code], env=env)) == 1


def test_weights_that_need_unpickling_are_refused(tmp_path: Path) -> None:
    np.savez(tmp_path / "weights.npz", first=np.array([{}], dtype=object))
    with pytest.raises(ValueError, match="allow_pickle"):
        network.load(tmp_path / "weights.npz")
