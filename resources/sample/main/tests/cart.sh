#!/bin/sh
. ./cart.sh
expect 350 "$(subtotal 100 250)"
expect 10.05 "$(money 1005)"
