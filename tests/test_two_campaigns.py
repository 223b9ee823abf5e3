"""Eight people run two campaigns side by side for three years, through the real commands."""

import re

from tests.support.treaties import draft_a_sale, send

NORTH, SOUTH = ("Aldmark", "Brennor", "Cozzick", "Bellwether"), ("Quillon", "Ravvik", "Sundry", "Zephyr")


async def test_two_campaigns_run_side_by_side_and_nothing_of_one_shows_in_the_other(server):
    north, south, lobby = server, server.moved_to("south"), server.moved_to("lobby")
    role = server.guild.create_role("Southern GMs")
    gwen, ann, bob, cy, late = north.gm, north.ann, north.bob, north.join("Cy"), north.join("Lee")
    hal, dee, eve = south.join("Hal", roles=[role]), south.join("Dee"), south.join("Eve")
    await gwen("game setup", name="The North", rivals=1, realms=3)
    await south.gm("game setup", name="The South", rivals=1, realms=3, gm_role=role)
    for player, name in zip((ann, bob, cy, south.ann, dee, eve), (*NORTH[:3], *SOUTH[:3]), strict=True):
        await player("realm found", name=name)
    await hal("game schedule", days="daily", time="12:00", span="year")
    await ann("petition", text="Bellwether is our password.")
    await south.ann("petition", text="Zephyr is our password.")

    # The North sells a province by an open treaty, and the South makes a secret one.
    seller, game = await ann.realm(), await north.game()
    sold = next(game.provinces[key] for key in seller.provinces if key != seller.capital)
    sale = await draft_a_sale(ann, "Brennor", sold.name, 60)
    pact = await (await (await south.ann("diplomacy treaty", realm="Ravvik")).pick("Alliance")).press("Make it secret")
    for draft, name, reader in ((sale, "The Bellwether Sale", bob), (pact, "The Zephyr League", dee)):
        await send(await (await draft.press("Name and wording")).fill(name=name, wording="Let it stand."))
        assert f"signed {name}" in await (await reader("inbox")).press("Accept")
    assert sold.id in (await bob.realm()).provinces and (await ann.realm()).coin == seller.coin + 60

    async def a_year_passes():
        await north.tick("year")
        await south.wait(days=1)

    await a_year_passes()

    # A latecomer takes the North's rival, and a dropout leaves a southern realm to become one.
    rival = next(one for one in (await north.game()).rivals.values() if one.standing)
    await late("realm claim", realm=rival.name)
    await north.posts()[-1].press("Allow", by=gwen)
    await (await eve("realm leave")).press("Leave")
    await (await hal("gm retire", realm="Sundry")).press("Retire")
    await dee("scene", title="The wake for Sundry", realms="Quillon")
    await a_year_passes()

    (thread,) = south.channel.threads
    scene = south.moved_to(thread)
    assert "Quillon" in await scene.ann("realm show")
    await scene.ann("dice", roll="2d6")
    await (await (await hal.at(scene)("scene")).press("Close the scene")).fill(words="They drank to Sundry.")
    await a_year_passes()

    games = await north.game(), await south.game()
    assert [str(game.date) for game in games] == ["1544-02-4"] * 2
    assert (await late.realm()).name == rival.name and "Sundry" in {one.name for one in games[1].rivals.values()}
    assert "They drank to Sundry. [The scene]" in (await dee("chronicle", year=1543)).markdown
    assert "Let it stand." in await late("chronicle", year=1541) and "Zephyr" not in await dee("chronicle", year=1541)
    assert "Aldmark" in await (await lobby.ann("realm show")).press("The North")
    assert "Only a GM" in await hal.at(north)("gm inbox")

    for table, gm, own, foreign in ((north, gwen, NORTH, SOUTH), (south, hal, SOUTH, NORTH)):
        replies = [await table.ann(command) for command in ("status", "report", "inbox", "standings", "scene", "log")]
        replies += [
            await table.ann("diplomacy treaty"),
            await gm("gm treaty"),
            await gm("gm inbox"),
            await gm("gm show"),
            *table.posts(),
        ]
        files = [*(await table.ann("chronicle", book=True)).files, *(await gm("game export")).files]
        shown = [*map(repr, replies), *[(await file.read()).decode() for file in files]]
        shown += await gm.suggest("gm show", "target")
        assert set(re.findall(rf"\b(?:{'|'.join(own + foreign)})\b", "\n".join(shown))) == set(own)
