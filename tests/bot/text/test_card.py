from bot.text.card import Button, Card, Choice, File, Menu, Section
from bot.text.markup import bold, width


def huge():
    return Card(
        "T" * 300,
        "\n".join(f"{bold('*' * 60)} line {n}" for n in range(100)),
        [Section(f"Heading {n}", f"<{n}> " * (400 if n % 10 == 0 else 1)) for n in range(60)],
        [Button(f"Button {n}", f"act|{n}") for n in range(28)],
        [Menu("Pick", "act", [Choice(f"Choice {n}") for n in range(60)])],
        File("map.png", b"\x89PNG\xff", "A map"),
        [File(f"{n}.txt", b"x") for n in range(12)],
        "Footer",
    )


def test_every_page_fits_a_message():
    for page in huge().pages():
        texts = [page.title, page.text, page.footer, *(t for s in page.sections for t in (s.heading, s.text))]
        assert sum(map(width, texts)) <= 6000
        assert width(page.title) <= 256 and width(page.text) <= 4096
        assert len(page.sections) <= 25 and all(width(section.text) <= 1024 for section in page.sections)
        assert len(page.menus) + (len(page.buttons) + 4) // 5 <= 5
        assert all(len(menu.choices) <= 25 for menu in page.menus)
        assert len(page.files) + bool(page.picture) <= 10


def test_nothing_is_cut():
    card = huge()
    pages = card.pages()
    assert f"{card.title}\n{card.text}" in "\n".join(page.text for page in pages)
    assert [w for p in pages for s in p.sections for w in s.text.split()] == [
        w for s in card.sections for w in s.text.split()
    ]
    assert [b for page in pages for b in page.buttons] == card.buttons
    assert [c for page in pages for menu in page.menus for c in menu.choices] == card.menus[0].choices
    assert [f for page in pages for f in page.files] == card.files


def test_a_page_is_its_own_only_page():
    assert all(page.pages() == [page] for page in huge().pages())
    brimful = Card(sections=[Section("Heading", "x" * 930)] * 20)
    assert all(page.pages() == [page] for page in brimful.pages())


def test_a_card_survives_json():
    assert Card.from_json(huge().to_json()) == huge()
