import itertools
import os

import pytest

from bot.service import founding


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(founding, "draw_seed", itertools.count(int(os.environ.get("TEST_SEED", 1))).__next__)
