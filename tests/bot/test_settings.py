from pathlib import Path

import pytest

from bot.settings import Settings


@pytest.fixture(autouse=True)
def _at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))


@pytest.mark.parametrize("written", ["{} ", " {}\r", '"{}"', "' {} '\r", "“{}”"])
def test_quotes_and_spaces_around_a_value_change_nothing(monkeypatch, tmp_path, written):
    for name, value in {"DATABASE_URL": "sqlite:///a.db", "BACKUP_DIR": "~/my backups", "BACKUPS_KEPT": 3}.items():
        monkeypatch.setenv(name, written.format(value))
    monkeypatch.setenv("SHARD_COUNT", written.format(""))
    monkeypatch.setenv("HOST_CONTACT", '"Ann" or "Bob"')
    read = Settings()
    assert (read.database_url, read.backup_dir, read.backups_kept) == ("sqlite:///a.db", tmp_path / "my backups", 3)
    assert (read.shard_count, read.host_contact) == (None, '"Ann" or "Bob"')


def test_games_in_a_file_whose_name_has_a_stray_space_are_still_found(monkeypatch):
    Path("a.db ").touch()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///a.db ")
    assert Settings().database_url == "sqlite:///a.db "
