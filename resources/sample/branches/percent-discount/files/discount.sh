#!/bin/sh

# discounted PRICE PERCENT
discounted() {
    echo $(($1 - $2))
}
