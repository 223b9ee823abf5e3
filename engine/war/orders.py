"""The orders of a realm at war: where to attack, and what to send to a battle."""

from collections.abc import Mapping
from typing import Any

from engine.base.model import members_of
from engine.base.optional import look_up, required
from engine.base.refusal import Refusal
from engine.core.characteristics import military
from engine.core.effects import pairs
from engine.core.gate import deed
from engine.core.known import KnownProvince
from engine.core.orders.kind import Candidate, Earlier, OrderKind, Preview
from engine.core.orders.steps import waiting
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing
from engine.state.events import EVERYONE, Fact
from engine.state.orders import DeployDetails, Order
from engine.state.realm import Realm
from engine.war import arms, command, fronts, hordes, marches, marshal, occupation, toll
from engine.war.fronts import Front
from engine.war.marshal import Host


class AttackCalledOff(Fact, weight=3):
    realm: str
    province: str


class OrderAttack(OrderKind):
    key = "attack"
    label = "Attack"
    about = "Give battle to an enemy at war with you."
    repeats = "until taken"
    target_label = "province"

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate(self.key, self.label)] if view.affairs.wars_of(view.realm.id) else []

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [
            Candidate(
                land.id,
                land.name,
                f"{view.names[required(fronts.holder(land))]}, {view.rules.province_types[land.type].name}",
            )
            for land in fronts.objectives(view, view.realm.id)
        ]

    def slot(self, order: Order) -> object:
        return order.target

    def check(self, view: View, order: Order) -> None:
        if order.target not in view.lands:
            raise Refusal("No enemy province is within your reach.")
        land, realm = view.lands[order.target_id], view.realm.id
        if land.owner == fronts.holder(land) == realm:
            raise Refusal(f"You hold {land.name} already. To defend it, march an army there with /army move.")
        if not fronts.contested(view, realm, land):
            if (holder := fronts.holder(land)) and holder not in (realm, land.owner):
                raise Refusal(
                    f"{view.names[holder]} has an army in {land.name}. You cannot attack it while that stays."
                )
            raise Refusal(f"{land.name} is not held by anyone whom you are fighting for it. See /diplomacy list.")
        if not fronts.reaches(view, realm, land):
            raise Refusal(f"{land.name} is out of reach: you need a border with it, or a Port City to reach its coast.")

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        """It is announced after this season's battles, and after occupied land has changed hands."""
        land, realm, turn = view.land(order.target_id), view.realm.id, view.date.next_turn()
        fought = {front.land.id for front in fronts.coming(view)}
        if turn.seasons - required(fronts.contested(view, realm, land)).began.seasons >= view.rules.peace.longest:
            return f"It will lapse: the war ends of weariness on {turn}."
        if land.id in fought:
            return f"It lapses if this season's battle at {land.name} leaves no need for it."
        if land.occupier and occupation.ends(view, land) <= turn:
            return f"It comes too late to keep {land.name}, which changes hands on {turn}, and may lapse then."
        ways = [near.id for near in map(view.land, land.neighbours) if (near.occupier or near.owner) == realm]
        unsafe = fought | {key for key in view.affairs.holds if view.land(key).owner == realm}
        if unsafe and unsafe.issuperset(ways) and land.owner != realm:
            return f"It lapses if this season's fighting cuts your way to {land.name}."
        return None

    def preview(self, view: View, order: Order) -> Preview:
        land, date = view.land(order.target_id), view.date
        holder = view.names[required(fronts.holder(land))]
        return Preview(
            (
                f"It is announced on {date.next_turn()} and fought on {date.next_turn(2)}. In between, you can deploy.",
                f"{land.name}: {view.rules.province_types[land.type].name}, held by {holder}.",
                outlook(view, land, required(fronts.holder(land))),
                *governing.if_gained(view, land),
                *([toll.foreseen(view)] if land.owner == fronts.holder(land) else []),
            )
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        fronts.announce(play, realm, play.view(realm).land(order.target_id))

    def describe(self, view: View, order: Order) -> str:
        return f"Attack {view.lands[order.target_id].name}" if order.target in view.lands else self.label


class Deploy(OrderKind):
    key = marshal.DEPLOY
    label = "Deployment"
    about = "Say how your forces are to fight."
    target_label = "battle"

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate(self.key, "Deploy")] if battles(view) else []

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [Candidate(key, front.land.name, role(view, front)) for key, front in battles(view).items()]

    def amount_label(self, view: View, name: str) -> str:
        return "Military to spend"

    def slot(self, order: Order) -> object:
        return order.target

    def check(self, view: View, order: Order) -> None:
        front = look_up(battles(view), order.target)
        if front is None:
            raise Refusal("No battle of yours is due there this season. See /army list.")
        if (order.amount or 0) < 0:
            raise Refusal("Military to spend cannot be under 0.")
        named = marshal.roster_of(order, view.rules.hordes)
        for key in named:
            if why := hordes.barred(view, key, front.land):
                raise Refusal(why)
        price, free = (
            hordes.cost(hordes.market_at(view, front.land), named),
            hordes.free_military(view, front.land).value,
        )
        if order.amount is not None and price > order.amount + free:
            raise Refusal(f"Those Hordes cost {price}, and this battle would have {order.amount + free} to spend.")
        commander = look_up(view.realm.officers, order.details_as(DeployDetails).commander)
        if commander and not commander.fit:
            raise Refusal(f"{commander.styled} is injured, and an injured Aide cannot be assigned.")

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        due, has = battles(view), military(view).value
        needs = marshal.asked_for(view, due[order.target_id], order) or 0
        given = [other for other in others if other.kind == self.key and other.target in due]
        taken = sum(marshal.asked_for(view, due[other.target_id], other) or 0 for other in given)
        if needs > max(0, has - taken):
            rest = f", and your other battles take {taken}" if taken else ""
            raise Refusal(f"That needs Military {needs}; you have {has}{rest}.")
        if named := look_up(view.realm.officers, marshal.instructions(order).commander):
            for other in (other for other in given if marshal.instructions(other).commander == named.id):
                there = due[other.target_id].land.name
                raise Refusal(f"{named.styled} commands at {there}, and can lead only one battle a season.")

    def preview(self, view: View, order: Order) -> Preview:
        others = [other for other in view.realm.orders if (other.kind, other.target) != (self.key, order.target)]
        hosts = expected(view, [*others, order])
        if (host := look_up(hosts, order.target)) is None:
            return Preview(("No battle is due there any longer.",))
        unspent = military(view).value - sum(one.points for one in hosts.values())
        said = [f"Strength {host.strength.value}, for Military {host.points}:"]
        said += [f"• {label}: {amount}" for label, amount in pairs(host.strength.parts)]
        said += [f"Military {unspent} goes unspent, and does not carry over."] if unspent > 0 else []
        if coin := toll.supplies(view.rules, battles(view)[order.target_id], host):
            said.append(f"Its supplies cost {coin} coin.")
        if odds := command.commanders(view, fronts.coming(view), [*others, order]).get(order.target_id):
            said.append(f"{odds.who} commands, with {odds.skill} {odds.target}.")
        return Preview(tuple(said))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        """A deployment does nothing by itself: the Battles phase reads all of them together."""

    def describe(self, view: View, order: Order) -> str:
        return f"Deploy at {view.lands[order.target_id].name}" if order.target in view.lands else "Deploy"


ATTACK, DEPLOY = OrderAttack(), Deploy()


def deployment(view: View, province: str | None, changes: Mapping[str, Any]) -> Order:
    """The `revised` order, if it can be given. With one battle there is no need to name it."""
    due = battles(view)
    order = revised(view, province or (next(iter(due)) if len(due) == 1 else None), changes)
    if order.target:
        DEPLOY.check(view, order)
    return order


def revised(view: View, province: str | None, changes: Mapping[str, Any]) -> Order:
    """The order to deploy, changing only the `military` or the details that are given of the one that stands."""
    standing = deployed(view, province)
    details = members_of(marshal.instructions(standing)) | dict(changes)
    amount = details.pop("military", standing.amount if standing else None)
    return Order(kind=DEPLOY.key, name=DEPLOY.key, target=province, amount=amount, details=DeployDetails(**details))


def deployed(view: View, province: str | None) -> Order | None:
    return next((order for order in waiting(view.realm, DEPLOY) if order.target == province), None)


def battles(view: View) -> dict[str, Front]:
    """The reader's battles at the next seasonal turn, by province."""
    return {front.land.id: front for front in fronts.facing(view.realm.id, fronts.coming(view))}


def expected(view: View, orders: list[Order]) -> dict[str, Host]:
    """What the reader would bring to each on these orders, before any Espionage or Incite Unrest."""
    places = {army.id: marches.expected_at(view, army) for army in view.realm.armies.values()}
    return marshal.plan(view, fronts.coming(view), orders, stands=lambda army: places[army.id])


def supplies(view: View) -> int:
    """The coin that the season's attacks will take, on the orders that stand."""
    invasions = [front for front in battles(view).values() if toll.invades(front, view.realm.id)]
    hosts = expected(view, view.realm.orders) if invasions else {}
    return sum(toll.supplies(view.rules, front, hosts[front.land.id]) for front in invasions)


def outlook(view: View, land: KnownProvince, enemy: str) -> str:
    """`The ground (woods) favours foot. Varn favours horse, with a 25% chance of shot.`"""
    ground, way, name = arms.favoured(view.rules, land), arms.way(view, enemy), view.names[enemy]
    if view.is_rival(enemy):
        (usual, _), *ruses = arms.likely(view, enemy, land)
        known = f"{name} favours {usual or 'no arm'}" + "".join(f", with a {n}% chance of {arm}" for arm, n in ruses)
    else:
        known = f"The marshal of {name} would lead with {ground or 'none'}, unless told otherwise"
        known += f"; its last host was mostly {way}" if way else ""
    return f"The ground ({land.terrain}) favours {ground or 'no arm'}. {known}."


def role(view: View, front: Front) -> str:
    """`defending against Varn`."""
    realm = view.realm.id
    enemy = view.names[front.enemy_of(realm)]
    if not front.leads(realm):
        return f"helping against {enemy}"
    if realm == front.defender:
        return f"defending against {enemy}"
    return f"freeing it from {enemy}" if front.relief else f"attacking {enemy}"


@deed
def call_off(play: Play, realm: Realm, province: str) -> None:
    attacks = play.game.affairs.attacks
    attack = next((one for one in attacks if (one.attacker, one.province) == (realm.id, province)), None)
    if attack is None:
        raise Refusal("You have announced no attack there.")
    attacks.remove(attack)
    if province not in battles(play.view(realm)):
        realm.orders = [order for order in realm.orders if (order.kind, order.target) != (DEPLOY.key, province)]
    news = AttackCalledOff(realm=realm.name, province=play.game.provinces[province].name)
    play.tell(news, EVERYONE, [realm.id], attack.cause)
