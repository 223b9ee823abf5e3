"""Each war is a storyline, from its declaration to a reckoning of who gained what."""

from collections.abc import Sequence
from functools import partial

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.phrases import capitalised, listed
from engine.core import storylines
from engine.core.play import Play
from engine.economy.provinces import RealmFell
from engine.rivals.designs.scheme import scheme_of
from engine.rivals.moves.mediation import FeudSettled, MediationFailed
from engine.sifting import feuds, live, motives, shapes, spoils
from engine.state.events import EVERYONE, Event, Fact
from engine.state.memory import Did, Memory
from engine.state.storyline import Beat, StoryKind, Storyline
from engine.state.war import War
from engine.war.aftermath import Battle, ProvinceRelieved
from engine.war.allies import WarJoined
from engine.war.enacting import FealtySworn, ProvinceCeded
from engine.war.occupation import FortressFell, ProvinceAnnexed, ProvinceOccupied
from engine.war.wars import WarDeclared


class WarEnded(Fact, weight=9):
    war: str
    realm: str  # who began it
    other: str
    cause: str
    began: Date
    battles: int
    outcome: str


def catch_up(play: Play, news: Sequence[Event]) -> None:
    """Wars whose declaration is not in the news: the GM's, a scenario's, and those of an older game."""
    declared = {event.id for event in news}
    for war in play.game.affairs.wars.values():
        if war.story not in play.game.storylines and war.cause not in declared:
            story = _open(play, war.name, [war.attackers[0], war.defenders[0]], "", war.cause)
            story.began, war.story = war.began, story.id
            story.parties = list(dict.fromkeys(story.parties + war.parties))


def read(play: Play, event: Event, under_way: list[Storyline]) -> None:
    """A war that the event begins is added to those `under_way`."""
    fact = event.fact
    if isinstance(fact, WarDeclared):
        under_way.append(_begin(play, event, fact))
    elif isinstance(fact, RealmFell):
        if (story := play.story_of(event.cause)) and story.kind is StoryKind.WAR:
            play.join(story, event.id)
    elif story := _fought_by(play, event, under_way):
        told = live.told_in(play, event)
        # A peace belongs to the war, and not to its mediator's design.
        bystander = told and told.kind is StoryKind.DESIGN and told.parties[0] not in story.parties
        if not told or bystander or told.kind in (StoryKind.FEUD, StoryKind.ALLIANCE):
            play.join(story, event.id)
        _note(play, story, event)


def review(play: Play) -> None:
    fought = {war.story: war for war in play.game.affairs.wars.values()}
    for story in live.of_kind(play, StoryKind.WAR):
        if war := fought.get(story.id):
            story.watch = _watch(play, war)
        else:
            _end(play, story)


def _begin(play: Play, event: Event, declared: WarDeclared) -> Storyline:
    feud, design = (live.between(play, kind, event.about) for kind in (StoryKind.FEUD, StoryKind.DESIGN))
    rival = play.game.rivals.get(event.about[0])
    scheme = scheme_of(play, rival) if rival else None
    design = design if design and scheme and scheme.warlike and scheme.design.story == design.id else None
    story = _open(play, declared.war, list(event.about), _cause(play, event, declared, feud), event.id)
    story.aim = (design.aim if design else "") or story.aim
    if source := design or feud:
        story.follows = source.id
    if feud:
        feuds.end(play, feud, f"It grew into {story.name.replace('The ', 'the ', 1)}.", event.id)
    for war in play.game.affairs.wars.values():
        if war.cause == event.id:
            war.story = story.id
    return story


def _open(play: Play, name: str, leaders: list[str], cause: str, event: str | None) -> Storyline:
    prize = name.partition(" for ")[2]
    is_land = any(land.name == prize for land in play.game.lands(play.game.polity(leaders[1])))
    title = capitalised(name)
    if any(war.name == title for war in live.of_kind(play, StoryKind.WAR)):
        title = f"{play.game.polity(leaders[0]).name}'s {title.removeprefix('The ')}"
    return storylines.open(
        play,
        StoryKind.WAR,
        live.unused_name(play, title),
        leaders,
        topic=live.topic_of(leaders),
        people=live.rulers(play, leaders),
        aim=f"take {prize}" if is_land else "",
        cause=cause,
        stake=prize if is_land else "",
        event=event,
    )


def _cause(play: Play, event: Event, declared: WarDeclared, feud: Storyline | None) -> str:
    if declared.reason:
        return f"over {declared.reason}"
    attacker, defender = event.about
    if feud and feud.parties[0] == attacker:
        return f"because {declared.realm} meant to finish the feud that it had begun in {feud.began.game_year}"
    remembered = (one for one in play.game.memories if one.cause == event.id and one.did is Did.WAR)
    deed = Memory(by=attacker, to=defender, did=Did.WAR, what=declared.war, date=event.happened)
    return motives.of(play, next(remembered, deed))


def _fought_by(play: Play, event: Event, under_way: list[Storyline]) -> Storyline | None:
    """The war between the last two whom the event is about: a mediator, or one who joins, is named before them."""
    if len(event.about) < 2:
        return None
    if (told := live.told_in(play, event)) and told.kind is StoryKind.WAR:
        return told
    if len(event.about) > 2 and not isinstance(event.fact, WarJoined | FeudSettled | MediationFailed):
        return None
    pair = event.about[-2:]
    war = play.game.affairs.war_between(*pair)
    story = look_up(play.game.storylines, war.story if war else None) or live.led_by(under_way, pair)
    if story or not isinstance(event.fact, ProvinceAnnexed):
        return story
    # A realm that has lost its last province is in no war any longer.
    return next((one for one in under_way if set(pair) <= set(one.parties)), None)


def _note(play: Play, story: Storyline, event: Event) -> None:
    one, other = event.about[:2]
    beat = partial(Beat, by=one, to=other, year=event.happened.game_year)
    if isinstance(event.fact, ProvinceRelieved):
        story.beats = [old for old in story.beats if (old.did, old.place) != ("holds", event.fact.province)]
    match event.fact:
        case WarJoined() if one not in story.parties:
            story.parties.append(one)
        case Battle(province=place) as battle if battle.rounds:
            story.beats.append(beat(did="beat", place=place))
        case ProvinceOccupied(province=place) | FortressFell(province=place):
            story.beats.append(beat(did="holds", place=place))
        case ProvinceAnnexed(province=place):
            story.beats.append(beat(did="took", place=place))
        case ProvinceCeded(province=place):
            story.beats.append(beat(did="took", by=other, to=one, place=place))
        case FealtySworn():
            story.beats.append(beat(did="subdued"))


def _watch(play: Play, war: War) -> str:
    game, when = play.game, play.date.next_turn().season
    lands = [land for party in war.parties for land in game.lands(game.polity(party))]
    for land in lands:
        holder = land.occupier or land.besieger
        if holder and land.owner and holder in war.foes_of(land.owner):
            held, owner = f"{game.polity(holder).name} will", game.polity(land.owner).name
            fate = f"keep {land.name} for good" if land.occupier else f"starve {land.name} out"
            return f"{held} {fate}, unless {owner} can free it."
    aimed = {land.id: land.name for land in lands}
    coming = [one for one in game.affairs.attacks if one.attacker in war.parties and one.province in aimed]
    marches: dict[str, list[str]] = {}
    for one in coming[:2]:
        marches.setdefault(game.polity(one.attacker).name, []).append(aimed[one.province])
    said = [f"{name} marches on {listed(places)}" for name, places in marches.items()]
    return f"{listed(said)} in {when}." if said else ""


def _end(play: Play, story: Storyline) -> None:
    names, leaders = play.onlooker().names, story.parties[:2]
    ended = WarEnded(
        war=story.name,
        realm=names[leaders[0]],
        other=names[leaders[1]],
        cause=story.cause,
        began=story.began,
        battles=sum(beat.did == "beat" for beat in story.beats),
        outcome=spoils.outcome(play.onlooker(), story),
    )
    event = play.tell(ended, EVERYONE, leaders, story=story.id)
    storylines.close(play, story.id, ended.outcome)
    story.beats = [beat for beat in story.beats if beat.did != "holds"]
    shapes.judge_war(play, story, event)
