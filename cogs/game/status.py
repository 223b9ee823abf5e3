"""`/status`: how the table stands, and the posts that are held up."""

from bot.service import attendance, ending
from bot.text import shared_routes
from bot.text.buttons import MY_REALM, STATUS
from bot.text.card import Card
from bot.text.markup import bold, lines, when
from bot.ui import Caller, Cog
from bot.ui.turn import ready_button
from cogs.game import routes
from cogs.game.status_cards import add_readiness, add_troubles

cog = Cog("Status")


@cog.command("status")
@cog.action(shared_routes.status)
async def status(caller: Caller) -> Card:
    """The game's date, the next deadline and who is ready."""
    campaign, date = caller.campaign, caller.campaign.game.date
    text = lines(
        None if campaign.game.ending.ended else f"The turn ahead is {bold(date.next_month().season_name)}.",
        ending.clock(campaign),
        f"The schedule: {campaign.schedule}." if campaign.schedule else None,
    )
    card = add_readiness(Card(f"It is {date}", text, footer=campaign.name), campaign)
    if campaign.failures and campaign.retry_at:
        card.add(
            "The tick is delayed", f"It failed, and nothing was lost. I will try again {when(campaign.retry_at, 'R')}."
        )
    if caller.is_seated:
        card.buttons += [ready_button(caller), MY_REALM]
    if caller.is_gm:
        attendance.offer_the_steward(card, campaign)
    # That a council room has posts waiting could give away that something has happened there.
    mine = (None, caller.seat.realm if caller.is_seated else None)
    troubled = await caller.bot.outbox.posts.troubled(caller.campaign_id)
    if troubled and caller.is_gm:
        if any(row.realm not in mine for row in troubled):
            caller.go_behind_the_screen("saw which rooms have posts waiting")
        card.tone = "warning"
        card.buttons.append(routes.posts_retry().button("Try again"))
        if any(row.due_at is None for row in troubled):
            card.buttons.append(routes.posts_discard().button("Discard what was set aside"))
    return add_troubles(card, campaign, (row for row in troubled if caller.is_gm or row.realm in mine))


@cog.action(routes.posts_retry)
async def retry_posts(caller: Caller) -> Card:
    await caller.bot.outbox.retry(caller.campaign_id, caller.bot.clock(), set_aside=True)
    return Card(text="I am trying those posts again.", buttons=[STATUS])


@cog.action(routes.posts_discard)
async def discard_posts(caller: Caller) -> Card:
    posts = caller.bot.outbox.posts
    await posts.forget(*(row for row in await posts.troubled(caller.campaign_id) if row.due_at is None))
    return await status(caller)
