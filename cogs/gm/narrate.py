"""`/gm narrate`: the GM's own words, to the table, one realm or one place."""

from bot.model.change import Change
from bot.service import channels
from bot.text.card import Card
from bot.ui import Caller, Cog, Field, Form
from cogs.gm import routes
from cogs.gm.desk import amend, naming, rule
from cogs.voice.cards import in_the_voice_of
from engine.base import names
from engine.base.refusal import Refusal
from engine.gm import speaking, targets
from engine.state.realm import Realm
from engine.state.rival import Rival

cog = Cog("GM's narration")


@cog.command(
    "gm narrate",
    text=f"Your words, up to {names.LONG_TEXT_LIMIT:,} characters; leave this out for a form that takes paragraphs",
    realm=naming("Whose story it belongs to", Realm),
    to=naming("Tell this realm alone", Realm),
    speaker=naming("Speak as this rival's ruler", Rival),
    here="Say it in this channel or thread, and keep it out of the chronicle",
)
async def narrate(
    caller: Caller,
    text: str | None = None,
    realm: str | None = None,
    to: str | None = None,
    speaker: str | None = None,
    here: bool = False,
) -> Card | Form:
    """Post your own words and keep them in the chronicle, or say them here or to one realm."""
    game = caller.campaign.game
    if sum(map(bool, (realm, to, here))) > 1:
        raise Refusal("Give just one of realm (for the chronicle), to (for one realm alone) and here.")
    whose = targets.find_realm(game, named).id if (named := to or realm) else None
    rival = targets.find(game, speaker, Rival, "rival").id if speaker else None
    where: routes.Where = "here" if here else "realm" if to else "table"
    if text is None:
        words = Field("Your words", long=True, limit=names.LONG_TEXT_LIMIT)
        return routes.narrate(where, whose, rival, text=words).form("Narrate")
    return await _say(caller, where, whose, rival, text)


@cog.action(routes.narrate)
async def written(caller: Caller, where: routes.Where, realm_id: str | None, rival_id: str | None, text: str) -> Card:
    return await _say(caller, where, realm_id, rival_id, text)


async def _say(caller: Caller, where: routes.Where, realm_id: str | None, rival_id: str | None, text: str) -> Card:
    game = caller.campaign.game
    if realm_id not in (None, *game.realms) or rival_id not in (None, *game.rivals):
        raise Refusal("A realm or rival that you named is gone, so nothing was said.")
    speech = speaking.speech(text, game.rivals[rival_id] if rival_id else None)
    if where == "here":
        place = await channels.chosen(caller.interaction, pictures=False)

        def post(change: Change) -> None:
            card = Card(speech.speaker, speech.words)
            change.post_to_thread(place, in_the_voice_of(card, change.play.onlooker(), rival_id) if rival_id else card)

        await amend(caller, "narrated", post)
        return Card(text="Said here. It is not in the chronicle.", tone="good")
    if where == "realm" and realm_id:
        await rule(caller, "narrated", lambda play: speaking.confide(play, speech, play.game.realms[realm_id]))
        return Card(
            text=f"It waits in the inbox of {game.realms[realm_id].name}, and nobody else has heard it.", tone="good"
        )
    await rule(caller, "narrated", lambda play: speaking.narrate(play, speech, realm_id))
    return Card(text="Posted, and kept in the chronicle.", tone="good")
