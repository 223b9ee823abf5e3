"""A PostgreSQL URL with `sslmode`, against a real server behind a door that lets in only TLS."""

import asyncio
import ssl
import subprocess
from contextlib import suppress

import pytest
from sqlalchemy import make_url

from tests.bot.store.conftest import POSTGRES
from tests.bot.store.test_backups import seneschal

SSL_REQUEST = (8).to_bytes(4) + (80877103).to_bytes(4)

pytestmark = [
    pytest.mark.skipif(not POSTGRES, reason="TEST_POSTGRES_URL is not set"),
    pytest.mark.parametrize("new_database", ["postgresql"], indirect=True),
]


async def pour(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.fixture
async def behind_tls(new_database, tmp_path):
    """The URL of an empty database, and the certificate that its door shows."""
    url, pem = make_url(await new_database()), tmp_path / "door.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", pem]
    names = ["-subj", "/CN=door", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", "req", "-x509", *key, *names, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    async def admit(reader, writer):
        if await reader.readexactly(8) == SSL_REQUEST:
            writer.write(b"S")
            await writer.start_tls(context)
            answers, questions = await asyncio.open_connection(url.host, url.port or 5432)
            await asyncio.gather(pour(reader, questions), pour(answers, writer))
        writer.close()

    async with await asyncio.start_server(admit, "127.0.0.1", 0) as door:
        yield url.set(host="127.0.0.1", port=door.sockets[0].getsockname()[1]).render_as_string(False), pem


async def test_a_game_is_copied_and_played_on_over_tls(table, behind_tls, tmp_path, monkeypatch):
    url, pem = behind_tls
    await seneschal("backup", tmp_path / "source.db")
    source = f"sqlite:///{tmp_path / 'source.db'}"
    assert (await seneschal("copy", f"{url}?sslmode=disable", database=source)).exit_code == 1
    assert "Copied 1 game" in (await seneschal("copy", f"{url}?sslmode=require", database=source)).output

    monkeypatch.setenv("DATABASE_URL", f"{url}?sslmode=verify-full&sslrootcert={pem}")
    await table.restart()
    assert "Aldmark" in await table.ann("realm show")
    await table.bot.database.aclose()  # or the door would wait for it
