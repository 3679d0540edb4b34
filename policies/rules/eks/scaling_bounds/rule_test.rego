package rules.eks.scaling_bounds_test

import data.guard.testing
import data.rules.eks.scaling_bounds as rule

_cited(minimum, desired, maximum) := keys if {
	sizes := {"MinSize": minimum, "DesiredSize": desired, "MaxSize": maximum}
	group := testing.resource("group", "AWS::EKS::Nodegroup", {"ScalingConfig": sizes})
	found := rule.deny with input as testing.document([group])
	keys := {entry[2] | some entry in testing.cited(found)}
}

test_desired_below_minimum if _cited(2, 1, 3) == {"MinSize", "DesiredSize"}

test_desired_above_maximum if _cited(1, 4, 3) == {"DesiredSize", "MaxSize"}

test_maximum_of_zero if _cited(0, 0, 0) == {"MaxSize"}

test_equal_sizes if _cited(2, 2, 2) == set()

test_scaled_to_zero if _cited(0, 0, 1) == set()

test_desired_omitted if _cited(1, null, 3) == set()

test_unknown_is_reported if "DesiredSize" in _cited(1, testing.unknown, 3)
