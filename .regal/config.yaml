project:
  roots: [policies]
rules:
  idiomatic:
    # The engine queries each rule by its package; there is no one entry point.
    no-defined-entrypoint: {level: ignore}
  style:
    # Helpers exist to read the document.
    external-reference: {level: ignore}
  performance:
    with-outside-test-context:
      ignore: {files: ["*_test.rego"]}
  imports:
    # A package below guard does need to import it.
    pointless-import:
      ignore: {files: ["policies/guard/*/**", "bundles/entry/**"]}
