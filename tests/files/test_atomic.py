import os
import stat
import subprocess
import sys

import pytest

from explorer.errors import InputError
from explorer.files.atomic import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "work.json").write_bytes(b"old")
    return tmp_path / "work.json"


def child(code, path):
    code = "import os, sys\nfrom explorer.files.atomic import write_atomically\n" + code
    command = [sys.executable, "-c", code, path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_save_leaves_only_the_new_file(old):
    write_atomically(old, b"new")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


def test_the_longest_name_can_be_saved(tmp_path):
    write_atomically(tmp_path / ("数" * 85), b"new")
    assert (tmp_path / ("数" * 85)).read_bytes() == b"new"


@posix_only
def test_permissions_and_links_are_kept(old):
    old.chmod(0o640)
    (link := old.with_name("link.json")).symlink_to(old)
    write_atomically(link, b"new")
    assert (link.is_symlink(), old.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # No file is read-only to root.
    with pytest.raises(InputError, match="read-only"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent.a\.json cannot be saved"):
        write_atomically(tmp_path / "absent" / "a.json", b"new")
    with pytest.raises(InputError, match="folder"):
        write_atomically(tmp_path, b"new")


@posix_only
def test_a_full_disk_leaves_the_old_file_whole(old):
    code = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
try:
    write_atomically(sys.argv[1], bytes(5000))
except ValueError as error:
    print(type(error).__name__, error)
"""
    said, _ = child(code, old).communicate()
    assert said.startswith("InputError") and "cannot be saved" in said
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"old", [old])


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file_whole(old):
    code = """
os.fsync = lambda _: (print("writing", flush=True), input())
write_atomically(sys.argv[1], bytes(5000))
"""
    with child(code, old) as saving:
        assert saving.stdout.readline() == "writing\n"
        saving.kill()
    assert old.read_bytes() == b"old"
    write_atomically(old, b"new")
    assert old.read_bytes() == b"new"


def test_a_file_that_another_program_holds_is_kept_and_the_cause_named(tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "a.csv").write_bytes(b"old")
    monkeypatch.setattr("pathlib.Path.replace", as_on_windows)
    with pytest.raises(InputError, match="open in another program"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_file_that_is_held_for_a_moment_is_still_saved(old, monkeypatch):
    refusals = [PermissionError(13, "Access is denied")] * 2

    def while_scanned(source, target):
        if refusals:
            raise refusals.pop()
        os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr("pathlib.Path.replace", while_scanned)
    write_atomically(old, b"new")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


@posix_only
def test_the_file_is_flushed_before_the_rename_and_its_folder_after(old, monkeypatch):
    flushed = []

    def note(descriptor):
        flushed.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), old.read_bytes()))

    monkeypatch.setattr(os, "fsync", note)
    write_atomically(old, b"new")
    assert flushed == [(False, b"old"), (True, b"new")]
