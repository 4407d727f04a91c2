"""A simulation's workers share the deals, and end when they should."""

import os
import signal
import subprocess
import sys

import pytest

from rules_engine import IllegalActionError
from rules_engine.analysis import simulate
from rules_engine.analysis.players import AGENTS
from rules_engine.cli import main

# Each worker says that it has begun, and then thinks for longer than the test will wait.
SLOW = """
import os, signal, sys, time
from rules_engine.analysis.players import AGENTS
from rules_engine.cli import main

def slow(view, rng):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(60)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    AGENTS["slow"] = slow
    sys.exit(main("simulate pitch --agents slow --deals 72 --seed 1 --jobs 2".split()))
"""


def worker(deal):
    return {str(os.getpid()): 1}


def cheat(view, rng):
    return "nonsense"


@pytest.mark.parametrize(("jobs", "shares"), [(2, [24, 48]), (10**9, [24, 24, 24])])
def test_three_sittings_are_shared_out(jobs, shares):
    shared = simulate("pitch", deals=72, seed=1, jobs=jobs, measure=worker).figures
    assert sorted(round(each.mean * 72) for each in shared["measures"].values()) == shares
    assert shared | {"measures": {}} == simulate("pitch", deals=72, seed=1).figures


def test_an_agents_fault_comes_back_from_its_worker(monkeypatch, capsys):
    with pytest.raises(IllegalActionError, match="nonsense"):
        simulate("pitch", deals=48, seed=1, jobs=2, agents=cheat)
    monkeypatch.setitem(AGENTS, "cheat", cheat)
    assert main(["simulate", "pitch", "--agents=cheat", "--deals=48", "--seed=1", "--jobs=2"]) == 1
    assert "Traceback" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("whom", "name", "code", "said"),
    [
        ("parent", "SIGINT", 130, ""),
        ("parent", "SIGTERM", -signal.SIGTERM, ""),
        ("worker", "SIGKILL", 2, "eldest: a worker was stopped"),
    ],
)
def test_every_process_ends_at_once(tmp_path, whom, name, code, said):
    (script := tmp_path / "slow.py").write_text(SLOW)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], **pipes) as run:
        workers = [int(run.stdout.readline()) for _ in range(2)]
        os.kill(run.pid if whom == "parent" else max(workers), signal.Signals[name])
        _, err = run.communicate(timeout=30)  # The pipes stay open while any worker lives.
    assert (run.returncode, err.partition(" before")[0]) == (code, said)
