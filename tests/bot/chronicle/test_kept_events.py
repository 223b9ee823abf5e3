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

SAVED = Path(__file__).parents[2] / "saved"
DATABASES = {"0.1-database.sql": 1, "format-1/database.sql.gz": 1, "format-2/database.sql.gz": 2}


def upgraded_events(dump, written_in):
    script = gzip.decompress(dump.read_bytes()) if dump.suffix == ".gz" else dump.read_bytes()
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script.decode())
        pages = database.execute("SELECT packed FROM journal").fetchall()
    chain = chain_from(written_in, FORMAT)
    events = [event for (packed,) in pages for event in json.loads(zlib.decompress(packed))]
    for event in events:
        chain.event(event)
    return read_events(json.dumps(events).encode())


@pytest.mark.parametrize("name", DATABASES)
def test_every_kept_event_fits_its_kind_and_is_told(name):
    events = upgraded_events(SAVED / name, DATABASES[name])
    assert events
    for event in events:
        telling = tellings()[event.kind]
        for template in (telling.report, telling.annal, *telling.chronicle):
            render(template, event)
