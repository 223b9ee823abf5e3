"""The year in a few lines."""

from collections.abc import Collection, Iterator, Sequence

from bot.chronicle import stories, telling
from bot.chronicle.framing import Framing
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.stories import Story
from bot.chronicle.worth import worth
from bot.model.passage import Headline, Passage
from bot.text.markup import bold, bullets, count, lines, listed, small
from engine.base.calendar import Date
from engine.core.known import KnownRealm
from engine.core.view import View
from engine.state.events import Event
from engine.state.storyline import StoryKind, Storyline

_LINES = 5
_WORTH_REMEMBERING = 5
_SLIGHT = 4


def headlines(news: Sequence[Event], view: View) -> tuple[Headline, ...]:
    """What of one season's loose news might earn a place in its year's annal."""
    weighty = (event for event in news if event.weight >= _WORTH_REMEMBERING)
    found = [Headline(worth(event, view), event.kind, line) for event in weighty if (line := telling.plainly(event))]
    return tuple(sorted(found, key=lambda headline: -headline.weight)[:_LINES])


def write(passages: Sequence[Passage], view: View, yearly: Sequence[Event]) -> Passage:
    """The year's weightiest stories in their order, and then how the realms stand and what they are after."""
    year = view.date.game_year
    this_year = [passage for passage in passages if passage.date.game_year == year]
    told = stories.collect(this_year).values()
    found = [*_summaries(told, view, Phrasebook((), view.date.seasons)), *_loose(this_year)]
    chosen = sorted(sorted(found, key=lambda entry: -entry[0])[:_LINES], key=lambda entry: entry[1])
    reckoning = (telling.render(telling.tellings()[event.kind].chronicle[0], event) for event in yearly)
    realms = [realm for realm in view.polities.values() if not realm.is_rival]
    return Passage(
        date=view.date,
        heading=f"The year {year}",
        text=lines(
            bullets(line for *_, line in chosen),
            *reckoning,
            small(lines(*(_standing(realm, view) for realm in realms), _unsettled(view))),
        ),
        realms=tuple(realm.id for realm in realms),
    )


def _loose(passages: Sequence[Passage]) -> Iterator[tuple[int, Date, str]]:
    """Of each kind of news, the weightiest share a line."""
    kinds: dict[str, list[tuple[Date, Headline]]] = {}
    for passage in passages:
        for headline in passage.headlines:
            kinds.setdefault(headline.kind, []).append((passage.date, headline))
    for alike in kinds.values():
        weight = max(headline.weight for _, headline in alike)
        chief = [(date, headline.line) for date, headline in alike if headline.weight == weight][:_LINES]
        yield weight - 1, chief[0][0], " ".join(line for _, line in chief)


def _summaries(told: Collection[Story], view: View, book: Phrasebook) -> Iterator[tuple[int, Date, str]]:
    """A story that came to war is told as that war, and one that is unfinished or was soon over gives way."""
    wars = [war for story in told if (war := view.storylines.get(story.id)) and war.kind is StoryKind.WAR]
    for story in sorted(told, key=lambda story: (story.latest.outcome is None, -story.weight)):
        latest, live = story.latest, view.storylines.get(story.id)
        if not live or any(_came_to(war, live) for war in wars):
            continue
        line = Framing(live, view, view.date).say("summary", book).text
        if live.kind is StoryKind.CHAIN and not live.aim:
            line = " ".join(dict.fromkeys(filter(None, (latest.premise, live.outcome or latest.gist))))
        brief = live.kind is StoryKind.THREAD and len(story.seasons) <= 2
        slight = (brief or not live.ended) and live.kind not in (StoryKind.WAR, StoryKind.CRISIS)
        if line:
            yield story.weight - _SLIGHT * slight, story.parts[0][0], f"{bold(f'{story.name}.')} {line}"


def _came_to(war: Storyline, story: Storyline) -> bool:
    same_aim = bool(war.aim) and (story.parties[0], story.aim) == (war.parties[0], war.aim)
    return story.kind is not StoryKind.WAR and (war.follows == story.id or same_aim)


def _unsettled(view: View) -> str:
    """A feud can smoulder for a year with no news that a post has room for."""
    feuds = (story for story in view.storylines.values() if story.kind is StoryKind.FEUD and not story.ended)
    pairs = "; ".join(" with ".join(view.names[party] for party in story.parties[:2]) for story in feuds)
    return pairs and f"Still at feud: {pairs}"


def _standing(realm: KnownRealm, view: View) -> str:
    aims = listed(f"to {aim}" for aim in _aims(realm, view))
    return f"{realm.name}: {count(len(realm.provinces), 'province')}, under {realm.ruler}" + (aims and f", out {aims}")


def _aims(realm: KnownRealm, view: View) -> list[str]:
    """Its oaths, and the prize of each war if an enemy still has that and no oath names it."""
    own = [story for story in view.storylines.values() if story.parties[0] == realm.id and not story.ended]
    sworn = [story.aim for story in own if story.kind is StoryKind.AMBITION]
    unwon = {land.name for land in view.lands.values() if view.affairs.at_war(realm.id, land.owner)}
    wars = (story for story in own if story.kind is StoryKind.WAR and story.stake in unwon)
    fought_for = [war.aim for war in wars if not any(war.stake in aim for aim in sworn)]
    return list(dict.fromkeys(filter(None, (*sworn, *fought_for))))
