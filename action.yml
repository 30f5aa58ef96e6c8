name: outcome-contract
description: Validate records, find breaking changes to evidence schemas, and check generated code.

inputs:
  paths:
    description: The files and folders of records to validate, one on each line.
    default: ""
  config:
    description: The project file, if it is not outcomes.toml at the repository's root.
    default: ""
  base:
    description: The branch, tag or commit to compare the evidence schemas with.
    default: ${{ github.base_ref || github.event.repository.default_branch }}
  strict:
    description: Unless "false", a change that only widens a schema fails too.
    default: "true"
  diff:
    description: With "false", schemas are not compared, as for a project that has none.
    default: "true"
  generate:
    description: With "false", generated code is not checked, as for a project that has none.
    default: "true"

# Inputs reach the scripts only as environment variables, so none is ever read as code.
runs:
  using: composite
  steps:
    - name: Install outcome-contract
      id: install
      shell: bash
      run: |
        home="$(mktemp -d "$RUNNER_TEMP/outcomes.XXXXXX")"
        python3 -I -m venv "$home"
        "$home/bin/pip" install --quiet --disable-pip-version-check "${GITHUB_ACTION_PATH}[evidence,generate]"
        echo "outcomes=$home/bin/outcomes" >> "$GITHUB_OUTPUT"

    - name: Validate records
      shell: bash
      env:
        OUTCOMES: ${{ steps.install.outputs.outcomes }}
        CONFIG: ${{ inputs.config }}
        PATHS: ${{ inputs.paths }}
      run: |
        paths=()
        while read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ "${#paths[@]}" = 0 ]; then
          echo "::notice::No record was validated, since the input paths is empty."
          exit
        fi
        "$OUTCOMES" validate --format github ${CONFIG:+"--config=$CONFIG"} -- "${paths[@]}"

    - name: Compare evidence schemas with the base
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.diff != 'false' }}
      shell: bash
      env:
        OUTCOMES: ${{ steps.install.outputs.outcomes }}
        CONFIG: ${{ inputs.config }}
        BASE: ${{ inputs.base }}
        STRICT: ${{ inputs.strict }}
      run: |
        if [[ "$BASE" == [-+]* ]] || ! git check-ref-format "refs/heads/$BASE"; then
          echo "::error::The input base is not the name of a branch, a tag or a commit."
          exit 2
        fi
        ref="origin/$BASE"
        if ! git show-ref --verify --quiet "refs/remotes/$ref"; then
          fetch=(fetch --quiet --no-tags)
          # A depth would cut the history of a full clone short.
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then fetch+=(--depth=1); fi
          git "${fetch[@]}" -- origin "$BASE"
          ref="$(git rev-parse FETCH_HEAD)"
        fi
        flags=(--format github "--against=$ref")
        if [ "$STRICT" != false ]; then flags+=(--strict); fi
        "$OUTCOMES" diff "${flags[@]}" ${CONFIG:+"--config=$CONFIG"}

    - name: Check generated code
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.generate != 'false' }}
      shell: bash
      env:
        OUTCOMES: ${{ steps.install.outputs.outcomes }}
        CONFIG: ${{ inputs.config }}
      run: |
        "$OUTCOMES" generate --check ${CONFIG:+"--config=$CONFIG"}
