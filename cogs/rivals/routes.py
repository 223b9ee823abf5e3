"""What this feature's buttons, menus and forms ask for."""

from bot.text.routing import route


@route("rivals")
def every_rival() -> None: ...
@route("rivals.one")
def one_rival(rival: str) -> None: ...
