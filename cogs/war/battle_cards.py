"""The season's battles in words: the ground, the enemy, and what each choice of host would be worth."""

from collections.abc import Iterator

from bot.text.card import Card, Choice, Menu
from bot.text.markup import bold, count, signed, small
from bot.text.routing import PICKED
from cogs.war import routes
from engine.core.characteristics import military
from engine.core.d100 import Odds
from engine.core.effects import pairs
from engine.core.view import View
from engine.handlers import ORDERS
from engine.rivals.estimates import supposed_power
from engine.rules.war import Arm
from engine.war import arms, command, fronts, hordes, marshal, orders, toll
from engine.war.fronts import Front
from engine.war.marshal import Host

HOSTS: dict[str, list[Arm]] = {f"All {arm}": [arm] for arm in Arm} | {"An even mix": [*Arm], "The marshal's mix": []}


def at_the_battles(view: View) -> View:
    """The realm as its battles will find it, with its mercenaries hired and its Enthusiasm spent."""
    return ORDERS.reckon(view).after


def deployments(view: View) -> Card:
    """Each of the season's battles, and what would be sent to it as things stand."""
    view = at_the_battles(view)
    battles, hosts = orders.battles(view), orders.expected(view, view.realm.orders)
    leaders = command.commanders(view, fronts.coming(view), view.realm.orders)
    card = Card(f"Battles on {view.date.next_turn()}", footer="No other realm sees this, unless its spies do.")
    card.text = (
        f"{bold(f'Military {military(view).value}')} is shared among them and does not carry over. "
        "The marshal sees to any battle that has no order.\n"
        + bold(", ".join(f"{arm} beats {arm.beats}" for arm in Arm).capitalize() + ".")
        + " Each choice of host shows what it would gain or lose you on the commanders' test."
    )
    for key, front in battles.items():
        card.add(f"{front.land.name}: {orders.role(view, front)}", *_battle(view, front, hosts[key], leaders.get(key)))
        card.menus += [_menu(view, front)] if key in leaders else []
        card.buttons.append(routes.army_deploy(key).button(f"Deploy at {front.land.name}"))
        if view.realm.id in front.attackers:
            card.buttons.append(routes.army_call_off(key).button(f"Call off {front.land.name}"))
    if (due := orders.supplies(view)) > view.realm.coin:
        card.add(
            "Short of supplies",
            f"They cost {due} coin, and you will have {view.realm.coin}. A hungry host tests at up to "
            f"{signed(-view.rules.toll.hunger)}. Send less Military, or spend less on other orders.",
        )
    return card.add("Hordes: cost and Strength", *_market(view, list(battles.values())))


def commander_choices(view: View) -> list[Choice]:
    """The best first."""
    officers = view.realm.officers
    return [
        Choice(one.who, officers[one.officer or ""].name, f"{one.skill} {one.target}") for one in command.ranked(view)
    ]


def _battle(view: View, front: Front, host: Host, leader: Odds | None) -> Iterator[str]:
    land, realm = front.land, view.realm.id
    enemy, home = front.enemy_of(realm), signed(view.rules.fight.home_ground)
    if leader:
        yield orders.outlook(view, land, enemy)
    if leader and view.is_rival(enemy):
        yield f"It should bring about {bold(f'Strength {_reckoned(view, front, enemy)}')}, besides any allies or walls."
    free = hordes.free_military(view, land).value
    whose = "Your order" if host.order else "The marshal's plan"
    yield (
        f"{whose}: {bold(f'Strength {host.strength.value}')}, for Military {host.points}"
        + (f" and {free} free" if free else "")
        + (f", led by {host.mix.lead}" if host.mix.lead else "")
    )
    yield small(" · ".join(f"{label}: {amount}" for label, amount in pairs(host.strength.parts)))
    if leader:
        whose = "Home ground gives you" if front.at_home(realm) else "Home ground gives them"
        yield f"{leader.who} commands, with {leader.skill} {leader.target}." + f" {whose} {home}." * (not land.occupier)
    if toll.invades(front, realm):
        tired = f", and weariness {view.realm.weariness} Enthusiasm" if view.realm.weariness else ""
        yield f"Supplies cost {toll.supplies(view.rules, front, host)} coin{tired}."
    if land.owner and not land.occupier and (level := fronts.fortress(view, land)):
        walls, owner = view.rules.province_types[land.type].name, view.names[land.owner]
        yield small(f"{walls} favours {owner}, and holds out for {count(level, 'season')} under siege.")


def _reckoned(view: View, front: Front, rival: str) -> int:
    """Its own share, without its allies or its walls. All announced battles are public."""
    battles = fronts.facing(rival, fronts.coming(view))
    return marshal.divide(view.rules, rival, supposed_power(view, rival), battles)[front.land.id]


def _menu(view: View, front: Front) -> Menu:
    """Each host, with what arms and ground would give it against each arm that the enemy may lead with."""
    key, enemy = front.land.id, front.enemy_of(view.realm.id)
    others = [order for order in view.realm.orders if (order.kind, order.target) != (marshal.DEPLOY, key)]
    leads = [arm for arm, _ in arms.likely(view, enemy, front.land)] if view.is_rival(enemy) else [*Arm]

    def note(chosen: list[Arm]) -> str:
        order = orders.revised(view, key, {"arms": chosen, "hordes": {}})
        mix = orders.expected(view, [*others, order])[key].mix
        margins = ((arm, arms.margin(view.rules, front.land, mix, arms.usual_mix(view.rules, arm))) for arm in leads)
        against = ", ".join(f"{signed(margin)} against {arm or 'a mix'}" for arm, margin in margins)
        return f"Strength {mix.strength} · {against}"

    choices = [Choice(label, note=note(chosen)) for label, chosen in HOSTS.items()]
    return routes.army_arms(key, PICKED).menu(f"Choose the host for {front.land.name}", choices)


def _market(view: View, battles: list[Front]) -> Iterator[str]:
    market = {key: quote for front in battles for key, quote in hordes.market_at(view, front.land).items()}
    for arm in (*Arm, None):
        if offers := [f"{one.name} {one.cost}/{one.strength()}" for one in market.values() if one.arm is arm]:
            yield small(f"{(arm or 'other').capitalize()}: {', '.join(offers)}")
