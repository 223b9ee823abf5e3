"""The rows that release 0.1 shipped. A game of its time may hold any of them, and may have given any other id to a
row of its own.
"""

_IDS = {
    "acts": """
        calm companies envoy festival halt-research holding loan mercenaries proposal repay research settle tax war""",
    "advantages": "camaraderie employ funding promote secret-intel windfall",
    "aptitudes": "defense fieldcraft handicraft knowledge offense resolution social willpower",
    "characteristics": """
        agility ballistic-skill fellowship intelligence perception strength toughness weapon-skill willpower""",
    "civics": """
        campaign-heroes chivalry circle-of-mages citizen-soldiers civil-service cloud-of-eyes common-levies corvee
        creeping-corruption cutthroat-politics dark-fraternity feudal-contract fortress-builders free-trade
        grand-demesne guild-cartels haven ideals-of-liberty imperialism informant-network legacy-of-trade
        legions-of-hell mercenaries-and-privateers merchant-leagues meritocracy naval-tradition oligopoly patronage
        philosopher-king professional-officers religious-tithes religious-tolerance royal-crusade royal-missionaries
        scum-and-villainy state-investment stratocracy technocratic-rule terror-and-dismay theocratic-council
        thralldom volunteer-forces warrior-aristocracy""",
    "communities": "hamlet large-city large-town small-city small-town",
    "conditions": "depressive marsh-fever night-terrors old-wound paranoia shaken-nerve",
    "constructions": """
        arms-factory grand-cathedral grand-palace gun-foundry ministry-of-information ministry-of-secrets
        ministry-of-works national-library recruiting-centers shadow-ministry warbred-stables""",
    "deals": """
        alliance borrow buy-grain coin defensive fealty grain-pact grain land loan marriage non-aggression peace route
        vassalage""",
    "defense_holdings": "castle hall small-castle superior-castle tower",
    "demands": "almshouse arrears castle-roofs fair hunting offices relic road seed-corn temple-roof weights well",
    "estate_events": """
        bad-water brigand-raid danger-in-the-forests dark-elf-raid fire heavy-storms kings-demands kings-gift
        ladys-blessing orc-attack orc-encampment plague special-visitor unquiet-dead""",
    "estate_squares": "farmstead field free hovel market mine ruined serf-housing",
    "estate_taxes": "high low none normal very-high very-low",
    "estate_upgrades": """
        animal-barn barracks brewery gambling-den grail-chapel grain-silo inn monument palisade-walls trade-guild""",
    "events": """
        border-killing brigands council-quarrel courier embassy exile feud flood good-service granary-fire hoard omen
        plenty preacher refugees short-ledgers silver sweating-sickness tourney venture""",
    "factions": "clergy commons merchants nobles",
    "fortunes": "blessing boon curse decline disaster growth",
    "free_time": "assist core-training craft-item extended-care rest skill-training suppress-disorder train-aides",
    "governments": "democracy fallen monarchy oligarchy",
    "holdings": "academy granary great-work market port temple walls",
    "hordes": "chocobo-knights fiends heavy-foot household-guard levy-spears musketeers town-militia war-galleys",
    "house_resources": "defense influence lands law population power wealth",
    "items": """
        anatomy-of-melancholy black-chocobo book-of-lays book-of-rates chocobo-whistle court-robes crossbow dagger
        digest-of-laws disguise-chest greatsword grey-cloak healing-crystal herbal illuminated-scripture knights-sword
        leather-jack light-crystal longsword lute mail-shirt marshals-baton masons-pattern-book musket pack-chocobo
        padded-coat pistol plate-harness powder-keg power-crystal primer riding-chocobo rope-and-grapnel
        scrying-crystal sling smiths-tools spear spyglass surgeons-kit treatise-on-war warbred-chocobo
        warding-crystal""",
    "matters": "assize boundary coiners envoy guild living muster spy toll-farm ward witch wolves",
    "moves": """
        answer-muster ask-alms back-revolt break-pact bribe build-academy build-market build-temple buy-vassal
        challenge consolidate crusade defend-the-weak demand fabricate feign fortify fund-faction great-work hoard
        holy-cause intrigue join-coalition just-war keep-faith mediate offer-credit offer-route preach raid
        raise-guard raise-host seek-alliance seek-defence seek-peace send-envoys sow-dissent stab train undercut
        war-if-stronger war-on-weakest""",
    "needs": "faith goods grain",
    "posts": "academic adventurer artisan cleric courtier mage marshal ranger scion spymaster steward",
    "projects": """
        convert-province counter-spy demoralise espionage foster-growth incite-unrest rouse-populace sabotage
        seek-talent special-taxes spread-culture""",
    "propositions": """
        bankrupt-bank beast-of-the-fens chocobo-rustlers cult-in-the-cellars defector deserters-in-the-wood
        feud-of-two-millers fever-in-the-tanneries flooded-mine forged-charter goblin-warren grand-tourney
        haunted-keep hermit-scholar masque-for-the-envoys missing-assessor poisoned-cup ransom-at-the-crossroads
        smugglers-stair stolen-relic sunken-barge survey-of-the-marches""",
    "province_types": """
        bethla-fortress bura-royal-city centre-of-faith centre-of-learning demonic-portal fortress-1 fortress-2
        fortress-3 kaldemar-city lesalia-royal-city murond-death-city murond-dormant orbonne-cathedral port-city
        trade-city undeveloped""",
    "ranks": "baron duke emperor gentry king lord",
    "research": "commerce husbandry statecraft theology warcraft",
    "resources": """
        chocobo-pasture crystal-veins defensive-location fertile-plains gunpowder holy-site natural-harbour
        quality-materials quality-metals""",
    "sequels": "armed-watch caravan-home caravan-lost new-meadows preachers-grave settlers-thanks",
    "skills": """
        animal-handling charm command commerce deceive demolitions inquiry intimidate lore-administration
        lore-architecture lore-culture lore-dominant-religion lore-education lore-psychology lore-religion
        lore-tactics medical scrutiny security stealth tech-use trade-administration trade-agriculture trade-architect
        trade-armorer trade-artist trade-author trade-gunner trade-preacher trade-teacher trade-valet""",
    "tax_levels": "high low normal",
    "temperaments": "cautious expansionist honorable mercantile pious treacherous",
    "threads": """
        agitation armed-revolt backed-pretender brigands coin-ledgers disputed-succession feud flight-of-coin
        interdict nobles-league rent-strike revolt rival-intrigue rival-raid sickness""",
    "tournaments": "grand local regional",
    "troubles": """
        cache charity deserters flight flux hero hoarders informer lull rally reeve remission riot rumour sanctuary
        scapegoat smugglers taxes-lost visit watch""",
    "unit_training": "elite green trained veteran",
    "unit_types": """
        archers cavalry criminals crusaders engineers garrison guerrillas infantry mercenaries peasant-levies
        personal-guards raiders sailors scouts special support warships""",
    "wealth_holdings": "artisan chapel guilds marketplace mine port sacred-grove scholar",
}

FORMAT_1_ROWS = {table: frozenset(ids.split()) for table, ids in _IDS.items()}
