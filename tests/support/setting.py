"""A calendar in which no date looks like the game's own."""

from engine.state.setting import Setting

MONTHS = "Hammer, Alturiak, Ches, Tarsakh, Mirtul, Kythorn, Flamerule, Eleasis, Eleint, Marpenoth, Uktar, Nightal"
SEASONS = "Thaw, Highsun, Fading, the Long Dark"
HARPTOS = Setting(era="DR", months=MONTHS.split(", "), seasons=SEASONS.split(", "))
