"""Who works at what, who bears arms, and the reeve who sees to both."""

from engine.base.refusal import Refusal
from engine.estate.manor import Dealing, Manor, check_amount
from engine.estate.survey import EstateSurvey
from engine.state.estate import Job


def fill_jobs(manor: Manor, reason: str = "The reeve shares out the work") -> None:
    estate, wanted = manor.estate, _staffing(manor)
    moved = sum(manor.put(job.value, hands, reason) for job, hands in wanted.items())
    manor.put("townsfolk", estate.townsfolk - moved, reason)


def _staffing(survey: EstateSurvey) -> dict[Job, int]:
    """The lord's own numbers come first, then the Fields, the Brewery's crew, the Mines and the Markets."""
    quotas, left = survey.estate.quotas, survey.estate.commoners
    crew = survey.brewery.workers if survey.brewery else 0
    usual = ((Job.FARMERS, survey.posts(Job.FARMERS)), (Job.WORKERS, crew), *((job, survey.posts(job)) for job in Job))
    calls = [
        (Job.WORKERS, crew if survey.estate.fermented else 0),  # A crew stays until its beer is sold.
        *((job, min(quotas[job], survey.posts(job))) for job in Job if job in quotas),
        *((job, hands) for job, hands in usual if job not in quotas),
    ]
    staff = dict.fromkeys(Job, 0)
    for job, hands in calls:
        more = max(0, min(left, hands - staff[job]))
        staff[job], left = staff[job] + more, left - more
    return staff


@Dealing
def assign(manor: Manor, job: Job, hands: int | None) -> None:
    """Hold a job at so many people or, with no number, leave it to the reeve."""
    estate, title = manor.estate, job.capitalize()
    if hands is None:
        estate.quotas.pop(job, None)
    else:
        free = estate.commoners - sum(getattr(estate, other) for other in estate.quotas if other is not job)
        if not 0 <= hands <= manor.posts(job):
            raise Refusal(f"The estate has work for {manor.posts(job)} {title}. Build more with /estate build.")
        if hands > free:
            raise Refusal(f"Only {free} people can be spared to be {title}.")
        if job is Job.WORKERS and estate.fermented and hands < manor.brewers:
            raise Refusal(f"The Brewery needs its {manor.brewers} Workers until this season's beer is sold.")
        estate.quotas[job] = hands
    fill_jobs(manor, f"{title} assigned")


@Dealing
def muster(manor: Manor, men: int) -> None:
    check_amount(men)
    if men > manor.estate.commoners:
        raise Refusal(f"Men-At-Arms are raised from your people, and only {manor.estate.commoners} can be called up.")
    reason = f"Raising {men} Men-At-Arms"
    manor.pay(men * manor.rules.men_at_arms.cost, reason)
    manor.change("men_at_arms", manor.take(men, reason), reason)
    fill_jobs(manor)


@Dealing
def train_knights(manor: Manor, knights: int) -> None:
    check_amount(knights)
    if not manor.estate.keep:
        raise Refusal("Only a lord with a Keep can train Knights. Build it with /estate build.")
    manor.pay(knights * manor.rules.knights.cost, "Training Knights")
    manor.change("squires", knights, "Training Knights")


@Dealing
def dismiss_men(manor: Manor, men: int) -> None:
    estate, reason = manor.estate, "Men-At-Arms sent home"
    check_amount(men)
    if men > estate.men_at_arms:
        raise Refusal(f"You have {estate.men_at_arms} Men-At-Arms.")
    manor.change("townsfolk", -manor.change("men_at_arms", -men, reason), reason)
    manor.put("garrison", min(estate.garrison, estate.men_at_arms), reason)
    fill_jobs(manor)


@Dealing
def dismiss_knights(manor: Manor, knights: int) -> None:
    check_amount(knights)
    if knights > manor.estate.knights:
        raise Refusal(f"You have {manor.estate.knights} Knights.")
    manor.change("knights", -knights, "Knights released from service")


@Dealing
def instruct_reeve(manor: Manor, men: int | None = None, buys_food: bool | None = None) -> None:
    if men is not None:
        manor.put("garrison", men, "The reeve's orders")
    if buys_food is not None:
        manor.estate.reeve_buys_food = buys_food


def affordable_men(survey: EstateSurvey, wanted: int, purse: int) -> int:
    cost = survey.rules.men_at_arms.cost
    return max(0, min(wanted, survey.estate.commoners, purse // cost if cost else wanted))
