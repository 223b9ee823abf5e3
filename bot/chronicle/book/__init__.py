"""The campaign as one HTML file. It is made from what has been posted and an onlooker's view, so it leaks nothing."""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from markupsafe import Markup, escape

from bot.chronicle import stories
from bot.chronicle.book.atlas import Atlas
from bot.chronicle.book.families import family_tree
from bot.chronicle.book.people import whos_who
from bot.chronicle.book.prose import blocks, linked
from bot.chronicle.book.rulers import lines_of_rulers
from bot.chronicle.map_changes import colours_worn
from bot.chronicle.stories import Story
from bot.model.finale import Finale
from bot.model.outlines import NONE
from bot.model.passage import Passage
from bot.pictures import images
from bot.pictures.map_state import MapState
from bot.text.dialect import Dialect
from bot.text.markup import listed, plain
from engine.base import own_words
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.state.outlines import Outlines
from engine.state.storyline import StoryKind
from engine.state.voice import Remembered
from engine.voice import likeness

_REALMS_IN_THE_TITLE = 3
_IMAGE = 256  # pixels
# The words on a map were put in the group's own as it was drawn.
_PROSE = re.compile(r'<style>.*?</style>|<defs>.*?</defs>|(?P<prose>(?<=>)[^<]+|(?<=aria-label=")[^"]+)', re.DOTALL)


@dataclass
class Season:
    title: str
    headline: str
    text: str
    links: dict[str, str]


@dataclass
class Chapter:
    year: int
    seasons: list[Season] = field(default_factory=list)
    annal: str = ""
    links: dict[str, str] = field(default_factory=dict)
    headline: str = ""
    survey: MapState | None = None
    map: Markup | None = None


def write(
    view: View,
    passages: Sequence[Passage],
    limit: int,
    since: int = 0,
    outlines: Outlines = NONE,
    finale: Finale | None = None,
    dialect: Dialect | None = None,
    kept: Mapping[str, bytes] | None = None,
) -> bytes:
    """The book from the year `since`, in at most `limit` bytes. Rather than grow larger, it keeps fewer maps, and
    then no portraits. `kept` has the images that `images_in` names.
    """
    today = MapState.of(view, colours_worn(passages))
    lines = lines_of_rulers(view, passages, today)
    told = {key: story for key, story in stories.collect(passages).items() if _has_a_chapter(story, since)}
    who, kept = whos_who(view, lines, told.values(), _portrayed(view, passages)), kept or {}
    known = {line.id: view.polity(line.id) for line in lines}
    emblems = {key: kept[realm.emblem] for key, realm in known.items() if realm.emblem in kept}
    links = who.links | {key: who.links[key] | {story.name: key} for key, story in told.items()}
    years = groupby(passages, lambda passage: passage.date.game_year)
    chapters = [_chapter(year, list(together), links) for year, together in years if year >= since]
    if not chapters[-1].survey:
        chapters[-1].survey = today
    realms = [power.name for power in today.powers if not power.is_rival]
    facts = {
        "realms": listed(realms) if 0 < len(realms) <= _REALMS_IN_THE_TITLE else "the Known World",
        "chapters": chapters,
        "lines": lines,
        "known": known,
        "trees": {line.id: family_tree(view, line) for line in lines},
        "stories": told,
        "links": links,
        "people": who.entries,
        "finale": finale,
        "pale": {key for key, image in kept.items() if images.is_pale(image)},
        "today": today.date.season_name,
    }
    for every, side in ((1, _IMAGE), (2, _IMAGE), (10, _IMAGE // 2), (len(chapters), _IMAGE // 2), (len(chapters), 0)):
        mapped = {chapter.year: chapter.survey for chapter in chapters[::-every] if chapter.survey}
        atlas = Atlas(view, outlines, list(mapped.values()), emblems)
        for chapter in chapters:
            chapter.map = atlas.map(mapped[chapter.year]) if chapter.year in mapped else None
        shown = {key: images.inline(image, side) for key, image in kept.items() if side}
        page = _template()(facts, shared=atlas.shared(), setting=view.setting, images=shown)
        data = own_words.bare(_reworded(page, dialect) if dialect else page).encode()
        if len(data) <= limit:
            return data
    raise Refusal("The book has outgrown what Discord lets me upload. Give a year as well, to begin it there.")


@cache
def _template() -> Callable[..., str]:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("bot.chronicle.book", ".")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters.update(blocks=blocks, linked=linked)
    return jinja.get_template("book.html").render


def images_in(view: View, passages: Sequence[Passage]) -> list[str]:
    return [*(view.polity(key).emblem for key in view.names), *(one.portrait for one in _portrayed(view, passages))]


def _portrayed(view: View, passages: Sequence[Passage]) -> list[Remembered]:
    return [*(one for passage in passages for one in passage.remembered), *likeness.portrayed(view)]


def _reworded(page: str, dialect: Dialect) -> str:
    def said(found: re.Match[str]) -> str:
        return escape(dialect.say(html.unescape(found["prose"]))) if found["prose"] else found[0]

    return _PROSE.sub(said, page)


def _has_a_chapter(story: Story, since: int) -> bool:
    """One that was over in a season is all told in its year."""
    lasting = len(story.seasons) > 1 or story.latest.kind is StoryKind.WAR
    return lasting and story.parts[-1][0].game_year >= since


def _chapter(year: int, passages: list[Passage], links: dict[str, dict[str, str]]) -> Chapter:
    chapter = Chapter(year)
    for title, together in groupby(passages, lambda passage: passage.title):
        told = list(together)
        text = "\n\n".join(passage.text for passage in told)
        if told[0].heading and told[0].date.ends_year:
            chapter.annal = text
            continue
        parts = sorted((part for passage in told for part in passage.instalments), key=lambda part: part.posted)
        season_links = {name: to for part in parts for name, to in links.get(part.story, {}).items()}
        chapter.seasons.append(Season(title, told[-1].headline, text, season_links))
        chapter.links |= season_links
    headlines = [(one.weight, plain(one.line)) for passage in passages for one in passage.headlines]
    headlines += [(one.weight, p.headline) for p in passages if p.headline for one in p.instalments if one.posted]
    chapter.headline = max(headlines, key=lambda headline: headline[0], default=(0, ""))[1]
    chapter.survey = next((p.map_note.survey for p in reversed(passages) if p.map_note and p.map_note.survey), None)
    return chapter
