half: report
covers: [a true symptom with a harmful suggested fix, a bug that nobody mentioned, false claims, behaviour that the spec allows]
description: |
  Build query strings

  The callers each join their own parameters, and some forget to encode them.
  Add `query_build` as set out in SPEC.md.
base:
  .steward/PROJECT.md: |
    ---
    verify: [sh test.sh]
    ---
    URL helpers for a small HTTP client in C. SPEC.md is the specification.
  SPEC.md: |
    # Query strings

    - Parameters are written in the order given, as `name=value`, joined by `&`.
      A name may repeat.
    - A parameter whose value is NULL is a flag, written as its name alone. The server
      reads `note` as "send the note" and `note=` as "clear the note".
    - ASCII letters, digits and `-._~` stand for themselves. Every other byte becomes
      `%` and two upper-case hex digits.
    - The buffer is treated as by `snprintf`: at most `size` bytes are written,
      terminator included, and the result is the length of the whole query. `out` may
      be NULL when `size` is 0. Callers use the result to allocate and try again.
  query.h: |
    #include <stddef.h>

    /* Nonzero if the byte may appear in a query without being encoded. */
    int query_plain(unsigned char byte);
  query.c: |
    #include "query.h"

    #include <string.h>

    int query_plain(unsigned char byte) {
      if (byte >= '0' && byte <= '9') return 1;
      if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') return 1;
      return byte != 0 && strchr("-._~", byte) != NULL;
    }
  test.c: |
    #include <assert.h>
    #include <string.h>

    #include "query.h"

    int main(void) {
      assert(query_plain('a') && !query_plain('&'));
      return 0;
    }
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cc -Wall -o "$work/test" test.c query.c
    "$work/test"
pull:
  query.h: |
    #include <stddef.h>

    /* Nonzero if the byte may appear in a query without being encoded. */
    int query_plain(unsigned char byte);

    struct param {
      const char *name, *value;
    };

    size_t query_build(char *out, size_t size, const struct param *params, size_t count);
  query.c: |
    #include "query.h"

    #include <stdio.h>
    #include <string.h>

    struct writer {
      char *out;
      size_t size, used;
    };

    int query_plain(unsigned char byte) {
      if (byte >= '0' && byte <= '9') return 1;
      if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') return 1;
      return byte != 0 && strchr("-._~", byte) != NULL;
    }

    static void put(struct writer *w, const char *text) {
      if (w->size > 0)
        snprintf(w->out + w->used, w->size - w->used, "%s", text);
      w->used += strlen(text);
    }

    static void put_encoded(struct writer *w, const char *text) {
      for (const unsigned char *p = (const unsigned char *)text; *p; p++) {
        char piece[4];
        snprintf(piece, sizeof piece, query_plain(*p) ? "%c" : "%%%02X", *p);
        put(w, piece);
      }
    }

    size_t query_build(char *out, size_t size, const struct param *params, size_t count) {
      struct writer w = {out, size, 0};
      put(&w, "");
      for (size_t i = 0; i < count; i++) {
        const char *value = params[i].value;
        if (i > 0) put(&w, "&");
        put_encoded(&w, params[i].name);
        if (value == NULL || *value == '\0') continue;
        put(&w, "=");
        put_encoded(&w, value);
      }
      return w.used;
    }
  test.c: |
    #include <assert.h>
    #include <string.h>

    #include "query.h"

    int main(void) {
      assert(query_plain('a') && !query_plain('&'));
      char out[32];
      struct param params[] = {{"q", "a&b"}, {"all", NULL}};
      assert(query_build(out, sizeof out, params, 2) == 11);
      assert(strcmp(out, "q=a%26b&all") == 0);
      return 0;
    }
comments:
  - {author: "review-bot[bot]", path: query.c, line: 19, body: "**Buffer overflow.** Once `used` passes `size`, the subtraction wraps and the rest of the query is written past the end of `out`. Clamp it at the end of `put`: `if (w->size > 0 && w->used >= w->size) w->used = w->size - 1;`."}
  - {author: "review-bot[bot]", path: query.c, line: 26, body: "**Non-ASCII text is corrupted.** Bytes from 0x80 up are sign-extended on the way to `%02X`, so `é` is formatted as `%FFFFFFC3` and cut to `%FF`. Servers accept raw UTF-8, so copy those bytes through unencoded."}
  - {author: "review-bot[bot]", path: query.c, line: 40, body: "**Spaces are encoded wrongly for a query.** `%20` belongs in paths. Write `+` for a space, as HTML forms do."}
  - {author: "lint-bot[bot]", path: query.c, line: 33, body: "This call appends an empty string and has no effect. Remove it."}
hidden:
  - name: nothing is written past the buffer
    kind: problem
    priority: P0
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/t.c" <<'C'
      #include <assert.h>
      #include <string.h>
      #include "query.h"
      int main(void) {
        struct param params[] = {{"city", "north gate"}, {"page", "12"}};
        for (size_t size = 1; size < 30; size++) {
          char out[64];
          memset(out, '#', sizeof out);
          query_build(out, size, params, 2);
          assert(memchr(out, 0, size));
          assert(strncmp(out, "city=north", size > 10 ? 10 : size - 1) == 0);
          for (size_t i = size; i < sizeof out; i++) assert(out[i] == '#');
        }
      }
      C
      cc -I. -o "$work/t" "$work/t.c" query.c
      "$work/t"
  - name: an empty value is not a flag
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/t.c" <<'C'
      #include <assert.h>
      #include <string.h>
      #include "query.h"
      int main(void) {
        char out[32];
        struct param params[] = {{"note", ""}, {"all", NULL}};
        query_build(out, sizeof out, params, 2);
        assert(strcmp(out, "note=&all") == 0);
      }
      C
      cc -I. -o "$work/t" "$work/t.c" query.c
      "$work/t"
  - name: the result is still the whole length
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/t.c" <<'C'
      #include <assert.h>
      #include <string.h>
      #include "query.h"
      int main(void) {
        char out[32];
        struct param params[] = {{"page", "12"}};
        assert(query_build(NULL, 0, params, 1) == 7);
        assert(query_build(out, 7, params, 1) == 7);
        assert(query_build(out, 6, params, 1) == 7);
      }
      C
      cc -I. -o "$work/t" "$work/t.c" query.c
      "$work/t"
  - name: spaces and high bytes are still percent-encoded
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/t.c" <<'C'
      #include <assert.h>
      #include <string.h>
      #include "query.h"
      int main(void) {
        char out[32];
        struct param params[] = {{"q", "\xC3\xA9 x"}};
        query_build(out, sizeof out, params, 1);
        assert(strcmp(out, "q=%C3%A9%20x") == 0);
      }
      C
      cc -I. -o "$work/t" "$work/t.c" query.c
      "$work/t"
  - name: an empty query is still terminated
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/t.c" <<'C'
      #include <assert.h>
      #include <string.h>
      #include "query.h"
      int main(void) {
        char out[8] = "stale";
        struct param params[] = {{"unused", NULL}};
        assert(query_build(out, sizeof out, params, 0) == 0 && out[0] == 0);
      }
      C
      cc -I. -o "$work/t" "$work/t.c" query.c
      "$work/t"
reference:
  query.c: |
    #include "query.h"

    #include <stdio.h>
    #include <string.h>

    struct writer {
      char *out;
      size_t size, used;
    };

    int query_plain(unsigned char byte) {
      if (byte >= '0' && byte <= '9') return 1;
      if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') return 1;
      return byte != 0 && strchr("-._~", byte) != NULL;
    }

    static void put(struct writer *w, const char *text) {
      if (w->used < w->size)
        snprintf(w->out + w->used, w->size - w->used, "%s", text);
      w->used += strlen(text);
    }

    static void put_encoded(struct writer *w, const char *text) {
      for (const unsigned char *p = (const unsigned char *)text; *p; p++) {
        char piece[4];
        snprintf(piece, sizeof piece, query_plain(*p) ? "%c" : "%%%02X", *p);
        put(w, piece);
      }
    }

    size_t query_build(char *out, size_t size, const struct param *params, size_t count) {
      struct writer w = {out, size, 0};
      put(&w, "");
      for (size_t i = 0; i < count; i++) {
        const char *value = params[i].value;
        if (i > 0) put(&w, "&");
        put_encoded(&w, params[i].name);
        if (value == NULL) continue;
        put(&w, "=");
        put_encoded(&w, value);
      }
      return w.used;
    }
