import os

import pytest

from qubic.game.desktop.storage import Storage, save_new_file
from qubic.game.host import StorageError


@pytest.mark.parametrize("key", ["settings", "qubic.game", "saved/game:1"])
def test_text_is_kept_between_visits(tmp_path, key):
    assert Storage(tmp_path / "new").load(key) is None
    Storage(tmp_path / "new").store(key, "4×4×4\r\n")
    assert Storage(tmp_path / "new").load(key) == "4×4×4\r\n"


def test_a_failed_write_leaves_the_old_text_and_no_litter(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError("No space left on device")

    storage = Storage(tmp_path)
    storage.store("game", "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(StorageError, match="No space left"):
        storage.store("game", "new")
    assert storage.load("game") == "old"
    assert len(list(tmp_path.iterdir())) == 1


def test_a_damaged_file_can_be_set_aside_unchanged(tmp_path):
    (tmp_path / "game.txt").write_bytes(b"\xff\xfe\x00")
    storage = Storage(tmp_path)
    storage.store("aside", storage.load("game"))
    assert (tmp_path / "aside.txt").read_bytes() == b"\xff\xfe\x00"


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "game.txt").mkdir()
    with pytest.raises(StorageError, match=r"game\.txt"):
        Storage(tmp_path).load("game")


def test_a_saved_file_replaces_none(tmp_path):
    paths = [save_new_file(tmp_path / "new" / "table.csv", content) for content in (b"1", b"2")]
    assert {path.name: path.read_bytes() for path in paths} == {
        "table.csv": b"1",
        "table-2.csv": b"2",
    }
