from engine.core import storylines
from engine.state.events import GM_ONLY
from engine.state.storyline import StoryKind
from tests.support.stories import feud
from tests.support.wars import border


async def test_the_gm_sees_secret_stories_renames_one_and_ends_a_feud(table):
    def quarrel(change):
        rival, home, _ = border(change.play)
        name = feud(change.play, rival, home).name
        for each in change.play.rivals():
            each.scripted = True
        storylines.open(change.play, StoryKind.DESIGN, "A Dark Plan", [rival.id], known=GM_ONLY)
        return name

    quarrel_name = await table.change(quarrel)
    listing = await table.gm("gm story")
    assert quarrel_name in listing and "(design, secret)" in listing
    assert (await table.ann("gm story")).refused
    assert "Only a feud" in await table.gm("gm story", story="a dark plan", ending="It fizzled")
    await table.gm("gm story", story=quarrel_name, name="The Cattle Affair")
    await table.tick()
    await table.gm("gm story", story="The Cattle Affair", ending="The cows came home")
    await table.tick()
    assert "the cows came home." in (await table.ann("chronicle", story="cattle affair")).text.lower()
