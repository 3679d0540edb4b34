package rules.security.elasticache_unencrypted_test

import data.guard.testing
import data.rules.security.elasticache_unencrypted as rule

_verdict(properties) := verdict if {
	cache := testing.resource("cache", "AWS::ElastiCache::ReplicationGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cache])
}

test_omitted if _verdict({"Engine": "redis"}) == {"fail": {"cache.AtRestEncryptionEnabled"}}

test_on if _verdict({"AtRestEncryptionEnabled": true}) == {}

test_omitted_for_valkey if _verdict({"Engine": "valkey"}) == {}

test_off_for_valkey if {
	_verdict({"Engine": "valkey", "AtRestEncryptionEnabled": false}) == {"fail": {"cache.AtRestEncryptionEnabled"}}
}

test_secondary if _verdict({"GlobalReplicationGroupId": testing.unknown}) == {}

test_unknown_engine if object.keys(_verdict({"Engine": testing.unknown})) == {"unknown"}
