"""One story of the chronicle, from its beginning."""

from collections.abc import Iterable, Mapping

from bot.chronicle import framing
from bot.chronicle.stories import Story
from bot.text.card import MENU_HOLDS, Card, Choice, Menu
from bot.text.markup import bold, italic, lines, listed, split
from bot.text.routing import PICKED
from cogs.story import routes
from engine.core.view import View

_LINKS = 4
_PAGE = 1200  # characters


def story_card(onlooker: View, key: str, told: Mapping[str, Story], page: int = 0) -> Card:
    """The story is among those `told`, or the game's own, or both."""
    story, live = told.get(key), onlooker.storylines.get(key)
    if live:
        name, premise, outcome, follows = live.name, framing.premise(live, onlooker), live.outcome, live.follows
        people = live.people
    else:
        last = told[key].latest
        name, premise, outcome, follows = last.name, told[key].premise, last.outcome or "", last.follows
        people = list(last.people)
    seasons = [f"{bold(f'{season}.')} {text}" for season, text in (story.seasons if story else {}).items()]
    standing = lines(
        None if outcome in "".join(seasons) else italic(outcome),
        f"{bold('At stake:')} {live.stake}" if live and live.stake and not live.ended else None,
        f"{bold('Watch for:')} {live.watch}" if live and live.watch else None,
    )
    body = (italic(premise), *(seasons or ["The chronicle has had no news of it yet."]), standing)
    pages = split("\n\n".join(filter(None, body)), _PAGE)
    page = max(0, min(page, len(pages) - 1))
    place = f"Page {page + 1} of {len(pages)}" if pages[1:] else ""
    card = Card(name, pages[page], footer=" · ".join(filter(None, (listed(people), place))))
    turns = (("Earlier", page - 1), ("Read on", page + 1))
    card.buttons = [routes.story(key, to).button(label) for label, to in turns if 0 <= to < len(pages)]
    before = [("◀", told[follows])] if follows and follows in told else []
    after = [("▶", one) for one in told.values() if one.latest.follows == key]
    card.buttons += [routes.story(one.id).button(f"{arrow} {one.name}") for arrow, one in (*before, *after)[:_LINKS]]
    return card


def story_menu(among: Iterable[Story]) -> Menu:
    weightiest = sorted(among, key=lambda story: -story.weight)[:MENU_HOLDS]
    choices = [Choice(story.name, story.id, note=story.latest.premise) for story in weightiest]
    return routes.story(PICKED).menu("Read one story from its beginning", choices)
