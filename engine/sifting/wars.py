"""Each war is a storyline, from its declaration to a reckoning of who gained what."""

from collections.abc import Sequence

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.phrases import listed
from engine.core import memory, storylines
from engine.core.play import Play
from engine.rivals.moves.mediation import FeudSettled, MediationFailed
from engine.sifting import feuds, live, shapes
from engine.state.events import EVERYONE, Event, Fact
from engine.state.storyline import Beat, StoryKind, Storyline
from engine.state.war import War
from engine.war.aftermath import Battle
from engine.war.allies import WarJoined
from engine.war.enacting import FealtySworn, ProvinceCeded
from engine.war.occupation import ProvinceAnnexed
from engine.war.wars import WarDeclared

NO_CAUSE = "without a cause given"
_RANKLES_FOR = 12  # seasons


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
            story.began, story.parties, war.story = (
                war.began,
                list(dict.fromkeys(story.parties + war.parties)),
                story.id,
            )


def read(play: Play, event: Event) -> None:
    fact = event.fact
    if isinstance(fact, WarDeclared):
        _begin(play, event, fact)
    elif story := _fought_by(play, event):
        told = live.told_in(play, event)
        # A mediator's own design is no home for the peace that it brings about.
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


def _begin(play: Play, event: Event, declared: WarDeclared) -> None:
    feud, design = (live.between(play, kind, event.about) for kind in (StoryKind.FEUD, StoryKind.DESIGN))
    design = design if design and design.parties[0] == event.about[0] else None
    story = _open(play, declared.war, list(event.about), _cause(play, event, declared, design), event.id)
    story.aim = (design.aim if design else "") or story.aim
    if source := design or feud:
        story.follows = source.id
    if feud:
        feuds.end(play, feud, f"It grew into {story.name.replace('The ', 'the ', 1)}.", event.id)
    for war in play.game.affairs.wars.values():
        if war.cause == event.id:
            war.story = story.id


def _open(play: Play, name: str, leaders: list[str], cause: str, event: str | None) -> Storyline:
    prize = name.partition(" for ")[2]
    is_land = any(land.name == prize for land in play.game.lands(play.game.polity(leaders[1])))
    title = name[:1].upper() + name[1:]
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


def _cause(play: Play, event: Event, declared: WarDeclared, design: Storyline | None) -> str:
    if declared.reason:
        return f"over {declared.reason}"
    attacker, defender = event.about
    if design and design.cause:
        return design.cause
    done = memory.between(play.onlooker().memories, defender, attacker)
    grudge = memory.gravest(one for one in done if one.wrong and play.date.seasons - one.date.seasons <= _RANKLES_FOR)
    return f"with no lawful claim, after {grudge.dated}" if grudge else NO_CAUSE


def _fought_by(play: Play, event: Event) -> Storyline | None:
    """The war between the last two whom the event is about: a mediator, or one who joins, is named before them."""
    if len(event.about) < 2:
        return None
    if (told := live.told_in(play, event)) and told.kind is StoryKind.WAR:
        return told
    if len(event.about) > 2 and not isinstance(event.fact, WarJoined | FeudSettled | MediationFailed):
        return None
    pair = event.about[-2:]
    war = play.game.affairs.war_between(*pair)
    return look_up(play.game.storylines, war.story if war else None) or live.between(play, StoryKind.WAR, pair)


def _note(play: Play, story: Storyline, event: Event) -> None:
    one, other = event.about[:2]
    match event.fact:
        case WarJoined() if one not in story.parties:
            story.parties.append(one)
        case Battle(province=place) as battle if battle.rounds:
            story.beats.append(Beat(did="beat", by=one, to=other, place=place))
        case ProvinceAnnexed(province=place):
            story.beats.append(Beat(did="took", by=one, to=other, place=place))
        case ProvinceCeded(province=place):
            story.beats.append(Beat(did="took", by=other, to=one, place=place))
        case FealtySworn():
            story.beats.append(Beat(did="subdued", by=one, to=other))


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
    marches = [f"{game.polity(one.attacker).name} marches on {aimed[one.province]}" for one in coming[:2]]
    return f"{listed(marches)} in {when}." if marches else ""


def _end(play: Play, story: Storyline) -> None:
    names, leaders = play.onlooker().names, story.parties[:2]
    ended = WarEnded(
        war=story.name,
        realm=names[leaders[0]],
        other=names[leaders[1]],
        cause=story.cause,
        began=story.began,
        battles=sum(beat.did == "beat" for beat in story.beats),
        outcome=_outcome(play, story),
    )
    event = play.tell(ended, EVERYONE, leaders, story=story.id)
    storylines.close(play, story.id, ended.outcome)
    shapes.judge_war(play, story, event)


def _outcome(play: Play, story: Storyline) -> str:
    """It begins with a name, so that it can end any sentence."""
    names = play.onlooker().names
    taken = {beat.place: beat for beat in story.beats if beat.did == "took"}
    first_lost = {beat.place: beat.to for beat in reversed(story.beats) if beat.did == "took"}
    gains: dict[tuple[str, str], list[str]] = {}
    for place, beat in taken.items():
        if beat.by != first_lost[place]:
            gains.setdefault((beat.by, first_lost[place]), []).append(place)
    results = [f"{names[by]} won {listed(places)} from {names[to]}" for (by, to), places in gains.items()]
    results += [f"{names[one.to]} became the vassal of {names[one.by]}" for one in story.beats if one.did == "subdued"]
    results += [f"{names[party]} was no more" for party in story.parties if not play.game.polity(party).standing]
    if results:
        return "; ".join(results) + "."
    attacker, defender = (names[party] for party in story.parties[:2])
    return f"{attacker} came away with nothing, and {defender} kept {story.stake or 'all its land'}."
