package main

import (
	"fmt"
	"maps"
	"strings"
)

const (
	region   = "us-east-2"
	provider = "registry.terraform.io/hashicorp/aws"
)

// unset holds arguments that nobody wrote, which make up most of a real plan. It shows those marked ? as unknown and the rest as null.
var unset = map[string]string{
	"aws_vpc":            "ipv4_ipam_pool_id ipv6_ipam_pool_id ipv6_netmask_length assign_generated_ipv6_cidr_block ?dhcp_options_id ?main_route_table_id ?ipv6_cidr_block ?owner_id",
	"aws_subnet":         "outpost_arn enable_lni_at_device_index map_customer_owned_ip_on_launch timeouts ?availability_zone_id ?ipv6_cidr_block_association_id ?private_dns_hostname_type_on_launch ?owner_id",
	"aws_security_group": "timeouts ?name ?name_prefix ?egress ?owner_id",
	"aws_iam_role":       "description permissions_boundary ?create_date ?name ?managed_policy_arns ?unique_id",
	"aws_launch_template": "description disable_api_stop ebs_optimized image_id instance_type kernel_id key_name update_default_version user_data " +
		"vpc_security_group_ids instance_initiated_shutdown_behavior ?name ?default_version ?latest_version",
	"aws_instance": "hibernation launch_template timeouts volume_tags ?associate_public_ip_address ?availability_zone ?cpu_options ?disable_api_termination " +
		"?ebs_block_device ?ephemeral_block_device ?instance_lifecycle ?instance_state ?ipv6_addresses ?key_name ?maintenance_options ?monitoring " +
		"?primary_network_interface_id ?private_dns ?private_ip ?public_ip ?tenancy",
	"aws_eks_node_group": "labels force_update_version timeouts ?ami_type ?capacity_type ?instance_types ?node_group_name ?release_version ?status ?version",
	"aws_s3_bucket": "timeouts ?acceleration_status ?acl ?bucket_regional_domain_name ?hosted_zone_id ?logging ?object_lock_configuration ?policy " +
		"?request_payer ?server_side_encryption_configuration ?versioning ?website",
	"aws_db_instance": "deletion_protection iam_database_authentication_enabled final_snapshot_identifier max_allocated_storage timeouts ?address ?backup_window " +
		"?ca_cert_identifier ?endpoint ?engine_version ?identifier ?kms_key_id ?license_model ?multi_az ?parameter_group_name ?port ?storage_type",
	"aws_sqs_queue": "kms_master_key_id timeouts ?name ?policy ?redrive_policy ?url",
}

// A plan gathers the instances of all modules.
type plan struct{ changes list }

func planOf(fill shape) func(int) input {
	return func(size int) input {
		s, p := fill.build(size), &plan{}
		return p.finish(s, p.instantiate(s, ""), s.configuration(), map[string][]byte{"main.tf": []byte(providerSource + s.source())})
	}
}

func (p *plan) finish(root *stack, planned, configured object, source map[string][]byte) input {
	variables := object{}
	for _, hidden := range root.secrets {
		variables[hidden.name] = object{"value": hidden.value}
	}
	aws := object{"name": "aws", "full_name": provider, "expressions": object{"region": object{"constant_value": region}}}
	return input{"plan.json", compact(object{
		"format_version": "1.2", "terraform_version": "1.15.5", "applyable": true, "complete": true, "errored": false,
		"variables": variables, "planned_values": object{"root_module": planned}, "resource_changes": p.changes,
		"configuration": object{"provider_config": object{"aws": aws}, "root_module": configured},
	}), source}
}

func (r *resource) header(fields object) object {
	header := object{"address": r.address(), "mode": "managed", "type": r.kind, "name": r.name}
	maps.Copy(header, fields)
	return header
}

// instantiate adds the changes of a module at an address, and returns its planned values.
func (p *plan) instantiate(s *stack, module string) object {
	var planned list
	for _, r := range s.resources {
		for index := range max(1, r.count) {
			after, unknown, sensitive := values(r.arguments, index)
			r.addUnset(after, unknown)
			header := r.header(object{"provider_name": provider})
			if r.count > 0 {
				header["address"], header["index"] = fmt.Sprintf("%s[%d]", r.address(), index), index
			}
			if module != "" {
				header["address"] = fmt.Sprint(module, ".", header["address"])
			}
			value, change := maps.Clone(header), header
			value["schema_version"], value["values"], value["sensitive_values"] = 0, after, sensitive
			change["change"] = object{
				"actions": list{"create"}, "before": nil, "before_sensitive": false, "after": after, "after_unknown": unknown, "after_sensitive": sensitive,
			}
			if module != "" {
				change["module_address"] = module
			}
			planned, p.changes = append(planned, value), append(p.changes, change)
		}
	}
	return object{"resources": planned}
}

func (r *resource) addUnset(after, unknown object) {
	unknown["id"] = true
	if tags, ok := after["tags"]; ok {
		after["tags_all"], unknown["arn"] = tags, true
	}
	for name := range strings.FieldsSeq(unset[r.kind]) {
		if computed, ok := strings.CutPrefix(name, "?"); ok {
			unknown[computed] = true
		} else {
			after[name] = nil
		}
	}
}

// references returns those that an argument consists of.
func references(value any) (found []reference) {
	switch value := value.(type) {
	case reference:
		found = append(found, value)
	case list:
		for _, item := range value {
			found = append(found, references(item)...)
		}
	}
	return found
}

// values parts one instance's arguments as a plan does.
func values(arguments object, index int) (known, unknown, sensitive object) {
	known, unknown, sensitive = object{}, object{}, object{}
	for name, value := range arguments {
		switch value := value.(type) {
		case block:
			k, u, s := values(value, index)
			known[name], unknown[name], sensitive[name] = list{k}, list{u}, list{s}
		case secret:
			known[name], sensitive[name] = value.value, true
		case indexed:
			known[name] = value.at(index)
		case object:
			known[name], sensitive[name] = value, object{}
		default:
			if references(value) != nil {
				unknown[name] = true
			} else {
				known[name] = value
			}
		}
	}
	return known, unknown, sensitive
}

func (s *stack) configuration() object {
	var resources list
	for _, r := range s.resources {
		declared := r.header(object{"provider_config_key": "aws", "schema_version": 0, "expressions": expressions(r.arguments)})
		if r.count > 0 {
			declared["count_expression"] = object{"constant_value": r.count}
		}
		resources = append(resources, declared)
	}
	variables := object{}
	for _, hidden := range s.secrets {
		variables[hidden.name] = object{"default": hidden.value, "sensitive": true}
	}
	return object{"resources": resources, "variables": variables}
}

func expressions(arguments object) object {
	all := object{}
	for name, value := range arguments {
		var mentions []string
		for _, found := range references(value) {
			mentions = append(mentions, found.mentions...)
		}
		switch value := value.(type) {
		case block:
			all[name] = list{expressions(value)}
			continue
		case secret:
			mentions = []string{"var." + value.name}
		case indexed:
			mentions = []string{"count.index"}
		}
		if mentions != nil {
			all[name] = object{"references": mentions}
		} else {
			all[name] = object{"constant_value": value}
		}
	}
	return all
}
