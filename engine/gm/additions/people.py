"""Exiles and quarrels, for `/gm add` and `/gm remove`."""

import re
from collections.abc import Iterator

from engine.base import names
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.gm.additions.belongings import Belonging
from engine.people import quarrels
from engine.state.people import Exile, Quarrel
from engine.state.realm import Realm
from engine.story import service


def _banish(play: Play, realm: Realm, typed: str) -> str:
    name = names.new_name(typed, (exile.name for exile in realm.exiles.values()))
    service.remember(play, realm, Exile(id=play.game.new_id(realm.id, "x"), name=name, realm=realm.id, since=play.date))
    return f"an exile, {name}"


def _forget(play: Play, realm: Realm, exile: Exile) -> None:
    if thread := look_up(play.game.threads, exile.thread):
        raise Refusal(f"{exile.name} leads “{thread.name}”. Close that first, with /gm thread and stage:0.")
    del realm.exiles[exile.id]


def _quarrels(play: Play, realm: Realm) -> Iterator[tuple[str, Quarrel]]:
    if realm.quarrel:
        pair = (realm.officers[key].name for key in realm.quarrel.between if key in realm.officers)
        yield " and ".join(pair), realm.quarrel


def _set_at_odds(play: Play, realm: Realm, typed: str) -> str:
    pair = [find_officer(play.view(realm), name) for name in re.split(" and ", typed, maxsplit=1, flags=re.IGNORECASE)]
    if len({aide.id for aide in pair if aide in service.free_to_leave(realm)}) != 2:
        raise Refusal("Name two Aides, neither of them the ruler, as in “Oswin and Isaut”.")
    if realm.quarrel:
        raise Refusal(f"{realm.name} has a quarrel already. Remove that one first.")
    quarrels.begin(play, realm, pair[0], pair[1], "over something that neither would repeat")
    return f"a quarrel between {pair[0].name} and {pair[1].name}"


PEOPLE = (
    Belonging("exile", lambda _, realm: ((one.name, one) for one in realm.exiles.values()), _forget, _banish),
    Belonging("quarrel", _quarrels, lambda play, realm, _: quarrels.end(play, realm), _set_at_odds),
)
