"""The year in a few lines."""

from collections.abc import Sequence

from bot.chronicle import telling
from bot.model.passage import Headline, Passage
from bot.text.markup import bullets, count, lines, small
from engine.core.view import View
from engine.state.events import Event, Narrative

_LINES = 6
_WORTH_REMEMBERING = 5
_AT_HOME = 2  # What befell the players outweighs the same among rivals.


def headlines(news: Sequence[Event], view: View) -> tuple[Headline, ...]:
    """What of one season might earn a place in its year's annal."""
    found = []
    for event in news:
        words = telling.tellings()[event.kind]
        # Narration from the rules is a whole scene, which the chronicle has given once already.
        template = words.annal or ("" if isinstance(event.fact, Narrative) else words.report)
        if event.weight >= _WORTH_REMEMBERING and (line := telling.render(template, event)):
            weight = event.weight + (_AT_HOME if any(not view.polity(key).is_rival for key in event.about) else 0)
            found.append(Headline(weight, event.kind, line.partition("\n")[0]))
    return tuple(sorted(found, key=lambda headline: -headline.weight)[:_LINES])


def write(passages: Sequence[Passage], view: View) -> Passage:
    """The year's weightiest news in its order, no two lines of a kind, and then how the realms stand."""
    year = view.date.game_year
    told = [(p.date, headline) for p in passages if p.date.game_year == year for headline in p.headlines]
    by_kind = {headline.kind: (date, headline) for date, headline in reversed(told)}
    weightiest = sorted(by_kind.values(), key=lambda one: -one[1].weight)[:_LINES]
    realms = [realm for realm in view.polities.values() if not realm.is_rival]
    standings = (f"{realm.name}: {count(len(realm.provinces), 'province')}, under {realm.ruler}" for realm in realms)
    return Passage(
        date=view.date,
        heading=f"The year {year}",
        text=lines(
            bullets(f"{date.season.title()}: {one.line}" for date, one in told if (date, one) in weightiest),
            small(lines(*standings)),
        ),
        realms=tuple(realm.id for realm in realms),
    )
