"""The set-up logic, with pip, venv and the package managers replaced by recorders."""

import importlib
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts.")


@pytest.fixture(autouse=True)
def scripts_on_path(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")


def stand_in(path, log, then=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'#!/bin/sh\necho "$*" >> "{log}"\n{then}\n')
    path.chmod(0o755)


class Project:
    def __init__(self, root, monkeypatch):
        self.prepare = importlib.import_module("prepare")
        self.log, self.pyproject = root / "log", root / "pyproject.toml"
        self.environments = 0
        self.log.touch()
        self.pyproject.write_text("first")
        for name in ("VENV", "PYTHON", "UNFINISHED", "MADE_IN", "ROOT"):
            inside = getattr(self.prepare, name).relative_to(self.prepare.ROOT)
            monkeypatch.setattr(self.prepare, name, root / inside)
        monkeypatch.setattr(self.prepare.venv, "create", self.create)

    def create(self, folder, **options):
        self.environments += 1
        self.pip_then("")

    def pip_then(self, command):
        stand_in(self.prepare.PYTHON, self.log, command)

    def installs_after(self, *purposes):
        for purpose in purposes:
            self.prepare.install(purpose)
        return [line.split()[-1] for line in self.log.read_text().splitlines()]


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Project(tmp_path, monkeypatch)


def test_each_purpose_installs_once_and_testing_includes_running(project):
    assert project.installs_after("run", "run", "test", "test", "run") == [".", ".[dev]"]


def test_a_changed_pyproject_is_installed_into_the_same_environment(project):
    project.installs_after("test")
    project.pyproject.write_text("second")
    assert project.installs_after("run", "test") == [".[dev]", ".", ".[dev]"]
    assert project.environments == 1


@pytest.mark.parametrize(("ending", "environments"), [("exit 1", 1), ("kill -9 $$", 2)])
def test_a_failed_install_is_retried_and_a_killed_one_starts_afresh(project, ending, environments):
    project.installs_after("run")
    project.pip_then(ending)
    with pytest.raises(SystemExit, match="failed"):
        project.installs_after("test")
    project.pip_then("")
    assert project.installs_after("test") == [".", ".[dev]", ".[dev]"]
    assert project.environments == environments


def test_a_moved_project_gets_a_new_environment(project):
    project.installs_after("run")
    project.prepare.MADE_IN.write_text("elsewhere")
    project.installs_after("run")
    assert project.environments == 2


@pytest.fixture
def system(tmp_path, monkeypatch):
    """A Debian on which nothing can really be installed, and one absent library."""
    packages = importlib.import_module("system_packages")
    for program in ("apt-get", "env"):
        stand_in(tmp_path / program, tmp_path / "log")
    monkeypatch.setenv("PATH", str(tmp_path))
    return packages, packages.missing_libraries({"libabsent.so.1": "libabsent1"})


def test_root_installs_what_is_missing(system, tmp_path, monkeypatch):
    packages, needs = system
    monkeypatch.setattr("os.geteuid", lambda: 0)
    packages.require(needs)
    assert (tmp_path / "log").read_text().endswith("--no-install-recommends libabsent1\n")


def test_anyone_else_is_told_the_command(system, tmp_path, monkeypatch, capsys):
    packages, needs = system
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    stand_in(tmp_path / "sudo", tmp_path / "log", "exit 1")
    packages.require([], helpful=needs)
    with pytest.raises(SystemExit):
        packages.require(needs)
    command = "sudo apt-get install -y -qq --no-install-recommends libabsent1"
    assert capsys.readouterr().err.count(command) == 2
    assert "apt-get" not in (tmp_path / "log").read_text()
