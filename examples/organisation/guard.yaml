# The repository's own file, which the teams edit. guard reads it after org.yaml.
teams:
  search:
    rules:
      # This has no effect, and is reported: org.yaml locks the rule.
      ec2/instance-type-not-allowed: {enabled: false}
