package rules.security.elasticache_no_auth_test

import data.guard.testing
import data.rules.security.elasticache_no_auth as rule

_verdict(properties) := verdict if {
	cache := testing.resource("cache", "AWS::ElastiCache::ReplicationGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cache])
}

test_neither if _verdict({"UserGroupIds": []}) == {"fail": {"cache.AuthToken", "cache.UserGroupIds"}}

test_token if _verdict({"AuthToken": testing.unknown}) == {}

test_user_group if _verdict({"UserGroupIds": ["app"]}) == {}

test_perhaps_a_token if object.keys(_verdict({"AuthToken": testing.optional})) == {"unknown"}
