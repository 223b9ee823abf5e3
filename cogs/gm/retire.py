"""`/gm retire`: a player realm becomes a rival."""

from bot.model.change import Change
from bot.text.card import Card
from bot.text.choices import player_realm_names
from bot.text.markup import bold, code, lines, listed, mention
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm import routes
from engine.base.refusal import Refusal
from engine.gm import retirement, targets
from engine.rules import row

cog = Cog("Retiring")


@cog.command(
    "gm retire",
    realm=Autocomplete("A player realm", lambda view: player_realm_names(view).values()),
    temperament=Autocomplete(
        "How it is to behave; rolled if you leave this out",
        lambda view: [one.name for one in view.rules.temperaments.values()],
    ),
)
async def ask_to_retire(caller: Caller, realm: str, temperament: str | None = None) -> Card:
    """Turn a player realm into a rival."""
    campaign = caller.campaign
    found = targets.find_realm(campaign.game, realm)
    if not found.standing:
        raise Refusal(f"{found.name} has fallen, so there is nothing to retire.")
    chosen = row.find(temperament, campaign.rules.temperaments, "temperament") if temperament else None
    players = listed(map(mention, campaign.players(found.id)))
    question = lines(
        "As a rival it keeps its land, ruler, strength, pacts, wars and history. Its Renown waits for a player.",
        "Its officers, stores, works, orders, ambitions, estate and House are gone, even if a player takes it again.",
        players and f"Left without a seat: {players}.",
    )
    return routes.retire(found.id, chosen).confirm(question, "Retire", title=f"Retire {found.name}?")


@cog.action(routes.retire)
async def retire(caller: Caller, realm_id: str, temperament: str | None) -> Card:
    def step_down(change: Change) -> Card:
        realm = change.play.game.realms.get(realm_id)
        if realm is None or not realm.standing or temperament not in (None, *change.play.rules.temperaments):
            raise Refusal("Things have changed since then, so nothing was done.")
        retirement.retire(change.play, realm, temperament)
        change.log(caller.id, "turned a player realm into a rival")
        change.post(Card(text=f"{bold(realm.name)} is now a rival."))
        return Card(text=f"{bold(realm.name)} is now a rival. {code('/gm rival')} changes how it behaves.", tone="good")

    return await caller.change(step_down)
