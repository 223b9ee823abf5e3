import json
import zlib
from base64 import b64encode

from bot.files import exports, parts
from tests.support.kept import SAVED
from tests.support.service import another, damage, date_of, export_of, give_coin, import_, open_room, rows_of


async def test_a_game_goes_on_identically_on_another_server(table):
    await table.tick()
    await give_coin(table, table.ann, 5)
    data = await export_of(table)
    assert str(table.ann.id).encode() not in data and "exported" in await table.bob("log")

    other = await another(table)
    assert "Only a GM" in await other.ann("game import", file=("game.json", data))
    asked = await other.gm("game import", file=("game.json", data))
    await table.restart()
    assert "Waiting for one: Aldmark and Brennor" in await asked.press("Import")
    assert (await other.campaign()).seats == {} and await export_of(other) == data

    await table.tick()
    await other.tick()
    assert await export_of(other) == await export_of(table)


async def test_an_import_seats_nobody_in_a_strangers_realm_and_can_be_undone(table):
    other = await another(table)
    await other.gm("game setup", start="1200")
    await other.ann("realm found", name="Zembla")
    await table.tick()
    await open_room(table, table.ann)
    before, exported = await table.campaign(), await export_of(table)

    await import_(table, await export_of(other))
    campaign = await table.campaign()
    assert (str(campaign.game.date), campaign.seats, campaign.rooms) == ("1200-03-1", {}, {})
    assert await table.bot.games.history.passages(campaign) == []
    await table.tick()

    for _ in range(2):
        await (await table.gm("undo")).press("Undo")
    campaign = await table.campaign()
    assert (campaign.seats, campaign.rooms, await export_of(table)) == (before.seats, before.rooms, exported)


async def test_its_own_export_mends_a_damaged_game_and_keeps_the_seats(table):
    data, seats = await export_of(table), (await table.campaign()).seats
    await damage(table)
    await import_(table, data)
    assert ((await table.campaign()).seats, await date_of(table)) == (seats, "1541-03-1")


async def test_files_as_notepad_saves_them_load_like_clean_ones(table):
    await table.ann("realm rename", name="Æthel’s Mark")
    data = await export_of(table)
    text = data.decode().replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        await import_(table, text.encode(encoding))
        assert await export_of(table) == data
    assert "Save the export as UTF-8" in await table.gm("game import", file=("game.json", text.encode("cp1252")))


async def test_a_bad_file_changes_nothing_and_each_mistake_has_its_place(table, monkeypatch):
    data = await export_of(table)

    def edited(*changes):
        document = json.loads(data)
        for path, value in changes:
            *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
            target = document
            for step in steps:
                target = target[step]
            target[last] = value
        return json.dumps(document).encode()

    bomb = b64encode(zlib.compress(b" " * 17 * 2**20)).decode()
    format_1 = json.loads((SAVED / "0.1-export.json").read_bytes())
    cases = [
        (b"", ["cut off"]),
        (data[:900], ["cut off", "line"]),
        (b"[" * 100_000, ["nested too deeply"]),
        (b'{"hello": 1}', ["not a Seneschal export"]),
        (b"[" + b"0," * 1_000_001, ["1,000,000 values"]),
        (b" " * (exports.LARGEST_FILE + 1), ["25 MB"]),
        (edited(("seneschal_export", 3)), ["newer release"]),
        (edited(("seneschal_export", 1), ("game.version", 1), ("game.realms", 7)), ["game"]),
        (
            edited(("game.realms.r1.coin", -1), ("game.date", "soon"), ("game.colour", 1)),
            ["3 mistakes", "game.realms.r1.coin", "game.date", "game.colour"],
        ),
        (
            edited(("game.realms.r1.capital", "p0"), ("game.realms.r2.name", "x" * 61)),
            ["game.realms.r1.capital", "game.realms.r2.name"],
        ),
        (edited(("history.0.journal", [bomb])), ["journal: This holds too much"]),
        (json.dumps(format_1 | {"journal": "QlpoOTFB"}).encode(), ["journal: This packed text is damaged"]),
        (edited(("game.overrides", {"weather": 1})), ["game.overrides.weather"]),
    ]
    before = await table.campaign(), await rows_of(table)
    for file, words in cases:
        reply = await table.gm("game import", file=("game.json", file))
        assert reply.refused and all(each in reply for each in words), reply
    assert (await table.campaign(), await rows_of(table)) == before


async def test_an_export_too_large_to_upload_comes_whole_in_parts(table, monkeypatch):
    await table.tick()
    await table.tick()
    data, other = await export_of(table), await another(table)
    with monkeypatch.context() as small:
        small.setattr(parts, "LARGEST_UPLOAD", len(zlib.compress(data, 1)) * 2 // 5)
        reply = await table.gm("game export")
    sent = (file for message in (reply.result.response, *reply.result.followups) for file in message.attachments)
    first, second, third = [(file.filename, await file.read()) for file in sent]
    assert "3 parts" in reply and reply.private and first[0].endswith("part-1-of-3.seneschal")

    assert "Send parts 1 and 2" in await other.gm("game import", file=third)
    assert "cut off" in await other.gm("game import", file=("cut", first[1][:-1]))
    assert "Send part 2" in await other.gm("game import", file=("renamed (1).txt", first[1]))
    assert "Send part 2" in await other.gm("game import", file=third)
    assert "damaged" in await other.gm("game import", file=(second[0], second[1][:-4] + b"oops"))
    await (await other.gm("game import", file=second)).press("Import")
    assert await export_of(other) == data


async def test_an_export_carries_the_assets_that_its_game_names(table):
    def keep(change):
        change.keep(b"replaced long ago")
        change.play.game.counters[key := change.keep(b"outlines")] = 1
        return key

    key, other = await table.change(keep), await another(table)
    await import_(other, await export_of(table))
    assert await table.bot.games.assets.read(await other.campaign_id(), key) == b"outlines"
    assert (await rows_of(other))["assets"] == 2  # with the map's own outlines
    await (await other.gm("game delete")).press("Delete")
    assert await rows_of(other) == {}


SCENARIO = """
date = "Fall 1347"
houses = true
provinces = [{ name = "Highmoor" }, { name = "Ironhold", owner = "kharad", resources = "Defensive Location" }]
relationships = [{ between = ["Tessaly", "Kharad"], value = -3 }]
rivals = [{ name = "Kharad" }]

[[realms]]
name = "Tessaly"
provinces = ["Highmoor"]
officers = ["Old Tam"]
companies = 7
house = { Wealth = 30 }
"""


async def test_a_scenario_as_people_write_it_has_all_its_mistakes_listed_at_once(server):
    slips = {
        "houses = true": 'title = "The Isles"',
        "value = -3": "value = -30",
        '["Highmoor"]': '["Highmor"]\nplayer = "Ann"',
        "Defensive Location": "Salt",
        "= 7": '= "many"\nwealth = 140',
        "date =": "houses = true\ndate =",
    }
    text = SCENARIO
    for right, wrong in slips.items():
        text = text.replace(right, wrong)
    reply = await server.gm("game import", file=("world.toml", text.encode()))
    for words in (
        "title: A scenario has no such key",
        "relationships, number 1, value: This must be at least -5",
        "realms.Tessaly.companies: This takes a whole number",
        "Did you mean Highmoor?",
        "/gm seat",
        "realms.Tessaly.wealth: Wealth is worked out",
        "/rules name:Resources lists them",
    ):
        assert words in reply

    asked = await server.gm("game import", file=("world.toml", SCENARIO.encode()))
    assert "Kharad: 1 province" in asked
    await asked.press("Import")
    [realm] = (await server.game()).realms.values()
    assert (realm.officers[realm.ruler].name, realm.house.score("wealth")) == ("Old Tam", 30)


async def test_a_rivals_plan_and_ultimatum_are_checked_on_import(table):
    export = json.loads(await export_of(table))
    rival = next(iter(export["game"]["rivals"].values()))
    rival["plan"] = {"move": "dance", "toward": "r9"}
    rival["ultimatum"] = {"against": "r8", "move": "sing", "relents_at": 0, "cause": ""}
    reply = await table.gm("game import", file=("game.json", json.dumps(export).encode()))
    assert all(place in reply for place in ("plan.move", "plan.toward", "ultimatum.against", "ultimatum.move"))
