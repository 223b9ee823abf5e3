"""`/gm proposition`: the GM offers a realm a job."""

from typing import Literal

from discord import app_commands

from bot.model.change import Change
from bot.text.card import Card, Choice
from bot.text.choices import player_realm_names
from bot.text.markup import bold, code
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.lists import entries
from cogs.court.cards import proposition_lines
from engine.base import names
from engine.court import offers
from engine.gm import propositions

cog = Cog("GM's Propositions")


@cog.command(
    "gm proposition",
    realm=Autocomplete("Who is offered it", lambda view: player_realm_names(view).values()),
    name=Autocomplete(
        "A job from the table, or a title of your own",
        lambda view: [Choice(row.name, note=row.about) for row in view.rules.propositions.values()],
    ),
    text="What the players are told",
    skills="The skills or characteristics that it tests, with commas between them",
    dos="The DoS that it takes; 4 for a job of your own, if you leave this out",
    reward="Advantages, with commas between them",
    xp="XP for each officer who goes",
    risk="Each officer's chance of injury when a test fails, in percent",
    seasons="How long it stays on offer",
    settled_by="Who says how it goes; the dice if you leave this out",
)
async def gm_proposition(
    caller: Caller,
    realm: str,
    name: str,
    text: str | None = None,
    skills: str | None = None,
    dos: app_commands.Range[int, 1, 100] | None = None,
    reward: str | None = None,
    xp: app_commands.Range[int, 0, 100_000] | None = None,
    risk: app_commands.Range[int, 0, 100] | None = None,
    seasons: app_commands.Range[int, 1, 40] | None = None,
    settled_by: Literal["dice", "gm"] = "dice",
) -> Card:
    """Offer a realm a job: one from the table, changed as you like, or your own."""
    rules, realm_id = caller.view.rules, names.match(realm, player_realm_names(caller.view), "player realm")
    tests, cards = (entries(typed) if typed else None for typed in (skills, reward))
    row = propositions.job(rules, name, text=text, skills=tests, reward=cards, dos=dos, xp=xp, risk=risk)

    def offer(change: Change) -> Card:
        to = change.play.game.realms[realm_id]
        job = offers.offer(change.play, to, row, gm_settles=settled_by == "gm", seasons=seasons)
        change.log(caller.id, "offered a realm a Proposition")
        card = Card(job.name, proposition_lines(change.play.view(to), job))
        change.post(card.noting(f"A new Proposition: see {code('/proposition')}."), to.id)
        return card.noting(f"Offered to {bold(to.name)}.")

    return await caller.change(offer)
