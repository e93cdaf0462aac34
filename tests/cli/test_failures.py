"""What the machine, and not the user, can get wrong."""

import subprocess
import sys
from pathlib import Path

import pytest

from explorer.cli import main


@pytest.fixture
def table(tmp_path):
    (tmp_path / "a.csv").write_text("x,y\n1,2\n2,4\n3,5\n")
    return str(tmp_path / "a.csv")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_printing_to_a_full_disk_gives_one_sentence(table):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "explorer", "fit", table]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (2, "regression-explorer: The disk is full.\n")


def test_running_out_of_memory_gives_one_sentence(table, monkeypatch, capsys):
    def exhausted(_):
        raise MemoryError

    monkeypatch.setattr("explorer.cli.fit.Result", exhausted)
    assert main(["fit", table]) == 2
    assert "not enough memory" in capsys.readouterr().err
