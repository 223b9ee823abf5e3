"""`/proposition` and `/gm proposition`: jobs for a realm's officers."""

from collections import Counter
from typing import Literal

from discord import app_commands

from bot.change import Change
from bot.text.card import Card, Choice
from bot.text.court import proposition_lines, propositions_card
from bot.text.markup import bold, code
from bot.text.officers import entries
from bot.ui import Caller, Cog, Option
from bot.ui.ordering import Ordering
from bot.ui.pages import page
from engine import names
from engine.court import offers
from engine.court.propositions import PROPOSITIONS
from engine.refusal import Refusal
from engine.rules import Rules
from engine.rules.court import Job
from engine.rules.row import find
from engine.view import View

cog = Cog("Propositions")
jobs = Ordering(PROPOSITIONS)


@cog.command(
    "proposition",
    name=jobs.names("Which job; leave this out to see what is on offer"),
    officer=jobs.officers("Who leads; the best free officer if you leave this out"),
    assistant=jobs.officers("Who goes with them, for +10"),
    second_assistant=jobs.officers("Who else goes, for another +10"),
    reroll="The point to spend on a reroll, whenever its test fails",
)
@page("Propositions", when=lambda view: view.realm.propositions)
async def proposition(
    caller: Caller,
    name: str | None = None,
    officer: str | None = None,
    assistant: str | None = None,
    second_assistant: str | None = None,
    reroll: Literal["prestige", "fate"] | None = None,
) -> Card:
    """See the jobs on offer, or send officers on one for Advantages and XP."""
    if name:
        return await jobs.give(caller, name, officer=officer, assistants=(assistant, second_assistant), reroll=reroll)
    card = propositions_card(caller.view)
    card.menus = [jobs.menu(caller, "Send the best free officer")]
    return card


def _realms(view: View) -> dict[str, str]:
    return {key: polity.name for key, polity in view.polities.items() if not polity.is_rival}


@cog.command(
    "gm proposition",
    realm=Option("Who is offered it", lambda view: _realms(view).values()),
    name=Option(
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
    rules, realm_id = caller.view.rules, names.match(realm, _realms(caller.view), "player realm")
    given = {
        "about": names.free_text(text) if text else None,
        **(_tests(rules, skills) if skills else {}),
        "advantages": Counter(find(one, rules.advantages, "Advantage") for one in entries(reward)) if reward else None,
        "dos": dos,
        "xp": xp,
        "risk": risk,
    }
    changes = {field: value for field, value in given.items() if value is not None}
    row = Job.model_validate(_pattern(rules, name, own=bool(skills)) | changes)

    def offer(change: Change) -> Card:
        to = change.play.game.realms[realm_id]
        job = offers.offer(change.play, to, row, gm_settles=settled_by == "gm", seasons=seasons)
        change.log(caller.id, "offered a realm a Proposition")
        card = Card(job.name, proposition_lines(change.play.view(to), job))
        change.post(card.noting(f"A new Proposition: see {code('/proposition')}."), to.id)
        return card.noting(f"Offered to {bold(to.name)}.")

    return await caller.change(offer)


def _pattern(rules: Rules, name: str, *, own: bool) -> dict[str, object]:
    try:
        return rules.propositions[find(name, rules.propositions, "Proposition")].model_dump()
    except Refusal as refusal:
        if own:
            return {"name": names.new_name(name), "dos": rules.offers.usual_dos}
        raise Refusal(f"{refusal} For a job of your own, give its skills too.") from None


def _tests(rules: Rules, typed: str) -> dict[str, list[str]]:
    named = dict.fromkeys(find(one, {**rules.skills, **rules.characteristics}, "skill") for one in entries(typed))
    if not named:
        raise Refusal("Name at least one skill or characteristic.")
    return {table: [key for key in named if key in getattr(rules, table)] for table in ("skills", "characteristics")}


setup = cog.setup
