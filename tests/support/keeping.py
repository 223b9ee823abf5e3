"""Writes the kept saves of today's format, by playing two short campaigns through the real commands.

`python -m tests.support.keeping` runs it. Only a format that is not yet released may be written again.
"""

import asyncio
import gzip
import json
import secrets
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.service.throttle import Throttle
from engine.state.upgrades import FORMAT
from tests.support import saved_list
from tests.support.azgaar import three_states
from tests.support.images import image
from tests.support.kept import Kept, KeptTable
from tests.support.reports import about
from tests.support.service import deny, export_of
from tests.support.serving import serving
from tests.support.treaties import add_amount, send

_FIRST_ID = 1_201_000_000_000_000_000
_CHANNELS, _PEOPLE = ("chronicle", "isles", "gone"), ("Gwen", "Ann", "Bob", "Cat", "Dee", "Eve", "Hal")
IDS = {
    "guild": _FIRST_ID,
    "role": _FIRST_ID + 1,
    "channels": {name: number for number, name in enumerate(_CHANNELS, _FIRST_ID + 10)},
    "people": {name: number for number, name in enumerate(_PEOPLE, _FIRST_ID + 100)},
}
RULES = f"""\
format = {FORMAT}
remove = ["events.great-bank-breaks"]

[new_realm]
coin = 400

[figures.regency]
name = "Regency"
each_season = -1

[constructions.lighthouse]
name = "Lighthouse"
prosperity = 5
enthusiasm = 5
value = 60
dos = 15
skills = ["charm"]
effects = [{{ figure = "trade", amount = 10 }}]

[events.green-star]
name = "The green star"
roll = 10
when = {{ "figure:regency" = ">= 1" }}
told = "A green star hung over $province."
question = "The people want to know what it means."
default = "wait"
answers.bless = {{ label = "Call it a blessing", outcome = {{ figures = {{ regency = -1 }} }} }}
answers.wait = {{ label = "Say nothing", outcome = {{ later = {{ sequel = "star-fades" }} }} }}

[sequels.star-fades]
name = "The star fades"
told = "The green star was seen no more."
"""
# Who looks at what, and the words to be seen there. With none given, all that is shown is recorded: that is for replies
# which no rule's number bears on.
LOOKS = [
    ("Bob", "chronicle", {"year": 1492}),
    ("Bob", "chronicle", {"story": "The Salt Peace"}),
    ("Bob", "log", {}),
    ("Gwen", "setting show", {}),
    ("Gwen", "gm treaty", {}, "The Salt Peace", "The Quiet Accord"),
    ("Gwen", "scene", {}, "The toll at the ford", "A word in the dark"),
    ("Gwen", "gm inbox", {}, "We ask for a fair.", "Dee"),
    ("Ann", "realm show", {}, "Salt and iron", "Regency"),
    ("Ann", "ambition", {}, "Find the lost crown"),
    ("Ann", "orders", {}, "Foster Growth", "For the granaries!", "Lighthouse"),
    ("Bob", "diplomacy treaty", {"realm": "Aldmark"}, "The Third Bargain"),
    ("Bob", "crisis", {}, "Aldmark has yet to answer"),
    ("Bob", "standings", {}, "Aldmark · Renown"),
]


async def do(person, command, *then, **options):
    """A command that must be accepted, and the labels to press or pick after it."""
    reply = await person(command, **options)
    for label in then:
        reply = await (reply.pick if label in reply.choices else reply.press)(label)
    assert not (reply.embeds and reply.refused), reply
    return reply


async def _set_up(table):
    gm = table.gm
    await do(gm, "game setup", name="The Salt Coast", start="Summer 1492 DR", rivals=3, realms=2, years=20)
    await do(gm, "setting calendar", seasons="Thaw, Highsun, Fading, Deepwinter")
    await do(gm, "setting word", word="chocobo", becomes="horse")
    await do(gm, "setting names", of="faiths", names="Tyr, Sune, Tempus")
    await do(gm, "setting figure", name="Rumour", note=True, seen_by="gm")
    await do(gm, "game rules", "Apply", file=("rules.toml", RULES.encode()))
    await do(table.ann, "realm found", name="Aldmark")
    await do(table.bob, "realm found", name="Brennor")
    await do(gm, "gm set", target="Aldmark", field="Regency", value="9")
    await do(gm, "gm set", target="Brennor", field="Rumour", value="The heir is a changeling")
    await do(gm, "game settings", estates=True, houses=True, joining="by leave")


async def _speak(table):
    ann = table.ann
    await do(ann, "realm describe", emblem=image("gold"), motto="Salt and iron", colour="crimson")
    await do(ann, "officer describe", portrait=image("black"), description="Grey before her time.")
    await do(ann, "proclaim", text="Let the roads be open to all.")
    await do(ann, "realm province", province=(await table.game()).lands(await ann.realm())[1].name, name="Oswin Vale")
    await do(ann, "realm channel", "Make a private thread")
    await do(ann, "diplomacy talks", realm="Brennor")
    await do(ann, "scene", title="The toll at the ford", stakes="Who keeps the toll", realms="all")
    await do(table.bob, "scene", title="A word in the dark", private=True)
    await do(table.gm, "gm narrate", text="The herring came early that year.")


async def _aspire(table):
    await (await do(table.ann, "ambition", "Write our own")).fill(words="to find the lost crown", sphere=["Dynasty"])
    await (await do(table.gm, "gm inbox", "Bold")).fill()
    await do(table.ann, "ambition", "1.", "Swear it")
    await (await do(table.bob, "ambition", "Write our own")).fill(words="to hold a great fair", sphere=["Dynasty"])
    await (await do(table.gm, "gm inbox", "Bold")).fill()
    await do(table.bob, "ambition", "Hold a great fair", "We have done it")
    await (await do(table.gm, "gm inbox", "It is met")).fill()


async def _draft(person, other, name, *terms):
    card = await do(person, "diplomacy treaty", *terms, "Name and wording", realm=other)
    return await card.fill(name=name, wording="So we swear.")


async def _treat(table):
    await send(await _draft(table.ann, "Brennor", "The Salt Peace", "Alliance"))
    await (await about(table.bob, "The Salt Peace")).press("Accept")
    card = await add_amount(await _draft(table.bob, "Aldmark", "The Quiet Accord"), "you", "Tribute", amount="2")
    await send(await card.press("Make it secret"))
    await (await about(table.ann, "The Quiet Accord")).press("Accept")


async def _leave_things_waiting(table):
    ann, bob, gm, people = table.ann, table.bob, table.gm, table.people
    front, *_ = await ann.suggest("army deploy", "province")
    await do(ann, "army deploy", province=front, hordes="2 Heavy Foot")
    await (await do(ann, "project", "Add a line", name="Foster Growth")).fill(line="For the granaries!")
    await do(ann, "build", name="Lighthouse")
    await do(bob, "house action", name="Encourage Growth")
    await add_amount(await _draft(bob, "Aldmark", "The Third Bargain"), "you", "Coin", amount="5")
    await send(await add_amount(await _draft(ann, "Brennor", "The Gift"), "you", "Coin", amount="5"))
    await do(bob, "petition", text="We ask for a fair.")
    await do(bob, "realm invite", player=people["Cat"])
    await do(people["Dee"], "realm found", name="Corrow")
    await do(gm, "game schedule", days="Mon, Thu")
    await deny(table, table.channel, send_messages=True)
    await do(ann, "proclaim", text="Aldmark will not kneel.")
    await do(gm, "gm narrate", text="Smoke rose over the marches.")


async def _play_the_coast(table):
    """A generated world, left in a war and a crisis, with posts held up."""
    await _set_up(table)
    await _speak(table)
    await _aspire(table)
    await _treat(table)
    foe, schemer, *_ = (rival.name for rival in (await table.game()).rivals.values())
    await do(table.gm, "gm event", realm="Aldmark", name="The green star")
    await table.tick()
    await do(table.gm, "gm crisis", name="Long Winter", omens=1)
    await table.tick()
    await do(table.gm, "gm add", kind="design", name="Convert a province against Brennor", target=schemer)
    await do(table.gm, "gm add", kind="war", name=foe, target="Aldmark")
    await table.tick()
    await _leave_things_waiting(table)


async def _play_the_isles(table):
    """An imported map, left locked after two undos, with what was done between them to be done again."""
    await do(table.gm, "game setup", name="The Isles", rivals=0, realms=1)
    await do(table.gm, "game import", "Import", file=("Testia.map", three_states().as_map()))
    await do(table.gm, "gm seat", player=table.people["Eve"], realm="Lys")
    await table.tick()
    await do(table.people["Eve"].at(table), "proclaim", text="Lys bows to nobody.")
    await table.tick()
    for _ in range(2):
        await do(table.gm, "undo", "Undo")
    await do(table.gm, "game import", file=("Testia.map", three_states().as_map()))  # The question is left open.


async def _delete_a_third(table):
    await do(table.gm, "game setup", name="Gone", rivals=0, realms=1, gm_role=table.role)
    await do(table.people["Hal"].at(table), "game delete", "Delete")


async def _look(table, by, command, options, *words):
    step = {"by": by, "command": command, "options": options}
    reply = await table.take(step)
    assert not reply.refused and all(each in reply for each in words), (words, reply)
    return step | {"text": "\n".join(words) or reply.text}


def _threads(table):
    threads = (table.env.backend.get_thread(each.id) for each in table.channel.threads)
    return [
        {"id": thread.id, "name": thread.name, "type": int(thread.type)}
        | {"members": [name for name, user in IDS["people"].items() if user in thread.thread_members]}
        for thread in threads
    ]


async def _play(table):
    """Each file, by its name."""
    await _play_the_isles(table.moved_to(table.channels["isles"]))
    await _delete_a_third(table.moved_to(table.channels["gone"]))
    await _play_the_coast(table)
    files = {"export.json.gz": await export_of(table), "rules.toml": RULES.encode()}
    files["scenario.toml.gz"] = await (await table.gm("game scenario")).files[0].read()
    seen = {"now": table.clock.now.isoformat(), "servers": {"both": IDS | {"threads": _threads(table)}}}
    seen["shown"] = [await _look(table, *look) for look in LOOKS]
    with closing(sqlite3.connect(table.bot.database.file)) as database:
        files["database.sql.gz"] = "\n".join(database.iterdump()).encode()

    before = len(table.posts())
    await deny(table, table.channel)
    await table.wait(hours=1)
    seen["posts"] = [{"text": post.text, "pictures": len(post.files)} for post in table.posts()[before:]]
    return files | {"seen.json.gz": json.dumps(seen).encode(), "list.txt": saved_list.text().encode()}


async def write(kept):
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as monkeypatch:
        chance = Random(0)  # For ids and nonces, so that the same code writes the same rows.
        monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(Throttle, "admit", lambda *_: None)
        async with serving(Path(scratch), monkeypatch, f"sqlite:///{scratch}/kept.db") as server:
            table = KeptTable(server, IDS, kept)
            await server.env.settle()
            files = await _play(table)
    kept.folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (kept.folder / name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


if __name__ == "__main__":
    asyncio.run(write(Kept(FORMAT)))
