"""How a rival prices a treaty in coin. The same sum, made from what a player knows, is the guide on their draft."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.base.optional import required
from engine.core import memory
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View
from engine.rules import Rules
from engine.rules.designs import Manner, Stroke
from engine.rules.war import Gives
from engine.state.learnt import Learnt
from engine.state.memory import GRAVITY, Did, Memory
from engine.state.rival import STEADY, Rival
from engine.state.treaty import Draft, Term
from engine.treaties import bundle
from engine.war import armies, enacting, judgement
from engine.war.judgement import Mind
from engine.war.terms import Offer, kind_giving

_UNSUITED = judgement.SUITS[1]  # Said of whatever it would hide: a design, or an empty purse.
_TOO_LITTLE = "You ask more than you give."


@dataclass(frozen=True, slots=True)
class Haggler:
    """A rival's mind, with what else bears on a treaty."""

    mind: Mind
    spent: int = 0  # this year
    manner: Manner | None = None  # of its design, if that is aimed at the other party
    covets: str | None = None  # a province


@dataclass(frozen=True, slots=True)
class Weight:
    what: str
    coin: int
    why: str = _TOO_LITTLE  # what it says if this is its chief objection
    promised: bool = False  # A promise can pay for another, but never for what changes hands at the signing.


@dataclass
class Sum:
    weights: list[Weight] = field(default_factory=list)
    bar: str | None = None  # why no price will do
    overdrawn: int = 0  # what it is asked to pay beyond its purse

    @property
    def on_credit(self) -> int:
        """What it is promised beyond what it will count."""
        return max(0, sum(one.coin for one in self.weights if one.promised))

    @property
    def balance(self) -> int:
        return sum(one.coin for one in self.weights) - self.on_credit

    @property
    def accepts(self) -> bool:
        return not (self.bar or self.overdrawn) and self.balance >= 0

    @property
    def why(self) -> str:
        if self.accepts:
            return "We find the terms fair." if self.balance < sum(abs(w.coin) for w in self.weights) / 2 else "Gladly."
        if self.bar or self.balance >= 0:
            return self.bar or "That is more than we will spend."
        if self.on_credit + self.balance >= 0:
            return "We give nothing up for promises."
        return min(self.weights, key=lambda one: one.coin).why


def as_it_is(play: Play, rival: Rival, other: str) -> Haggler:
    haggler, design = Haggler(judgement.mind_of(play, rival, other), rival.outlay), rival.design
    return (
        _with_design(play.rules, haggler, design.kind, design.province)
        if design and design.toward == other
        else haggler
    )


def as_it_seems(view: View, rival: str) -> Haggler:
    """From what is public, and what the reader's spies have brought."""
    learnt, design = view.realm.learnt.get(rival, Learnt()), view.design_of(rival)
    mind = Mind(
        feeling=view.realm.relations.get(rival, 0),
        temperament=learnt.temperament.row if learnt.temperament else None,
        treasury=learnt.rival.treasury if learnt.rival else STEADY,
        power=learnt.rival.field_power if learnt.rival else None,
        facing=armies.field_power(view).value,
    )
    if not design or design.toward != view.reader:
        return Haggler(mind)
    if design.aim:
        return _with_design(view.rules, Haggler(mind), design.aim.kind, design.province)
    return Haggler(mind, manner=Manner.FRIENDLY if design.friendly else Manner.HOSTILE)


def _with_design(rules: Rules, haggler: Haggler, kind: str, province: str | None) -> Haggler:
    row = rules.designs[kind]
    return replace(
        haggler, manner=row.manner, covets=province if row.granted.does in (Stroke.SEIZE, Stroke.BUY) else None
    )


def weigh(view: View, haggler: Haggler, draft: Draft) -> Sum:
    """The view is that of the player realm, and the draft has passed `bundle.check`."""
    return _Scales(view, haggler, draft).weigh()


def counter(view: View, haggler: Haggler, draft: Draft) -> Draft | None:
    """The same treaty with the least change in coin that would do, if that is small."""
    rules, rival, found = view.rules, draft.other(view.realm.id), weigh(view, haggler, draft)
    short, asked = max(-found.balance, found.overdrawn), -sum(min(0, one.coin) for one in found.weights)
    kind = kind_giving(rules, Gives.COIN)
    if found.bar or not kind or short > max(rules.haggling.near * _point(view, rival), asked // rules.haggling.near):
        return None
    coins = bundle.of_kind(rules, draft, Gives.COIN)
    net = short + sum(-one.amount if one.giver == rival else one.amount for one in coins)
    price = [Term(kind=kind, giver=view.reader if net > 0 else rival, amount=abs(net))] if net else []
    terms = [*(term for term in draft.terms if term not in coins), *price]
    amended = draft.altered(parties=(rival, view.realm.id), terms=terms)
    # To answer a request for coin with an offer of nothing is no counter.
    worthwhile = any(term.giver != view.reader for term in terms) and len(terms) <= rules.treaty_making.most_terms
    return amended if worthwhile and weigh(view, haggler, amended).accepts else None


def land_worth(rules: Rules, land: KnownProvince) -> int:
    rule = rules.haggling
    built = rule.holding_coin * len(land.holdings) + rule.developed_coin * (land.type != "undeveloped")
    return rule.land_coin * land.halves + built


def _point(view: View, rival: str) -> int:
    return max(1, enacting.notable_gift(view, rival))


class _Scales:
    """What it is given is rounded down, and what it gives is rounded up."""

    def __init__(self, view: View, haggler: Haggler, draft: Draft) -> None:
        self.view, self.haggler, self.draft, self.rule = view, haggler, draft, view.rules.haggling
        self.realm, self.rival = view.realm.id, draft.other(view.realm.id)
        self.point, self.sum = _point(view, self.rival), Sum()
        self.at_war = view.affairs.at_war(self.realm, self.rival)
        lately = (one for one in view.memories if view.date.seasons - one.date.seasons <= self.rule.remembers)
        self.deeds: list[Memory] = [
            one for one in lately if one.by == self.realm and (one.to == self.rival or not one.private)
        ]
        self.trusts = all(one.did is not Did.BROKEN_PACT for one in self.deeds)

    def weigh(self) -> Sum:
        rules, welcome = self.view.rules, 0
        settled = self._peace() if self.at_war else None
        for term in self.draft.terms:
            row = rules.deals[term.kind]
            if row.gives is Gives.LAND and term.province != settled:
                self._land(term)
            elif row.gives in (Gives.COIN, Gives.GRAIN, Gives.TRIBUTE):
                self._goods(term)
            elif row.is_pact:
                welcome += self._pact(term)
        if any(term.giver != self.realm or rules.deals[term.kind].formal for term in self.draft.terms):
            self.sum.weights += self._leanings(welcome)
        purse = self.rule.purse[self.haggler.mind.treasury] * rules.ranks[self.view.polity(self.rival).rank].income
        paid = sum(self._face_value(term) for term in self.draft.terms if term.giver == self.rival)
        self.sum.overdrawn = max(0, paid - max(0, purse - self.haggler.spent))
        return self.sum

    def _add(self, term: Term, coin: int, why: str = _TOO_LITTLE, *, promised: bool = False) -> None:
        row = self.view.rules.deals[term.kind]
        what = row.name if row.is_pact or not term.giver else bundle.in_words(self.view, self.draft, term)
        self.sum.weights.append(Weight(what, coin, why, promised))

    def _score(self, offer: Offer) -> tuple[int, str]:
        return judgement.score(self.view, self.haggler.mind, offer)

    def _peace(self) -> str | None:
        """Returns the one province, if any, that would change hands by an offer of peace alone."""
        term = bundle.of_kind(self.view.rules, self.draft, Gives.PEACE)[0]
        plain = Offer(term.kind, self.realm, self.rival)
        # One defeat does not pay twice, with its freedom and with its goods.
        kneels = any(one.giver == self.realm for one in bundle.of_kind(self.view.rules, self.draft, Gives.PROTECTION))
        (score, why), pays = self._score(plain), judgement.is_beaten(self.view, self.rival, self.realm) and not kneels
        lands = bundle.of_kind(self.view.rules, self.draft, Gives.LAND)
        for land in sorted(lands, key=lambda land: land.giver != self.rival):
            (with_it, _), yields = self._score(replace(plain, province=land.province)), land.giver == self.rival
            if with_it >= 0 and (not kneels if yields else score < 0):
                self._add(term, with_it * self.point if pays and yields else 0)
                return land.province
        winning = judgement.is_beaten(self.view, self.realm, self.rival)
        self._add(term, score * self.point if pays or score < 0 else 0, why, promised=score < 0 and not winning)
        return None

    def _pact(self, term: Term) -> int:
        """Returns the points by which it would welcome this one."""
        deals = self.view.rules.deals
        score, why = self._score(Offer.of(self.draft, term).put_by(self.view.rules, self.realm))
        if score < -self.rule.most_bought:
            self.sum.bar = f"{deals[term.kind].name} is not to be had at any price. {why}"
        if score < 0:
            self._add(term, score * self.point, why, promised=True)
        return max(0, score)

    def _face_value(self, term: Term) -> int:
        match self.view.rules.deals[term.kind].gives:
            case Gives.GRAIN:
                return -(-term.amount // self.view.rules.envoys.grain_per_coin)
            case Gives.TRIBUTE:
                return term.amount * term.seasons
            case _:
                return term.amount

    def _goods(self, term: Term) -> None:
        gives, rule = self.view.rules.deals[term.kind].gives, self.rule
        if gives is Gives.COIN:
            self._add(term, -term.amount if term.giver == self.rival else term.amount)
        elif term.giver == self.rival:
            self._add(term, -self._face_value(term) * rule.sells_percent // 100)
        elif gives is Gives.GRAIN:
            self._add(term, term.amount * rule.buys_percent // (100 * self.view.rules.envoys.grain_per_coin))
        else:
            counted = term.amount * min(term.seasons, rule.trusted_seasons) * self.trusts
            self._add(term, counted * rule.buys_percent // 100, promised=True)

    def _land(self, term: Term) -> None:
        land, rule = self.view.land(required(term.province)), self.rule
        worth, taker = land_worth(self.view.rules, land), self.draft.other(required(term.giver))
        adjoins = any(self.view.land(near).owner == taker for near in land.neighbours)
        if taker == self.rival:
            percent = rule.covets_percent if land.id == self.haggler.covets else rule.buys_percent * adjoins
            self._add(term, worth * percent // 100)
            return
        percent = rule.sells_percent + rule.land_leanings.get(self.haggler.mind.temperament or "", 0)
        self._add(term, -worth * percent // 100, f"{land.name} is worth more to us than that.")
        self.sum.bar = self.sum.bar or (self._will_not_sell() if adjoins else f"{land.name} does not border your land.")

    def _will_not_sell(self) -> str | None:
        view, rule = self.view, self.rule
        asked = [term for term in bundle.of_kind(view.rules, self.draft, Gives.LAND) if term.giver == self.rival]
        since = (view.date.seasons - gain.date.seasons for gain in view.realm.gains if gain.taken_from == self.rival)
        if len(asked) > 1:
            return "We will not part with more than one province."
        if len(view.polity(self.rival).provinces) <= rule.land_kept:
            return "We have no land to spare."
        if any(seasons < rule.land_seasons for seasons in since):
            return "You have had land from us too lately."
        if self.haggler.mind.feeling < 0:
            return "We do not sell land to those whom we mistrust."
        return None

    def _leanings(self, welcome: int) -> Iterator[Weight]:
        """What it makes of dealing with this realm at all. In a war, its view of the peace has said that."""
        rule, haggler = self.rule, self.haggler
        mine = [one for one in self.deeds if one.to == self.rival]
        helped = any(one.did is Did.AID for one in mine)
        if self.trusts and (goodwill := min(rule.goodwill, welcome + helped + (haggler.manner is Manner.FRIENDLY))):
            yield Weight("Goodwill", goodwill * self.point, promised=True)
        if self.at_war:
            return
        if wrong := memory.gravest(one for one in mine if one.wrong):
            yield Weight("Its grudge", GRAVITY[wrong.did] * self.point, f"We have not forgotten {wrong.dated}.")
        appeased = any(term.province and term.province == haggler.covets for term in self.draft.terms)
        if haggler.manner not in (None, Manner.FRIENDLY) and not appeased:
            yield Weight("Its design", -rule.design * self.point, _UNSUITED)
