# Tells PR Steward's webhook about a pull request. The steward does the waiting, so this takes seconds.
# It needs two repository secrets: STEWARD_WEBHOOK_URL (https://HOST/webhook) and STEWARD_WEBHOOK_SECRET.
# Keep the name: by it the steward knows that this job says nothing about the code.
name: PR Steward

# A fork's pull request gets no secrets here. For those, use GitHub's own webhook, or watch the repository.
on:
  pull_request:
    types: [opened, reopened, ready_for_review, synchronize]

permissions:
  contents: read

jobs:
  notify:
    if: >-
      ${{ !github.event.pull_request.draft && github.actor != 'dependabot[bot]' &&
      github.event.pull_request.head.repo.full_name == github.repository }}
    # Enterprise Server has no hosted runners. The variable STEWARD_RUNNER names another label.
    runs-on: ${{ vars.STEWARD_RUNNER || (github.server_url == 'https://github.com' && 'ubuntu-latest' || 'self-hosted') }}
    timeout-minutes: 5
    steps:
      - name: Call the webhook
        shell: bash
        env:
          STEWARD_WEBHOOK_URL: ${{ secrets.STEWARD_WEBHOOK_URL }}
          STEWARD_WEBHOOK_SECRET: ${{ secrets.STEWARD_WEBHOOK_SECRET }}
          PULL_REQUEST_URL: ${{ github.event.pull_request.html_url }}
          IDEMPOTENCY_KEY: ${{ github.repository }}/${{ github.run_id }}
        run: |
          if [[ ! $STEWARD_WEBHOOK_URL =~ ^(https://|http://(127\.0\.0\.1|localhost)(:[0-9]+)?/) || -z $STEWARD_WEBHOOK_SECRET ]]; then
            echo "Set the secrets STEWARD_WEBHOOK_URL (https://HOST/webhook) and STEWARD_WEBHOOK_SECRET." >&2
            exit 1
          fi
          body=$(printf '{"idempotency_key": "%s", "metadata": {"pull_request_url": "%s"}}' "$IDEMPOTENCY_KEY" "$PULL_REQUEST_URL")
          reply=$(mktemp)
          # curl follows no redirect, and waits between tries as Retry-After asks.
          status=$(curl --silent --show-error --max-time 20 --retry 5 --retry-max-time 150 --retry-connrefused \
            --header @<(printf 'Authorization: Bearer %s\n' "$STEWARD_WEBHOOK_SECRET") \
            --header 'Content-Type: application/json' --data "$body" \
            --output "$reply" --write-out '%{http_code}' "$STEWARD_WEBHOOK_URL")
          echo "HTTP $status: $(head -c 1000 "$reply" | tr -d '\r\n')"
          [[ $status == 2* ]]
