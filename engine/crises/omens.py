"""When a crisis comes, which, and the signs that go before it."""

from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.core import storylines
from engine.core.play import Play
from engine.crises.responses import CRISIS
from engine.crises.situation import Situation
from engine.rules.crises import CrisisKind
from engine.state.crisis import Crisis, Part
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm
from engine.state.storyline import StoryKind
from engine.story import casting
from engine.world.naming import person_name


class CrisisForetold(Fact, weight=7):
    crisis: str
    told: str


def wait(play: Play, seasons: int) -> None:
    """Draw the date of the next omens."""
    more = play.dice("crisis date", CRISIS).pick(range(play.rules.foreboding.spread + 1))
    play.game.crises.due = play.date.next_turn(seasons + more)


def draw(play: Play) -> Crisis | None:
    """The kind that has stayed away longest, of those whose conditions some realm meets."""
    rule, past, dice = play.rules.foreboding, play.game.crises.past, play.dice("crisis", CRISIS)
    kinds = dice.shuffled(key for key, row in play.rules.crises.items() if row.drawn)
    for kind in sorted(kinds, key=lambda key: past.index(key) if key in past else -1) if _has_company(play) else ():
        row = play.rules.crises[kind]
        if cast := _cast(play, row, dice):
            waits = range(rule.omens, rule.omens + 4)
            seasons = next(each for each in waits if row.strikes_in in (None, play.date.next_turn(each).season))
            return _open(play, kind, row, *cast, seasons, dice)
    return None


def decree(play: Play, kind: str | CrisisKind, seasons: int | None = None) -> Crisis:
    """The GM's own, or a row whatever its conditions. It strikes after so many seasons of omens."""
    if not play.game.settings.crises:
        raise Refusal("Crises are switched off. Switch them on with /game settings.")
    if current := play.game.crises.current:
        raise Refusal(f"One crisis at a time: {current.name} is not over. /gm remove takes it away.")
    if not _has_company(play):
        raise Refusal("A crisis needs a player's realm, and at least one other realm or rival.")
    key, row = (kind, play.rules.crises[kind]) if isinstance(kind, str) else (None, kind)
    dice = play.dice("crisis", CRISIS)
    cast = _cast(play, row, dice) or (dice.pick(play.realms()), Scene())
    return _open(play, key, row, *cast, 1 + (play.rules.foreboding.omens if seasons is None else seasons), dice)


def foretell(play: Play, now: Situation) -> None:
    """The last omen comes last, however few or many seasons there are."""
    crisis, omens = now.crisis, now.row.omens
    if crisis.omens_left <= len(omens):
        news = CrisisForetold(crisis=crisis.name, told=now.fill(omens[-crisis.omens_left]))
        play.tell(news, EVERYONE, [realm.id for realm in play.realms()], story=crisis.story)
        if story := play.game.storylines.get(crisis.story):
            story.watch = warning(now)


def warning(now: Situation) -> str:
    strikes = now.view.date.next_turn(max(1, now.crisis.omens_left)).season_name
    return now.fill(f"$crisis will come as {strikes} ends. {now.row.advice}".strip())


def gather(play: Play, crisis: Crisis) -> None:
    """Every player's realm takes part, latecomers too, and as many rivals as leave the players the deciding voice."""
    realms, rule = play.realms(), play.rules.foreboding
    if not crisis.parts:
        near = [key for realm in realms for key in play.game.neighbours(realm)]
        rivals = sorted(play.rivals(), key=lambda rival: -near.count(rival.id))
        crisis.parts = {one.id: Part() for one in rivals[: min(rule.most_rivals, max(rule.fewest_rivals, len(realms)))]}
    for realm in realms:
        crisis.parts.setdefault(realm.id, Part())


def _has_company(play: Play) -> bool:
    return bool(play.realms()) and len(play.realms()) + len(play.rivals()) > 1


def _cast(play: Play, row: CrisisKind, dice: Dice) -> tuple[Realm, Scene] | None:
    scenes = ((realm, casting.cast(play, realm, row, dice)) for realm in dice.shuffled(play.realms()))
    return next(((realm, scene) for realm, scene in scenes if scene), None)


def _open(
    play: Play, kind: str | None, row: CrisisKind, realm: Realm, scene: Scene, seasons: int, dice: Dice
) -> Crisis:
    rule, people = play.rules.foreboding, list[str]()
    for _ in range(3):
        people.append(person_name(play, dice, [*(one.ruler for one in play.onlooker().polities.values()), *people]))
    crisis = play.game.crises.current = Crisis(
        id=CRISIS,
        name=row.name,
        kind=kind,
        own=None if kind else row,
        origin=realm.id,
        place=play.game.provinces[scene.province or realm.capital].name,
        person=scene.person or people[0],
        sides=row.sides or (people[1], people[2]),
        omens_left=seasons,
        severity=dice.pick(range(rule.mildest, max(rule.mildest, rule.harshest) + 1)),
    )
    now, parties = (
        Situation(play.onlooker(), crisis),
        [realm.id, *(one.id for one in play.realms() if one is not realm)],
    )
    story = storylines.open(play, StoryKind.CRISIS, row.name, parties, stake=now.fill(row.stake))
    crisis.story = story.id
    return crisis
