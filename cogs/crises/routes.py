"""What this feature's buttons ask for."""

from bot.text.routing import route


@route("crisis", lasting=True)
def crisis() -> None: ...
