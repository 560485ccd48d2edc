#!/bin/sh

# discounted PRICE PERCENT
discounted() {
    echo $(($1 * (100 - $2) / 100))
}
