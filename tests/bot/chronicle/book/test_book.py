import re
from html.parser import HTMLParser

import pytest

from bot import chronicle
from bot.chronicle import book, map_changes
from bot.chronicle.book.families import Kin, family_tree
from bot.chronicle.book.prose import blocks
from bot.chronicle.book.rulers import Line, Reign, lines_of_rulers
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from bot.text.markup import bold, bullets, italic
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.state.domain import Child
from engine.world import land
from tests.support.service import export_of
from tests.support.wars import border, declare
from tests.support.worlds import world

NASTY = """<script>alert("&")</script><img src=x onerror='y'>"""


class Book(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(data.decode())
        self.maps = [attributes["aria-label"] for tag, attributes in self.tags if "aria-label" in attributes]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


async def book_of(person):
    (file,) = (await person("chronicle", book=True)).result.response.attachments
    return await file.read()


def years(play, *doings):
    """A year's passage for each of these, with nothing else happening."""
    passages = []
    for doing in doings:
        before = MapState.of(View(play.game, play.rules, None))
        play.game.date = play.date.end_of(Span.YEAR)
        if doing:
            doing(play)
        told = [Passage(date=play.date, text="A year passed.")]
        map_changes.annotate(told, before, MapState.of(View(play.game, play.rules, None)), passages)
        passages += told
    return View(play.game, play.rules, None), passages


async def test_the_book_is_whole_and_holds_no_script_and_no_secret(table):
    assert "has not begun" in await table.ann("chronicle", book=True)
    await table.ann("realm rename", name=NASTY)
    await table.gm("gm narrate", text=f"A comet. {NASTY}")
    await table.bob("petition", text="Poison the wells")
    await table.tick("year")
    await table.tick()
    await table.gm("gm narrate", text="An eclipse.")
    data = await book_of(table.ann)
    assert data == await book_of(table.bob) == await book_of(table.gm)
    (later,) = (await table.ann("chronicle", book=True, year=1542)).result.response.attachments
    assert len(Book(await later.read()).maps) == 1
    assert "ends in 1542" in await table.ann("chronicle", book=True, year=1600)
    read = Book(data)
    realm = await table.bob.realm()
    for words in ("Contents", "Winter 1541–42", f"A comet. {NASTY}", "An eclipse.", realm.officers[realm.ruler].name):
        assert words in read.text
    assert "Poison" not in read.text and not re.search(r"\d companies in", " ".join(read.maps))
    assert [words.partition(".")[0] for words in read.maps] == ["Map of Winter 1541–42", "Map of Spring 1542"]
    assert not {tag for tag, _ in read.tags} & {"script", "img", "link", "iframe"}
    ids = {f"#{attributes.get('id')}" for _, attributes in read.tags}
    for _, attributes in read.tags:
        assert not any(name.startswith("on") or name == "src" for name in attributes)
        assert attributes.get("href", "#contents") in ids


async def test_the_book_survives_export_and_import_and_goes_back_with_an_undo(table):
    await table.tick("year")
    first = await book_of(table.ann)
    await table.tick("year")
    second = await book_of(table.ann)
    saved = await export_of(table)
    await (await table.gm("undo")).press("Undo")
    assert await book_of(table.ann) == first != second
    await (await table.gm("game import", file=("game.json", saved))).press("Import")
    assert await book_of(table.gm) == second


def test_each_year_keeps_its_own_borders_and_rulers():
    play = world()
    rival = play.rivals()[0]
    founder = rival.ruler

    def succeed(play):
        rival.ruler = "Heir"

    def fall(play):
        for province in play.lands(rival):
            land.hand_over(play, province, play.realm)

    view, passages = years(play, succeed, None, fall, None)
    maps = Book(book.write(view, passages, 10**7)).maps
    assert ["Aldmark (3 provinces)" in words for words in maps] == [True, True, False, False]
    line = next(line for line in lines_of_rulers(view, passages, MapState.of(view)) if line.realm == rival.name)
    assert line.reigns == [Reign(founder, 1541, 1541), Reign("Heir", 1541, 1543)]


def test_stories_are_chapters_that_link_to_their_people():
    play = world()
    rival, home, _ = border(play)
    rival.ruler = NASTY
    declare(play, rival, play.realm, home)
    play.tick(Span.YEAR)
    passages = chronicle.write(play.events, play.onlooker())
    war = next(story for story in play.game.storylines.values() if story.kind == "war")
    data = book.write(play.onlooker(), passages, 10**7)
    chapter = data.decode().partition(f'<article id="{war.id}"')[2].partition("</article>")[0]
    assert war.name in chapter and "Spring 1541" in chapter and "made war on Aldmark in 1541" in chapter
    entry = re.search(r'class="person"><strong>&lt;script.*?</p>', data.decode(), re.DOTALL)[0]
    assert f"Ruler of {rival.name}" in entry and f'href="#{war.id}"' in entry
    assert "script" not in {tag for tag, _ in Book(data).tags}


def test_a_family_tree_has_the_born_and_not_the_expected():
    play = world()
    realm, born = play.realm, play.date
    founder = realm.officers[realm.ruler].name
    realm.children = [
        Child(parent="gone", parents=f"{founder} and Ragna", born=born, name="Edda"),
        Child(parent="gone", parents="Edda and Ulf", born=born.next_turn(80), name="Tam"),
        Child(parent="gone", parents="Edda and Ulf", born=born.next_turn(90)),
    ]
    line = Line("r1", "Aldmark", False, None, [Reign(founder, 1541, 1560), Reign("Edda", 1560)])
    edda = Kin("Edda", 1541, ["from 1560"], ["Ulf"], [Kin("Tam", 1560)])
    assert family_tree(play.onlooker(), line) == [Kin(founder, None, ["1541–1560"], ["Ragna"], [edda])]


def test_a_quiet_year_adds_little_and_a_book_too_large_keeps_fewer_maps():
    view, passages = years(world(), *[None] * 10)
    whole = book.write(view, passages, 10**7)
    assert len(whole) < 1.5 * len(book.write(view, passages[-1:], 10**7))
    assert len(Book(book.write(view, passages, len(whole) - 1)).maps) == 5
    with pytest.raises(Refusal, match="outgrown"):
        book.write(view, passages[-1:], 1000)


def test_only_the_bots_own_marks_become_tags():
    text = f"{italic('a ' + bold('<b>'))} **c**\nd\n\n{bullets(['e', 'f'])}"
    assert blocks(text) == "<p><em>a <strong>&lt;b&gt;</strong></em> **c**<br>d</p>\n<ul><li>e</li><li>f</li></ul>"
