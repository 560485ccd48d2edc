#!/bin/sh
. ./discount.sh
expect 90 "$(discounted 100 10)"
expect 100 "$(discounted 100 0)"
