# METADATA
# title: Key policy does not let the service use the key
# description: >-
#   CloudWatch Logs, CloudTrail and Lambda's event filters use a key in their own name, and refuse one whose policy
#   does not allow that. The default policy does not.
# custom:
#   severity: error
#   types: [AWS::Logs::LogGroup, AWS::CloudTrail::Trail, AWS::Lambda::EventSourceMapping]
#   remedy: Add a statement for the service, such as logs.REGION.amazonaws.com, to the key's policy.
#   basis: >-
#     CloudTrail API, CreateTrail; recorded errors, "The specified KMS key does not exist or is not allowed to be
#     used"; cdk-preflight
package rules.kms.service_not_allowed

import data.guard
import data.guard.iam
import data.guard.internal.link

_users := {
	"AWS::Logs::LogGroup": ["KmsKeyId", "logs.amazonaws.com"],
	"AWS::CloudTrail::Trail": ["KMSKeyId", "cloudtrail.amazonaws.com"],
	"AWS::Lambda::EventSourceMapping": ["KmsKeyArn", "lambda.amazonaws.com"],
}

deny contains guard.finding($"the key's policy does not allow {service}", evidence) if {
	some type, [property, service] in link.present(_users)
	some user in guard.resources(type)
	not _has_nothing_to_encrypt(user)
	key := _key(guard.target(user, property))
	not _has_outside_policy(key)
	evidence := array.concat([guard.settled([user, property])], iam.refusal(key, service, "kms:*"))
}

_key(named) := named if {
	named.type in {"AWS::KMS::Key", "AWS::KMS::ReplicaKey"}
} else := link.target(named, "TargetKeyId", "AWS::KMS::Key")

# A deployed key keeps whatever policy it has been given.
_has_outside_policy(key) if {
	not key.properties.KeyPolicy
	not guard.may_be_new(key)
}

_has_nothing_to_encrypt(user) if {
	user.type == "AWS::Lambda::EventSourceMapping"
	not guard.has_value(object.get(user.properties, ["FilterCriteria", "Filters"], null))
}
