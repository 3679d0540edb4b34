# METADATA
# title: Distribution accepts TLS below 1.2
# description: Viewers can connect with TLS 1.1 or older.
# custom:
#   severity: warning
#   types: [AWS::CloudFront::Distribution]
#   remedy: Set the minimum protocol version to TLSv1.2_2021 or later.
#   controls: [CloudFront.15]
#   checkov: [CKV_AWS_174]
package rules.security.cloudfront_weak_tls

import data.guard

deny contains guard.finding("the distribution accepts TLS below 1.2", [minimum, guard.present(certificate)]) if {
	some distribution in guard.resources("AWS::CloudFront::Distribution")
	viewer := [distribution, "DistributionConfig", "ViewerCertificate"]
	minimum := guard.at(viewer, "MinimumProtocolVersion")
	guard.may_be_in(guard.value(minimum), {null, "SSLv3", "TLSv1", "TLSv1_2016", "TLSv1.1_2016"})
	certificates := [guard.at(viewer, "AcmCertificateArn"), guard.at(viewer, "IamCertificateId")]
	certificate := [entry | some entry in certificates; guard.may_have_value(guard.value(entry))][0]
}
