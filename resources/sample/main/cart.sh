#!/bin/sh

# subtotal PRICE...
subtotal() {
    sum=0
    for price in "$@"; do
        sum=$((sum + price))
    done
    echo "$sum"
}

# money CENTS
money() {
    printf '%d.%02d\n' $(($1 / 100)) $(($1 % 100))
}
