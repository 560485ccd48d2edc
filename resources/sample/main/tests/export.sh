#!/bin/sh
expect order,cents,currency "$(sh export.sh v2 | head -n 1)"
