"""A ruler's words to the whole table."""

from engine.base import names, own_words
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.gate import deed_while_locked
from engine.core.orders.lines import speaker
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm

LIMIT = names.LONG_TEXT_LIMIT
A_SEASON = 5


class Proclaimed(Fact, weight=3):
    leads_on = False

    told: str
    speaker: str
    realm: str


def this_season(dates: list[Date], view: View) -> list[Date]:
    return [date for date in dates if date.next_turn() == view.date.next_turn()]


def left(view: View) -> int:
    return max(0, A_SEASON - len(this_season(view.realm.proclaimed, view)))


def check_left(view: View) -> None:
    if not left(view):
        raise Refusal(f"A realm makes at most {A_SEASON} proclamations a season. Wait for the next, or open a /scene.")


@deed_while_locked
def proclaim(play: Play, realm: Realm, typed: str) -> Proclaimed:
    view = play.view(realm)
    check_left(view)
    words = own_words.written(typed, LIMIT, "A proclamation")
    realm.proclaimed = [*this_season(realm.proclaimed, view), play.date]
    said = Proclaimed(told=words, speaker=speaker(realm), realm=realm.name)
    play.tell(said, EVERYONE, [realm.id])
    return said
