"""What this feature's buttons, menus and forms ask for."""

from bot.text.forms import Field
from bot.text.routing import route


@route("chronicle.story")
def story(key: str, page: int = 0) -> None: ...


@route("matter.claim")
def matter_claim(matter: str) -> None: ...


@route("family.match")
def family_match(officer_id: str) -> None: ...
@route("family.spouse")
def family_spouse(officer: str, faction: str) -> None: ...
@route("family.wed")
def family_wed(officer_id: str, faction: str, *, spouse: Field) -> None: ...


@route("inbox")
def inbox(start: int = 0) -> None: ...
@route("decide.words")
def decide_words(decision_id: str, *, words: Field) -> None: ...
