"""What this feature's buttons, menus and forms ask for."""

from bot.text.routing import route
from engine.state.design import Way


@route("rivals")
def every_rival() -> None: ...
@route("rivals.one")
def one_rival(rival: str) -> None: ...
@route("rivals.design")
def design(rival: str) -> None: ...
@route("rivals.meddle")
def meddle(rival: str, way: Way) -> None: ...
