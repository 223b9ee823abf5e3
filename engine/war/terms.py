"""An offer's terms: what they are, and whether they can be met."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Self

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.core.known import KnownProvince
from engine.core.orders.price import Price, after_paying
from engine.core.view import View
from engine.economy import governing, loans, payments
from engine.economy.collect import income
from engine.rules import Rules
from engine.rules.war import Deal, Gives
from engine.state.treaty import Draft, Term
from engine.state.war import Pact
from engine.story import family
from engine.war import pacts


@dataclass(frozen=True, slots=True)
class Offer:
    kind: str
    giver: str
    receiver: str
    amount: int = 0  # the coin or grain that the giver sends
    province: str | None = None  # it goes to whichever of them does not own it
    seasons: int = 0  # of a tribute

    @classmethod
    def of(cls, draft: Draft, term: Term) -> Self:
        giver = term.giver or draft.parties[0]
        return cls(term.kind, giver, draft.other(giver), term.amount, term.province, term.seasons)

    def deal(self, rules: Rules) -> tuple[str, Deal]:
        """The deal that would be made, which for a request is the one that it reverses."""
        key = rules.deals[self.kind].reverses or self.kind
        return key, rules.deals[key]

    def put_by(self, rules: Rules, proposer: str) -> Self:
        """The same deal as one party would propose it: a request, if it is the other who provides."""
        if proposer == self.giver:
            return self
        request = next((key for key, row in rules.deals.items() if row.reverses == self.kind), self.kind)
        return replace(self, kind=request, giver=proposer, receiver=self.giver)

    def roles(self, rules: Rules) -> tuple[str, str]:
        """Who would provide, and for whom."""
        return (self.receiver, self.giver) if rules.deals[self.kind].reverses else (self.giver, self.receiver)


def kind_giving(rules: Rules, gives: Gives) -> str | None:
    """The first deal of this sort, if the game's rules have one."""
    return next((key for key, row in rules.deals.items() if row.gives is gives), None)


def outlay(rules: Rules, offer: Offer, party: str) -> dict[str, int]:
    """What one party hands over when the deal is made."""
    _, deal = offer.deal(rules)
    if party != offer.roles(rules)[0] or deal.gives is Gives.TRIBUTE:
        return {}
    if deal.gives is Gives.LOAN:
        return {"coin": rules.loans.coin}
    return {"grain" if deal.gives is Gives.GRAIN else "coin": offer.amount} if offer.amount else {}


def check(view: View, offer: Offer) -> None:
    """Refuse what is impossible as far as the reader knows."""
    _, deal = offer.deal(view.rules)
    check_standing(view, offer)
    _check_goods(view, offer, deal)
    if view.reader in (offer.giver, offer.receiver):
        _check_means(view, offer, deal)


def check_standing(view: View, offer: Offer) -> None:
    """Refuse a kind of deal that these two cannot make, whatever its amounts."""
    (key, deal), affairs = offer.deal(view.rules), view.affairs
    if offer.giver == offer.receiver or not (view.stands(offer.giver) and view.stands(offer.receiver)):
        raise Refusal("A deal needs another realm that still stands.")
    pair = f"{view.name_of(offer.giver)} and {view.name_of(offer.receiver)}"
    at_war = affairs.at_war(offer.giver, offer.receiver)
    if deal.gives is Gives.PEACE and not at_war:
        raise Refusal(f"{pair} are not at war.")
    if at_war and deal.gives not in (Gives.PEACE, Gives.PROTECTION):
        raise Refusal(f"{pair} are at war. Offer peace first.")
    if any(pact.kind == key for pact in affairs.between(offer.giver, offer.receiver)):
        raise Refusal(f"{pair} already have that: {deal.name}.")
    for party in (offer.giver, offer.receiver):
        if deal.most and sum(pact.kind == key for pact in affairs.pacts_of(party)) >= deal.most:
            raise Refusal(f"{deal.name}: {view.names[party]} has {deal.most}, which is the most. Wait for one to end.")
    if deal.gives is Gives.PROTECTION:
        _check_fealty(view, *offer.roles(view.rules))


def suppose(view: View, offer: Offer) -> View:
    """The reader's view once the deal is made, as far as its orders are concerned."""
    (key, deal), affairs, realm = offer.deal(view.rules), view.affairs, view.realm
    spent = outlay(view.rules, offer, realm.id)
    after = after_paying(view, Price(follows={figure: -amount for figure, amount in spent.items()}))
    signed = Pact(kind=key, parties=offer.roles(view.rules), signed=view.date, until=None, coin=max(0, offer.amount))
    tribute = [pacts.tribute(view, signed)] if deal.gives is Gives.TRIBUTE else []
    return suppose_peace(after, offer.giver, offer.receiver).supposing(
        {"provinces": [key for key in realm.provinces if key != offer.province], "payments": realm.payments + tribute},
        affairs={"pacts": [*affairs.pacts, signed] if deal.is_pact else affairs.pacts},
    )


def suppose_peace(view: View, one: str, other: str) -> View:
    affairs = view.affairs
    if not (ended := affairs.war_between(one, other)):
        return view
    wars = {key: war for key, war in affairs.wars.items() if war is not ended}
    attacks = [each for each in affairs.attacks if {each.attacker, view.land(each.province).owner} != {one, other}]
    return view.supposing(affairs={"wars": wars, "attacks": attacks})


def in_words(view: View, offer: Offer) -> str:
    """`peace, with 30 coin and Greyford ceded to Varn`."""
    row = view.rules.deals[offer.kind]
    if row.gives in (Gives.COIN, Gives.GRAIN):
        return f"a gift of {offer.amount} {row.gives}"
    extras = [f"{offer.amount} coin"] if offer.amount else []
    if offer.province:
        land = view.land(offer.province)
        if row.gives is Gives.LAND:
            return f"the province of {land.name}"
        extras.append(
            f"{land.name} ceded to {view.names[offer.receiver if land.owner == offer.giver else offer.giver]}"
        )
    return row.phrase + (f", with {' and '.join(extras)}" if extras else "")


def handed_back(view: View, offer: Offer, party: str) -> list[KnownProvince]:
    """The land that a party occupies or besieges, and would let go by this deal."""
    war = view.affairs.war_between(offer.giver, offer.receiver)
    if war is None:
        return []
    leaver = offer.receiver if offer.giver in war.leaders else offer.giver
    whole = offer.giver in war.leaders and offer.receiver in war.leaders
    owners = [foe for foe in war.foes_of(party) if whole or leaver in (party, foe)]
    lands = (view.land(key) for owner in owners for key in view.polity(owner).provinces)
    return [land for land in lands if party in (land.occupier, land.besieger) and land.id != offer.province]


def warnings(view: View, offer: Offer, ceded: Collection[str] = ()) -> Iterator[str]:
    """What the deal would cost the reader as things now stand, beyond what it says on its face."""
    realm = view.realm.id
    other = offer.receiver if realm == offer.giver else offer.giver
    if lands := [land for land in handed_back(view, offer, realm) if land.id not in ceded]:
        yield f"You would give back {phrases.listed(land.name for land in lands)}, which your troops hold."
    if offer.province and offer.province in view.lands:
        yield from governing.if_gained(view, view.lands[offer.province])
    if offer.deal(view.rules)[1].defends:
        for war in view.affairs.wars_of(other):
            if war.defenders[0] == other and realm not in war.parties:
                yield f"You would be called to defend {view.names[other]} against {view.names[war.attackers[0]]}."


def what_it_means(view: View, offer: Offer) -> str:
    """What each side would be bound to."""
    rules, (_, deal) = view.rules, offer.deal(view.rules)
    provider, other = offer.roles(rules)
    first, second = view.names[provider], view.names[other]
    term = f" It runs for {deal.seasons} seasons." if deal.seasons else ""
    match deal.gives:
        case Gives.SUPPLY:
            return f"Each season {first} sends {deal.grain} grain, and {second} pays {deal.coin} coin.{term}"
        case Gives.LOAN if view.polity(provider).is_rival:
            return f"{first} lends {rules.loans.coin} coin, at {rules.loans.interest}% a season until it is repaid."
        case Gives.LOAN:
            return f"{first} lends {rules.loans.coin} coin, and {second} pays back {deal.coin} a season.{term}"
        case Gives.PROTECTION:
            return f"{second} pays {deal.percent}% of its income and joins the wars of {first}, who defends it."
        case Gives.PEACE:
            truce = rules.peace.truce_seasons
            return f"Occupied land is given back unless it is ceded, and a truce of {truce} seasons follows."
        case _:
            return deal.about + term if deal.is_pact else ""


def _check_fealty(view: View, liege: str, vassal: str) -> None:
    for party in (liege, vassal):
        if lord := view.affairs.liege_of(party):
            raise Refusal(f"{view.names[party]} is already a vassal of {view.names[lord]}.")
    if view.affairs.vassals_of(vassal):
        raise Refusal(f"{view.names[vassal]} has vassals of its own, so it cannot be one.")


def _check_goods(view: View, offer: Offer, deal: Deal) -> None:
    if offer.amount < 0 or (not offer.amount and deal.gives in (Gives.COIN, Gives.GRAIN, Gives.TRIBUTE)):
        raise Refusal(f"{deal.name} needs an amount of 1 or more.")
    if deal.gives is Gives.TRIBUTE and not 1 <= offer.seasons <= (longest := view.rules.treaty_making.longest_tribute):
        raise Refusal(f"A tribute runs for 1 to {longest} seasons.")
    if offer.amount and not deal.takes_amount:
        raise Refusal(f"{deal.name} takes no amount. Offer it again without one.")
    if offer.province and not deal.takes_province:
        raise Refusal(f"{deal.name} takes no province. Offer it again without one.")
    if deal.gives is Gives.LAND and not offer.province:
        raise Refusal("Name the province to give.")
    if offer.province:
        land = view.lands.get(offer.province)
        owners = (offer.giver, offer.receiver) if deal.gives is Gives.PEACE else (offer.giver,)
        if land is None or land.owner is None or land.owner not in owners:
            raise Refusal(f"That province does not belong to {' or '.join(view.names[key] for key in owners)}.")
        if land.id == view.polity(land.owner).capital:
            raise Refusal(f"{land.name} is a capital, and no realm signs its capital away.")
        if (land.occupier or land.besieger) not in (None, offer.giver, offer.receiver):
            raise Refusal(f"{land.name} is in another realm's hands, so it cannot be handed over.")
        if deal.gives is Gives.LAND and any(attack.province == land.id for attack in view.affairs.attacks):
            raise Refusal(f"An enemy is marching on {land.name}, so it cannot be given away before the battle.")


def _check_means(view: View, offer: Offer, deal: Deal) -> None:
    realm, (provider, other) = view.realm, offer.roles(view.rules)
    partner = other if realm.id == provider else provider
    for figure, amount in outlay(view.rules, offer, realm.id).items():
        if (has := getattr(realm, figure)) < amount:
            raise Refusal(f"That needs {figure.title()} {amount}; you have {has}.")
    if deal.gives is Gives.LAND and realm.id == provider and view.province(offer.province).integration:
        raise Refusal(f"{view.province(offer.province).name} is not yet integrated, so it is not yet yours to give.")
    if deal.gives is Gives.TRIBUTE and realm.id == provider and offer.amount > (most := income(view).value):
        raise Refusal(f"A tribute is at most what you collect in a season, which is {most} coin.")
    if deal.gives is Gives.MARRIAGE and not family.unwed(realm):
        raise Refusal("Nobody of your ruling house is free to marry.")
    if deal.gives is Gives.LOAN and view.polity(provider).is_rival:
        loans.check_credit(view)
    elif deal.gives is Gives.LOAN and payments.between(realm, partner, offer.deal(view.rules)[0]):
        raise Refusal("The last loan between you is still being paid back.")
