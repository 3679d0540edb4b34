version: 1
tokens:
  - name: payments-production
    # No token has this hash. Put in the one that `guard token` prints.
    sha256: "0000000000000000000000000000000000000000000000000000000000000000"
    team: payments
    environments: [production]
