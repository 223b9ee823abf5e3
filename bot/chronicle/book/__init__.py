"""The campaign as one HTML file. It is made from the chronicle and an onlooker's view, so it holds no secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.chronicle.book.atlas import Atlas
from bot.chronicle.book.prose import blocks
from bot.chronicle.book.rulers import lines_of_rulers
from bot.chronicle.map_changes import colours_worn
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from bot.text.markup import listed, plain
from engine.base.refusal import Refusal
from engine.core.view import View

_TEMPLATES = Environment(
    loader=PackageLoader("bot.chronicle.book", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(blocks=blocks)
_REALMS_IN_THE_TITLE = 3


@dataclass
class Chapter:
    year: int
    seasons: list[tuple[str, str]] = field(default_factory=list)  # heading and text
    annal: str = ""
    headline: str = ""
    survey: MapState | None = None
    map: Markup | None = None


def write(view: View, passages: Sequence[Passage], limit: int, since: int = 0) -> bytes:
    """The book from the year `since`, in at most `limit` bytes. Rather than grow larger, it keeps fewer maps."""
    today = MapState.of(view, colours_worn(passages))
    chapters = [_chapter(year, list(told)) for year, told in groupby(passages, lambda passage: passage.date.game_year)]
    chapters = [chapter for chapter in chapters if chapter.year >= since]
    if not chapters[-1].survey:
        chapters[-1].survey = today
    realms = [power.name for power in today.powers if not power.is_rival]
    facts = {
        "realms": listed(realms) if 0 < len(realms) <= _REALMS_IN_THE_TITLE else "the Known World",
        "chapters": chapters,
        "lines": lines_of_rulers(view, passages, today),
        "today": today.date.season_name,
    }
    for every in (1, 2, 10, len(chapters)):
        mapped = {chapter.year: chapter.survey for chapter in chapters[::-every] if chapter.survey}
        atlas = Atlas(view, list(mapped.values()))
        for chapter in chapters:
            chapter.map = atlas.map(mapped[chapter.year]) if chapter.year in mapped else None
        data = _TEMPLATES.get_template("book.html").render(facts, shared=atlas.shared()).encode()
        if len(data) <= limit:
            return data
    raise Refusal("The book has outgrown what Discord lets me upload. Give a year as well, to begin it there.")


def _chapter(year: int, passages: list[Passage]) -> Chapter:
    chapter = Chapter(year)
    for title, together in groupby(passages, lambda passage: passage.title):
        told = list(together)
        text = "\n\n".join(passage.text for passage in told)
        if told[0].heading and told[0].date.ends_year:
            chapter.annal = text
        else:
            chapter.seasons.append((title, text))
    if headlines := [headline for passage in passages for headline in passage.headlines]:
        chapter.headline = plain(max(headlines, key=lambda headline: headline.weight).line)
    chapter.survey = next((p.map_note.survey for p in reversed(passages) if p.map_note and p.map_note.survey), None)
    return chapter
