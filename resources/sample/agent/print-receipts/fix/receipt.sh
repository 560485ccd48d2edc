#!/bin/sh
. ./cart.sh

# receipt PAID PRICE...
receipt() {
    paid=$1
    shift
    total=$(subtotal "$@")
    for price in "$@"; do
        echo "item $(money "$price")"
    done
    echo "total $(money "$total")"
    echo "change $(money $((paid - total)))"
}
