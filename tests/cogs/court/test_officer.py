BAD_SHEETS = [
    ({"characteristics": "Strength 31"}, "add up to 280, and those make 281"),
    ({"characteristics": "Strength 46, Agility 20, Toughness 20"}, "from 20 to 45, not 46"),
    ({"characteristics": "Strength −5"}, "from 1 to 100"),
    ({"characteristics": "Strength"}, "needs a number"),
    ({"characteristics": "Strenght 30"}, "Did you mean Strength?"),
    ({"skills": "Charm 10, Command 10, Inquiry 10, Medical 10, Stealth 10"}, "9 levels"),
    ({"skills": "Charm +20"}, "+10 at most"),
    ({"skills": "Charm +5"}, "Known, +10, +20 or +30"),
    ({"skills": "Charm, charm +10"}, "listed twice"),
    ({"aptitudes": "Social, Knowledge"}, "can have 1 of its own"),
]


async def edited(person, **fields):
    return await (await (await person("officer edit")).press("Edit sheet")).fill(**fields)


async def adventurer(person):
    realm = await person.realm()
    return realm.officers[realm.ruler]


async def test_a_sheet_is_rearranged_until_it_is_relied_on_and_then_only_by_the_gms_leave(table):
    await table.ann("project", name="Spread Culture")
    await table.tick()
    reply = await edited(
        table.ann,
        name="Æthel",
        characteristics="INT: 45\r\nfellowship 25",
        skills="trade (armourer) +10; Medical known, tech use 10",
        aptitudes="knowledge",
        conditions="old wound",
    )
    assert "The sheet is saved" in reply and "Trade (Armorer) +10" in reply and "Old Wound" in reply
    officer = await adventurer(table.ann)
    assert (officer.name, officer.characteristics["intelligence"]) == ("Æthel", 45)
    assert officer.skills == {"trade-armorer": 10, "medical": 0, "tech-use": 10}

    await table.ann("roll", skill="Medical")
    assert "Edit sheet" in (await table.ann("officer edit")).buttons
    await table.ann("downtime", name="Craft Item", target="Longsword")
    await table.tick()
    settled = await table.ann("officer edit")
    assert "Edit sheet" not in settled.buttons
    assert "Lady Ethel" in await (await settled.press("Rename")).fill(name="Ethel", title="Lady")

    assert not (await table.gm("gm set", target="Ethel", field="Sheet", value="Unlimited")).refused
    assert "Strength 70" in await edited(table.ann, characteristics="Strength 70", skills="Charm +30", conditions="")
    assert "can be from 20 to 45" in await edited(table.ann, characteristics="Agility 70")


async def test_editing_gains_nothing_and_a_refusal_changes_nothing(table):
    before = await adventurer(table.ann)
    for fields, why in BAD_SHEETS:
        assert why in await edited(table.ann, name="Changed", **fields)
    assert await adventurer(table.ann) == before
    assert "Edit sheet" not in (await table.ann("officer edit", name="Steward")).buttons


async def test_the_roster_and_a_dismissal(table):
    await table.ann("project", name="Foster Growth")
    roster = await table.ann("officer list")
    assert "Foster Growth" in roster and "Security +10" in roster
    assert "Intelligence 40" in await roster.pick("Steward")
    assert "only an Aide" in await table.ann("officer dismiss", name=(await adventurer(table.ann)).name)
    assert "has left" in await (await table.ann("officer dismiss", name="steward")).press("Dismiss")
    realm = await table.ann.realm()
    assert (len(realm.officers), realm.orders) == (3, [])


async def test_a_sheet_that_is_opened_again_shows_the_last_edit_and_does_not_undo_it(table):
    card = await table.ann("officer edit")
    first = await card.press("Edit sheet")
    again = await (await first.fill(name="Ethel")).press("Edit sheet")
    assert again.result.modal["custom_id"] != first.result.modal["custom_id"]
    assert again.form["name"] == "Ethel"  # as the client shows it, which keeps a form by its id
    await again.fill(conditions="")
    assert (await adventurer(table.ann)).name == "Ethel"
