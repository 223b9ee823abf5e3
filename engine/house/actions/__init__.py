"""The twelve House Actions, in the order in which they are printed."""

from engine.house.action import Action
from engine.house.actions import abroad, banners, growth, holdings, lands, manage, troops, wealth

ACTIONS: dict[str, Action] = {
    action.key: action
    for action in (
        manage.ManageResources(),
        holdings.BuildDefenses(),
        lands.AcquireLands(),
        growth.EncourageGrowth(),
        banners.CreateBannerHouse(),
        banners.UpliftBannerHouse(),
        troops.TrainTroops(),
        holdings.EstablishInvestment(),
        abroad.WageWars(),
        wealth.HostTournaments(),
        abroad.Espionage(),
        wealth.GenerateCoin(),
    )
}
