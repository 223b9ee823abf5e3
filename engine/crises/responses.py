"""Asking each realm what it will do this season, and choosing for the rivals."""

from engine.base.optional import required
from engine.base.phrases import count, signed
from engine.core import conditions, decisions, outcomes, renown
from engine.core.play import Play
from engine.crises import courses
from engine.crises.situation import Situation, in_a_sentence, situation
from engine.economy import means
from engine.rules.crises import Response, Stance
from engine.rules.outcomes import NO_OUTCOME, RealmFigure, Stakes
from engine.state.decisions import Decision, Option
from engine.state.events import Fact, only
from engine.state.realm import Realm
from engine.state.rival import RICH, Rival

CRISIS = "crisis"


class CrisisAnswered(Fact):
    realm: str
    did: str
    standing: str


def ask_all(play: Play, now: Situation, example: int, cause: str) -> None:
    """The rivals choose first and in the open, so the players know what is left to them."""
    for key in play.dice("crisis order", CRISIS).shuffled(now.parts):
        if rival := play.game.rivals.get(key):
            _choose(play, now, rival, example, cause)
    for realm in play.realms():
        decisions.put(play, _question(play, now, realm, cause))


def example_set(now: Situation) -> int:
    """1 if most of the players gave this season, −1 if none did or a third of them profited."""
    stances = [one.stance for key, one in now.responses.items() if not now.view.polities[key].is_rival]
    if Stance.GIVE not in stances or 3 * stances.count(Stance.PROFIT) >= len(stances):
        return -1
    return int(2 * stances.count(Stance.GIVE) > len(stances))


def answered(play: Play, decision: Decision, option: Option, cause: str) -> None:
    now, realm = situation(play.onlooker()), play.game.realms[required(decision.realm)]
    if not (now and realm.id in now.parts and (response := now.row.responses.get(option.key))):
        return
    _note(now, realm.id, option.key)
    if response.stance is Stance.PROFIT:
        rule, what = play.rules.remembering_crises, f"profited by {in_a_sentence(now.crisis.name)}"
        renown.grant(play, realm, -rule.profit_renown, what, rule.sphere, cause)
    if not play.step:
        told = CrisisAnswered(realm=realm.name, did=now.fill(response.did), standing=courses.standing(now))
        play.tell(told, only(realm.id), cause=cause)


def withdraw(play: Play) -> None:
    play.game.decisions = {key: one for key, one in play.game.decisions.items() if one.kind != CRISIS}


def _note(now: Situation, key: str, chosen: str) -> None:
    part, response = now.crisis.parts[key], now.row.responses[chosen]
    part.response = chosen
    part.given += max(0, response.shares)
    part.profited += response.stance is Stance.PROFIT


def _choose(play: Play, now: Situation, rival: Rival, example: int, cause: str) -> None:
    rule, dice, responses = play.rules.answering_crises, play.dice("crisis", rival.id), now.row.responses
    stricken = now.parts[rival.id].stricken
    chance = rule.generosity.get(rival.temperament, rule.usual_generosity) + rule.stricken * stricken
    gifts = sorted(courses.of_use(now, rival.id), key=lambda key: responses[key].shares)
    profits = [key for key, one in responses.items() if one.stance is Stance.PROFIT]
    if gifts and dice.chance(chance + rule.example * example):
        chosen = gifts[-1] if stricken or rival.treasury == RICH else dice.pick([gifts[0], *gifts])
    elif profits and dice.chance(rule.greed.get(rival.temperament, 0)):
        chosen = dice.pick(profits)
    else:
        chosen = now.row.default
    _note(now, rival.id, chosen)
    response = responses[chosen]
    coin = outcomes.share(means.income(play, rival), response.coin + response.grain // 2)
    means.spend(play, rival, coin, now.crisis.name, cause)
    means.befall(play, rival, response.on_rival, now.crisis.name, cause)


def _question(play: Play, now: Situation, realm: Realm, cause: str) -> Decision:
    crisis, responses = now.crisis, now.row.responses.items()
    return Decision(
        kind=CRISIS,
        realm=realm.id,
        row=f"crises.{crisis.kind}.{crisis.round}",
        title=f"{crisis.name} ({crisis.round} of {len(now.row.rounds)})",
        text=(
            f"{now.fill(now.round.text)}\n\n{courses.standing(now)}\n\n"
            "What each realm gives is counted in shares, and all will see your answer in /crisis."
        ),
        options=[
            _option(play, now, realm, key, one)
            for key, one in responses
            if conditions.holds(play.subject(realm), one.when)
        ],
        default=now.row.default,
        due=play.date.next_turn(),
        cause=cause,
        revealed=True,
    )


def _option(play: Play, now: Situation, realm: Realm, key: str, response: Response) -> Option:
    asked: dict[RealmFigure, int] = {"coin": response.coin, "grain": response.grain}
    price = {
        figure: max(1, outcomes.share_of_collect(play.rules, realm, part)) for figure, part in asked.items() if part
    }
    worth = f"{count(response.shares, 'share')}." if response.shares > 0 else ""
    shame = f"Renown {signed(-play.rules.remembering_crises.profit_renown)}." * (response.stance is Stance.PROFIT)
    stakes = None if response.outcome == NO_OUTCOME else Stakes(outcome=response.outcome)
    hint = " ".join(filter(None, (worth, now.fill(response.hint), shame)))
    return Option(key=key, label=now.fill(response.label), hint=hint, price=price, stakes=stakes)
