"""A ruler with nothing in mind takes up a design that fits its temperament, its neighbours and its memories."""

from collections.abc import Iterator
from typing import Annotated

from engine.base.dice import Dice
from engine.core import memory, storylines
from engine.core.play import Play
from engine.rivals import amity, asked
from engine.rivals.designs import strokes
from engine.rivals.designs.scheme import Scheme
from engine.rules.designs import DesignRow, Manner, Stroke
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.design import Design
from engine.state.events import GM_ONLY, Fact
from engine.state.memory import Did, Memory
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.storyline import StoryKind
from engine.story import casting, service, voices
from engine.war import armies, pacts

SHORTEST, LONGEST = 5, 12  # seasons

_LOTS = 1_000_000_000
_FRESH = 6  # times likelier, for a kind that nobody has had of late
_NEAR = 12  # the same, for a neighbour
_LATELY = 20  # seasons
_REASONS_KEPT = 4
_MUTUAL = (Did.PACT, Did.MARRIAGE)  # which leave nobody in debt


class DesignFormed(Fact):
    """For the GM, and for the secret history."""

    design: str  # the id of its storyline
    row: Annotated[str, Of("designs")]
    name: str
    rival: str
    ruler: str
    toward: str
    aim: str
    reason: str


def form_designs(play: Play) -> None:
    for rival in play.rivals():
        voices.character(play, rival)
        if rival.design or rival.scripted or (rival.rests_until and play.date < rival.rests_until):
            continue
        dice = play.dice("design", rival.id)
        drafts = (draft(play, rival, kind, other, dice) for kind, other in _by_lot(play, rival, dice))
        if scheme := next(filter(None, drafts), None):
            take_up(scheme)
        else:
            rival.rests_until = play.date.next_turn(2)


def draft(
    play: Play, rival: Rival, kind: str, other: Realm | Rival, dice: Dice, *, decreed: bool = False
) -> Scheme | None:
    """A design of this kind on the other, if it makes sense. One that the GM has decreed needs only its means."""
    row, game = play.rules.designs[kind], play.game
    recalled = _motive(play, rival, row, other) if row.motive else None
    if game.affairs.at_war(rival.id, other.id) or not (decreed or _inclined(play, rival, row, other, recalled)):
        return None
    third = _third(play, rival, row, other)
    if row.third and not third:
        return None
    lost = recalled.province if recalled and row.motive == "lost-land" else None
    wanted = row.altered(when={}, cast=row.cast.altered(other={})) if decreed else row
    if not (scene := casting.cast(play, rival, wanted, dice, Scene(other=other.id, province=lost))):
        return None
    character = voices.character(play, rival)
    aides = service.free_to_leave(other) if isinstance(other, Realm) and row.deed.does is Stroke.POACH else []
    design = Design(
        id=f"{rival.id}.design",
        name=row.name,
        kind=kind,
        toward=other.id,
        against=third.id if third else None,
        province=scene.province,
        holder=game.provinces[scene.province].owner if scene.province else None,
        officer=min(aides, key=lambda aide: aide.steadiness).id if aides else None,
        person=scene.person,
        began=play.today,
        seasons_left=max(SHORTEST, min(LONGEST, row.seasons + character.pace + dice.d(3) - 2)),
        chance=max(1, min(99, row.chance + character.chance)),
    )
    scheme = Scheme(play, rival, design)
    if not (strokes.possible(scheme, row.granted) and strokes.possible(scheme, row.deed)):
        return None
    if third and row.third == "feared":
        recalled = _recalled(play, rival, third, friendly=False)
    elif not row.motive:
        recalled = _recalled(play, rival, other, friendly=scheme.friendly)
    design.name, design.aim, design.stake, design.foil = map(
        scheme.say, (row.told.title, row.told.aim, row.told.stake, row.foil.label)
    )
    design.reason = _reason(scheme, recalled)
    if recalled:
        design.recalled, design.cause = recalled.dated, recalled.cause
    return scheme


def take_up(scheme: Scheme) -> None:
    play, rival, design = scheme.play, scheme.rival, scheme.design
    rival.design = design
    rival.reasons = list(filter(None, (*rival.reasons, design.recalled)))[-_REASONS_KEPT:]
    earlier = play.story_of(design.cause)
    design.story = storylines.open(
        play,
        StoryKind.DESIGN,
        design.name,
        scheme.parties,
        people=filter(None, (rival.ruler, design.person)),
        cause=design.reason,
        stake=design.stake,
        follows=earlier.id if earlier and earlier.known.everyone else None,
        known=GM_ONLY,
    ).id
    formed = DesignFormed(
        design=design.story,
        row=design.kind,
        name=design.name,
        rival=rival.name,
        ruler=rival.ruler,
        toward=scheme.target.name,
        aim=design.aim,
        reason=design.reason,
    )
    play.tell(formed, GM_ONLY, scheme.parties, story=design.story)
    asked.note(play, scheme.target, f"design:{design.kind}")


def _by_lot(play: Play, rival: Rival, dice: Dice) -> list[tuple[str, Realm | Rival]]:
    """Each kind and target, the weighty likelier first. A kind that the target has faced comes after all the rest.

    No ruler copies a friendly design that another has in hand.
    """
    lately, near = asked.of_anyone(play, _LATELY), play.game.neighbours(rival)
    rows = play.rules.designs
    kinds = [key for key, row in rows.items() if not row.temperaments or rival.temperament in row.temperaments]
    copied = {
        one.design.kind for one in play.rivals() if one.design and rows[one.design.kind].manner is Manner.FRIENDLY
    }
    kinds = [key for key in kinds if key not in copied]
    lots = []
    for other in _within_reach(play, rival):
        for kind, weight in _weights(play, rival, kinds, other).items():
            topic, lot = f"design:{kind}", dice.d(_LOTS)
            if weight := weight * (1 if topic in lately else _FRESH) * (_NEAR if other.id in near else 1):
                lots.append((asked.seasons_since(play, other, topic) < asked.LONG_AGO, lot // weight, kind, other.id))
    return [(kind, play.game.polity(other)) for _, _, kind, other in sorted(lots)]


def _within_reach(play: Play, rival: Rival) -> Iterator[Realm | Rival]:
    """Its neighbours, their neighbours and its liege."""
    game, rule = play.game, play.rules.designing
    designs, near = filter(None, (one.design for one in play.rivals())), game.neighbours(rival)
    marks = [design.toward for design in designs if play.rules.designs[design.kind].manner is not Manner.SECRET]
    beyond = (far for key in near for far in game.neighbours(game.polity(key)) if far != rival.id)
    for key in dict.fromkeys(filter(None, (*near, *beyond, game.affairs.liege_of(rival.id)))):
        other = game.polity(key)
        if marks.count(key) < rule.most_on_one and not (isinstance(other, Rival) and other.scripted):
            yield other


def _weights(play: Play, rival: Rival, kinds: list[str], other: Realm | Rival) -> dict[str, int]:
    rule, feeling = play.rules.designing, rival.relations.get(other.id, 0)
    spared = asked.seasons_since(play, other, f"spared:{rival.id}") < rule.spared
    goodwill = max(1, 2 + feeling // 2)
    ill_will = 0 if spared or amity.holds(play, rival.id, other.id) else max(2, 3 - feeling)
    interest, remembers = (
        rule.players_weight if isinstance(other, Realm) else 1,
        voices.character(play, rival).remembers,
    )

    def weight(row: DesignRow) -> int:
        will = goodwill if row.manner is Manner.FRIENDLY else ill_will
        return row.weight * will * interest * (remembers if row.motive else 1)

    return {kind: weight(play.rules.designs[kind]) for kind in kinds}


def _inclined(play: Play, rival: Rival, row: DesignRow, other: Realm | Rival, recalled: Memory | None) -> bool:
    if (row.motive and not recalled) or _disloyal(play, rival, row, other):
        return False
    if row.stronger is None:
        return True
    power = armies.power_of(play, other)
    if row.stronger:
        return rival.field_power > power
    near = (armies.power_of(play, play.game.polity(key)) for key in play.game.neighbours(rival))
    return power >= max(rival.field_power, *near, 0)


def _disloyal(play: Play, rival: Rival, row: DesignRow, other: Realm | Rival) -> bool:
    """Toward an ally or a liege it forms no hostile design, unless the design is about that very bond."""
    if row.manner is Manner.FRIENDLY or "liege" in (row.cast.other or {}):
        return False
    sworn = pacts.on_its_side(pacts.with_secrets(play), rival.id)
    return other.id in sworn and not (
        row.manner is Manner.SECRET and play.rules.temperaments[rival.temperament].faithless
    )


def _motive(play: Play, rival: Rival, row: DesignRow, other: Realm | Rival) -> Memory | None:
    if row.motive == "lost-land":
        taken = memory.between(play.game.memories, other.id, rival.id)
        return memory.gravest(one for one in taken if one.did is Did.CONQUEST and one.province in other.provinces)
    recalled = _recalled(play, rival, other, friendly=row.manner is Manner.FRIENDLY)
    return None if recalled and row.motive == "wrong" and not recalled.wrong else recalled


def _recalled(play: Play, rival: Rival, other: Realm | Rival, *, friendly: bool) -> Memory | None:
    """The gravest thing that everyone knows the other to have done, and that has not been a reason before."""
    done = memory.between(play.game.memories, other.id, rival.id)
    fresh = (one for one in done if not (one.private or one.did in _MUTUAL or one.dated in rival.reasons))
    return memory.gravest(one for one in fresh if one.kindness == friendly)


def _reason(scheme: Scheme, recalled: Memory | None) -> str:
    situation = scheme.say(scheme.row.told.because)
    if not recalled:
        return situation
    if not recalled.kindness:
        return memory.grudge(scheme.play.onlooker().names, recalled)
    hopes = f"{situation}, and {scheme.rival.name} was still grateful for {recalled.dated}"
    return f"in return for {recalled.dated}" if scheme.row.motive else hopes


def _third(play: Play, rival: Rival, row: DesignRow, other: Realm | Rival) -> Realm | Rival | None:
    if not row.third:
        return None
    hostile = play.rules.rival_picking.hostile
    if row.third == "feared":
        near = (play.game.polity(key) for key in play.game.neighbours(rival) if key != other.id)
        feared = [one for one in near if rival.relations.get(one.id, 0) < 0]
        return min(feared, key=lambda one: rival.relations.get(one.id, 0), default=None)
    feelings = {one.id: other.relations.get(one.id, 0) for one in play.rivals() if one.id not in (rival.id, other.id)}
    if row.third == "their-foe":
        fitting = [key for key, feeling in feelings.items() if feeling <= hostile]
    else:
        fitting = [key for key, feeling in feelings.items() if feeling >= -hostile]
    return play.game.rivals[max(fitting, key=lambda key: abs(feelings[key]))] if fitting else None
