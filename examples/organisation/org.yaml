# The platform team's file. Every pipeline passes it first, with --config.
version: 1

rules:
  ec2/instance-type-not-allowed: {enabled: true, params: {allowed: ["t3.*"]}}
  security/ec2-imdsv1: {enabled: false}

# No later file, variable or flag can loosen these.
locked:
  - ec2/instance-type-not-allowed
  - security/*-unencrypted

environments:
  development:
    rules:
      ec2/instance-type-not-allowed: {params: {allowed: [t3.micro, t3.small]}}
  production:
    fail_on: warning
    rules:
      ec2/instance-type-not-allowed: {params: {allowed: ["m7i.*"]}}

teams:
  payments:
    paths: [services/payments/**]
    inline_waivers: false
    rules:
      tags/required: {enabled: true, params: {keys: [CostCentre]}}
  search:
    paths: [services/search/**]
    waivers:
      - rule: security/ebs-volume-unencrypted
        resource: OldIndex
        reason: Holds only public pages, and is rebuilt encrypted with the next index
    environments:
      production:
        rules:
          ec2/instance-type-not-allowed: {params: {allowed: ["m7i.*", "r7i.*"]}}
