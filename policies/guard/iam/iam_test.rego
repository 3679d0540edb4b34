package guard.iam_test

import data.guard
import data.guard.iam
import data.guard.testing

_policy(document) := [testing.resource("policy", "AWS::IAM::ManagedPolicy", {"Document": document}), "Document"]

_statement(body) := iam.statements(_policy({"Statement": body}))[0]

_values(entries) := [guard.value(entry) | some entry in entries]

_text(pieces) := {"$unknown": {"pieces": pieces}}

test_statements_in_every_spelling[name] if {
	some name, document in {
		"list": {"Statement": [{"Sid": "A"}]},
		"single": {"Statement": {"Sid": "A"}},
		"text": `{"Statement": [{"Sid": "A"}]}`,
	}
	_values(iam.statements(_policy(document))) == [{"Sid": "A"}]
}

test_no_statements[document] if {
	some document in [null, {}, "not JSON", "[]", 7, {"Statement": []}]
	iam.statements(_policy(document)) == []
}

test_unknown_policy_gives_an_unknown_statement if {
	[statement] := iam.allows(_policy(testing.unknown))
	guard.unknown(guard.value(statement))
}

test_allows_leaves_out_denials if {
	document := {"Statement": [{"Effect": "Deny"}, {"Effect": "Allow"}, "stray"]}
	_values(iam.allows(_policy(document))) == [{"Effect": "Allow"}]
}

test_may_mention[document] if {
	some document in [
		{"Statement": [{"Action": "s3:GetObject"}, {"Action": ["iam:PassRole"]}]},
		{"Statement": [{"Action": [testing.unknown]}]},
		{"Statement": [{"NotAction": "s3:GetObject"}]},
		{"Statement": {"Action": "iam:PassRole"}},
		`{"Statement": [{"Action": "iam:PassRole"}]}`,
		testing.unknown,
	]
	iam.may_mention(_policy(document), "Action", `iam:`)
}

test_does_not_mention if {
	policy := _policy({"Statement": [{"Action": "s3:GetObject", "Resource": ["arn:aws:iam::1:root", testing.unknown]}]})
	not iam.may_mention(policy, "Action", `iam:`)
}

test_wildcards if {
	account := {"$unknown": {"name": "AWS::AccountId"}}
	named := ["arn:aws:s3:::*", testing.ref("bucket"), account, _text([testing.unknown, "/*"])]
	statement := _statement({"Resource": array.concat(named, ["*", testing.unknown])})
	_values(iam.wildcards(statement, "Resource")) == ["*", testing.unknown]
}

test_may_match[pattern] if {
	some pattern in ["*", "iam:*", "IAM:passrole", "iam:Pass????", "*:*Role", _text(["iam:", testing.unknown])]
	iam.may_match(pattern, "iam:PassRole")
}

test_does_not_match[pattern] if {
	some pattern in ["iam:Pass", "iam:Get*", "iam:[", "", 7, null, _text(["s3:", testing.unknown])]
	not iam.may_match(pattern, "iam:PassRole")
}

test_may_cover_reads_not_action if {
	iam.may_cover(_statement({"NotAction": "s3:*"}), "iam:PassRole")
	not iam.may_cover(_statement({"NotAction": ["s3:*", "iam:*"]}), "iam:PassRole")
	not iam.may_cover(_statement({"Sid": "A"}), "iam:PassRole")
}

_public(body) := iam.public(_policy({"Statement": [object.union({"Effect": "Allow"}, body)]}))

test_public[body] if {
	some body in [
		{"Principal": "*"},
		{"Principal": {"AWS": "*"}},
		{"Principal": {"AWS": [testing.unknown, "*"]}},
	]
	[evidence] := _public(body)
	_values(evidence) == ["*"]
}

test_not_principal_is_public if count(_public({"NotPrincipal": {"AWS": "111122223333"}})) == 1

test_not_public[body] if {
	some body in [
		{"Principal": "*", "Effect": "Deny"},
		{"Principal": {"Service": "s3.amazonaws.com"}},
		{"Principal": {"AWS": testing.attribute("role", "Arn")}},
	]
	_public(body) == []
}

test_conditions_that_pin[condition] if {
	some condition in [
		{"StringEquals": {"AWS:SourceOwner": "111122223333"}},
		{"ArnLike": {"aws:SourceArn": testing.ref("topic")}},
		{"ForAnyValue:StringLike": {"aws:PrincipalOrgPaths": ["o-1/*"]}},
		{"IpAddress": {"aws:SourceIp": "10.0.0.0/8"}, "Bool": {"aws:SecureTransport": true}},
	]
	_public({"Principal": "*", "Condition": condition}) == []
}

test_conditions_that_do_not_pin[condition] if {
	some condition in [
		{"Bool": {"aws:SecureTransport": true}},
		{"StringLike": {"aws:PrincipalArn": "*"}},
		{"IpAddress": {"aws:SourceIp": ["10.0.0.0/8", "::/0"]}},
		{"NotIpAddress": {"aws:SourceIp": "10.0.0.0/8"}},
		{"StringNotEquals": {"aws:SourceVpc": "vpc-1"}},
		{"StringEqualsIfExists": {"aws:SourceVpc": "vpc-1"}},
		{"ForAllValues:StringEquals": {"aws:SourceVpc": "vpc-1"}},
		{"Null": {"aws:SourceVpc": "false"}},
		{"StringEquals": ["aws:SourceVpc"]},
		[{"aws:SourceVpc": "vpc-1"}],
	]
	[evidence] := _public({"Principal": "*", "Condition": condition})
	_values(evidence) == ["*"]
}

test_unknown_condition_is_cited[condition] if {
	some condition in [testing.unknown, {"StringEquals": testing.unknown}]
	[[_, doubt]] := _public({"Principal": "*", "Condition": condition})
	guard.unknown(guard.value(doubt))
}

_trusts_ec2(body) if {
	statement := object.union({"Effect": "Allow", "Action": "sts:AssumeRole"}, body)
	role := testing.resource("role", "AWS::IAM::Role", {"AssumeRolePolicyDocument": {"Statement": [statement]}})
	iam.may_trust(role, "ec2.amazonaws.com")
}

test_may_trust[body] if {
	some body in [
		{"Principal": {"Service": ["eks.amazonaws.com", "ec2.amazonaws.com"]}},
		{"Principal": {"Service": "ec2.amazonaws.com.cn"}, "Action": ["sts:*"]},
		{"Principal": {"Service": _text(["ec2.", testing.unknown])}},
		{"Principal": testing.unknown},
		{"Principal": "*"},
	]
	_trusts_ec2(body)
}

test_does_not_trust[body] if {
	some body in [
		{"Principal": {"Service": "eks.amazonaws.com"}},
		{"Principal": {"Service": _text(["eks.", testing.unknown])}},
		{"Principal": {"Service": "ec2.amazonaws.com"}, "Effect": "Deny"},
		{"Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:TagSession"},
	]
	not _trusts_ec2(body)
}

test_aws_policy_name if {
	iam.aws_policy_name("arn:aws-cn:iam::aws:policy/service-role/AWSBatchServiceRole") == "AWSBatchServiceRole"
	iam.aws_policy_name(_text(["arn:", testing.unknown, ":iam::aws:policy/IAMFullAccess"])) == "IAMFullAccess"
	not iam.aws_policy_name("arn:aws:iam::111122223333:policy/IAMFullAccess")
	not iam.aws_policy_name(_text(["arn:aws:iam::aws:policy/IAM", testing.unknown]))
	not iam.aws_policy_name(["role"])
}

_account := testing.document([
	testing.resource("role", "AWS::IAM::Role", {"ManagedPolicyArns": ["arn"], "Policies": [{"PolicyDocument": {}}]}),
	testing.resource("managed", "AWS::IAM::ManagedPolicy", {"Roles": [testing.ref("role")]}),
	testing.resource("shared", "AWS::IAM::Policy", {"Roles": [testing.ref("role")]}),
	testing.resource("inline", "AWS::IAM::RolePolicy", {"RoleName": testing.ref("role")}),
	testing.resource("stray", "AWS::IAM::UserPolicy", {"UserName": "elsewhere"}),
])

test_managed_policies if {
	found := iam.managed_policies(_account.resources.role) with input as _account
	guard.finding("", found).evidence == [["role", "ManagedPolicyArns", 0], ["managed", "Roles"]]
}

test_inline_policies if {
	found := iam.inline_policies(_account.resources.role) with input as _account
	{entry[0].address | some entry in found} == {"role", "shared", "inline"}
}

test_identity_policies_and_their_owners if {
	found := iam.identity_policies with input as _account
	owners := {policy.document[0].address: policy.owner.address | some policy in found}
	owners == {"role": "role", "managed": "managed", "shared": "shared", "inline": "role", "stray": "stray"}
}
