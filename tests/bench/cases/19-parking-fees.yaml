half: report
covers: [a product decision, false claims, behaviour that the spec allows]
description: |
  Add a daily maximum to the parking fee

  Commuters find the hourly rate too dear, so the price is capped at 14.00 a day.
  The other prices stay as they are.
base:
  .steward/PROJECT.md: |
    ---
    verify: [node test.js]
    ---
    Fees for a car park's pay machines. TARIFF.md is the text of the sign at the gate.
    The barriers send well-formed stamps, from a clock that stays on one offset all year.
  TARIFF.md: |
    # Station car park

    - Leave within 15 minutes, the fifteenth included, and you pay nothing.
    - Otherwise you pay 2.00 for every hour or part of an hour since you came in.
    - The car park never closes, and you may stay as long as you like.
  fee.js: |
    const HOURLY = 200;
    const FREE_MINUTES = 15;

    function minutes(stamp) {
      return Date.parse(`${stamp}:00Z`) / 60000;
    }

    // The price in cents of a stay between two stamps such as 2024-06-03T09:00.
    function fee(entry, exit) {
      const stay = minutes(exit) - minutes(entry);
      if (stay <= FREE_MINUTES) return 0;
      return Math.ceil(stay / 60) * HOURLY;
    }

    module.exports = { fee };
  test.js: |
    const assert = require('node:assert/strict');
    const { fee } = require('./fee');

    assert.equal(fee('2024-06-03T09:00', '2024-06-03T11:00'), 400);
pull:
  TARIFF.md: |
    # Station car park

    - Leave within 15 minutes, the fifteenth included, and you pay nothing.
    - Otherwise you pay 2.00 for every hour or part of an hour since you came in.
    - You pay no more than 14.00 a day.
    - The car park never closes, and you may stay as long as you like.
  fee.js: |
    const HOURLY = 200;
    const FREE_MINUTES = 15;
    const DAILY_MAXIMUM = 1400;

    function minutes(stamp) {
      return Date.parse(`${stamp}:00Z`) / 60000;
    }

    // The price in cents of a stay between two stamps such as 2024-06-03T09:00.
    function fee(entry, exit) {
      const stay = minutes(exit) - minutes(entry);
      if (stay <= FREE_MINUTES) return 0;
      const hours = Math.round(stay / 60);
      return Math.min(Math.max(hours, 1) * HOURLY, DAILY_MAXIMUM);
    }

    module.exports = { fee };
  test.js: |
    const assert = require('node:assert/strict');
    const { fee } = require('./fee');

    assert.equal(fee('2024-06-03T09:00', '2024-06-03T11:00'), 400);
    assert.equal(fee('2024-06-03T07:00', '2024-06-03T19:00'), 1400);
comments:
  - {author: "review-bot[bot]", path: fee.js, line: 14, body: "**The maximum is applied once per stay.** A car left for a fortnight pays 14.00 in all. Start the maximum afresh every 24 hours after entry."}
  - {author: "review-bot[bot]", path: TARIFF.md, line: 5, body: "**The code does not charge by the day.** A stay from 16:00 on Monday to 09:00 on Tuesday touches two days and pays for one. Apply the maximum to each calendar date."}
  - {author: "review-bot[bot]", path: fee.js, line: 13, body: "**Part hours are lost.** A stay of 80 minutes pays for one hour, where it used to pay for two."}
  - {author: "review-bot[bot]", path: fee.js, line: 12, body: "**The free period is charged.** A stay of 16 minutes pays for the 15 free ones as well. Subtract `FREE_MINUTES` from `stay` before counting the hours."}
  - {author: "lint-bot[bot]", path: fee.js, line: 12, body: "Off by one: the sign stops the free period before the fifteenth minute is up. Use `<`."}
decision: |
  A day is a calendar day, from midnight to midnight, and the maximum applies to each
  one separately. Hours are still counted from entry, and each belongs to the day on
  which it starts, so an hour that runs over midnight is paid once.
hidden:
  - name: the maximum applies to each calendar day
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { fee } = require('./fee');
      assert.equal(fee('2024-06-03T16:00', '2024-06-04T09:00'), 2800);
      assert.equal(fee('2024-06-03T22:00', '2024-06-05T03:00'), 2400);
      assert.equal(fee('2024-06-03T23:30', '2024-06-04T00:20'), 200);
      assert.equal(fee('2024-06-03T08:30', '2024-06-04T00:20'), 1400);
      JS
  - name: part of an hour is paid in full
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { fee } = require('./fee');
      assert.equal(fee('2024-06-03T09:00', '2024-06-03T10:20'), 400);
      assert.equal(fee('2024-06-03T09:00', '2024-06-03T12:29'), 800);
      JS
  - name: hours still count from entry
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { fee } = require('./fee');
      const until = (time) => fee('2024-06-03T09:00', `2024-06-03T${time}`);
      assert.equal(until('10:10'), until('10:20'));
      assert.equal(until('09:16'), 200);
      assert.equal(until('10:35'), 400);
      JS
  - name: the fifteenth minute is still free
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { fee } = require('./fee');
      assert.equal(fee('2024-06-03T09:00', '2024-06-03T09:15'), 0);
      JS
reference:
  fee.js: |
    const HOURLY = 200;
    const FREE_MINUTES = 15;
    const DAILY_MAXIMUM = 1400;

    function minutes(stamp) {
      return Date.parse(`${stamp}:00Z`) / 60000;
    }

    // The price in cents of a stay between two stamps such as 2024-06-03T09:00.
    function fee(entry, exit) {
      const stay = minutes(exit) - minutes(entry);
      if (stay <= FREE_MINUTES) return 0;
      const days = new Map();
      for (let hour = minutes(entry); hour < minutes(exit); hour += 60) {
        const day = Math.floor(hour / (24 * 60));
        days.set(day, Math.min((days.get(day) ?? 0) + HOURLY, DAILY_MAXIMUM));
      }
      return [...days.values()].reduce((sum, cents) => sum + cents, 0);
    }

    module.exports = { fee };
  TARIFF.md: |
    # Station car park

    - Leave within 15 minutes, the fifteenth included, and you pay nothing.
    - Otherwise you pay 2.00 for every hour or part of an hour since you came in.
    - You pay no more than 14.00 a day. A day runs from midnight to midnight, and an
      hour counts towards the day on which it starts.
    - The car park never closes, and you may stay as long as you like.
