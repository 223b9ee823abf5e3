"""`/proclaim`: the ruler's words, for the whole table."""

from bot.model.change import Change
from bot.text.card import Card
from bot.text.markup import channel, count
from bot.ui import Caller, Cog, Field, Form
from cogs.voice import routes
from cogs.voice.cards import in_the_voice_of
from engine.core.gate import check_may_act
from engine.voice import proclamations

cog = Cog("Proclamations")


@cog.command("proclaim", text="Your ruler's words; leave this out for a form, which takes paragraphs")
async def proclaim(caller: Caller, text: str | None = None) -> Card | Form:
    """Speak to everyone in your ruler's name. It is posted, and kept in the chronicle."""
    return await ask(caller) if text is None else await _say(caller, text)


@cog.action(routes.proclaim)
async def ask(caller: Caller) -> Form:
    view = caller.view
    check_may_act(view.realm, while_locked=True)
    proclamations.check_left(view)
    words = Field("Everyone will read this", long=True, limit=proclamations.LIMIT)
    return routes.proclaimed(text=words).form(f"A proclamation of {view.realm.name}")


@cog.action(routes.proclaimed)
async def written(caller: Caller, text: str) -> Card:
    return await _say(caller, text)


async def _say(caller: Caller, text: str) -> Card:
    def post(change: Change) -> None:
        play, realm = change.play, caller.realm_in(change)
        said = proclamations.proclaim(play, realm, text)
        card = Card(f"{said.speaker} of {said.realm} proclaims", said.told, footer=play.today.season_name)
        change.post(in_the_voice_of(card, play.view(realm), realm.id))

    await caller.change(post)
    view = caller.view
    left = f"{view.realm.name} has {count(proclamations.left(view), 'proclamation')} left this season."
    card = Card(text=f"Posted in {channel(caller.campaign.channel)}, and kept in the chronicle. {left}", tone="good")
    if not (view.realm.colour or view.realm.emblem):
        card.buttons = [routes.describe_realm().button("Choose a colour and an emblem")]
    return card
