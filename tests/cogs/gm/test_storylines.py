from engine.core import storylines
from engine.state.events import GM_ONLY
from engine.state.storyline import StoryKind
from tests.support.stories import raid
from tests.support.wars import border


async def test_the_gm_sees_secret_stories_renames_one_and_ends_a_feud(table):
    def quarrel(change):
        rival, home, _ = border(change.play)
        raid(change.play, rival, home)
        for each in change.play.rivals():
            each.scripted = True
        storylines.open(change.play, StoryKind.DESIGN, "A Dark Plan", [rival.id], known=GM_ONLY)
        return f"The {home.name} Raids"

    feud = await table.change(quarrel)
    listing = await table.gm("gm story")
    assert feud in listing and "(design, secret)" in listing
    assert (await table.ann("gm story")).refused
    assert "Only a feud" in await table.gm("gm story", story="a dark plan", ending="It fizzled")
    await table.gm("gm story", story=feud, name="The Cattle Affair")
    await table.tick()
    await table.gm("gm story", story="The Cattle Affair", ending="The cows came home")
    await table.tick()
    assert "the cows came home." in await table.ann("chronicle", story="cattle affair")
