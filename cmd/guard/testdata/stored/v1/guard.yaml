version: 1
bundles: [acme.tar.gz]
bundle_key: public.pem
rules:
  security/s3-no-*: {enabled: false}
locked: [acme/*]
waivers:
  - {rule: acme/owner-tag, resource: Receipts, reason: Owned by finance}
environments:
  production: {fail_on: warning}
teams:
  payments:
    paths: [stack.yaml]
    rules: {security/ec2-data-port-open: {params: {ports: [5432]}}}
