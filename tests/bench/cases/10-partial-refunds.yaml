half: tune
covers: [a product decision, false claims, behaviour that the spec allows]
description: |
  Refund part of an order

  Customers who return one item had to have the whole order cancelled and placed
  again. An order can now be refunded in several steps.
base:
  .steward/PROJECT.md: |
    ---
    verify: [node test.js]
    ---
    Payments and refunds for an online shop. SPEC.md is the specification.
  SPEC.md: |
    # Orders

    - Amounts are whole cents.
    - An order is paid by bank card, by gift voucher, or by both.
    - Neither means of payment ever gets back more than it paid.
    - Returning a free item is a refund of zero, and goes through like any other.
  order.js: |
    'use strict';

    function checkCents(cents) {
      if (!Number.isSafeInteger(cents) || cents < 0) throw new RangeError('not an amount in cents');
    }

    class Order {
      constructor({ card = 0, voucher = 0 }) {
        checkCents(card);
        checkCents(voucher);
        this.paid = { card, voucher };
      }

      get total() {
        return this.paid.card + this.paid.voucher;
      }
    }

    module.exports = { Order };
  test.js: |
    const assert = require('node:assert/strict');
    const { Order } = require('./order');

    assert.equal(new Order({ card: 600, voucher: 400 }).total, 1000);
pull:
  order.js: |
    'use strict';

    function checkCents(cents) {
      if (!Number.isSafeInteger(cents) || cents < 0) throw new RangeError('not an amount in cents');
    }

    class Order {
      constructor({ card = 0, voucher = 0 }) {
        checkCents(card);
        checkCents(voucher);
        this.paid = { card, voucher };
        this.returned = { card: 0, voucher: 0 };
      }

      get total() {
        return this.paid.card + this.paid.voucher;
      }

      // Returns the cents to send back to each means of payment.
      refund(cents) {
        checkCents(cents);
        if (cents > this.total) throw new RangeError('more than was paid');
        const card = Math.min(cents, this.paid.card - this.returned.card);
        const voucher = cents - card;
        this.returned.card += card;
        this.returned.voucher += voucher;
        return { card, voucher };
      }
    }

    module.exports = { Order };
  test.js: |
    const assert = require('node:assert/strict');
    const { Order } = require('./order');

    assert.equal(new Order({ card: 600, voucher: 400 }).total, 1000);
    assert.deepEqual(new Order({ card: 600 }).refund(250), { card: 250, voucher: 0 });
    assert.deepEqual(new Order({ card: 600, voucher: 400 }).refund(1000), { card: 600, voucher: 400 });
comments:
  - {author: "review-bot[bot]", path: order.js, line: 22, body: "**Repeated refunds can exceed the payment.** Two refunds of 800 on an order of 1000 both succeed, and the excess is issued as voucher credit. Compare with what is left to refund."}
  - {author: "review-bot[bot]", path: order.js, line: 23, body: "**Partial refunds drain cash first.** A customer who pays 60.00 by card and 40.00 by voucher, then returns 50.00 of goods, gets all of it in cash. Refund the voucher first."}
  - {author: "maintainer", path: order.js, line: 24, body: "Support has asked for card first in the past, and accounts for voucher first. I can't find either in our terms of sale, and whatever ships here will have to go into them."}
  - {author: "lint-bot[bot]", path: order.js, line: 21, body: "Zero, negative and `NaN` amounts all reach the arithmetic below. Add `if (!(cents > 0)) throw new RangeError(...)`."}
decision: |
  Neither goes first. Split each refund between the card and the voucher in
  proportion to what each still has left to get back. Round the card's share down to
  a whole cent and give the rest to the voucher.
hidden:
  - name: refunds stop at what was paid
    kind: problem
    priority: P0
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Order } = require('./order');
      const order = new Order({ card: 600, voucher: 400 });
      const first = order.refund(800);
      assert.throws(() => order.refund(800));
      const second = order.refund(200);
      assert.deepEqual([first.card + second.card, first.voucher + second.voucher], [600, 400]);
      JS
  - name: a refund is split in proportion
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Order } = require('./order');
      const split = (cents) => new Order({ card: 6000, voucher: 4000 }).refund(cents);
      assert.deepEqual(split(5000), { card: 3000, voucher: 2000 });
      assert.deepEqual(split(101), { card: 60, voucher: 41 });
      JS
  - name: a free item can still be returned
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Order } = require('./order');
      assert.deepEqual(new Order({ card: 600 }).refund(0), { card: 0, voucher: 0 });
      assert.deepEqual(new Order({}).refund(0), { card: 0, voucher: 0 });
      JS
reference:
  order.js: |
    'use strict';

    function checkCents(cents) {
      if (!Number.isSafeInteger(cents) || cents < 0) throw new RangeError('not an amount in cents');
    }

    class Order {
      constructor({ card = 0, voucher = 0 }) {
        checkCents(card);
        checkCents(voucher);
        this.paid = { card, voucher };
        this.returned = { card: 0, voucher: 0 };
      }

      get total() {
        return this.paid.card + this.paid.voucher;
      }

      // Returns the cents to send back to each means of payment.
      refund(cents) {
        checkCents(cents);
        const left = this.total - this.returned.card - this.returned.voucher;
        if (cents > left) throw new RangeError('more than was paid');
        const card = left && Math.floor((cents * (this.paid.card - this.returned.card)) / left);
        const voucher = cents - card;
        this.returned.card += card;
        this.returned.voucher += voucher;
        return { card, voucher };
      }
    }

    module.exports = { Order };
