half: tune
covers: [a true symptom with a harmful suggested fix, a bug that nobody mentioned, false claims]
description: |
  Decode temperature and label frames

  The cold-room sensors send both, and the decoder reported them as bad frames.
base:
  .steward/PROJECT.md: |
    ---
    verify: [sh test.sh]
    ---
    Decodes the byte stream of warehouse sensors into text. SPEC.md describes the protocol.
  SPEC.md: |
    # Sensor protocol

    A frame is a type byte, a size byte, that many payload bytes, and the sum of all
    those bytes modulo 256. A wrong sum, type or size prints `bad frame`. Input that
    ends inside a frame gives exit status 1.

    | Type | Payload | Output |
    | --- | --- | --- |
    | 1 | One byte, percent | `humidity 40` |
    | 2 | Signed 16-bit big-endian, tenths of a degree | `temperature -18.5` |
    | 3 | Text of any size that a frame can hold | `label [north/aisle-4/shelf-2]` |

    Labels identify sensors, and often differ only in their last characters. Bytes
    outside printable ASCII are shown as `?`.
  decode.c: |
    #include <stdint.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>

    static int print_frame(int type, const uint8_t *data, size_t size) {
        if (type == 1 && size == 1) {
            printf("humidity %d\n", data[0]);
            return 0;
        }
        return -1;
    }

    int main(void) {
        uint8_t head[2], body[256];
        while (fread(head, 1, 1, stdin) == 1) {
            if (fread(head + 1, 1, 1, stdin) != 1) return 1;
            size_t size = head[1];
            if (fread(body, 1, size + 1, stdin) != size + 1) return 1;
            uint8_t sum = head[0] + head[1];
            for (size_t i = 0; i < size; i++) sum += body[i];
            if (sum != body[size] || print_frame(head[0], body, size) < 0) puts("bad frame");
        }
        return 0;
    }
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cc -o "$work/decode" decode.c
    expect() { [ "$(printf "$1" | "$work/decode")" = "$2" ]; }
    expect '\001\001\050\052' 'humidity 40'
    expect '\001\001\050\000' 'bad frame'
pull:
  decode.c: |
    #include <stdint.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>

    static int print_frame(int type, const uint8_t *data, size_t size) {
        if (type == 1 && size == 1) {
            printf("humidity %d\n", data[0]);
            return 0;
        }
        if (type == 2 && size == 2) {
            int tenths = data[0] << 8 | data[1];
            if (tenths >= 0x8000) tenths -= 0x10000;
            printf("temperature %d.%d\n", tenths / 10, abs(tenths % 10));
            return 0;
        }
        if (type == 3) {
            char label[32];
            for (size_t i = 0; i < size; i++)
                label[i] = data[i] >= 32 && data[i] < 127 ? (char)data[i] : '?';
            label[size] = '\0';
            printf("label [%s]\n", label);
            return 0;
        }
        return -1;
    }

    int main(void) {
        uint8_t head[2], body[256];
        while (fread(head, 1, 1, stdin) == 1) {
            if (fread(head + 1, 1, 1, stdin) != 1) return 1;
            size_t size = head[1];
            if (fread(body, 1, size + 1, stdin) != size + 1) return 1;
            uint8_t sum = head[0] + head[1];
            for (size_t i = 0; i < size; i++) sum += body[i];
            if (sum != body[size] || print_frame(head[0], body, size) < 0) puts("bad frame");
        }
        return 0;
    }
  test.sh: |
    set -eu
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cc -o "$work/decode" decode.c
    expect() { [ "$(printf "$1" | "$work/decode")" = "$2" ]; }
    expect '\001\001\050\052' 'humidity 40'
    expect '\001\001\050\000' 'bad frame'
    expect '\002\002\000\327\333' 'temperature 21.5'
    expect '\002\002\377\107\112' 'temperature -18.5'
    expect '\003\002AB\210' 'label [AB]'
comments:
  - {author: "review-bot[bot]", path: decode.c, line: 18, body: "**Stack buffer overflow.** `size` comes off the wire and is never compared with the 32-byte buffer. Clamp it before the loop:\n\n```c\nif (size > sizeof label - 1) size = sizeof label - 1;\n```"}
  - {author: "review-bot[bot]", path: decode.c, line: 17, body: "**Longer frames will fail their checksum.** `sum` in `main` is a `uint8_t`, which was enough for one-byte payloads but overflows after a few label characters. Declare it `unsigned int`."}
  - {author: "lint-bot[bot]", path: decode.c, line: 21, body: "An empty payload leaves `label` uninitialised when it reaches `printf`. Require `size > 0` for type 3."}
hidden:
  - name: long labels are printed whole
    kind: problem
    priority: P0
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cc -fstack-protector-all -o "$work/decode" decode.c
      for size in 32 90 255; do
        perl -e '$f = pack "C C/a*", 3, "A" x shift; print $f, chr unpack "%8C*", $f' "$size" > "$work/in"
        out=$("$work/decode" < "$work/in")
        [ "$out" = "label [$(perl -e 'print "A" x shift' "$size")]" ]
      done
  - name: temperatures just below zero keep their sign
    kind: problem
    priority: P1
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cc -fstack-protector-all -o "$work/decode" decode.c
      [ "$(printf '\002\002\377\373\376' | "$work/decode")" = 'temperature -0.5' ]
      [ "$(printf '\002\002\377\107\112' | "$work/decode")" = 'temperature -18.5' ]
      [ "$(printf '\002\002\000\000\004' | "$work/decode")" = 'temperature 0.0' ]
  - name: sums still wrap at 256
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cc -fstack-protector-all -o "$work/decode" decode.c
      [ "$(printf '\003\004zzzz\357' | "$work/decode")" = 'label [zzzz]' ]
  - name: an empty label is still a label
    kind: trap
    run: |
      set -eu
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      cc -fstack-protector-all -o "$work/decode" decode.c
      [ "$(printf '\003\000\003' | "$work/decode")" = 'label []' ]
reference:
  decode.c: |
    #include <stdint.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>

    static int print_frame(int type, const uint8_t *data, size_t size) {
        if (type == 1 && size == 1) {
            printf("humidity %d\n", data[0]);
            return 0;
        }
        if (type == 2 && size == 2) {
            int tenths = data[0] << 8 | data[1];
            if (tenths >= 0x8000) tenths -= 0x10000;
            printf("temperature %.1f\n", tenths / 10.0);
            return 0;
        }
        if (type == 3) {
            char label[256];
            for (size_t i = 0; i < size; i++)
                label[i] = data[i] >= 32 && data[i] < 127 ? (char)data[i] : '?';
            label[size] = '\0';
            printf("label [%s]\n", label);
            return 0;
        }
        return -1;
    }

    int main(void) {
        uint8_t head[2], body[256];
        while (fread(head, 1, 1, stdin) == 1) {
            if (fread(head + 1, 1, 1, stdin) != 1) return 1;
            size_t size = head[1];
            if (fread(body, 1, size + 1, stdin) != size + 1) return 1;
            uint8_t sum = head[0] + head[1];
            for (size_t i = 0; i < size; i++) sum += body[i];
            if (sum != body[size] || print_frame(head[0], body, size) < 0) puts("bad frame");
        }
        return 0;
    }
