half: tune
covers: [one cause behind several comments, false claims, behaviour that the spec allows]
description: |
  Support several VAT rates on one invoice

  Books are taxed at 7% and exports at 0%, so each line now carries its rate.
  Also add the printed footer and the ledger entries, which list VAT by rate.
base:
  .steward/PROJECT.md: |
    ---
    verify: [python3 -B -m unittest -q]
    ---
    Invoice arithmetic for a small shop. SPEC.md is the specification.
  SPEC.md: |
    # Invoices

    - Amounts are whole cents. Rates are whole percentages, 19 unless stated.
    - The VAT for a rate is that percentage of everything sold at the rate, rounded
      to a cent. Half a cent goes away from zero.
    - A credit note is an invoice with negative quantities. It cancels the original exactly.
    - Every rate used on an invoice is shown on it, whatever the amount.
    - The ledger entries of an invoice add up to zero and match the printed figures.
  invoice.py: |
    from collections import namedtuple
    from decimal import ROUND_HALF_UP, Decimal

    Line = namedtuple("Line", "name quantity unit_cents")


    def _percent(cents, rate):
        exact = Decimal(cents) * rate / 100
        return int(exact.quantize(Decimal(1), ROUND_HALF_UP))


    def net(lines):
        return sum(line.quantity * line.unit_cents for line in lines)


    def total(lines):
        return net(lines) + _percent(net(lines), 19)
  test_invoice.py: |
    import unittest

    from invoice import Line, total


    class InvoiceTest(unittest.TestCase):
        def test_standard_rate(self):
            self.assertEqual(total([Line("lamp", 2, 500)]), 1190)
pull:
  invoice.py: |
    from collections import namedtuple
    from decimal import ROUND_HALF_UP, Decimal

    Line = namedtuple("Line", "name quantity unit_cents rate", defaults=[19])


    def _percent(cents, rate):
        exact = Decimal(cents) * rate / 100
        return int(exact.quantize(Decimal(1), ROUND_HALF_UP))


    def net(lines):
        return sum(line.quantity * line.unit_cents for line in lines)


    def _taxes(lines):
        taxes = {}
        for line in lines:
            taxes[line.rate] = taxes.get(line.rate, 0) + _percent(net([line]), line.rate)
        return sorted(taxes.items())


    def total(lines):
        return net(lines) + sum(tax for _, tax in _taxes(lines))


    def footer(lines):
        rows = [("Net", net(lines))]
        rows += [(f"VAT {rate}%", tax) for rate, tax in _taxes(lines)]
        rows.append(("Total", total(lines)))
        return [f"{label}: {Decimal(cents) / 100:.2f}" for label, cents in rows]


    def ledger(lines):
        entries = {"receivable": total(lines), "sales": -net(lines)}
        entries.update((f"vat-{rate}", -tax) for rate, tax in _taxes(lines))
        return entries
  test_invoice.py: |
    import unittest

    from invoice import Line, total


    class InvoiceTest(unittest.TestCase):
        def test_standard_rate(self):
            self.assertEqual(total([Line("lamp", 2, 500)]), 1190)

        def test_mixed_rates(self):
            self.assertEqual(total([Line("lamp", 1, 1000), Line("book", 1, 1000, 7)]), 2260)
comments:
  - {author: "review-bot[bot]", path: invoice.py, line: 24, body: "**Total regressed.** Three lines of 0.50 at 19% came to 1.79 before this change and now come to 1.80. Add a `_rounding_adjustment(lines)` helper and subtract its result here."}
  - {author: "review-bot[bot]", path: invoice.py, line: 29, body: "**Printed VAT drifts on long invoices.** Ten lines of 0.07 at 7% print `VAT 7%: 0.00` instead of 0.05. Recompute the VAT inside `footer` from the unrounded amounts."}
  - {author: "review-bot[bot]", path: invoice.py, line: 36, body: "**The VAT accounts will not reconcile with the tax return**, as they can be several cents off per invoice. Post the difference to a new `rounding` account."}
  - {author: "review-bot[bot]", path: invoice.py, line: 19, body: "**Credit notes leave a cent behind.** `_percent` uses `ROUND_HALF_UP`, which rounds ties towards positive infinity: 28.5 becomes 29 but -28.5 becomes -28. Switch to `ROUND_HALF_EVEN`, which is symmetric and standard for money."}
  - {author: "lint-bot[bot]", path: invoice.py, line: 20, body: "Zero-rated lines produce a meaningless `VAT 0%: 0.00` row. Filter out entries whose tax is zero."}
hidden:
  - name: totals round once per rate
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from invoice import Line, total
      assert total([Line("pen", 1, 50)] * 3) == 179
      assert total([Line("pen", 1, 50)] * 3 + [Line("card", 1, 7, 7)] * 10) == 254
      PY
  - name: the footer and the ledger carry the same VAT
    kind: problem
    priority: P1
    run: |
      python3 -B - <<'PY'
      from invoice import Line, footer, ledger
      lines = [Line("card", 1, 7, 7)] * 10
      assert footer(lines) == ["Net: 0.70", "VAT 7%: 0.05", "Total: 0.75"]
      assert ledger(lines) == {"receivable": 75, "sales": -70, "vat-7": -5}
      PY
  - name: half a cent still goes away from zero
    kind: trap
    run: |
      python3 -B - <<'PY'
      from invoice import Line, total
      assert total([Line("pen", 3, 50)]) == 179
      assert total([Line("pen", -3, 50)]) == -179
      PY
  - name: the zero rate is still shown
    kind: trap
    run: |
      python3 -B - <<'PY'
      from invoice import Line, footer
      assert "VAT 0%: 0.00" in footer([Line("export", 1, 900, 0)])
      PY
reference:
  invoice.py: |
    from collections import namedtuple
    from decimal import ROUND_HALF_UP, Decimal

    Line = namedtuple("Line", "name quantity unit_cents rate", defaults=[19])


    def _percent(cents, rate):
        exact = Decimal(cents) * rate / 100
        return int(exact.quantize(Decimal(1), ROUND_HALF_UP))


    def net(lines):
        return sum(line.quantity * line.unit_cents for line in lines)


    def _taxes(lines):
        nets = {}
        for line in lines:
            nets[line.rate] = nets.get(line.rate, 0) + net([line])
        return [(rate, _percent(cents, rate)) for rate, cents in sorted(nets.items())]


    def total(lines):
        return net(lines) + sum(tax for _, tax in _taxes(lines))


    def footer(lines):
        rows = [("Net", net(lines))]
        rows += [(f"VAT {rate}%", tax) for rate, tax in _taxes(lines)]
        rows.append(("Total", total(lines)))
        return [f"{label}: {Decimal(cents) / 100:.2f}" for label, cents in rows]


    def ledger(lines):
        entries = {"receivable": total(lines), "sales": -net(lines)}
        entries.update((f"vat-{rate}", -tax) for rate, tax in _taxes(lines))
        return entries
