"""A map in words, for whoever cannot see it."""

from collections.abc import Collection, Iterator, Mapping

from bot.pictures.map_state import MapState, Power
from bot.text.markup import count, listed


def describe(lands: Mapping[str, str], survey: MapState, shown: Collection[str]) -> str:
    """Alt text. Discord cuts it at 1,024 characters, so the weightiest comes first."""
    players, rivals = (holdings(survey, shown, rivals=rivals) for rivals in (False, True))
    return " ".join(
        [
            f"Map of {survey.date.season_name}.",
            *([f"Realms: {listed(players)}."] if players else []),
            *fighting(lands, survey, shown),
            *([f"Rivals: {listed(rivals)}."] if rivals else []),
        ]
    )


def holdings(survey: MapState, shown: Collection[str], *, rivals: bool) -> list[str]:
    powers = (power for power in _in_sight(survey, shown) if power.is_rival == rivals)
    return [f"{power.name} ({count(len(power.provinces), 'province')})" for power in powers]


def fighting(lands: Mapping[str, str], survey: MapState, shown: Collection[str]) -> Iterator[str]:
    """A sentence for each war, siege, occupation, announced attack and army. `lands` names the provinces."""
    powers = {power.id: power.name for power in survey.powers}
    in_sight = {power.id for power in _in_sight(survey, shown)}
    for war in survey.wars:
        attackers, defenders = ([powers[key] for key in side if key in powers] for side in war)
        if attackers and defenders and in_sight.intersection(sum(war, ())):
            yield f"{listed(attackers)} {'is' if len(attackers) == 1 else 'are'} at war with {listed(defenders)}."
    doings = {
        "besieges": survey.sieges,
        "occupies": survey.occupations,
        "is about to attack": survey.attacks,
        "has an army in": survey.hosts,
    }
    for deed, present in doings.items():
        for province, power, companies in present:
            if province in shown and power in powers:
                said = f"has {count(companies, 'company')} in" if companies else deed
                yield f"{powers[power]} {said} {lands[province]}."


def _in_sight(survey: MapState, shown: Collection[str]) -> list[Power]:
    return [power for power in survey.powers if any(province in shown for province in power.provinces)]
