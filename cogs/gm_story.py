"""/gm inbox, event, thread and narrate: the GM's part in the story."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from discord import app_commands

from bot.change import Change
from bot.text import desk
from bot.text.card import Button, Card, Choice
from bot.text.decisions import decision_card
from bot.text.markup import bold, code, italic, lines
from bot.text.report import outcome
from bot.ui import Caller, Cog, Field, Form, Option, action
from bot.ui.desk import REALM, as_meant, behind_the_screen, look, query_slip, rule, tell_realms
from engine import handlers, outcomes, tellings
from engine.decisions import Ruled
from engine.gm import story, targets, threads
from engine.gm.stakes import EXAMPLE
from engine.names import NAME_LIMIT
from engine.play import Play
from engine.state.decisions import Scene
from engine.state.thread import THREAD_END
from engine.view import View

cog = Cog("GM's story")

AT_A_TIME = 5
_NOTHING = "Nothing awaits your word. Petitions, letters to rivals, and deaths and wars to approve arrive here."
_REALM_ALONE, _THE_TABLE = "The realm alone", "The table, and the chronicle"
_WHO_HEARS = Field("Who hears the words", _REALM_ALONE, choices=[_REALM_ALONE, _THE_TABLE])
_USUAL_EFFECTS = {"Coin": 25, "Grain": 25, "Prosperity": 2, "Enthusiasm": 2, "Legitimacy": 5, "Unrest": 10}


@cog.command("gm inbox")
async def inbox(caller: Caller) -> None:
    """Petitions, written answers and all else that awaits your word."""
    await _open_inbox(caller)


@action("gm.inbox", gm=True, lasting=True)
async def _open_inbox(caller: Caller, start: int = 0) -> None:
    play = behind_the_screen(caller)
    waiting = story.awaiting(play)
    if not waiting:
        await caller.show(Card("The GM's inbox", _NOTHING, buttons=[Button("Move the clock", "tick")]))
        return
    await look(caller, "read the GM's inbox")
    start = start if start < len(waiting) else 0
    for number, decision in enumerate(waiting[start : start + AT_A_TIME], start + 1):
        card = decision_card(View(play.game, play.rules, None), decision)
        if story.subject(play, decision):
            card.buttons = [Button(o.label, "gm.settle", decision.id, o.key, style="primary") for o in decision.options]
            if story.takes_own_words(decision):
                card.buttons.append(Button("In my own words", "gm.settle", decision.id, story.OWN_WORDS))
        if number == start + AT_A_TIME and number < len(waiting):
            card.buttons.append(Button(f"{len(waiting) - number} more", "gm.inbox", number))
        await caller.show(replace(card, footer=f"{number} of {len(waiting)} · today is {play.date}"))


@action("gm.settle", gm=True)
async def open_ruling(caller: Caller, decision_id: str, key: str) -> Form:
    play = behind_the_screen(caller)
    decision = handlers.waiting(play, None, decision_id)
    usual = [f"{name} {sign}{by}" for name, by in _USUAL_EFFECTS.items() for sign in "+−"]
    usual += [f"{row.name} loyalty {sign}1" for row in play.rules.factions.values() for sign in "+−"]
    usual = [*usual, *(f"{row.name} +1" for row in play.rules.advantages.values())][:25]
    return Form(
        next((option.label for option in decision.options if option.key == key), decision.title),
        "gm.ruling",
        decision_id,
        key,
        words=Field("Your words", long=True, required=key == story.OWN_WORDS, hint="What comes of it"),
        picked=Field("Effects", required=False, choices=usual, most=len(usual), hint="Pick any number"),
        effects=Field("Other effects", required=False, hint=EXAMPLE),
        hears=_WHO_HEARS,
    )


@action("gm.ruling", gm=True)
async def give_ruling(
    caller: Caller, decision_id: str, key: str, words: str, picked: str, effects: str, hears: str
) -> Card:
    ruling = story.Ruling(key, words, lines(picked, effects), public=hears == _THE_TABLE)

    def settle(change: Change) -> Card:
        play = change.play
        realm = story.settle(play, decision_id, ruling)
        change.log(caller.id, "answered something that awaited the GM")
        _publish(change)
        news = [event for event in play.events if event.kind != "decision-put"]
        card = Card("Settled", lines(*outcome(news, play.view(realm))), tone="good")
        if left := len(story.awaiting(play)):
            card.buttons = [desk.inbox_button(left)]
        return card

    return await caller.change(settle)


def _publish(change: Change, title: str = "") -> None:
    for event in change.play.events:
        if event.kind in (story.Narrated.kind, Ruled.kind) and event.audience.everyone:
            change.post(Card(title, event.facts["told"], footer=change.play.today.season_name))
    tell_realms(change)


@cog.command(
    "gm narrate",
    text="Your words, as the table is to read them",
    realm=replace(REALM, description="Whose story it belongs to"),
)
async def narrate(caller: Caller, text: str, realm: str | None = None) -> Card:
    """Post your own words, and keep them in the chronicle."""

    def tell(change: Change) -> None:
        play = change.play
        story.narrate(play, text, targets.find_realm(play.game, realm) if realm else None)
        change.log(caller.id, "narrated")
        _publish(change)

    await caller.change(tell)
    return Card(text="Posted, and kept in the chronicle.", tone="good")


def _events(view: View) -> Iterator[Choice]:
    return (Choice(row.name, note=row.about) for row in view.rules.events.values())


@cog.command("gm event", realm=REALM, name=Option("A row of the event table; leave it out to write your own", _events))
async def event(caller: Caller, realm: str, name: str | None = None) -> Card:
    """Put an event to a realm: one from the table, or your own with its answers."""
    found = targets.find_realm(caller.campaign.game, realm)
    if name is None:
        text = lines(
            "Give each answer a line: its label, then its effects, then what is told once it is chosen.",
            code("Pay them | Coin -30 | The raiders took the silver and left."),
            code("Bar the gates | Unrest +10, Nobles loyalty +1"),
            f"The {bold('last')} answer is the default. Players see only the labels.",
        )
        return Card(
            f"An event for {found.name}", text, buttons=[Button("Write it", "gm.event", found.id, style="primary")]
        )

    def spring(change: Change) -> Card:
        play = change.play
        story.spring_event(play, play.game.realms[found.id], name)
        change.log(caller.id, "put an event to a realm")
        _publish(change)
        told = lines(*outcome(play.events, View(play.game, play.rules, found.id)))
        return Card("It has happened", told, footer=f"As {found.name} hears it", tone="good")

    return await caller.change(spring)


@action("gm.event", gm=True)
async def write_event(caller: Caller, realm_id: str) -> Form:
    return Form(
        "An event",
        "gm.event.put",
        realm_id,
        title=Field("Title", limit=NAME_LIMIT),
        text=Field("What happens", long=True),
        answers=Field("Answers, one to a line", long=True, hint="Pay them | Coin -30\nBar the gates | Unrest +10"),
        hears=_WHO_HEARS,
    )


@action("gm.event.put", gm=True)
async def put_event(caller: Caller, realm_id: str, title: str, text: str, answers: str, hears: str) -> Card:
    def put(change: Change) -> Card:
        play, realm = change.play, change.play.game.realms[realm_id]
        decision = story.put_event(play, realm, title, text, answers, public=hears == _THE_TABLE)
        change.log(caller.id, "put an event to a realm")
        _publish(change, decision.title)
        card = replace(decision_card(play.view(realm), decision), buttons=[], tone="good")
        return card.noting(italic(f"This waits in the inbox of {realm.name}, without what follows each answer."))

    return await caller.change(put)


def _threads(play: Play, typed: str) -> Iterator[Choice]:
    realm = targets.find_realm(play.game, typed)
    for thread in outcomes.threads_of(play, realm):
        yield Choice(thread.name, note=f"open, at {thread.stage}" + (", hidden" if thread.hidden else ""))
    for row in play.rules.threads.values():
        scenes = (Scene(province=province) for province in realm.provinces)
        for name in dict.fromkeys(tellings.fill(play, realm, scene, row.name) for scene in scenes):
            yield Choice(name, note="new")


def _provinces(caller: Caller) -> list[str]:
    game = caller.campaign.game
    return [province.name for province in game.lands(targets.find_realm(game, caller.typed("realm")))]


@cog.command(
    "gm thread",
    realm=REALM,
    name=Option(
        "An open thread, one from the rules, or a name of your own",
        from_caller=lambda caller: _threads(behind_the_screen(caller), caller.typed("realm")),
    ),
    stage=f"Where it stands: 0 closes it, and at {THREAD_END} its consequence happens",
    hidden="Whether the realm is kept from knowing of it",
    province=Option("For a new thread: where", from_caller=_provinces),
    skills="For a new thread: the skills that bear on it, with commas between",
    consequence=f"For a new thread: what happens at {THREAD_END}, such as Coin -20, Unrest +10",
)
async def thread(
    caller: Caller,
    realm: str,
    name: str,
    stage: app_commands.Range[int, 0, THREAD_END] | None = None,
    hidden: bool | None = None,
    province: str | None = None,
    skills: str | None = None,
    consequence: str | None = None,
) -> Card:
    """Open, move, hide or close a thread."""
    wanted = threads.Wanted(name, stage, hidden, province, skills, consequence)
    known = [choice.label for choice in _threads(behind_the_screen(caller), realm)]
    asked = await query_slip(caller, "gm.thread", known, realm=realm, **asdict(wanted))
    return asked or await _steer(caller, realm, wanted)


@action("gm.thread", gm=True)
async def thread_as_meant(caller: Caller, token: str, chosen: int) -> Card:
    options = await as_meant(caller, token, chosen)
    return await _steer(caller, options.pop("realm"), threads.Wanted(**options))


async def _steer(caller: Caller, realm: str, wanted: threads.Wanted) -> Card:
    def steer(play: Play) -> Card:
        return desk.thread_card(play, threads.steer(play, targets.find_realm(play.game, realm), wanted))

    return await rule(caller, "opened or changed a thread", steer)


setup = cog.setup
