"""How steady a realm is, and the level at which each province's unrest comes to rest."""

from engine.core.effects import Part, Total, total
from engine.core.view import View, remembered
from engine.economy.governing import restlessness
from engine.economy.totals import within
from engine.rules.effects import Figure
from engine.state.economy import BANDS
from engine.state.province import Province


def stability(view: View) -> Total:
    rule, enthusiasm = view.rules.stability, view.realm.enthusiasm
    spirit = Part(f"Enthusiasm {enthusiasm} ÷ {rule.enthusiasm_divisor}", enthusiasm // rule.enthusiasm_divisor)
    at_peace = within(Total.of(Part("Every realm", rule.base), spirit), rule.lowest, rule.highest)
    seething = [Part(f"Unrest in {p.name}", -1) for p in view.provinces if p.unrest >= view.rules.revolt.opens_at]
    return within(Total.of(*at_peace.parts, *seething), rule.lowest, rule.highest)


def resting_unrest(view: View, province: Province) -> Total:
    view = view.still()
    realm, rule = view.realm, view.rules.unrest

    def foreign(what: str, penalty: int) -> Part:
        resented = getattr(province, what) != getattr(realm, what) and not total(view, Figure.TOLERANCE, [what]).value
        return Part(f"Another {what}", penalty if resented else 0)

    level = Total.of(
        Part("Every province", rule.base),
        Part(f"Enthusiasm {realm.enthusiasm}", (rule.content_enthusiasm - realm.enthusiasm) // rule.enthusiasm_divisor),
        foreign("culture", rule.other_culture),
        foreign("religion", rule.other_religion),
        Part("Ungoverned", restlessness(view, province)),
        *_taxes_and_needs(view),
        *total(view, Figure.RESTING_UNREST, province=province).parts,
    )
    return within(level, 0, 100)


@remembered
def _taxes_and_needs(view: View) -> list[Part]:
    rules, needs = view.rules, view.realm.needs.items()
    tax = rules.tax_levels[view.realm.tax]
    unmet = (Part(f"{rules.needs[key].name} {BANDS[band]}", rules.fulfilment.unrest[band]) for key, band in needs)
    return [Part(tax.name, tax.unrest), *unmet]
