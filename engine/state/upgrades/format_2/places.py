"""Where format 1 keeps ids. This describes a released format, so it does not change with the models."""

from engine.state.upgrades.renaming import Places

_REALM, _OFFICER, _HOUSE = "game.realms.*", "game.realms.*.officers.*", "game.realms.*.house"
_ORDERS = [f"{_REALM}.orders.*", f"{_REALM}.last_orders.*", f"{_OFFICER}.pastimes.*", f"{_HOUSE}.taken.*"]
_DECISIONS = ["game.decisions.*", f"{_REALM}.estate.shelved.*"]

_ROWS = {
    "acts": [f"{order}.kind" for order in _ORDERS],
    "advantages": ["game.**.advantages", "rules.*.**.advantages", "rules.training.coaching_earns"],
    "aptitudes": [f"{_OFFICER}.aptitudes", f"{_OFFICER}.chosen_aptitudes"],
    "characteristics": [
        *("rules.*.**.characteristics", f"{_OFFICER}.characteristics", f"{_OFFICER}.gains", f"{_OFFICER}.growth"),
        *("rules.conditions.*.test", "rules.moves.*.tests", "rules.posts.*.main", "rules.skills.*.characteristic"),
    ],
    "civics": [f"{_REALM}.civics", "rules.*.**.civics"],
    "communities": [
        *("rules.acquire_lands.community", "rules.wealth_holdings.*.needs_community", "fact.community-grew.size"),
    ],
    "conditions": [f"{_OFFICER}.conditions", f"{_OFFICER}.afflictions", f"{_OFFICER}.suppressed"],
    "constructions": [f"{_REALM}.constructions", f"{_REALM}.works", f"{_REALM}.begun"],
    "deals": [
        *("game.affairs.pacts.*.kind", f"{_REALM}.payments.*.kind", f"{_REALM}.answered", "rules.deals.*.reverses"),
        *("rules.moves.*.offers", "fact.tie-decreed.tie", *(f"{each}.terms.deal" for each in _DECISIONS)),
    ],
    "defense_holdings": [f"{_HOUSE}.strongholds.*.kind", "rules.wealth_holdings.*.needs_stronghold"],
    "estate_squares": [f"{_REALM}.estate.squares.*.kind", "rules.**.built_on", "rules.new_estate.squares"],
    "estate_taxes": [f"{_REALM}.estate.tax_rate", "rules.**.tax_rate"],
    "estate_upgrades": [f"{_REALM}.estate.around", f"{_REALM}.estate.squares.*.upgrades"],
    "factions": ["game.**.factions", "rules.*.**.factions", "rules.demands.*.faction"],
    "governments": ["game.**.government", "rules.**.government"],
    "holdings": [
        *("game.provinces.*.holdings", "game.provinces.*.building", "game.provinces.*.idle"),
        *("game.rivals.*.half_built", "rules.*.**.holdings"),
    ],
    "hordes": ["game.**.horde"],
    "house_resources": [f"{_HOUSE}.resources", f"{_HOUSE}.sightings.*.resources", "rules.house_resources.*.generates"],
    "items": [f"{_OFFICER}.crafting", f"{_REALM}.armory", f"{_REALM}.log.armory"],
    "matters": [f"{_REALM}.matters.*.kind", *(f"{each}.terms.matter" for each in _DECISIONS)],
    "moves": ["game.**.move", "game.rivals.*.forbidden", "rules.temperaments.*.moves"],
    "needs": [f"{_REALM}.needs"],
    "posts": [f"{_OFFICER}.post", f"{_REALM}.vacancies", "rules.**.post", "rules.new_realm.aides"],
    "projects": [f"{_REALM}.invested"],
    "propositions": [f"{_REALM}.propositions.*.row", f"{_REALM}.recent_propositions"],
    "province_types": [
        *("game.provinces.*.type", "rules.new_realm.capital", "rules.province_types.*.upgrades_from"),
        "rules.world.rival_capitals",
    ],
    "ranks": ["game.**.rank", "rules.**.rank", "rules.revolt.rebel_rank", "rules.world.rival_ranks"],
    "research": [f"{_REALM}.research", f"{_REALM}.studied", f"{_REALM}.studying", f"{_REALM}.unfunded"],
    "resources": [
        *("game.provinces.*.resources", f"{_REALM}.imported", "rules.constructions.*.needs"),
        "rules.province_types.*.needs",
    ],
    "sequels": ["game.**.sequel", "rules.**.sequel"],
    "skills": [
        *("game.**.skills", f"{_OFFICER}.practice", f"{_OFFICER}.rerolled"),
        *("rules.*.**.skills", "rules.free_time.*.assistant_skills", "rules.items.*.craft"),
    ],
    "tax_levels": [f"{_REALM}.tax"],
    "temperaments": ["game.rivals.*.temperament", "rules.deals.*.leanings", "rules.world.hostile_temperaments"],
    "threads": ["game.threads.*.kind", "game.**.thread", "rules.**.thread", "rules.mortality.no_heir_thread"],
    "unit_training": ["rules.train_troops.usual_training"],
    "unit_types": [f"{_HOUSE}.troops.*.kind"],
    "wealth_holdings": [f"{_HOUSE}.investments.*.kind"],
}

PLACES = Places(
    rows=_ROWS,
    any_row=[
        *(f"{order}.{field}" for order in _ORDERS for field in ("name", "target", "details", "details.*")),
        *(f"{decision}.terms.*" for decision in _DECISIONS),
        *(f"{kind}.**.effects.*.{tags}" for kind in ("game", "rules") for tags in ("on", "against")),
        "rules.items.*.on",
    ],
    ambiguous={
        *("artisan", "brigands", "commerce", "defense", "envoy", "feud", "grain", "great-work", "high", "hoard"),
        *("loan", "low", "market", "mercenaries", "mine", "normal", "port", "willpower"),
    },
    holders={
        "p": ["game.provinces.*"],
        "r": [_REALM],
        "r.a": [f"{_REALM}.armies.*"],
        "r.estate": [f"{_REALM}.estate"],
        "r.f": [_OFFICER],
        "r.fealty": ["game.fealties.*"],
        "r.h": [
            "game.threads.*",
            *(f"{_HOUSE}.{kind}.*" for kind in ("banners", "communities", "fiefs", "investments")),
            *(f"{_HOUSE}.{kind}.*" for kind in ("strongholds", "troops")),
        ],
        "r.house": [_HOUSE],
        "r.j": [f"{_REALM}.propositions.*"],
        "r.l": [f"{_REALM}.loans.*"],
        "r.t": ["game.threads.*"],
        "r.w": [f"{_REALM}.dragons.*"],
        "v": ["game.rivals.*"],
        "v.fealty": ["game.fealties.*"],
    },
)
