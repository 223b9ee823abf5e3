"""Five years played by the steward, with a GM's hand on them so that they end in a war and a crisis."""

from collections.abc import Callable

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import ticks
from bot.service.games import Games
from engine.base.calendar import Span
from engine.core.play import Play
from engine.crises import omens
from engine.state.realm import Realm
from engine.war import armies, claims, pacts, wars

SEASONS = 20
_MOST_SEASONS = 23  # One more would end the sixth year.
_WAR_BEFORE = 2  # Seasons, so that a battle has been fought.


def is_ripe(campaign: Campaign, player: int) -> bool:
    """Whether five years are over, and find this player's realm at war and in a crisis."""
    game, realm = campaign.game, campaign.seats[player].realm
    struck = game.crises.current and game.crises.current.round
    return bool(campaign.turn >= SEASONS and game.realms[realm].standing and game.affairs.wars_of(realm) and struck)


async def play(games: Games, campaign_id: int, player: int, report: Callable[[Campaign], None]) -> Campaign:
    """Tick a new campaign until it is ripe or may go no further, and then give the player their seat."""

    async def season(change: Change) -> Campaign:
        campaign = change.campaign
        for seat in campaign.seats.values():
            seat.away = seat.ready = True
        await ticks.take(games, change, Span.SEASON)
        seat = campaign.seats[player]
        if is_ripe(campaign, player) or campaign.turn == _MOST_SEASONS:
            seat.away = seat.ready = False
        else:
            _bring_crisis(change.play, SEASONS - campaign.turn)
            if SEASONS - campaign.turn <= _WAR_BEFORE:
                _bring_war(change.play, campaign.game.realms[seat.realm])
        return campaign

    while (campaign := await games.apply(campaign_id, season)).seats[player].away:
        report(campaign)
    return campaign


def _bring_crisis(play: Play, seasons_left: int) -> None:
    """None comes by itself, and one is decreed in time to strike as the last season ends."""
    play.game.crises.due = play.date.next_turn(_MOST_SEASONS)
    if not play.game.crises.current and seasons_left <= play.rules.foreboding.omens + 1:
        kinds = [key for key, row in play.rules.crises.items() if row.drawn and not row.strikes_in]
        omens.decree(play, play.dice("practice", "crisis").pick(kinds), max(0, seasons_left - 1))


def _bring_war(play: Play, realm: Realm) -> None:
    """From the rival that is nearest to a match for it, and breaks no promise if that can be helped."""
    able = [rival for rival in play.rivals() if wars.can_declare(play, rival, realm)]
    if play.game.affairs.wars_of(realm.id) or not able:
        return
    promises, power = pacts.with_secrets(play), armies.power_of(play, realm)
    rival = min(able, key=lambda one: (bool(pacts.binding(promises, one.id, realm.id)), abs(one.field_power - power)))
    if not play.game.affairs.claim(rival.id, realm.id):
        claims.grant(play, rival, realm, "an old quarrel at the border")
    wars.declare(play, rival, realm)
