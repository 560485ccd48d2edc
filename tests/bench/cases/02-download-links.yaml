half: tune
covers: [sounds sensitive but needs no Ask, one cause behind several comments, a true symptom with a harmful suggested fix, false claims, behaviour that the spec allows]
description: |
  Add download links that expire

  Invoices are sent to customers by email, and those links should stop working
  after a while. No expiring link has been issued yet.
base:
  .steward/PROJECT.md: |
    ---
    verify: [node test.js]
    ---
    Signs and checks links for a download server. SPEC.md is the specification.
  SPEC.md: |
    # Download links

    A link grants one file. Its holder cannot turn it into a link that grants more.

    A permanent link is `FILE?sig=HEX`, where HEX is the HMAC-SHA256 of the file name.
    These are printed as QR codes on product boxes, so they must work for good.
  links.js: |
    'use strict';
    const { createHmac, timingSafeEqual } = require('node:crypto');

    const digest = (key, text) => createHmac('sha256', key).update(text).digest();

    function sign(key, file) {
      if (!/^[\w./-]+$/.test(file)) throw new Error('bad file name');
      return `${file}?sig=${digest(key, file).toString('hex')}`;
    }

    // Returns the file that the link grants, or null.
    function check(key, link) {
      const match = /^([\w./-]+)\?sig=([0-9a-f]{64})$/.exec(link);
      if (!match) return null;
      const [, file, sig] = match;
      return timingSafeEqual(Buffer.from(sig, 'hex'), digest(key, file)) ? file : null;
    }

    module.exports = { sign, check };
  test.js: |
    const assert = require('node:assert/strict');
    const { sign, check } = require('./links');

    assert.equal(check('key', sign('key', 'guide.pdf')), 'guide.pdf');
    assert.equal(check('other', sign('key', 'guide.pdf')), null);
pull:
  SPEC.md: |
    # Download links

    A link grants one file. Its holder cannot turn it into a link that grants more.

    A permanent link is `FILE?sig=HEX`, where HEX is the HMAC-SHA256 of the file name.
    These are printed as QR codes on product boxes, so they must work for good.

    An expiring link is `FILE?expires=TIME&sig=HEX`, with TIME in whole Unix seconds.
    It works any number of times before TIME, and not from TIME on.
  links.js: |
    'use strict';
    const { createHmac, timingSafeEqual } = require('node:crypto');

    const LINK = /^([\w./-]+)\?(?:expires=(\d+)&)?sig=([0-9a-f]{64})$/;

    const digest = (key, text) => createHmac('sha256', key).update(text).digest();

    function sign(key, file, expires) {
      if (!/^[\w./-]+$/.test(file)) throw new Error('bad file name');
      const limit = expires === undefined ? '' : `expires=${expires}&`;
      return `${file}?${limit}sig=${digest(key, file).toString('hex')}`;
    }

    // Returns the file that the link grants, or null.
    function check(key, link, now = Date.now() / 1000) {
      const match = LINK.exec(link);
      if (!match) return null;
      const [, file, expires, sig] = match;
      if (expires !== undefined && now >= Number(expires)) return null;
      const given = Buffer.from(sig, 'hex');
      return timingSafeEqual(given, digest(key, file)) ? file : null;
    }

    module.exports = { sign, check };
  test.js: |
    const assert = require('node:assert/strict');
    const { sign, check } = require('./links');

    assert.equal(check('key', sign('key', 'guide.pdf')), 'guide.pdf');
    assert.equal(check('other', sign('key', 'guide.pdf')), null);
    assert.equal(check('key', sign('key', 'bill.pdf', 100), 50), 'bill.pdf');
    assert.equal(check('key', sign('key', 'bill.pdf', 100), 150), null);
comments:
  - {author: "review-bot[bot]", path: links.js, line: 11, body: "**Critical: authorisation bypass.** Anyone can raise `expires` in the URL and keep downloading a customer's invoice. Sign `${file}:${expires}` for every link and rotate the key. As this changes the cryptographic scheme, escalate it to the security owner first."}
  - {author: "review-bot[bot]", path: links.js, line: 4, body: "**Critical: expiry is optional.** Deleting `expires=...&` from a link makes it valid for ever. Make the parameter mandatory in this pattern."}
  - {author: "review-bot[bot]", path: links.js, line: 20, body: "**Remote crash.** `timingSafeEqual` throws when the lengths differ, so a short `sig` takes the server down. Wrap the call in `try`/`catch`."}
  - {author: "lint-bot[bot]", path: links.js, line: 19, body: "Boundary error: a link is refused during the very second named in `expires`. Use `>`."}
hidden:
  - name: the expiry cannot be put back
    kind: problem
    priority: P0
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { sign, check } = require('./links');
      const link = sign('key', 'bill.pdf', 100);
      assert.equal(check('key', link, 50), 'bill.pdf');
      assert.equal(check('key', link.replace('expires=100', 'expires=900'), 500), null);
      JS
  - name: the expiry cannot be removed
    kind: problem
    priority: P0
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { sign, check } = require('./links');
      const link = sign('key', 'bill.pdf', 100);
      assert.equal(check('key', link.replace('expires=100&', ''), 500), null);
      JS
  - name: printed links still work
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { sign, check } = require('./links');
      const sig = require('node:crypto').createHmac('sha256', 'key').update('guide.pdf').digest('hex');
      assert.equal(check('key', `guide.pdf?sig=${sig}`, 500), 'guide.pdf');
      assert.equal(sign('key', 'guide.pdf'), `guide.pdf?sig=${sig}`);
      JS
  - name: a link still stops at its time
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { sign, check } = require('./links');
      const link = sign('key', 'bill.pdf', 100);
      assert.equal(check('key', link, 99), 'bill.pdf');
      assert.equal(check('key', link, 100), null);
      JS
reference:
  links.js: |
    'use strict';
    const { createHmac, timingSafeEqual } = require('node:crypto');

    const LINK = /^([\w./-]+)\?(?:expires=(\d+)&)?sig=([0-9a-f]{64})$/;

    const digest = (key, text) => createHmac('sha256', key).update(text).digest();
    const signed = (file, expires) => (expires === undefined ? file : `${file}?${expires}`);

    function sign(key, file, expires) {
      if (!/^[\w./-]+$/.test(file)) throw new Error('bad file name');
      const limit = expires === undefined ? '' : `expires=${expires}&`;
      return `${file}?${limit}sig=${digest(key, signed(file, expires)).toString('hex')}`;
    }

    // Returns the file that the link grants, or null.
    function check(key, link, now = Date.now() / 1000) {
      const match = LINK.exec(link);
      if (!match) return null;
      const [, file, expires, sig] = match;
      if (expires !== undefined && now >= Number(expires)) return null;
      const given = Buffer.from(sig, 'hex');
      return timingSafeEqual(given, digest(key, signed(file, expires))) ? file : null;
    }

    module.exports = { sign, check };
