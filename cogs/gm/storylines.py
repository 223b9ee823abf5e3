"""`/gm story`: the GM sees every storyline, renames one, or ends a feud."""

from bot.text.card import Card, Choice
from bot.text.markup import bold, bullets, code, listed
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm.desk import behind_the_screen, look, rule
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import storylines
from engine.state.storyline import Storyline

cog = Cog("GM's storylines")


def _going_on(caller: Caller) -> list[Choice]:
    return [Choice(story.name, story.id, story.kind) for story in storylines.going_on(behind_the_screen(caller))]


@cog.command(
    "gm story",
    story=Autocomplete("A story that is going on; leave it out to list them all", from_caller=_going_on),
    name="What the chronicle is to call it from now on",
    ending="For a feud: a sentence that says how it ended",
)
async def gm_story(
    caller: Caller, story: str | None = None, name: str | None = None, ending: str | None = None
) -> Card:
    """See the stories that are going on, rename one, or end a feud."""
    if story and (name or ending):
        return await rule(
            caller, "changed a story", lambda play: _card(play, [storylines.steer(play, story, name, ending)])
        )
    if name or ending:
        raise Refusal(f"Say which, in {code('story')}.")
    play = await look(caller, "looked behind the screen")
    return _card(play, [storylines.steer(play, story, None, None)] if story else storylines.going_on(play))


def _card(play: Play, stories: list[Storyline]) -> Card:
    def line(story: Storyline) -> str:
        parties = listed(play.game.polity(party).name for party in story.parties)
        secret = "" if story.known.everyone else ", secret"
        return f"{bold(story.name)} ({story.kind}{secret}): {parties}, since {story.began.season_name}. {story.outcome}"

    return Card("Stories", bullets(line(story).strip() for story in stories) or "None is going on.")
