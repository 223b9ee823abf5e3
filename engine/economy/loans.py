"""Borrowing, and its interest."""

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View
from engine.state.economy import Loan
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival


def may_borrow(view: View) -> bool:
    return len(view.realm.loans) < view.rules.loans.most


def check_credit(view: View) -> None:
    if not may_borrow(view):
        raise Refusal(f"A realm can owe {view.rules.loans.most} loans at most. Repay one with /act first.")


def lend(play: Play, borrower: Polity, lender: Rival | None = None, cause: str | None = None) -> None:
    """A loan from a rival or the moneylenders. A rival that borrows keeps no books: its Treasury rises a band."""
    source = lender.name if lender else "the moneylenders"
    name = f"Loan from {source}"
    if not isinstance(borrower, Realm):
        ledger.change(play, borrower, "treasury", 1, name, cause=cause)
        return
    check_credit(play.view(borrower))
    if any(loan.name == name for loan in borrower.loans.values()):
        name = f"Loan of {play.date} from {source}"
    loan_id = play.game.new_id(borrower.id, "l")
    loan = Loan(id=loan_id, name=name, realm=borrower.id, lender=lender.id if lender else None, owed=0)
    borrower.loans[loan.id] = loan
    ledger.change(play, loan, "owed", play.rules.loans.coin, "Borrowed", cause=cause)
    ledger.change(play, borrower, "coin", play.rules.loans.coin, name, cause=cause)


def interest(view: View, loan: Loan) -> int:
    return loan.owed * view.rules.loans.interest // 100
