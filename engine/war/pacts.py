"""Pacts that are in force: who is bound to whom, and what it costs to break faith."""

from collections.abc import Mapping

from engine.base.calendar import Date
from engine.base.phrases import listed
from engine.base.refusal import Refusal
from engine.core import ledger, memory, storylines
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.economy import payments
from engine.rules.war import Gives
from engine.state.economy import Payment
from engine.state.events import EVERYONE, Audience, Fact, story_date
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.treaty import Treaty
from engine.state.war import VASSALAGE, Fealty, Pact
from engine.war import claims

_UNNAMED_WRONG = "a wrong that it would not name"  # A claim is public, even where its cause is not.


class PactBroken(Fact, weight=6):
    realm: str
    other: str
    pact: str
    signed: Date


class TreatyBroken(Fact, weight=7):
    realm: str
    other: str
    treaty: str
    signed: Date


class PactLapsed(Fact, weight=1):
    realm: str
    other: str
    pact: str
    signed: Date


class VassalBrokeAway(Fact, weight=7):
    vassal: str
    liege: str
    signed: Date


def with_secrets(play: Play) -> View:
    """An onlooker's view that has every secret pact too. It is for enforcing them, and never for words."""
    view = play.onlooker()
    view.affairs = play.game.affairs.with_pacts(play.game.covert.pacts)
    return view


def treaty_of(treaties: Mapping[str, Treaty], pact: Pact) -> Treaty | None:
    return next((treaty for treaty in treaties.values() if treaty.covers(pact)), None)


def under(view: View, treaty: Treaty) -> list[Pact]:
    """Those of its terms that still run."""
    return [pact for pact in view.affairs.between(*treaty.parties) if treaty.covers(pact)]


def audience(play: Play, treaty: Treaty) -> Audience:
    return play.privately(*treaty.parties) if treaty.secret else EVERYONE


def at_stake(treaties: Mapping[str, Treaty], view: View, one: str, other: str) -> list[Pact]:
    """What a war between the two would break: promises of peace, and any term of a treaty."""
    between = view.affairs.between(one, other)
    return [pact for pact in between if view.rules.deals[pact.kind].binds or treaty_of(treaties, pact)]


def named(view: View, own: list[Pact]) -> str:
    """`your alliance and the Treaty of Greyford`: the reader's pacts, with a treaty's name in place of its terms."""
    within = [(pact, treaty_of(view.treaties, pact)) for pact in own]
    loose = listed(view.rules.deals[pact.kind].name.lower() for pact, treaty in within if not treaty)
    return listed(
        [*([f"your {loose}"] if loose else []), *dict.fromkeys(treaty.name for _, treaty in within if treaty)]
    )


def binding(view: View, one: str, other: str) -> list[Pact]:
    return [pact for pact in view.affairs.between(one, other) if view.rules.deals[pact.kind].binds]


def allies(view: View, party: str, *, attacking: bool = False) -> list[str]:
    """Those who are sworn to defend it or, with `attacking`, to march with it."""

    def owed(pact: Pact) -> bool:
        row = view.rules.deals[pact.kind]
        is_liege = pact.kind == VASSALAGE and pact.parties[0] == party
        return (row.attacks or is_liege) if attacking else row.defends

    return sorted({pact.other(party) for pact in view.affairs.pacts_of(party) if owed(pact)})


def on_its_side(view: View, party: str) -> set[str]:
    """Its sworn allies, and those who fight beside it now."""
    return {*allies(view, party), *view.affairs.comrades(party)}


def sign(
    play: Play,
    kind: str,
    first: Polity,
    second: Polity,
    cause: str | None = None,
    *,
    hidden: bool = False,
    coin: int = 0,
    seasons: int = 0,
) -> Pact:
    """Put a pact in force. `first` is the liege, or whoever supplies. The news is the caller's to tell."""
    lasts = seasons or play.rules.deals[kind].seasons
    until = play.date.next_turn(lasts) if lasts else None
    pact = Pact(kind=kind, parties=(first.id, second.id), signed=play.date, until=until, cause=cause, coin=coin)
    (play.game.covert if hidden else play.game.affairs).pacts.append(pact)
    start_payments(play, pact)
    if kind == VASSALAGE and isinstance(second, Rival):
        swear(play, second, first.id)
    return pact


def start_payments(play: Play, pact: Pact) -> None:
    row, (first, second) = play.rules.deals[pact.kind], map(play.game.polity, pact.parties)
    if row.gives is Gives.ROUTE:
        payments.open_route(play, first, second)
    elif row.gives is Gives.TRIBUTE:
        payments.agree(play, tribute(play.onlooker(), pact))
    elif row.coin or row.grain or row.percent:
        name = f"{row.name} between {first.name} and {second.name}"
        terms = Payment(kind=pact.kind, name=name, payer=second.id, payee=first.id, until=pact.until)
        terms.coin, terms.grain, terms.percent = row.coin, row.grain, row.percent
        payments.agree(play, terms)


def tribute(view: View, pact: Pact) -> Payment:
    payer, payee = pact.parties
    name = f"Tribute from {view.names[payer]} to {view.names[payee]}"
    return Payment(kind=pact.kind, name=name, payer=payer, payee=payee, coin=pact.coin, until=pact.until)


def swear(play: Play, vassal: Rival, liege: str) -> None:
    loyalty = play.rules.vassals.loyalty
    play.game.fealties[vassal.id] = Fealty(id=f"{vassal.id}.fealty", name=vassal.name, liege=liege, loyalty=loyalty)


def in_force(view: View, other: str, kind: str) -> Pact:
    for pact in view.affairs.between(view.realm.id, other):
        if pact.kind == kind:
            return pact
    raise Refusal("That pact is no longer in force.")


@deed
def renounce(play: Play, realm: Realm, other: str, kind: str) -> None:
    """A player breaks one pact, between ticks."""
    break_pacts(play, realm, [in_force(play.view(realm), other, kind)])


def break_pacts(play: Play, breaker: Polity, broken: list[Pact], cause: str | None = None) -> None:
    """Break one or more pacts with the same party, and the whole of any treaty that they are terms of.

    The price is paid once, and gives that party a just claim. The world hears only of what it knew of.
    """
    game, deals = play.game, play.rules.deals
    other = game.polity(broken[0].other(breaker.id))
    treaties = [treaty for treaty in game.treaties.values() if any(map(treaty.covers, broken))]
    treaties.sort(key=lambda treaty: not treaty.secret)
    broken = [
        one
        for one in with_secrets(play).affairs.between(breaker.id, other.id)
        if one in broken or any(treaty.covers(one) for treaty in treaties)
    ]
    seen = [
        pact
        for pact in broken
        if pact in game.affairs.pacts and not any(one.covers(pact) and not one.secret for one in treaties)
    ]
    told = [(f"the breaking of {one.name}", _tell_broken(play, breaker, one, cause), one.secret) for one in treaties]
    if seen:
        gravest = max(seen, key=lambda pact: deals[pact.kind].binds)
        name = deals[gravest.kind].name.lower()
        news = PactBroken(realm=breaker.name, other=other.name, pact=name, signed=gravest.signed)
        told.append(
            (f"the broken {name}", play.tell(news, EVERYONE, [breaker.id, other.id], cause or gravest.cause), False)
        )
    wrong, event, private = told[-1]
    for pact in broken:
        dissolve(play, pact, event)
    for treaty in treaties:
        end_treaty(play, treaty, f"{breaker.name} broke it.", event)
    reason = f"The {name} that {breaker.name} broke" if seen else f"The treaty that {breaker.name} broke"
    ledger.relate(play, breaker, other, play.rules.pacts.broken_relationship, reason, event)
    if treaties or any(deals[pact.kind].binds for pact in broken):
        ledger.change(play, breaker, "legitimacy", play.rules.pacts.broken_legitimacy, reason, cause=event)
        grounds = f"the {name} that {breaker.name} broke" if seen else wrong
        claims.grant(
            play, other, breaker, _UNNAMED_WRONG if private else grounds, None if private else event, just=True
        )
    memory.remember(play, breaker, other, Did.BROKEN_PACT, wrong, event, private=private, insult=not private)


def _tell_broken(play: Play, breaker: Polity, treaty: Treaty, cause: str | None) -> str:
    other = play.game.polity(treaty.other(breaker.id))
    news = TreatyBroken(
        realm=breaker.name, other=other.name, treaty=treaty.name, signed=story_date(treaty.signed, None)
    )
    return play.tell(news, audience(play, treaty), [breaker.id, other.id], cause or treaty.cause, story=treaty.story)


def end_treaty(play: Play, treaty: Treaty, outcome: str, cause: str | None = None) -> None:
    """Strike it from the record with all that still runs under it, at no cost and with no news."""
    for pact in under(with_secrets(play), treaty):
        dissolve(play, pact, cause)
    storylines.close(play, treaty.story, outcome)
    del play.game.treaties[treaty.id]


def throw_off(play: Play, oath: Pact, cause: str) -> None:
    """A vassal ends its oath, and so breaks any treaty that it was sworn by. The price is the caller's to take."""
    if treaty := treaty_of(play.game.treaties, oath):
        vassal = play.game.polity(oath.parties[1])
        end_treaty(play, treaty, f"{vassal.name} broke it.", _tell_broken(play, vassal, treaty, cause))
    else:
        dissolve(play, oath, cause)


def dissolve(play: Play, pact: Pact, cause: str | None = None) -> None:
    """End a pact and its payments, at no cost and with no news."""
    (play.game.covert if pact in play.game.covert.pacts else play.game.affairs).pacts.remove(pact)
    first, second = map(play.game.polity, pact.parties)
    is_route = play.rules.deals[pact.kind].gives is Gives.ROUTE
    payments.end(play, first, second, payments.ROUTE if is_route else pact.kind, cause)
    if pact.kind == VASSALAGE:
        play.game.fealties.pop(second.id, None)


def shift_loyalty(play: Play, vassal: Polity, by: int, reason: str, cause: str | None = None) -> None:
    """A rival vassal breaks away at the foot of the scale. Players choose their own moment."""
    if fealty := play.game.fealties.get(vassal.id):
        ledger.change(play, fealty, "loyalty", by, reason, cause=cause)
        if fealty.loyalty <= play.rules.vassals.breaks_at:
            liege = play.game.polity(fealty.liege)
            oath = next(pact for pact in play.game.affairs.between(liege.id, vassal.id) if pact.kind == VASSALAGE)
            news = VassalBrokeAway(vassal=vassal.name, liege=liege.name, signed=oath.signed)
            event = play.tell(news, EVERYONE, [liege.id, vassal.id], oath.cause)
            throw_off(play, oath, event)
            memory.remember(play, vassal, liege, Did.BROKEN_PACT, "the broken oath of fealty", event)
            ledger.relate(play, liege, vassal, play.rules.pacts.broken_relationship, "A broken oath", event)
            claims.grant(play, liege, vassal, "the broken oath of fealty", event, just=True)


def run_out(play: Play) -> None:
    """Pacts, truces, claims and coalitions whose term ends with this turn."""
    affairs = play.game.affairs
    for pact in [pact for pact in with_secrets(play).affairs.pacts if pact.until and pact.until <= play.date]:
        first, second = map(play.game.polity, pact.parties)
        name = play.rules.deals[pact.kind].name.lower()
        news = PactLapsed(realm=first.name, other=second.name, pact=name, signed=pact.signed)
        # A marriage outlives the peace that it bought, so that one ends without remark.
        quiet = play.rules.deals[pact.kind].gives is Gives.MARRIAGE
        told = EVERYONE if pact in affairs.pacts else play.privately(*pact.parties)
        dissolve(play, pact, None if quiet else play.tell(news, told, pact.parties, pact.cause))
    affairs.truces = [truce for truce in affairs.truces if truce.until > play.date]
    affairs.claims = [claim for claim in affairs.claims if claim.until > play.date]
    affairs.coalitions = {key: one for key, one in affairs.coalitions.items() if one.until > play.date}
