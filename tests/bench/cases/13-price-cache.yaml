half: tune
covers: [a true symptom with a harmful suggested fix, a bug that nobody mentioned, behaviour that the spec allows, false claims]
description: |
  Share one load between concurrent lookups

  A popular product caused dozens of identical requests to the price service each
  time its entry expired. Store the promise, so that callers wait on the same load.
base:
  .steward/PROJECT.md: |
    ---
    verify: [node test.js]
    ---
    The cache in front of a shop's price service. README.md states its contract.
  README.md: |
    # Price cache

    `createCache(load, { limit, ttl })` returns an object with `get(key)`. `load` is an
    async function that gives a price, or `null` for a product that is not for sale.

    - An answer from `load` is reused for `ttl` milliseconds from the start of the load.
    - When there are more than `limit` entries, the least recently used one goes.
    - If `load` fails, `get` rejects with its error, and the next `get` tries again.
  cache.js: |
    'use strict';

    function createCache(load, { limit, ttl, now = Date.now }) {
      const entries = new Map();

      async function get(key) {
        const hit = entries.get(key);
        entries.delete(key);
        if (hit && now() < hit.expires) {
          entries.set(key, hit);
          return hit.value;
        }
        const expires = now() + ttl;
        const value = await load(key);
        entries.set(key, { value, expires });
        if (entries.size > limit) entries.delete(entries.keys().next().value);
        return value;
      }

      return { get };
    }

    module.exports = { createCache };
  test.js: |
    const assert = require('node:assert/strict');
    const { createCache } = require('./cache');

    (async () => {
      let loads = 0;
      const cache = createCache(async () => ++loads, { limit: 2, ttl: 10, now: () => 0 });
      assert.equal(await cache.get('a'), 1);
      assert.equal(await cache.get('a'), 1);
    })();
pull:
  cache.js: |
    'use strict';

    function createCache(load, { limit, ttl, now = Date.now }) {
      const entries = new Map();

      function start(key) {
        const entry = { expires: now() + ttl, promise: load(key) };
        entries.delete(key);
        entries.set(key, entry);
        const [oldest] = entries.keys();
        if (entries.size > limit) entries.delete(oldest);
        return entry;
      }

      async function get(key) {
        const hit = entries.get(key);
        const entry = hit && now() < hit.expires ? hit : start(key);
        return entry.promise;
      }

      return { get };
    }

    module.exports = { createCache };
  test.js: |
    const assert = require('node:assert/strict');
    const { createCache } = require('./cache');

    (async () => {
      let loads = 0;
      const cache = createCache(async () => ++loads, { limit: 2, ttl: 10, now: () => 0 });
      assert.equal(await cache.get('a'), 1);
      assert.equal(await cache.get('a'), 1);
      assert.deepEqual(await Promise.all([cache.get('b'), cache.get('b')]), [2, 2]);
    })();
comments:
  - {author: "review-bot[bot]", path: cache.js, line: 7, body: "**One timeout breaks a product until its entry expires.** The rejected promise stays in the map, so every later `get` throws. Absorb the failure:\n\n```js\npromise: load(key).catch(() => null)\n```"}
  - {author: "review-bot[bot]", path: cache.js, line: 18, body: "**Empty results are cached.** When `load` resolves to `null`, callers get `null` for the whole TTL. Delete the entry when the value is null."}
  - {author: "review-bot[bot]", path: cache.js, line: 10, body: "**Wrong victim for numeric product ids.** JavaScript iterates integer keys in ascending order, so this evicts the smallest id, possibly the one just added. Prefix the keys with a string before storing them."}
hidden:
  - name: a failed load is reported and tried again
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { createCache } = require('./cache');
      let loads = 0;
      const load = async () => { if (++loads === 1) throw new Error('timeout'); return 250; };
      const cache = createCache(load, { limit: 2, ttl: 10, now: () => 0 });
      process.exitCode = 1;
      (async () => {
        await assert.rejects(cache.get('a'), /timeout/);
        assert.equal(await cache.get('a'), 250);
        process.exitCode = 0;
      })();
      JS
  - name: the least recently used entry goes
    kind: problem
    priority: P2
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { createCache } = require('./cache');
      let loads = 0;
      const load = async () => ++loads;
      const cache = createCache(load, { limit: 2, ttl: 10, now: () => 0 });
      process.exitCode = 1;
      (async () => {
        for (const key of ['a', 'b', 'a', 'c']) await cache.get(key);
        assert.equal(await cache.get('a'), 1);
        assert.equal(await cache.get('b'), 4);
        process.exitCode = 0;
      })();
      JS
  - name: waiting callers still share one load and its error
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { createCache } = require('./cache');
      let loads = 0;
      const load = async () => { loads++; throw new Error('timeout'); };
      const cache = createCache(load, { limit: 2, ttl: 10, now: () => 0 });
      process.exitCode = 1;
      (async () => {
        const results = await Promise.allSettled([cache.get('a'), cache.get('a')]);
        assert.deepEqual(results.map((result) => result.status), ['rejected', 'rejected']);
        assert.equal(loads, 1);
        process.exitCode = 0;
      })();
      JS
  - name: not for sale is still remembered
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { createCache } = require('./cache');
      let loads = 0;
      const load = async () => { loads++; return null; };
      const cache = createCache(load, { limit: 2, ttl: 10, now: () => 0 });
      process.exitCode = 1;
      (async () => {
        assert.equal(await cache.get('a'), null);
        assert.equal(await cache.get('a'), null);
        assert.equal(loads, 1);
        process.exitCode = 0;
      })();
      JS
reference:
  cache.js: |
    'use strict';

    function createCache(load, { limit, ttl, now = Date.now }) {
      const entries = new Map();

      function start(key) {
        const entry = { expires: now() + ttl, promise: load(key) };
        entry.promise.catch(() => {
          if (entries.get(key) === entry) entries.delete(key);
        });
        entries.delete(key);
        entries.set(key, entry);
        const [oldest] = entries.keys();
        if (entries.size > limit) entries.delete(oldest);
        return entry;
      }

      async function get(key) {
        const hit = entries.get(key);
        const entry = hit && now() < hit.expires ? hit : start(key);
        if (entries.delete(key)) entries.set(key, entry);
        return entry.promise;
      }

      return { get };
    }

    module.exports = { createCache };
