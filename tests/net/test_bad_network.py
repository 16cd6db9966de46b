import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="the soak forks")
def test_battles_survive_cuts_garbling_and_killed_processes(scale, pytestconfig):
    command = [sys.executable, "-m", "tools.connection_soak", str(battles := scale(1, 200))]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"'battles': {battles}," in done.stdout
