async def test_rolls_are_public_and_change_nothing(table):
    before = await table.ann.realm()
    reply = await table.ann("roll", skill="security", officer="spymaster", modifier=-20)
    assert not reply.private and "against 30" in reply and "Modifier −20" in reply
    assert "against 10" in await table.ann("roll", skill="Medical")
    assert "against 40" in await table.ann("roll", skill="prosperity")
    assert (await table.ann("roll", skill="Prosperity", officer="Steward")).refused
    assert await table.ann.suggest("roll", "skill", "char", notes=True) == ["Charm · 50%"]
    assert await table.ann.realm() == before
