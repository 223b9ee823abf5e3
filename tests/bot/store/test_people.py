from contextlib import aclosing

from bot.host.forget import forget
from bot.service.backups import Backups
from bot.service.games import Games
from bot.settings import Settings
from bot.store import copying
from bot.store.database import Database
from engine.voice.proclamations import proclaim
from tests.support.searching import places_of
from tests.support.table import Clock


async def test_either_database_forgets_a_player_and_a_gm(begun, database_url, tmp_path):
    async with aclosing(Database.at(begun.file)) as source, aclosing(Database(database_url)) as database:
        await copying.copy(source, database)
        games = Games(database, Clock(), lambda *_: None)
        (listed,) = [each async for each in games.store.listed()]
        header = await games.store.header(listed.id)
        ann, bob = header.seats

        def speak(change):
            change.writer = ann
            change.keep_snapshot()
            proclaim(change.play, change.play.realms()[0], "Zzq")

        await games.change(listed.id, speak)
        for user in (ann, header.founder):
            backups = Backups(database, Settings(backup_dir=tmp_path))
            assert "Erased from" in await forget(database, backups, user)
            assert "Nothing is stored" in await forget(database, backups, user)
        assert await places_of(database, ann, header.founder, "Zzq") == set() and await places_of(database, bob)
