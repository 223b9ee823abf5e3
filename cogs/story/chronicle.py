"""`/chronicle`: the history of the game, a year to a page, a story at a time, or all in one book."""

import re
from collections.abc import Iterable
from functools import partial

from bot.chronicle import as_told, is_quoted, stories
from bot.chronicle import book as binding
from bot.chronicle.season import headed
from bot.files.parts import LARGEST_UPLOAD
from bot.model import finale, journal, outlines
from bot.model.archive import Archive
from bot.model.passage import Passage
from bot.service import images
from bot.text import shared_routes
from bot.text.card import Card, Choice, File
from bot.text.dialect import Dialect
from bot.text.markup import code
from bot.ui import Autocomplete, Caller, Cog
from cogs.story import routes
from cogs.story.chronicle_cards import story_card, story_menu
from engine.base import names
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.state.events import Event

cog = Cog("Chronicle")


def _stories_of_late(view: View) -> list[Choice]:
    """Those that are still going on come first. Older ones are found by name, or from their year's page."""
    public = (story for story in view.storylines.values() if story.known.everyone)
    ordered = sorted(public, key=lambda story: (bool(story.ended), -story.stirred.months))
    return [
        Choice(story.name, story.id, note=f"{view.names[story.parties[0]]}, {story.began.game_year}")
        for story in ordered
    ]


@cog.command(
    "chronicle",
    year="A game year, from spring to winter (default: the latest); or where the book begins",
    realm=Autocomplete("Only the seasons that speak of this realm or rival", lambda view: view.names.values()),
    story=Autocomplete("One story, from its beginning", _stories_of_late),
    book="Attach the whole campaign as a book, with a map for each year",
)
async def read_chronicle(
    caller: Caller, year: int | None = None, realm: str | None = None, story: str | None = None, book: bool = False
) -> Card:
    """Read the history of past seasons."""
    if story and (book or realm or year is not None):
        raise Refusal(f"A story is read whole. Give {code('story')} alone, or leave it out.")
    if story:
        return await _story(caller, story)
    if book and realm:
        raise Refusal(f"The book tells of every realm. Leave out {code('realm')}, or leave out {code('book')}.")
    if book:
        return await _book(caller, year)
    return await _page(caller, year, names.match(realm, caller.view.names, "realm") if realm else None)


@cog.action(routes.story)
async def _story(caller: Caller, key: str, page: int = 0) -> Card:
    """`key` is an id, or a name as typed. Of two stories with one name, it means the later."""
    return await caller.bot.games.luxuries.on_archive(caller.campaign, partial(_told, key, page))


def _told(wanted: str, page: int, archive: Archive) -> Card:
    told, onlooker = stories.collect(archive.chronicle()), archive.onlooker()
    titles = {key: one.name for key, one in told.items()} | {key: one.name for key, one in onlooker.storylines.items()}
    if not titles:
        raise _not_begun("")
    if wanted not in titles:
        latest = {_bare(title): key for key, title in titles.items()}
        wanted = names.match(_bare(wanted), {key: title for title, key in latest.items()}, "story")
    return story_card(onlooker, wanted, told, page)


def _bare(title: str) -> str:
    return re.sub(r"^\s*the\s+", "", title, flags=re.IGNORECASE)


@cog.action(shared_routes.chronicle)
async def _page(caller: Caller, year: int | None = None, about: str | None = None) -> Card:
    history, campaign = caller.bot.games.history, caller.campaign
    ends = [await history.passages(campaign, about=about, limit=1, newest_first=newest) for newest in (False, True)]
    of = f" of {caller.view.names[about]}" if about in caller.view.names else ""
    fresh = await _since_the_tick(caller, about)
    years = [passage.date.game_year for passage in (*ends[0], *ends[1], *fresh)]
    if not years:
        raise _not_begun(of)
    first, last = min(years), max(years)
    year = last if year is None else year
    if not first <= year <= last:
        raise Refusal(f"The chronicle{of} runs from {first} to {last}. A game year runs from spring to winter.")
    passages = await history.passages(campaign, year=year, about=about)
    passages += [passage for passage in fresh if passage.date.game_year == year]
    card = Card(
        f"The chronicle{of}, {caller.view.setting.year(year)}",
        "\n\n".join(map(headed, passages)) or "Nothing is told of this year.",
    )
    turns = ((f"◀ {year - 1}", year - 1), (f"{year + 1} ▶", year + 1))
    card.buttons = [shared_routes.chronicle(to, about).button(label) for label, to in turns if first <= to <= last]
    if theirs := [one for one in stories.collect(passages).values() if about in (None, *one.latest.parties)]:
        card.menus = [story_menu(theirs)]
    return card


async def _book(caller: Caller, since: int | None) -> Card:
    caller.bot.file_throttle.admit(caller.guild_id)
    return await caller.bot.games.luxuries.on_archive(caller.campaign, partial(_bound, since))


def _bound(since: int | None, archive: Archive) -> Card:
    game, onlooker = archive.game, archive.onlooker()
    public = [
        event for page in archive.turns[-1].pages for event in journal.unpack(page) if event.audience.includes(None)
    ]
    passages = archive.chronicle() + _quoted(public)
    if not passages:
        raise _not_begun("")
    if since is not None and since > (last := passages[-1].date.game_year):
        raise Refusal(f"The chronicle ends in {last}, so the book cannot begin in {since}.")
    shapes = outlines.unpack(look_up(archive.assets, game.outlines))
    last_words = finale.unpack(look_up(archive.assets, game.ending.finale))
    kept = images.in_archive(archive, binding.images_in(onlooker, passages))
    data = binding.write(onlooker, passages, LARGEST_UPLOAD, since or 0, shapes, last_words, Dialect.of(game), kept)
    secrets = "the secret history" if last_words and last_words.secrets else "no secrets"
    text = f"The whole chronicle: its stories, maps and people, and {secrets}. Open it in a browser to read or print."
    return Card("The book", text, files=[File(f"chronicle-{game.date}.html", data)])


async def _since_the_tick(caller: Caller, about: str | None = None) -> list[Passage]:
    """The GM's and the players' own words since the last tick, which are in no passage yet."""
    events = await caller.bot.games.history.events(caller.campaign, caller.campaign.turn, None)
    return _quoted(event for event in events if about in (None, *event.about))


def _quoted(events: Iterable[Event]) -> list[Passage]:
    return [Passage(date=one.happened, text=as_told(one)) for one in events if is_quoted(one)]


def _not_begun(of: str) -> Refusal:
    return Refusal(f"The chronicle{of} has not begun: it is written at each tick. See {code('/status')}.")
