import gzip
import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from bot.chronicle.telling import render, tellings
from bot.model.journal import read_events
from engine.state.upgrades import FORMAT, chain_from

DATABASES = sorted((Path(__file__).parents[2] / "saved").rglob("*database.sql*"))


def upgraded_events(dump):
    script = gzip.decompress(dump.read_bytes()) if dump.suffix == ".gz" else dump.read_bytes()
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script.decode())
        pages = database.execute("SELECT packed FROM journal").fetchall()
    chain = chain_from(1, FORMAT)
    events = [event for (packed,) in pages for event in json.loads(zlib.decompress(packed))]
    for event in events:
        chain.event(event)
    return read_events(json.dumps(events).encode())


@pytest.mark.parametrize("dump", DATABASES, ids=lambda dump: dump.name)
def test_every_event_of_format_1_fits_its_kind_and_is_told(dump):
    events = upgraded_events(dump)
    assert events
    for event in events:
        telling = tellings()[event.kind]
        for template in (telling.report, telling.annal, *telling.chronicle):
            render(template, event)
