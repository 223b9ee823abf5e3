"""`/gm event`: what the GM has befall the realms."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chronicle.report import outcome
from bot.text.card import Card, Choice
from bot.text.decisions import decision_card
from bot.text.markup import italic, lines, listed
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.options import several
from cogs.gm import cards, routes
from cogs.gm.desk import THE_TABLE, rule, who_hears
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.gm import story, targets
from engine.state.game import Game
from engine.state.realm import Realm

cog = Cog("GM's events")

MOST_NAMED = 10  # Their ids ride in a button.
_ALL = "*"
_LOGGED = "put an event to a realm"


def _events(view: View) -> Iterator[Choice]:
    return (Choice(row.name, note=row.about) for row in view.rules.events.values())


def _standing(game: Game) -> dict[str, str]:
    return {key: realm.name for key, realm in game.realms.items() if realm.standing}


def _named(game: Game, typed: str) -> list[str]:
    """One realm is looked up among all, so that a rival or a fallen realm is refused for what it is."""
    if "," not in typed and any(names.fold(one.name) == names.fold(typed) for one in game.polities()):
        return [targets.find_realm(game, typed).id]
    if found := names.match_several(typed, _standing(game), "player realm"):
        return found
    raise Refusal("There is no player realm for it to befall.")


@cog.command(
    "gm event",
    realm=Autocomplete(
        "A player realm, several with commas between them, or all",
        from_caller=lambda caller: several(caller.typed("realm"), _standing(caller.campaign.game).values()),
    ),
    name=Autocomplete("A row of the event table; leave it out to write your own", _events),
)
async def event(caller: Caller, realm: str, name: str | None = None) -> Card:
    """Put an event to one realm, several or all: one from the table, or your own with its answers."""
    game = caller.campaign.game
    keys = _named(game, realm)
    if name is None:
        to_all = len(keys) > MOST_NAMED and set(keys) == _standing(game).keys()
        if len(keys) > MOST_NAMED and not to_all:
            raise Refusal(f"An event of your own is for up to {MOST_NAMED} realms by name, or for all.")
        write = routes.event(_ALL if to_all else ",".join(keys)).button("Write it", style="primary")
        whom = "every realm" if to_all else listed(game.realms[key].name for key in keys)
        return Card(f"An event for {whom}", cards.HOW_TO_WRITE_AN_EVENT, buttons=[write])

    def spring(play: Play) -> Card:
        realms = _realms(play, ",".join(keys))
        spared = story.spring_on_each(play, realms, name)
        first, *others = (one for one in realms if one.id not in spared)
        heard = [event for event in play.events if first.id in (*event.about, *event.audience.realms)]
        told = lines(*outcome(heard if others else play.events, play.view(first)))
        card = Card("It has happened", told, footer=f"As {first.name} hears it", tone="good")
        return card.add("It also befell", listed(one.name for one in others)).add("Spared", *spared.values())

    return await rule(caller, _LOGGED, spring)


def _realms(play: Play, keys: str) -> list[Realm]:
    if keys == _ALL:
        return list(play.realms())
    if not play.game.realms.keys() >= set(keys.split(",")):
        raise Refusal("A realm that you named is gone, so nothing was changed.")
    return [play.game.realms[key] for key in keys.split(",")]


@cog.action(routes.event)
async def write_event(caller: Caller, realm_ids: str) -> Form:
    return routes.put_event(
        realm_ids,
        title=Field("Title", limit=names.NAME_LIMIT),
        text=Field("What happens", long=True),
        answers=Field("Answers, one to a line", long=True, hint="Pay them | Coin -30\nBar the gates | Unrest +10"),
        hears=who_hears(),
    ).form("An event")


@cog.action(routes.put_event)
async def put_event(caller: Caller, realm_ids: str, title: str, text: str, answers: str, hears: str) -> Card:
    def put(play: Play) -> Card:
        realms = _realms(play, realm_ids)
        first, *_ = story.put_event(play, realms, title, text, answers, public=hears == THE_TABLE)
        card = replace(decision_card(play.view(realms[0]), first), buttons=[], tone="good")
        whose = listed(realm.name for realm in realms)
        return card.noting(italic(f"This waits in the inbox of {whose}, without what follows each answer."))

    return await rule(caller, _LOGGED, put, title=names.clean(title))
