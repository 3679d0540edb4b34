# METADATA
# title: Role does not trust the service that uses it
# description: The service tries to assume the role, and refuses the resource.
# custom:
#   severity: error
#   types: [AWS::CodeBuild::Project, AWS::CodeDeploy::DeploymentGroup, AWS::CodePipeline::Pipeline]
#   remedy: Let codebuild, codepipeline or codedeploy .amazonaws.com assume the role.
#   basis: API models, CreateProject, CreatePipeline and CreateDeploymentGroup
package rules.code.role_trust

import data.guard
import data.guard.iam
import data.guard.internal.link

_roles := {
	"AWS::CodeBuild::Project": ["ServiceRole", "codebuild.amazonaws.com"],
	"AWS::CodeDeploy::DeploymentGroup": ["ServiceRoleArn", "codedeploy.amazonaws.com"],
	"AWS::CodePipeline::Pipeline": ["RoleArn", "codepipeline.amazonaws.com"],
}

deny contains guard.finding($"the role does not trust {service}", evidence) if {
	some type, [property, service] in link.present(_roles)
	some user in guard.resources(type)
	distrust := iam.distrust(link.target(user, property, "AWS::IAM::Role"), service)
	evidence := array.concat([guard.settled([user, property])], distrust)
}
