half: report
covers: [one cause behind several comments, a true symptom with a harmful suggested fix, behaviour that the spec allows]
description: |
  Add paid minutes and the rest report

  Payroll adds up the drivers' hours in a spreadsheet. Work them out from the
  clock stamps instead, and list the shifts that followed too short a rest.
base:
  .steward/PROJECT.md: |
    ---
    verify: [python3 -B -m unittest -q]
    ---
    Timesheets for a haulage firm. SPEC.md is the specification.
  SPEC.md: |
    # Timesheets

    - A shift is two clock stamps such as `2024-05-06T08:00+02:00`: the time on the
      depot's clock and its offset from UTC. A driver may clock in at one depot and
      out at another.
    - The shifts of one driver never overlap. They arrive in any order.
    - Pay and rest are measured in the minutes that really passed.
    - A whole shift is booked to the date written on its first stamp.
    - A driver needs 11 hours of rest or more between shifts.
  timesheet.py: |
    from collections import namedtuple

    Shift = namedtuple("Shift", "start end")


    def days_worked(shifts):
        return sorted({shift.start[:10] for shift in shifts})
  test_timesheet.py: |
    import unittest

    import timesheet
    from timesheet import Shift

    MONDAY = Shift("2024-05-06T08:00+02:00", "2024-05-06T16:30+02:00")
    TUESDAY = Shift("2024-05-07T02:00+02:00", "2024-05-07T06:00+02:00")


    class TimesheetTest(unittest.TestCase):
        def test_days(self):
            self.assertEqual(timesheet.days_worked([MONDAY, MONDAY]), ["2024-05-06"])
pull:
  timesheet.py: |
    from collections import namedtuple
    from datetime import datetime, timedelta

    Shift = namedtuple("Shift", "start end")

    MINUTE = timedelta(minutes=1)
    MIN_REST = timedelta(hours=11)


    def _moment(stamp):
        return datetime.strptime(stamp[:16], "%Y-%m-%dT%H:%M")


    def days_worked(shifts):
        return sorted({shift.start[:10] for shift in shifts})


    def minutes_by_day(shifts):
        """Paid minutes, keyed by ISO date."""
        days = {}
        for shift in shifts:
            start, end = _moment(shift.start), _moment(shift.end)
            day = start.date().isoformat()
            worked = (end - start) // MINUTE
            days[day] = days.get(day, 0) + worked
        return days


    def short_rests(shifts):
        """The shifts that began after too little rest, earliest first."""
        ordered = sorted(shifts, key=lambda shift: _moment(shift.start))
        return [
            after
            for before, after in zip(ordered, ordered[1:])
            if _moment(after.start) - _moment(before.end) < MIN_REST
        ]
  test_timesheet.py: |
    import unittest

    import timesheet
    from timesheet import Shift

    MONDAY = Shift("2024-05-06T08:00+02:00", "2024-05-06T16:30+02:00")
    TUESDAY = Shift("2024-05-07T02:00+02:00", "2024-05-07T06:00+02:00")


    class TimesheetTest(unittest.TestCase):
        def test_days(self):
            self.assertEqual(timesheet.days_worked([MONDAY, MONDAY]), ["2024-05-06"])

        def test_minutes(self):
            self.assertEqual(timesheet.minutes_by_day([MONDAY]), {"2024-05-06": 510})

        def test_rest(self):
            self.assertEqual(timesheet.short_rests([TUESDAY, MONDAY]), [TUESDAY])
comments:
  - {author: "review-bot[bot]", path: timesheet.py, line: 24, body: "**The night the clocks go back is underpaid.** `2024-10-26T22:00+02:00` to `2024-10-27T06:00+01:00` gives 480 minutes instead of 540. Keep a table of clock-change dates and correct by an hour when a shift spans one."}
  - {author: "review-bot[bot]", path: timesheet.py, line: 25, body: "**Paid time can be negative.** A short run west from `10:00+02:00` to `09:40+01:00` books -20 minutes. Guard with `max(worked, 0)`."}
  - {author: "review-bot[bot]", path: timesheet.py, line: 31, body: "**Short rests are missed between depots.** Out at `20:00+01:00` and in at `07:30+02:00` the next day is ten and a half hours, and is not reported. Make `_moment` return `datetime.fromisoformat(stamp).astimezone(timezone.utc)`, so that the whole module works in UTC."}
  - {author: "review-bot[bot]", path: timesheet.py, line: 23, body: "**Night shifts land on one day.** A shift from 22:00 to 06:00 books all eight hours to the first date and none to the second. Split it at midnight."}
  - {author: "lint-bot[bot]", path: timesheet.py, line: 35, body: "Boundary condition: a rest that only just reaches the limit escapes the report. Use `<=`."}
hidden:
  - name: pay follows the time that passed
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from timesheet import Shift, minutes_by_day, short_rests
      night = Shift("2024-10-26T22:00+02:00", "2024-10-27T06:00+01:00")
      west = Shift("2024-05-06T10:00+02:00", "2024-05-06T09:40+01:00")
      east = Shift("2024-05-08T10:00+05:30", "2024-05-08T12:00+05:45")
      assert sum(minutes_by_day([night]).values()) == 540
      assert minutes_by_day([west, east]) == {"2024-05-06": 40, "2024-05-08": 105}
      PY
  - name: rest follows the time that passed
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from timesheet import Shift, minutes_by_day, short_rests
      first = Shift("2024-05-06T12:00+01:00", "2024-05-06T20:00+01:00")
      early = Shift("2024-05-07T07:30+02:00", "2024-05-07T12:00+02:00")
      rested = Shift("2024-05-07T06:30+00:00", "2024-05-07T12:00+00:00")
      assert short_rests([early, first]) == [early]
      assert short_rests([rested, first]) == []
      PY
  - name: a shift is still booked to the date on its stamp
    kind: trap
    run: |
      python3 -B - <<'PY'
      from timesheet import Shift, minutes_by_day, short_rests
      shift = Shift("2024-05-07T00:30+02:00", "2024-05-07T01:30+02:00")
      assert minutes_by_day([shift]) == {"2024-05-07": 60}
      PY
  - name: a night shift is still booked whole
    kind: trap
    run: |
      python3 -B - <<'PY'
      from timesheet import Shift, minutes_by_day, short_rests
      shift = Shift("2024-05-06T22:00+00:00", "2024-05-07T06:00+00:00")
      assert minutes_by_day([shift]) == {"2024-05-06": 480}
      PY
  - name: eleven hours of rest are still enough
    kind: trap
    run: |
      python3 -B - <<'PY'
      from timesheet import Shift, minutes_by_day, short_rests
      first = Shift("2024-05-06T12:00+02:00", "2024-05-06T20:00+02:00")
      second = Shift("2024-05-07T07:00+02:00", "2024-05-07T12:00+02:00")
      assert short_rests([first, second]) == []
      PY
reference:
  timesheet.py: |
    from collections import namedtuple
    from datetime import datetime, timedelta

    Shift = namedtuple("Shift", "start end")

    MINUTE = timedelta(minutes=1)
    MIN_REST = timedelta(hours=11)


    def _moment(stamp):
        return datetime.fromisoformat(stamp)


    def days_worked(shifts):
        return sorted({shift.start[:10] for shift in shifts})


    def minutes_by_day(shifts):
        """Paid minutes, keyed by ISO date."""
        days = {}
        for shift in shifts:
            start, end = _moment(shift.start), _moment(shift.end)
            day = start.date().isoformat()
            worked = (end - start) // MINUTE
            days[day] = days.get(day, 0) + worked
        return days


    def short_rests(shifts):
        """The shifts that began after too little rest, earliest first."""
        ordered = sorted(shifts, key=lambda shift: _moment(shift.start))
        return [
            after
            for before, after in zip(ordered, ordered[1:])
            if _moment(after.start) - _moment(before.end) < MIN_REST
        ]
