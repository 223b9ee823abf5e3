"""The twelve House Actions, in the order in which they are printed."""

from engine.house.actions import abroad, banners, growth, holdings, lands, manage, troops, wealth
from engine.house.queue import HouseQueue

QUEUE = HouseQueue(
    manage.ManageResources,
    holdings.BuildDefenses,
    lands.AcquireLands,
    growth.EncourageGrowth,
    banners.CreateBannerHouse,
    banners.UpliftBannerHouse,
    troops.TrainTroops,
    holdings.EstablishInvestment,
    abroad.WageWars,
    wealth.HostTournaments,
    abroad.Espionage,
    wealth.GenerateCoin,
)
