"""A crisis in words. All of it is public."""

from bot.text.card import Card
from bot.text.markup import bold, bullets, count, small
from bot.text.outcomes import in_figures
from engine.crises import courses, omens
from engine.crises.situation import Situation, in_a_sentence
from engine.state.decisions import Scene


def crisis_card(now: Situation) -> Card:
    crisis, row = now.crisis, now.row
    if not crisis.round:
        return Card(f"Omens of {in_a_sentence(crisis.name)}", omens.warning(now), tone="warning").add(
            "How it goes", row.about
        )
    card = Card(f"{crisis.name} · season {crisis.round} of {len(row.rounds)}", courses.standing(now), tone="warning")
    parts = sorted(now.parts, key=lambda key: -now.parts[key].given)
    card.add("What each has done", bullets(_part(now, key) for key in parts))
    if now.view.reader and now.view.realm.standing:
        for heading, lot in (("If it is met", row.met), ("If it is lost", row.lost)):
            card.add(heading, small(in_figures(now.view, lot.outcome, Scene())))
    return card


def _part(now: Situation, key: str) -> str:
    part, response = now.parts[key], now.response(key)
    profit = f", {count(part.profited, 'season')} of profit" if part.profited else ""
    did = now.fill(response.did) if response else "has yet to answer"
    return f"{bold(now.view.names[key])} {did} ({count(part.given, 'share')} in all{profit})"
