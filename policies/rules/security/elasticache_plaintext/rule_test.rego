package rules.security.elasticache_plaintext_test

import data.guard.testing
import data.rules.security.elasticache_plaintext as rule

_verdict(properties) := verdict if {
	cache := testing.resource("cache", "AWS::ElastiCache::ReplicationGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cache])
}

test_off if _verdict({"TransitEncryptionEnabled": false}) == {"fail": {"cache.TransitEncryptionEnabled"}}

test_on if _verdict({"TransitEncryptionEnabled": true}) == {}

test_omitted if _verdict({}) == {"fail": {"cache.TransitEncryptionEnabled"}}

test_unknown if object.keys(_verdict({"TransitEncryptionEnabled": testing.unknown})) == {"unknown"}

test_secondary_takes_it_from_the_primary if _verdict({"GlobalReplicationGroupId": testing.unknown}) == {}
