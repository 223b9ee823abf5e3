"""What a newcomer, a player or a GM can do next, the most pressing first."""

from collections.abc import Iterator
from itertools import islice

from bot.service import attendance
from bot.text import shared_routes
from bot.text.buttons import (
    FOUND_A_REALM,
    GIVE_AN_ORDER,
    GM_INBOX,
    MOVE_THE_CLOCK,
    MY_REALM,
    MY_TURN,
    PLAY_ON,
    STATUS,
    WAYS_TO_PLAY,
    WHAT_I_MISSED,
)
from bot.text.card import Button, Card
from bot.text.markup import bold, code, count, lines, listed, small
from bot.ui.caller import Caller
from bot.ui.turn import chances, ready_button
from cogs.seats import routes as seats_routes

Step = tuple[str, Button | None]


def next_steps(caller: Caller) -> Card:
    steps = list(islice(_steps(caller), 3))
    text = lines(*(f"{bold(number)} · {words}" for number, (words, _) in enumerate(steps, 1)))
    about = small("Seneschal runs a realm-management campaign: give orders over days, then read what came of them.")
    buttons = {button.route: button for _, button in steps if button}
    return Card("What you can do next", f"{text}\n\n{about}", buttons=list(buttons.values()))


def _steps(caller: Caller) -> Iterator[Step]:
    if not caller.has_game:
        who = "Make the world" if caller.manages_server else "Ask someone with Manage Server to make the world"
        yield f"{who} with {code('/game setup')}, in the channel where the chronicle is to be posted.", None
        yield f"Each player founds a realm with {code('/realm found')} and gives its orders.", None
        yield f"The GM moves the clock with {code('/tick')}, and the chronicle tells what happened.", None
        return
    campaign = caller.campaign
    if campaign.game.ending.ended:
        yield f"The campaign has ended. Its finale is in {code('/chronicle book:True')}.", None
        yield f"A GM can publish its secret history, or reopen it, with {code('/game end')}.", None
        return
    if caller.is_seated:
        yield from _player_steps(caller)
    if invited := campaign.game.realms.get(campaign.invited_to(caller.id) or ""):
        yield f"Join {bold(invited.name)}, which has invited you.", seats_routes.join(invited.id).button("Join")
    if caller.is_gm:
        yield from _gm_steps(caller)
    if caller.is_seated:
        yield f"See who is ready, and when the clock moves, with {code('/status')}.", STATUS
        if caller.view.date > caller.view.realm.founded:
            yield (
                f"Read what came of your last orders in {code('/report')}.",
                shared_routes.report().button("My report"),
            )
        yield f"Look over your realm with {code('/realm show')}.", MY_REALM
    elif campaign.joining == "closed":
        yield f"This game is closed to newcomers. Only a GM can give you a seat, with {code('/gm seat')}.", None
    else:
        if unplayed := _unplayed(caller):
            yield f"Ask the GM to seat you in {listed(unplayed, 'or')}.", WAYS_TO_PLAY
        yield (
            f"Found a realm with {code('/realm found')}, or ask a player for a {code('/realm invite')}.",
            FOUND_A_REALM,
        )
        yield f"See the date and who is playing with {code('/status')}.", STATUS
    yield f"Read the story so far with {code('/chronicle')}.", None


def _unplayed(caller: Caller) -> list[str]:
    campaign = caller.campaign
    return [realm.name for realm in campaign.game.realms.values() if realm.standing and not campaign.players(realm.id)]


def _player_steps(caller: Caller) -> Iterator[Step]:
    view = caller.view
    if not view.realm.standing:
        yield "Your realm has fallen. Take another.", PLAY_ON
        return
    if caller.seat.was_absent:
        yield f"Catch up on the {count(caller.seat.missed, 'season')} that you missed.", WHAT_I_MISSED
    if view.decisions:
        yield f"Make {count(len(view.decisions), 'decision')} ({code('/inbox')}).", MY_TURN
    if not caller.seat.ready:
        # No chance has to be taken, so being ready is always among the three.
        for chance in islice(chances(caller), 2 - bool(view.decisions) - caller.seat.was_absent):
            yield chance.words, GIVE_AN_ORDER
        yield f"When you are done, say so ({code('/ready')}).", ready_button(caller)


def _gm_steps(caller: Caller) -> Iterator[Step]:
    campaign = caller.campaign
    if waiting := sum(decision.realm is None for decision in campaign.game.decisions.values()):
        yield f"Rule on {count(waiting, 'question')} in {code('/gm inbox')}.", GM_INBOX
    if seats := len(campaign.requests) + len(attendance.silent(campaign)):
        yield f"Settle {count(seats, 'question')} of who plays.", shared_routes.seats().button("Seats")
    if unplayed := _unplayed(caller):
        yield f"Give {listed(unplayed)} a player with {code('/gm seat')}.", None
    elif not campaign.seats:
        yield f"Ask your players to found their realms with {code('/realm found')}.", None
    yield f"Once orders are in, move the clock with {code('/tick')}.", MOVE_THE_CLOCK
    if campaign.schedule is None:
        yield f"Or let it move by itself, with {code('/game schedule')}.", None
