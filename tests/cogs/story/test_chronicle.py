from engine.core import storylines
from engine.core.decisions import DecisionTold
from engine.state.events import EVERYONE, only
from engine.state.storyline import StoryKind
from engine.war import peace
from tests.support.wars import border, declare


async def test_the_chronicle_is_read_a_year_to_a_page(table):
    assert "has not begun" in await table.ann("chronicle")
    await table.tick("year")
    await table.tick()
    latest = await table.gm("chronicle")
    assert "Spring 1542" in latest
    assert latest.buttons[0] == "◀ 1541"
    first = await latest.press("1541")
    for heading in ("Spring 1541", "Summer 1541", "Autumn 1541", "Winter 1541–42", "The year 1541"):
        assert heading in first
    assert "runs from 1541 to 1542" in await table.ann("chronicle", year=1500)
    assert "The chronicle of Brennor" in await table.ann("chronicle", realm="brennor")


async def test_a_story_is_read_from_its_beginning_even_when_the_game_has_forgotten_it(table):
    def go_to_war(change):
        rival, home, _ = border(change.play)
        home.name = "Greyford"
        storylines.open(change.play, StoryKind.AMBITION, "A Hidden Crown", ["r1"], known=only("r1"))
        return declare(change.play, rival, change.play.game.realms["r1"], home).id, rival.name

    war, enemy = await table.change(go_to_war)
    assert "no news of it yet" in await table.bob("chronicle", story="the war for greyford")
    await table.tick()
    await table.change(lambda change: peace.end_war(change.play, change.play.game.affairs.wars[war]))
    await table.tick()
    offered = await table.ann.suggest("chronicle", "story", notes=True)
    assert any("The War for Greyford" in one for one in offered) and "Crown" not in str(offered)
    assert "Hidden Crown" not in (await table.ann("chronicle", story="A Hidden")).text
    await table.change(lambda change: change.play.game.storylines.clear())
    story = await table.bob("chronicle", story="war for greyford")
    parts = (f"{enemy} made war on Aldmark in 1541", "Spring 1541", "Summer 1541", f"{enemy} came away with nothing")
    assert sorted(parts, key=story.text.index) == list(parts)
    assert (await (await table.bob("chronicle")).pick("The War for Greyford")).text == story.text
    assert "read whole" in await table.bob("chronicle", story="war", book=True)


async def test_a_long_story_is_read_a_screen_at_a_time(table):
    def ramble(change):
        story = storylines.open(change.play, StoryKind.CHAIN, "The Long Walk", ["r1"])
        steps = " ".join(f"Aldmark took step {number}." for number in range(120))
        change.play.tell(DecisionTold(told=steps), EVERYONE, ["r1"], story=story.id)

    await table.change(ramble)
    await table.tick()
    pages = [await table.bob("chronicle", story="The Long Walk")]
    while "Read on" in pages[-1].buttons:
        pages.append(await pages[-1].press("Read on"))
    assert len(pages) > 2 and all(len(page.text) < 1300 for page in pages)
    assert all(f"{number}." in " ".join(page.text for page in pages) for number in range(120))
    assert (await pages[-1].press("Earlier")).text == pages[-2].text
