"""What this feature's buttons, menus and forms ask for."""

from bot.text.forms import Field
from bot.text.routing import route


@route("civics")
def civics() -> None: ...
@route("civics.browse")
def civics_browse(regime: str, picked: str, another: str = "") -> None: ...
@route("civics.import")
def civics_import(resource: str) -> None: ...


@route("realm.named", lasting=True)
def found_named(*, name: Field) -> None: ...


@route("realm.known")
def known(wanted: str | None) -> None: ...


@route("trends")
def trends(before: int | None = None) -> None: ...
