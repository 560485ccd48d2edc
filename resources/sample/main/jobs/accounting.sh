#!/bin/sh
# Runs every night. Accounting reads what it prints.
sh export.sh v1
