"""A crisis from one seasonal turn to the next: omens, the onset, each season's outcome, and the end."""

from collections import defaultdict
from collections.abc import Iterable

from engine.core import narration, outcomes, storylines
from engine.core.play import Play
from engine.crises import omens, remembrance, responses
from engine.crises.courses import WAYS, Result
from engine.crises.responses import CRISIS
from engine.crises.situation import Situation
from engine.economy import means
from engine.rules.crises import Lot, Stance
from engine.state.crisis import Crisis
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm


class CrisisNews(Fact):
    crisis: str
    headline: str
    told: str


class CrisisStruck(CrisisNews, weight=9):
    pass


class CrisisFaced(CrisisNews, weight=9):
    """`told` begins with what each did."""


class CrisisEnded(CrisisNews, weight=10):
    row: str | None
    met: bool


class CrisisLifted(Fact, weight=7):
    crisis: str


def run(play: Play) -> None:
    crises = play.game.crises
    if not play.game.settings.crises or not play.realms():
        return
    if crisis := crises.current:
        if crisis.round:
            _face(play, Situation(play.onlooker(), crisis))
        else:
            _draw_near(play, crisis)
    elif crises.due is None:
        omens.wait(play, play.rules.foreboding.first_after)
    elif crises.due <= play.date and (crisis := omens.draw(play)):
        omens.foretell(play, Situation(play.onlooker(), crisis))


def lift(play: Play) -> None:
    """Take it away, with no reward and no blame."""
    if crisis := play.game.crises.current:
        play.tell(CrisisLifted(crisis=crisis.name), EVERYONE, [one.id for one in play.realms()], story=crisis.story)
        _close(play, crisis, "It passed, and nobody could say why.")


def switch_off(play: Play) -> None:
    """The wait begins afresh if they are switched on again."""
    lift(play)
    play.game.crises.due = None


def _draw_near(play: Play, crisis: Crisis) -> None:
    crisis.omens_left = max(0, crisis.omens_left - 1)
    now = Situation(play.onlooker(), crisis)
    if crisis.omens_left:
        omens.foretell(play, now)
        return
    _next_round(play, now)
    event = _tell(play, now, CrisisStruck(**_news(play, now, now.row.onset)))
    _befall(play, now, now.parts, now.row.onset, event)
    _ask(play, now, 0, event)


def _face(play: Play, now: Situation) -> None:
    crisis, row = now.crisis, now.row
    responses.withdraw(play)
    for part in now.parts.values():
        part.response = part.response if part.response in row.responses else row.default
    deeds, example = _who_did_what(now), responses.example_set(now)
    result = WAYS[row.course].resolve(now, play.dice("crisis season", CRISIS))
    if result.prevailed == 2:
        crisis.sides = crisis.sides[1], crisis.sides[0]  # From here on, $first is the side that prevailed.
    named = result.struck if result.named is None else result.named
    news = _news(play, now, row.held if result.held else row.struck, named)
    event = _tell(play, now, CrisisFaced(**news | {"told": f"{deeds} {news['told']}".strip()}))
    _befall(play, now, result.struck, row.struck, event)
    for key in result.struck:
        crisis.parts[key].suffered += 1
    if result.met is None:
        _next_round(play, now)
        _ask(play, now, example, event)
    else:
        _end(play, now, result, event)


def _next_round(play: Play, now: Situation) -> None:
    now.crisis.round += 1
    omens.gather(play, now.crisis)
    for part in now.crisis.parts.values():
        part.response = None
    WAYS[now.row.course].begin(now, play.dice("crisis round", CRISIS))


def _ask(play: Play, now: Situation, example: int, cause: str) -> None:
    responses.ask_all(play, now, example, cause)
    if story := play.game.storylines.get(now.crisis.story):
        story.watch = now.fill(now.round.text)


def _end(play: Play, now: Situation, result: Result, cause: str) -> None:
    crisis, lot = now.crisis, now.row.met if result.met else now.row.lost
    news = _news(play, now, lot)
    outcome = news["told"]
    prize = now.fill(narration.news(play, now.row.prize.told), result.favoured) if result.favoured else ""
    news["told"] = " ".join(filter(None, (news["told"], prize, remembrance.verdict(now))))
    event = _tell(play, now, CrisisEnded(**news, row=crisis.kind, met=bool(result.met)), cause)
    _befall(play, now, now.parts, lot, event)
    _befall(play, now, result.favoured, now.row.prize, event)
    remembrance.settle(play, now, event, met=bool(result.met))
    _close(play, crisis, outcome)


def _close(play: Play, crisis: Crisis, outcome: str) -> None:
    crises = play.game.crises
    storylines.close(play, crisis.story, outcome)
    responses.withdraw(play)
    if crisis.kind:
        crises.past = [*(kind for kind in crises.past if kind != crisis.kind), crisis.kind]
    crises.current = None
    omens.wait(play, play.rules.foreboding.rests)


def _who_did_what(now: Situation) -> str:
    doers: defaultdict[str, list[str]] = defaultdict(list)
    for key, part in sorted(now.parts.items(), key=lambda one: now.view.polities[one[0]].is_rival):
        doers[part.response or now.row.default].append(key)
    told = []
    for stance in Stance:
        alike = [(one, doers[name]) for name, one in now.row.responses.items() if one.stance is stance]
        if clauses := [f"{now.names(keys)} {now.fill(one.did)}" for one, keys in alike if keys]:
            told.append("; ".join(clauses) + ".")
    return " ".join(told)


def _news(play: Play, now: Situation, lot: Lot, stricken: Iterable[str] | None = None) -> dict[str, str]:
    headline = now.fill(lot.headline or "$crisis goes on", stricken)
    return {"crisis": now.crisis.name, "headline": headline, "told": now.fill(narration.news(play, lot.told), stricken)}


def _tell(play: Play, now: Situation, news: CrisisNews, cause: str | None = None) -> str:
    about = sorted(now.parts, key=lambda key: key not in play.game.realms)
    return play.tell(news, EVERYONE, about, cause, story=now.crisis.story)


def _befall(play: Play, now: Situation, keys: Iterable[str], lot: Lot, cause: str) -> None:
    for polity in map(play.game.polity, keys):
        if isinstance(polity, Realm):
            scene = Scene(province=play.dice("crisis", polity.id).pick(polity.provinces), person=now.crisis.person)
            outcomes.apply(play, polity, lot.outcome, scene, now.crisis.name, cause)
        else:
            means.befall(play, polity, lot.on_rival, now.crisis.name, cause)
