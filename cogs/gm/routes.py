"""What this feature's buttons, menus and forms ask for."""

from typing import Literal

from bot.text.forms import Field
from bot.text.routing import route
from bot.text.shared_routes import ReportPage
from engine.base.calendar import Span

Where = Literal["table", "realm", "here"]


@route("gm.add", gm=True)
def add(token: str, chosen: int) -> None: ...
@route("gm.remove", gm=True)
def remove(token: str) -> None: ...


@route("gm.rival", gm=True)
def rival(token: str, chosen: int) -> None: ...


@route("gm.settle", gm=True)
def settle(decision_id: str, key: str) -> None: ...
@route("gm.ruling", gm=True)
def ruling(decision_id: str, key: str, *, words: Field, picked: Field, effects: Field, hears: Field) -> None: ...


@route("gm.move.clear", gm=True)
def move_clear(rival: str) -> None: ...


@route("gm.show", gm=True, lasting=True)
def show(holder_id: str | None = None, part: str = "") -> None: ...
@route("gm.as", gm=True, lasting=True)
def as_realm(realm_id: str, card: str, *args: str) -> None: ...
@route("gm.preview", gm=True)
def preview(span: Span, realm_id: str = "", page: ReportPage | None = None) -> None: ...


@route("gm.event", gm=True)
def event(realm_ids: str) -> None: ...
@route("gm.event.put", gm=True)
def put_event(realm_ids: str, *, title: Field, text: Field, answers: Field, hears: Field) -> None: ...


@route("gm.narrate", gm=True)
def narrate(where: Where, realm_id: str | None, rival_id: str | None, *, text: Field) -> None: ...
@route("gm.scene.close", gm=True, lasting=True)
def close_scene(thread: int) -> None: ...
@route("gm.scene.end", gm=True)
def end_scene(thread: int, *, words: Field, picked: Field, effects: Field, hears: Field) -> None: ...
@route("gm.quote", gm=True)
def quote(place: int, message: int, author: int, *, words: Field, speaker: Field) -> None: ...


@route("gm.thread", gm=True)
def thread(token: str, chosen: int) -> None: ...


@route("gm.retire", gm=True)
def retire(realm_id: str, temperament: str | None) -> None: ...


@route("gm.describe", gm=True, lasting=True)
def describe(rival_id: str, ruler: bool) -> None: ...
@route("gm.describe.realm", gm=True, lasting=True)
def described(rival_id: str, *, motto: Field, colour: Field, description: Field, emblem: Field) -> None: ...
@route("gm.describe.ruler", gm=True)
def ruler_described(rival_id: str, *, description: Field, portrait: Field) -> None: ...


@route("gm.strike.ask", gm=True, lasting=True)
def ask_strike(key: str) -> None: ...
@route("gm.strike", gm=True, lasting=True)
def strike(key: str) -> None: ...


@route("gm.treaty", gm=True)
def treaty(treaty_id: str) -> None: ...
@route("gm.void_treaty", gm=True)
def void_treaty(treaty_id: str) -> None: ...
@route("gm.treaty_voided", gm=True)
def treaty_voided(treaty_id: str) -> None: ...
