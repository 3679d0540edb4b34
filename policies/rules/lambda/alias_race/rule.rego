# METADATA
# title: Alias is spelled out instead of referred to
# description: The resource waits only for the function, and Lambda refuses it when the alias is not there yet.
# custom:
#   severity: warning
#   types: [AWS::Lambda::Alias]
#   remedy: Refer to the alias, which in SAM is Ref FUNCTION.Alias, or depend on it.
#   basis: Lambda API, AddPermission and CreateEventSourceMapping (ResourceNotFoundException)
#   yields: true
package rules.lambda.alias_race

import data.guard
import data.guard.internal.lambda
import data.guard.internal.link
import data.guard.internal.order

deny contains guard.finding("the resource names a new alias, and does not wait for it", evidence) if {
	some type, key in link.present(_users)
	some user in guard.resources(type)
	function := lambda.callee([user, key])
	some alias in guard.linked_from(function, "AWS::Lambda::Alias", "FunctionName")
	_names(user, key, alias.properties.Name)
	evidence := array.concat([guard.settled([user, key])], order.unawaited(user, [alias]))
}

_users := {
	"AWS::Lambda::EventInvokeConfig": "FunctionName",
	"AWS::Lambda::EventSourceMapping": "FunctionName",
	"AWS::Lambda::Permission": "FunctionName",
	"AWS::Lambda::Url": "TargetFunctionArn",
}

_names(user, _, name) if guard.same(user.properties.Qualifier, name)

_names(user, key, name) if {
	is_string(name)
	endswith(guard.text(user.properties[key]), $":{name}")
}
