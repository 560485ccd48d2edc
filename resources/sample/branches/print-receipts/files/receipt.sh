#!/bin/sh
. ./cart.sh

dollars() {
    echo "$(($1 / 100)).$(($1 % 100))"
}

# receipt PAID PRICE...
receipt() {
    paid=$1
    shift
    total=$(subtotal "$@")
    for price in "$@"; do
        echo "item $(dollars "$price")"
    done
    echo "total $(dollars "$total")"
    echo "change $(dollars $((paid - total)))"
}
