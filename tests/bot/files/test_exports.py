import bz2
import json
from base64 import b64encode

import pytest

from bot.files import exports
from bot.model.change import TurnRecord
from bot.model.journal import Page
from bot.text.markup import plain
from engine.base.calendar import Date
from engine.base.refusal import Refusal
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
def test_an_event_that_does_not_fit_its_kind_is_refused(right, wrong, words):
    game = world()
    game.tell(ThreadClosed(thread="A feud", opened=Date(1500, 1), told="Over."), EVERYONE)
    page = Page.of(game.events)
    data, _ = exports.write(game.game, [TurnRecord(game.date, game.date, page, [])])
    journal = b64encode(bz2.compress(page.json.replace(right.encode(), wrong.encode()))).decode()
    with pytest.raises(Refusal) as refusal:
        exports.read(json.dumps(json.loads(data) | {"journal": journal}).encode())
    assert f"journal[0][0].{words}" in plain(str(refusal.value))
