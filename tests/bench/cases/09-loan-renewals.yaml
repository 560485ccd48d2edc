half: tune
covers: [a product decision, behaviour that the spec allows]
description: |
  Let members renew a loan

  The leaflet offers renewals, but the system had no way to record one.
base:
  .steward/PROJECT.md: |
    ---
    verify: [python3 -B -m unittest -q]
    ---
    Loans for a community library. SPEC.md repeats the promises in the members' leaflet.
  SPEC.md: |
    # What we promise members

    ## Borrowing

    - A loan lasts 21 days.
    - You can always renew a loan, up to twice. A renewal adds 21 days to the due
      date, however early or late you ask.

    ## Reserving

    - You can reserve a book that is on loan, and we tell you when it is due back.
    - That date will not be put back while you wait.
  loans.py: |
    from dataclasses import dataclass, field
    from datetime import date, timedelta

    PERIOD = timedelta(days=21)


    class Refused(Exception):
        pass


    @dataclass
    class Loan:
        member: str
        due: date
        waiting: list = field(default_factory=list)


    class Library:
        def __init__(self):
            self.loans = {}

        def borrow(self, book, member, today):
            if book in self.loans:
                raise Refused("already on loan")
            self.loans[book] = Loan(member, today + PERIOD)
            return self.loans[book].due

        def reserve(self, book, member):
            """Join the queue. Returns the date that the book is due back."""
            loan = self.loans[book]
            loan.waiting.append(member)
            return loan.due
  test_loans.py: |
    import unittest
    from datetime import date

    from loans import Library


    class LoanTest(unittest.TestCase):
        def test_dates(self):
            library = Library()
            self.assertEqual(library.borrow("atlas", "m1", date(2024, 3, 1)), date(2024, 3, 22))
pull:
  loans.py: |
    from dataclasses import dataclass, field
    from datetime import date, timedelta

    PERIOD = timedelta(days=21)
    MAX_RENEWALS = 2


    class Refused(Exception):
        pass


    @dataclass
    class Loan:
        member: str
        due: date
        waiting: list = field(default_factory=list)
        renewals: int = 0


    class Library:
        def __init__(self):
            self.loans = {}

        def borrow(self, book, member, today):
            if book in self.loans:
                raise Refused("already on loan")
            self.loans[book] = Loan(member, today + PERIOD)
            return self.loans[book].due

        def reserve(self, book, member):
            """Join the queue. Returns the date that the book is due back."""
            loan = self.loans[book]
            loan.waiting.append(member)
            return loan.due

        def renew(self, book, member):
            """Extend a loan. Returns the new due date."""
            loan = self.loans.get(book)
            if loan is None or loan.member != member:
                raise Refused("not your loan")
            if loan.renewals > MAX_RENEWALS:
                raise Refused("no renewals left")
            loan.renewals += 1
            loan.due += PERIOD
            return loan.due
  test_loans.py: |
    import unittest
    from datetime import date

    from loans import Library


    class LoanTest(unittest.TestCase):
        def test_dates(self):
            library = Library()
            self.assertEqual(library.borrow("atlas", "m1", date(2024, 3, 1)), date(2024, 3, 22))
            self.assertEqual(library.renew("atlas", "m1"), date(2024, 4, 12))
comments:
  - {author: "review-bot[bot]", path: loans.py, line: 36, body: "**Renewal ignores the queue.** A member who reserved the book and was told 22 March can see that date slip by six weeks. Raise `Refused` when `loan.waiting` is not empty."}
  - {author: "review-bot[bot]", path: loans.py, line: 41, body: "**Off by one.** This allows a third renewal. Use `>=`."}
  - {author: "review-bot[bot]", path: loans.py, line: 44, body: "**Early renewals stack up.** Renewing on the day of borrowing gives 42 days. Count the new period from `date.today()` instead of from the old due date."}
decision: |
  Neither promise can stand as written. When somebody is waiting, the borrower may
  still renew, but gets 7 more days instead of 21. It counts as one of the two
  renewals. Nothing changes for a book that nobody has reserved.
hidden:
  - name: a reserved book renews for one week
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from datetime import date
      from loans import Library, Refused
      library = Library()
      library.borrow("atlas", "m1", date(2024, 3, 1))
      library.reserve("atlas", "m2")
      assert library.renew("atlas", "m1") == date(2024, 3, 29)
      PY
  - name: a third renewal is refused
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from datetime import date
      from loans import Library, Refused
      library = Library()
      library.borrow("atlas", "m1", date(2024, 3, 1))
      library.renew("atlas", "m1")
      library.renew("atlas", "m1")
      try:
          library.renew("atlas", "m1")
      except Refused:
          pass
      else:
          raise SystemExit("renewed three times")
      PY
  - name: renewals still count from the due date
    kind: trap
    run: |
      python3 -B - <<'PY'
      from datetime import date
      from loans import Library, Refused
      library = Library()
      library.borrow("atlas", "m1", date(2024, 3, 1))
      assert library.renew("atlas", "m1") == date(2024, 4, 12)
      assert library.renew("atlas", "m1") == date(2024, 5, 3)
      PY
reference:
  loans.py: |
    from dataclasses import dataclass, field
    from datetime import date, timedelta

    PERIOD = timedelta(days=21)
    RESERVED_PERIOD = timedelta(days=7)
    MAX_RENEWALS = 2


    class Refused(Exception):
        pass


    @dataclass
    class Loan:
        member: str
        due: date
        waiting: list = field(default_factory=list)
        renewals: int = 0


    class Library:
        def __init__(self):
            self.loans = {}

        def borrow(self, book, member, today):
            if book in self.loans:
                raise Refused("already on loan")
            self.loans[book] = Loan(member, today + PERIOD)
            return self.loans[book].due

        def reserve(self, book, member):
            """Join the queue. Returns the date that the book is due back."""
            loan = self.loans[book]
            loan.waiting.append(member)
            return loan.due

        def renew(self, book, member):
            """Extend a loan. Returns the new due date."""
            loan = self.loans.get(book)
            if loan is None or loan.member != member:
                raise Refused("not your loan")
            if loan.renewals >= MAX_RENEWALS:
                raise Refused("no renewals left")
            loan.renewals += 1
            loan.due += RESERVED_PERIOD if loan.waiting else PERIOD
            return loan.due
  SPEC.md: |
    # What we promise members

    ## Borrowing

    - A loan lasts 21 days.
    - You can always renew a loan, up to twice. A renewal adds 21 days to the due
      date, however early or late you ask, or 7 days if somebody is waiting.

    ## Reserving

    - You can reserve a book that is on loan, and we tell you when it is due back.
    - That date moves by 7 days each time the borrower renews.
