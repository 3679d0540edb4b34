package guard.internal.security

import data.guard

# METADATA
# description: An entry for each cache behaviour of a CloudFront distribution, the default one first.
cache_behaviours(distribution) := array.concat(
	[[distribution, "DistributionConfig", "DefaultCacheBehavior"]],
	guard.each([distribution, "DistributionConfig", "CacheBehaviors"]),
)
