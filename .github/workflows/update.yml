name: Follow the upstream spec

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

concurrency: update

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2

      - name: Move the pin to the last commit that changed the spec
        run: |
          repository=$(jq -r .repository openapi/pin.json)
          file=$(jq -r .file openapi/pin.json)
          commit=$(gh api "repos/$repository/commits?path=$file&per_page=1" --jq '.[0].sha')
          echo "COMMIT=$commit" >>"$GITHUB_ENV"
          cargo codegen update --commit "$commit" | tee "$RUNNER_TEMP/report.md" "$GITHUB_STEP_SUMMARY"

      - name: Open a pull request with the report
        run: |
          branch=update-spec-${COMMIT:0:12}
          # A branch that exists may hold a maintainer's fixes.
          if git diff --quiet -G'"sha256"' openapi/pin.json || git ls-remote --exit-code --heads origin "$branch"; then
            echo "There is nothing new to propose."
            exit 0
          fi
          title="Update the spec to ${COMMIT:0:12}"
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git switch --create "$branch"
          git add --all
          git commit --message "$title" --message "Upstream has changed."
          git push origin "$branch"
          # GitHub limits a body to 65,536 characters. The run's summary has the whole report.
          head -c 60000 "$RUNNER_TEMP/report.md" | gh pr create --head "$branch" --title "$title" --body-file -
          # A pull request that this token opens starts no workflow by itself.
          gh workflow run ci.yml --ref "$branch"
