# Regal's settings for rules that use guard's helpers.
rules:
  idiomatic:
    # guard queries each rule by its package; there is no one entry point.
    no-defined-entrypoint: {level: ignore}
  style:
    external-reference:
      ignore: {files: ["**/guard/**"]}
  imports:
    pointless-import:
      ignore: {files: ["**/guard/**"]}
  performance:
    with-outside-test-context:
      ignore: {files: ["*_test.rego"]}
