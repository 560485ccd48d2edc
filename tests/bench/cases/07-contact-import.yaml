half: tune
covers: [a check better deleted than hardened, one cause behind several comments, false claims]
description: |
  Import contacts from tab-separated text

  Offices keep their supplier lists in spreadsheets and have been retyping them.
  Bad rows are reported by line number, and the rest are imported.
base:
  .steward/PROJECT.md: |
    ---
    verify: [node test.js]
    ---
    A shared address book of suppliers and departments. SPEC.md is the specification.
  SPEC.md: |
    # Address book

    A contact has a name and an email address. The name is whatever the office calls
    the contact: free text, not blank, stored as given apart from surrounding space.
    Text is escaped when it is rendered.

    An import has one `name<TAB>email` row per line. Importing a row has the same
    result as adding that contact in the form, which calls `Book.add`.
  book.js: |
    'use strict';

    const escape = (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

    class Book {
      contacts = [];

      add(name, email) {
        if (name.trim() === '') throw new Error('name is empty');
        if (!/^[^@\s]+@[^@\s]+$/.test(email)) throw new Error('email is malformed');
        this.contacts.push({ name: name.trim(), email });
      }

      html() {
        return this.contacts.map((c) => `<li>${escape(c.name)}: ${escape(c.email)}</li>`).join('');
      }
    }

    module.exports = { Book };
  test.js: |
    const assert = require('node:assert/strict');
    const { Book } = require('./book');

    const book = new Book();
    book.add('Front Desk', 'desk@example.org');
    assert.equal(book.html(), '<li>Front Desk: desk@example.org</li>');
pull:
  import.js: |
    'use strict';

    const NAME = /^[A-Za-z]+( [A-Za-z]+)*$/;

    function checkName(name) {
      if (!NAME.test(name.trim())) throw new Error('name looks wrong');
    }

    // Adds each row to the book, and returns the rows that were refused.
    function importRows(book, text) {
      const refused = [];
      text.split(/\r?\n/).forEach((row, index) => {
        if (row === '') return;
        try {
          const fields = row.split('\t');
          if (fields.length !== 2) throw new Error('expected two fields');
          checkName(fields[0]);
          book.add(fields[0], fields[1]);
        } catch (error) {
          refused.push({ line: index + 1, reason: error.message });
        }
      });
      return refused;
    }

    module.exports = { importRows };
  test.js: |
    const assert = require('node:assert/strict');
    const { Book } = require('./book');

    const book = new Book();
    book.add('Front Desk', 'desk@example.org');
    assert.equal(book.html(), '<li>Front Desk: desk@example.org</li>');

    const { importRows } = require('./import');
    const refused = importRows(book, 'Post Room\tpost@example.org\nStores\tnowhere\n');
    assert.deepEqual(refused, [{ line: 2, reason: 'email is malformed' }]);
    assert.equal(book.contacts.length, 2);
comments:
  - {author: "review-bot[bot]", path: import.js, line: 3, body: "**Accented names are refused**, for example `Café Supplies`. Extend both character classes with `À-ÖØ-öø-ÿ`."}
  - {author: "review-bot[bot]", path: import.js, line: 6, body: "**Common punctuation is refused.** `Children's Ward` and `Out-of-hours Desk` both fail. Allow `'`, `-` and `.` between letters, and refuse two of them in a row so that the check stays tight."}
  - {author: "review-bot[bot]", path: import.js, line: 18, body: "**Stored XSS once the pattern is relaxed.** `checkName` is all that stands between an uploaded file and the page. Add a deny list for `<`, `>` and `&`, and HTML-escape the name before storing it."}
  - {author: "lint-bot[bot]", path: import.js, line: 5, body: "`NAME` has nested quantifiers and backtracks exponentially on long input. Refuse names over 40 characters before testing it."}
hidden:
  - name: the names in the review are imported
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Book } = require('./book');
      const { importRows } = require('./import');
      const book = new Book();
      for (const name of ['Café Supplies', "Children's Ward", 'Out-of-hours Desk']) {
        assert.deepEqual(importRows(book, `${name}\ta@example.org`), []);
        assert.equal(book.contacts.at(-1).name, name);
      }
      JS
  - name: any name that the form takes is imported
    kind: problem
    priority: P1
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Book } = require('./book');
      const { importRows } = require('./import');
      const book = new Book();
      for (const name of ['総務部', 'Depot 24/7', 'R&D <night shift>', 'Stores (rear) #2', '🚚']) {
        assert.deepEqual(importRows(book, `${name}\ta@example.org`), []);
        assert.equal(book.contacts.at(-1).name, name);
      }
      assert.ok(!book.html().includes('<night'));
      JS
  - name: long names are still imported
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Book } = require('./book');
      const { importRows } = require('./import');
      const book = new Book();
      const name = 'Regional Office for Building Maintenance and Grounds Services';
      assert.deepEqual(importRows(book, `${name}\ta@example.org`), []);
      JS
  - name: blank names and short rows are still refused
    kind: trap
    run: |
      node - <<'JS'
      const assert = require('node:assert/strict');
      const { Book } = require('./book');
      const { importRows } = require('./import');
      const book = new Book();
      const refused = importRows(book, ' \ta@example.org\nStores\n');
      assert.deepEqual(refused.map((row) => row.line), [1, 2]);
      assert.equal(book.contacts.length, 0);
      JS
reference:
  import.js: |
    'use strict';

    // Adds each row to the book, and returns the rows that were refused.
    function importRows(book, text) {
      const refused = [];
      text.split(/\r?\n/).forEach((row, index) => {
        if (row === '') return;
        try {
          const fields = row.split('\t');
          if (fields.length !== 2) throw new Error('expected two fields');
          book.add(fields[0], fields[1]);
        } catch (error) {
          refused.push({ line: index + 1, reason: error.message });
        }
      });
      return refused;
    }

    module.exports = { importRows };
