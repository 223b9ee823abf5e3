"""Armies and battles in words."""

from collections.abc import Iterator

from bot.text.battles import DEPLOY, to_deploy
from bot.text.card import Card, Choice
from bot.text.markup import bold, code, countdown, listed, small
from cogs.orders import routes as orders_routes
from cogs.war import routes
from engine.base.calendar import Date
from engine.base.optional import required
from engine.base.phrases import capitalised
from engine.core.characteristics import military
from engine.core.known import KnownProvince
from engine.core.orders import kind
from engine.core.orders.steps import waiting
from engine.core.view import View
from engine.state.forces import Army
from engine.state.war import War
from engine.war import armies, fronts, hordes, marches, occupation, orders, pay

_OFFER = code("/diplomacy offer")


def forces(view: View) -> Card:
    """The reader's armies, wars and coming battles."""
    realm = view.realm
    figures = f"Field Power {armies.field_power(view).value} · Military {military(view).value}"
    card = Card(f"Forces of {realm.name}", f"{figures} · Army upkeep {pay.upkeep(view).value}", footer=str(view.date))
    card.text += f" · War weariness {realm.weariness}" if realm.weariness else ""
    for army in realm.armies.values():
        card.add(army.name, *_army(view, army))
    if not realm.armies:
        card.add("No armies", f"Raise companies with {code('/act')}.")
    card.add("Veteran Units", *(f"{v.name}: Strength {hordes.veteran_strength(view, v)}" for v in realm.veterans))
    for war in view.affairs.wars_of(realm.id):
        card.add(capitalised(war.name), *_war(view, war))
    if not view.affairs.wars_of(realm.id):
        card.add("At peace", small("Military buys Hordes only when there is a battle to fight."))
    card.buttons = [
        *([DEPLOY] if orders.battles(view) else []),
        *([orders_routes.names(orders.ATTACK.label).button("Attack")] if view.affairs.wars_of(realm.id) else []),
        *([orders_routes.names(marches.MARCH.label).button("March")] if realm.armies else []),
        *(
            [routes.army_release().button("Let the marshal move them")]
            if any(a.posted for a in realm.armies.values())
            else []
        ),
    ]
    return card


def at_a_glance(view: View) -> Iterator[str]:
    if enemies := view.affairs.enemies(view.realm.id):
        yield f"Against {listed(view.names[enemy] for enemy in enemies)}"
        yield f"Field Power {armies.field_power(view).value}"


def warnings(view: View) -> Iterator[str]:
    yield from to_deploy(view)
    for land in map(view.land, view.realm.provinces):
        if land.id in view.affairs.holds and (land.occupier or land.besieger):
            yield _held(view, land)


def sides(view: View, war: War) -> str:
    attackers, defenders = (listed(view.names[key] for key in side) for side in (war.attackers, war.defenders))
    return f"{attackers} against {defenders}, since {war.began}"


def _army(view: View, army: Army) -> Iterator[str]:
    here, home = view.land(army.province).name, view.land(army.home).name
    yield f"Companies {army.companies} · Strength {armies.strength(view, army)}"
    yield from (f"With it: {unit.name}" for unit in army.units if view.settings.has(unit.module))
    yield f"Fielded in {here}; its home is {home}" if army.fielded else f"At home in {here}"
    if army.mustering:
        clock = countdown(army.mustering, view.rules.companies.muster_months)
        yield f"{clock} Mustering until {view.date.next_month(army.mustering)}"
    if army.hired:
        yield f"Mercenaries, under contract until {view.date.next_month(army.contract)}"
    if (goal := marches.expected_at(view, army)) != army.province:
        yield f"On the march: in {view.land(goal).name} by {view.date.next_turn()}"
    elif army.posted:
        yield small("It holds where you put it.")


def _war(view: View, war: War) -> Iterator[str]:
    yield sides(view, war)
    if war.defeats:
        yield "Battles lost: " + listed(f"{view.names[k]} {n}" for k, n in war.defeats.items() if k in war.parties)
    for land in map(view.land, view.affairs.holds):
        if (holder := fronts.holder(land)) and view.affairs.war_between(holder, land.owner) is war:
            yield _held(view, land)
    for attack in view.affairs.attacks:
        if fronts.contested(view, attack.attacker, land := view.land(attack.province)) is war:
            yield f"{view.names[attack.attacker]} attacks {bold(land.name)} on {attack.due}"


def _held(view: View, land: KnownProvince) -> str:
    since, end = view.affairs.holds[land.id].since, occupation.ends(view, land)
    clock = countdown(end.months - view.date.months, end.months - since.months)
    state = f"occupies {land.name}, which changes hands" if land.occupier else f"besieges {land.name}, which falls"
    holder = required(fronts.holder(land))
    return f"{clock} {view.names[holder]} {state} on {end}. {_advice(view, land, holder, end)}".strip()


def _advice(view: View, land: KnownProvince, holder: str, end: Date) -> str:
    """For whichever side the reader is on, knowing what is already ordered and announced."""
    realm = view.realm.id
    if holder == realm:
        return "Hold it until then. An earlier peace hands it back, unless its terms cede it to you."
    if holder in view.affairs.comrades(realm):
        return ""
    in_time = (lambda date: date <= end) if land.occupier else (lambda date: True)
    for attack in view.affairs.attacks:
        if attack.province == land.id and attack.attacker in (realm, land.owner) and in_time(attack.due):
            whose = "Your attack" if attack.attacker == realm else f"The attack by {view.names[attack.attacker]}"
            return f"{whose} on {attack.due} frees it, if that battle is won."
    fought = view.date.next_turn(2)
    if in_time(fought) and any(order.target == land.id for order in waiting(view.realm, orders.ATTACK)):
        return f"You have ordered an attack, which frees it if you win on {fought}."
    ways = [f"order {code('/army attack')} now for a battle on {fought}"] * in_time(fought)
    if land.owner == realm:
        return f"To keep it, {', or '.join([*ways, f'offer peace with {_OFFER}'])}."
    return f"To free it, {ways[0]}." if ways else ""


def offered(choices: list[kind.Candidate]) -> list[Choice]:
    return [Choice(choice.name, note=choice.note) for choice in choices]
