import zlib

import pytest

from bot.files import exporting, exports
from bot.model.journal import Page
from bot.model.passage import Passage
from bot.model.stored import StoredCampaign, StoredTurn
from engine.base.calendar import Date
from engine.core.outcomes import ThreadClosed
from engine.state.events import EVERYONE
from tests.support.worlds import world


def there_and_back(game, *turns):
    [data] = exporting.write(StoredCampaign(game.to_json(), list(turns), [])).files.values()
    return exports.read(data)


def test_a_damaged_passage_costs_an_export_nothing_else():
    game = world().game
    sound = Passage(date=game.date, text="“Quoted”, with a \\ and\na second line")
    text = sound.model_dump_json()
    imported = there_and_back(game, StoredTurn(None, [], [text[:-9], text.replace("heading", "headinG"), text]))
    assert imported.history[0].passages == [sound]
    assert [place for place, _ in imported.left_out] == ["history[0].chronicle[0].headinG"]


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"thread-closed"', '"thread-tangled"', "kind: There is no kind of fact called “thread-tangled”"),
        ('"told":"Over."', '"said":"Over."', "facts.told: Field required"),
        ('"told":"Over."', '"told":"Over.","today":1', "facts.today"),
        ('"opened":"1500-01-4"', '"opened":"long ago"', "facts.opened"),
        ('"step":null', '"step":"lunch"', "step"),
    ],
)
def test_an_event_that_does_not_fit_its_kind_is_named_and_its_page_left_out(right, wrong, words):
    game = world()
    game.tell(ThreadClosed(thread="A feud", opened=Date(1500, 1), told="Over."), EVERYONE)
    page = Page.of(game.events)
    spoilt = Page(zlib.compress(page.json.replace(right.encode(), wrong.encode())), "")
    imported = there_and_back(game.game, StoredTurn(None, [spoilt.packed, page.packed], []))
    assert f"history[0].journal[0].{words}" in ": ".join(*imported.left_out)
    assert imported.history[0].pages == [page]
