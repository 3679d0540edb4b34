- id: guard
  name: guard
  description: Check CloudFormation and Heat templates for what would fail, hang or be exposed on deploy.
  entry: guard check
  language: golang
  files: \.(json|ya?ml|template)$
  # A named file must be a template, and most YAML is not. Folders are searched instead.
  pass_filenames: false
