import zlib

import pytest

from bot.files import exporting, exports
from bot.model.archive import Archive, StoredTurn
from bot.model.journal import Page
from engine.base.calendar import Date
from engine.core.outcomes import ThreadClosed
from engine.state.events import EVERYONE
from tests.support.worlds import world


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
    archive = Archive(game.game.model_dump_json(), [StoredTurn(None, [spoilt.packed, page.packed], [])], [])
    imported = exports.read(exporting.write(archive).files[0].data)
    assert f"history[0].journal[0].{words}" in ": ".join(*imported.left_out)
    assert imported.history[0].pages == [page]
