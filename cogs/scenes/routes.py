"""What this feature's buttons, menus and forms ask for."""

from bot.text.routing import route


@route("scene.thread", lasting=True)
def open_thread(decision_id: str) -> None: ...
@route("scene.show", lasting=True)
def show(thread: int) -> None: ...
@route("scene.enter", gm=True, lasting=True)
def enter(thread: int) -> None: ...
