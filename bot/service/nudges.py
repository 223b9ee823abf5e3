"""Pings for what cannot wait for the next tick. The table sees them, so they say nothing of what it is."""

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.buttons import GM_INBOX
from bot.text.card import Card
from bot.text.markup import code
from engine.core.decisions import Decided, Ruled
from engine.state.decisions import Decision, OfferTerms
from engine.state.events import facts_of
from engine.war.approval import WarRuledOn


class Nudges:
    """Made before a change, and sent after it."""

    def __init__(self, change: Change) -> None:
        self._change, self._serial = change, change.campaign.serial
        self._before = dict(change.play.game.decisions)

    def send(self) -> None:
        self._call_the_gm()
        if self._change.campaign.serial == self._serial:  # A tick has a post of its own.
            self._tell_who_asked()

    def _call_the_gm(self) -> None:
        """With a schedule, nothing else brings a GM to their inbox. They are called once a turn, or once it refills."""
        change, campaign = self._change, self._change.campaign
        waiting = {key for key, decision in change.play.game.decisions.items() if decision.realm is None}
        if not waiting:
            campaign.gm_called_at = None
        is_news = waiting - self._before.keys() and not change.logged  # Only a GM's own change is logged.
        if campaign.schedule and is_news and campaign.gm_called_at != campaign.serial:
            campaign.gm_called_at = campaign.serial
            card = Card(text=f"Something awaits the GM's word in {code('/gm inbox')}.", buttons=[GM_INBOX])
            change.post(card, ping=[campaign.founder], news=False)

    def _tell_who_asked(self) -> None:
        change, campaign = self._change, self._change.campaign
        play = change.play
        gone = [decision for key, decision in self._before.items() if key not in play.game.decisions]
        # One that was withdrawn has no answer.
        answered = {event.fact.title for event in play.events if isinstance(event.fact, Decided | Ruled)}
        forbidden = any(not fact.allowed for fact in facts_of(WarRuledOn, play.events))
        for decision in (decision for decision in gone if decision.title in answered):
            realm = _asker(decision) or ""
            room = realm if realm in campaign.rooms else None
            present = campaign.present(realm)
            # Even a bare ping shows the table that something passed, so it is kept for what changes a realm's plans.
            if present and (room or forbidden or isinstance(decision.terms, OfferTerms)):
                card = Card(text="You have an answer.", buttons=[shared_routes.report(None, "since").button("Read it")])
                change.post(card, room, ping=present, news=False)


def _asker(decision: Decision) -> str | None:
    """Who waits for the answer to an offer, or to anything that was put to the GM."""
    if decision.realm is None:
        return decision.concerns or decision.scene.other
    return decision.scene.other if isinstance(decision.terms, OfferTerms) else None
