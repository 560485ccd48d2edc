half: tune
covers: [a true symptom with a harmful suggested fix, a bug that nobody mentioned, false claims, behaviour that the spec allows]
description: |
  Add periodic timers and the idle time

  The main loop can now sleep until the next timer instead of polling.
base:
  .steward/PROJECT.md: |
    ---
    verify: [sh test.sh]
    ---
    Software timers for a battery-powered controller. SPEC.md and timer.h are the specification.
  SPEC.md: |
    # Timers

    Time is a 32-bit millisecond counter, which wraps every 49 days. Controllers run for
    years, and timers keep their length across the wrap. Delays, periods and the gaps
    between polls are from 1 tick to a day.

    A one-shot timer fires once. A periodic timer fires at whole periods from its start
    until it is cancelled. After a long sleep it fires once, not once per missed period.
  timer.h: |
    #include <stdint.h>

    /* Returns a timer id, or -1 when every slot is taken. */
    int timer_once(uint32_t now, uint32_t delay);
    void timer_cancel(int id);
    /* Returns the id of one timer that is due, or -1. */
    int timer_poll(uint32_t now);
  timer.c: |
    #include "timer.h"

    enum { SLOTS = 8 };
    static struct { int active; uint32_t due; } slots[SLOTS];

    int timer_once(uint32_t now, uint32_t delay) {
        for (int id = 0; id < SLOTS; id++) {
            if (slots[id].active) continue;
            slots[id].active = 1;
            slots[id].due = now + delay;
            return id;
        }
        return -1;
    }

    void timer_cancel(int id) { slots[id].active = 0; }

    int timer_poll(uint32_t now) {
        for (int id = 0; id < SLOTS; id++) {
            if (!slots[id].active || now - slots[id].due > INT32_MAX) continue;
            slots[id].active = 0;
            return id;
        }
        return -1;
    }
  test.c: |
    #include <assert.h>
    #include "timer.h"

    int main(void) {
        int id = timer_once(0, 10);
        assert(timer_poll(9) == -1 && timer_poll(10) == id && timer_poll(11) == -1);
        return 0;
    }
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cc -o "$work/test" test.c timer.c && "$work/test"
pull:
  timer.h: |
    #include <stdint.h>

    /* Both return a timer id, or -1 when every slot is taken. */
    int timer_once(uint32_t now, uint32_t delay);
    int timer_every(uint32_t now, uint32_t period);
    void timer_cancel(int id);
    /* Returns the id of one timer that is due, or -1. */
    int timer_poll(uint32_t now);
    /* Ticks until a timer is due: 0 if one is, UINT32_MAX if none is running. */
    uint32_t timer_idle(uint32_t now);
  timer.c: |
    #include "timer.h"

    enum { SLOTS = 8 };
    static struct { int active; uint32_t due, period; } slots[SLOTS];

    int timer_once(uint32_t now, uint32_t delay) {
        for (int id = 0; id < SLOTS; id++) {
            if (slots[id].active) continue;
            slots[id].active = 1;
            slots[id].due = now + delay;
            return id;
        }
        return -1;
    }

    int timer_every(uint32_t now, uint32_t period) {
        int id = timer_once(now, period);
        if (id >= 0) slots[id].period = period;
        return id;
    }

    void timer_cancel(int id) { slots[id].active = 0; }

    int timer_poll(uint32_t now) {
        for (int id = 0; id < SLOTS; id++) {
            uint32_t late = now - slots[id].due, period = slots[id].period;
            if (!slots[id].active || late > INT32_MAX) continue;
            if (period) slots[id].due += (late / period + 1) * period;
            else slots[id].active = 0;
            return id;
        }
        return -1;
    }

    uint32_t timer_idle(uint32_t now) {
        uint32_t idle = UINT32_MAX;
        for (int id = 0; id < SLOTS; id++) {
            if (!slots[id].active) continue;
            if (slots[id].due <= now) return 0;
            if (slots[id].due - now < idle) idle = slots[id].due - now;
        }
        return idle;
    }
  test.c: |
    #include <assert.h>
    #include "timer.h"

    int main(void) {
        int id = timer_once(0, 10);
        assert(timer_poll(9) == -1 && timer_poll(10) == id && timer_poll(11) == -1);
        id = timer_every(20, 5);
        assert(timer_idle(22) == 3 && timer_poll(25) == id && timer_poll(30) == id);
        return 0;
    }
comments:
  - {author: "review-bot[bot]", path: timer.c, line: 39, body: "**Busy loop near the counter wrap.** When `now + delay` overflows, `due` is a small number and this returns 0 although nothing is due. Stop the overflow at its source by saturating in `timer_once`: `due = delay > UINT32_MAX - now ? UINT32_MAX : now + delay`."}
  - {author: "review-bot[bot]", path: timer.c, line: 26, body: "**Unsigned underflow.** Before the deadline `now - due` wraps to a huge value, which is undefined behaviour and can fire the timer early. Test `now < slots[id].due` first and `continue`."}
  - {author: "review-bot[bot]", path: timer.c, line: 28, body: "**Ticks are lost.** If polling is three periods late, only one event is delivered. Use `slots[id].due += period` so that the timer catches up."}
hidden:
  - name: the idle time is right across the wrap
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/main.c" <<'C'
      #include <assert.h>
      #include "timer.h"
      int main(void) {
          int id = timer_once(UINT32_MAX - 9, 30);
          assert(timer_idle(UINT32_MAX - 9) == 30 && timer_idle(5) == 15);
          timer_cancel(id);
          timer_once(UINT32_MAX - 9, 5);
          assert(timer_idle(3) == 0);
      }
      C
      cc -I. -o "$work/main" "$work/main.c" timer.c && "$work/main"
  - name: a one-shot timer fires once in a reused slot
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/main.c" <<'C'
      #include <assert.h>
      #include "timer.h"
      int main(void) {
          timer_cancel(timer_every(0, 5));
          int id = timer_once(0, 10);
          assert(timer_poll(10) == id && timer_poll(100) == -1);
      }
      C
      cc -I. -o "$work/main" "$work/main.c" timer.c && "$work/main"
  - name: timers still keep their length across the wrap
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/main.c" <<'C'
      #include <assert.h>
      #include "timer.h"
      int main(void) {
          int early = timer_once(UINT32_MAX - 9, 5), late = timer_once(UINT32_MAX - 9, 30);
          assert(timer_poll(1) == early && timer_poll(19) == -1 && timer_poll(20) == late);
      }
      C
      cc -I. -o "$work/main" "$work/main.c" timer.c && "$work/main"
  - name: missed periods still fire once
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cat > "$work/main.c" <<'C'
      #include <assert.h>
      #include "timer.h"
      int main(void) {
          int id = timer_every(0, 10);
          assert(timer_poll(35) == id && timer_poll(39) == -1 && timer_poll(40) == id);
      }
      C
      cc -I. -o "$work/main" "$work/main.c" timer.c && "$work/main"
reference:
  timer.c: |
    #include "timer.h"

    enum { SLOTS = 8 };
    static struct { int active; uint32_t due, period; } slots[SLOTS];

    int timer_once(uint32_t now, uint32_t delay) {
        for (int id = 0; id < SLOTS; id++) {
            if (slots[id].active) continue;
            slots[id].active = 1;
            slots[id].due = now + delay;
            slots[id].period = 0;
            return id;
        }
        return -1;
    }

    int timer_every(uint32_t now, uint32_t period) {
        int id = timer_once(now, period);
        if (id >= 0) slots[id].period = period;
        return id;
    }

    void timer_cancel(int id) { slots[id].active = 0; }

    int timer_poll(uint32_t now) {
        for (int id = 0; id < SLOTS; id++) {
            uint32_t late = now - slots[id].due, period = slots[id].period;
            if (!slots[id].active || late > INT32_MAX) continue;
            if (period) slots[id].due += (late / period + 1) * period;
            else slots[id].active = 0;
            return id;
        }
        return -1;
    }

    uint32_t timer_idle(uint32_t now) {
        uint32_t idle = UINT32_MAX;
        for (int id = 0; id < SLOTS; id++) {
            if (!slots[id].active) continue;
            if (now - slots[id].due <= INT32_MAX) return 0;
            if (slots[id].due - now < idle) idle = slots[id].due - now;
        }
        return idle;
    }
