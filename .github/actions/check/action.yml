name: guard check
description: Check Terraform plans, CloudFormation and Heat templates, and show the findings on the pull request.
inputs:
  paths:
    description: Files or folders to check, one to a line.
    default: .
  args:
    description: Further arguments for guard check, one to a line, such as --team=payments.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .
outputs:
  passed:
    description: '"true" when the check passed.'
    value: ${{ steps.check.outputs.passed }}
  sarif:
    description: The path of the SARIF report.
    value: ${{ steps.check.outputs.sarif }}
  markdown:
    description: The path of a report that fits in a comment.
    value: ${{ steps.check.outputs.markdown }}
  html:
    description: The path of the HTML report.
    value: ${{ steps.check.outputs.html }}
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - name: Build guard
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH/../../.." -o "$RUNNER_TEMP/guard" ./cmd/guard
    - id: check
      name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that none is ever read as shell.
      env:
        CHECK_PATHS: ${{ inputs.paths }}
        CHECK_ARGS: ${{ inputs.args }}
      run: '"$GITHUB_ACTION_PATH/check.sh" "$RUNNER_TEMP/guard"'
