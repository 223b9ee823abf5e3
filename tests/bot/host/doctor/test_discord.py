import shutil
import ssl
import subprocess
import time
from pathlib import Path

import discord
import pytest

from tests.support.strict_standin import INVITED, TOKEN, bits


async def test_a_sound_set_up_has_no_fault_and_the_doctor_only_reads(host):
    host.campaigns()
    printed = await host.doctor()
    topics = "Database Backups Disk Network Certificates Token Application Gateway Commands Servers Campaigns"
    assert [line.split()[1] for line in printed.found("ok")] == topics.split()
    assert "No faults." in printed
    assert {method for method, *_ in host.discord.requests} == {"GET"} and not host.discord.ready.is_set()


@pytest.mark.parametrize("written", [f'"{TOKEN}"', f"Bot {TOKEN}", f" “bot {TOKEN}”\r"])
async def test_a_token_is_taken_as_people_paste_it(host, monkeypatch, written):
    monkeypatch.setenv("DISCORD_TOKEN", written)
    assert (await host.doctor()).found("ok", "Token")


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("", "There is no token"),
        ("MTE.an-old.token", "does not accept that token"),
        ("aB3-" * 8, "looks like the Client Secret"),
        ("0f" * 32, "looks like the Public Key"),
        ("123456789012345678", "looks like the Application ID"),
        (f"{TOKEN}\u200b", "a character that no token has"),
    ],
)
async def test_what_is_not_the_token_is_named_and_never_shown(host, monkeypatch, written, advice):
    monkeypatch.setenv("DISCORD_TOKEN", written)
    printed = await host.doctor()
    assert advice in printed.fault("Token") and (not written or written not in printed)
    assert printed.found("ok", "Certificates") and printed.found("ok", "Database")
    assert sum(status == 401 for *_, status in host.discord.requests) <= 1


async def test_a_token_in_the_wrong_place_is_pointed_out(host, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert "rename it to .env" in (await host.doctor()).fault("Token")
    Path(".env.txt").rename(".env")
    monkeypatch.setenv("DISCORD_TOKEN", "MTE.an-old.token")
    assert "overrides the .env file" in (await host.doctor()).fault("Token")


async def test_one_fault_hides_no_other(host, monkeypatch):
    monkeypatch.setenv("BACKUPS_KEPT", "many")
    host.file.write_bytes(b"not a database" * 100)
    host.discord.portal["interactions_endpoint_url"] = "https://example.invalid/secret-path"
    host.discord.faults["limits"] = ["503"]
    host.discord.commands = []
    printed = await host.doctor()
    topics = [line.split()[1] for line in printed.found("FAULT")]
    assert topics == ["Settings", "Database", "Application", "Gateway", "Commands"]
    assert printed.found("ok", "Servers") and "5 faults" in printed and "secret-path" not in printed


async def test_an_env_file_that_cannot_be_read_is_done_without(host):
    Path(".env").write_text("BACKUPS_KEPT=3", "utf-16")
    printed = await host.doctor()
    assert "UTF-8" in printed.fault("Settings") and printed.found("ok", "Token")


async def test_no_network_does_not_hide_a_python_with_no_certificates(host, monkeypatch, tmp_path):
    await host.discord.__aexit__()
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    printed = await host.doctor()
    network, certificates = printed.found("FAULT")
    assert "firewall" in network and "Install Certificates.command" in certificates
    assert printed.found("skipped", "Token")


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes its certificate with openssl.")
async def test_a_certificate_that_cannot_be_verified_is_sent_no_token(host, monkeypatch):
    making = "openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out certificate.pem -subj /CN=127.0.0.1"
    subprocess.run(making.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    monkeypatch.setattr(discord.http.Route, "BASE", f"https://{await host.discord.listen(context)}")
    fault = (await host.doctor()).fault("Certificates")
    assert "Install Certificates.command" in fault and "firewall" not in fault and not host.discord.requests


async def test_a_blocked_address_is_told_from_a_short_wait(host):
    host.discord.faults["gateway"] = ["403"]
    assert "turns this machine away (403)" in (await host.doctor()).fault("Network")
    host.discord.faults["gateway"] = ["429"]
    assert not (await host.doctor()).found("FAULT")


async def test_a_wrong_clock(host):
    host.discord.date = time.time() - 3600
    assert "60 minutes ahead of Discord's, so deadlines fall early" in (await host.doctor()).fault("Network")


def install(scopes, permissions):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": bits(permissions)}}


@pytest.mark.parametrize(
    ("portal", "advice"),
    [
        ({"interactions_endpoint_url": "https://example.invalid"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"1": {}}}, "Guild Install is off"),
    ],
)
async def test_a_switch_in_the_portal_that_stops_the_bot(host, portal, advice):
    host.discord.portal |= portal
    assert advice in (await host.doctor()).fault("Application")


async def test_a_public_application_that_installs_no_bot_is_warned_of(host, monkeypatch):
    alone = install(["applications.commands"], INVITED - {"Attach Files"})
    host.discord.portal |= {"bot_public": True, "integration_types_config": {"0": alone, "1": alone}}
    printed = await host.doctor()
    public, user, defaults, contact = printed.found("warning")
    assert "Public Bot" in public and "User Install" in user and "add the scope bot and Attach Files." in defaults
    assert "HOST_CONTACT" in contact and not printed.found("FAULT")
    monkeypatch.setenv("HOST_CONTACT", "host@example.org")
    host.discord.portal["integration_types_config"] = {"0": install(["bot", "applications.commands"], INVITED)}
    assert (await host.doctor()).found("warning") == [public]


async def test_commands_that_differ_are_named_and_left_as_they_are(host):
    kept = [each for each in host.discord.commands if each["name"] != "map"]
    host.discord.commands = [each | {"description": "Old"} if each["name"] == "tick" else each for each in kept]
    assert "They differ in /map and /tick." in (await host.doctor()).fault("Commands")
    assert not host.discord.attempts["write commands"]


async def test_an_hours_rate_limit_is_not_waited_out(host):
    host.discord.faults["read commands"] = ["long 429"]
    assert "wait 60 minutes" in (await host.doctor()).fault("Commands")


async def test_a_restart_loop_shows_in_the_days_connections(host):
    host.discord.starts["remaining"] = 300
    assert "restarts the bot" in (await host.doctor()).found("warning", "Gateway")[0]
    host.discord.starts["remaining"] = 0
    assert "Do not start the bot for 2 hours" in (await host.doctor()).fault("Gateway")


async def test_a_bot_in_no_server_gets_its_invite_link(host):
    host.discord.guilds = ()
    assert "client_id=11&scope=bot+applications.commands" in (await host.doctor()).found("warning", "Servers")[0]
