#!/bin/sh
. ./cart.sh

# badge PRICE...
badge() {
    echo "$# for $(money "$(subtotal "$@")")"
}
