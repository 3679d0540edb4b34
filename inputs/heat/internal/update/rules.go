package update

import (
	"slices"

	"github.com/guard/guard/inputs/document"
)

const (
	server = "OS::Nova::Server"
	port   = "OS::Neutron::Port"
)

// replacedBy lists the properties that a type cannot change in place.
var replacedBy = map[string][]string{
	server: {
		"key_name", "security_groups", "availability_zone", "block_device_mapping", "block_device_mapping_v2",
		"scheduler_hints", "user_data_format", "config_drive", "diskConfig", "personality", "admin_user", "reservation_id",
	},
	"OS::Cinder::Volume": {
		"availability_zone", "image", "imageRef", "snapshot_id", "source_volid", "scheduler_hints", "multiattach",
	},
	"OS::Neutron::Net": {"tenant_id", "availability_zone_hints"},
	"OS::Neutron::Subnet": {
		"network", "cidr", "ip_version", "subnetpool", "prefixlen", "ipv6_ra_mode", "ipv6_address_mode", "tenant_id",
	},
	port:                {"network", "mac_address"},
	"OS::Manila::Share": {"size", "share_protocol", "share_type", "share_network", "snapshot"},
	"OS::Trove::Instance": {
		"datastore_type", "datastore_version", "networks", "availability_zone", "restore_point", "replica_of", "replica_count",
	},
	"OS::Heat::ResourceGroup": {"index_var"},
}

// immutable types are replaced by a change to any property.
var immutable = []string{
	"OS::Swift::Container", "OS::Barbican::Secret", "OS::Trove::Cluster", "OS::Nova::KeyPair",
	"OS::Neutron::RouterInterface", "OS::Heat::SoftwareConfig", "OS::Heat::StructuredConfig",
	"OS::Heat::CloudConfig", "OS::Heat::MultipartMime", "OS::Heat::RandomString",
}

// defaults are the values whose being written out changes nothing.
var defaults = map[string]map[string]any{
	server:                     {"user_data_format": "HEAT_CFNTOOLS"},
	"OS::Neutron::Subnet":      {"ip_version": "4"},
	"OS::Swift::Container":     {"PurgeOnDelete": false},
	"OS::Heat::ResourceGroup":  {"index_var": "%index%"},
	"OS::Heat::SoftwareConfig": {"group": "Heat::Ungrouped"},
	"OS::Heat::RandomString":   {"length": "32"},
}

// newNames are what Neutron's resources now call their old properties.
var newNames = map[string]string{
	"network_id": "network", "subnet_id": "subnet", "router_id": "router",
	"floating_network_id": "floating_network", "port_id": "port",
}

// effect is what a change to one property does to a resource.
func effect(r *document.Resource, property string) document.Action {
	if slices.Contains(immutable, r.Type) || slices.Contains(replacedBy[r.Type], property) {
		return document.Replace
	}
	if r.Type != server {
		return document.Update
	}
	policy := document.Path{property + "_update_policy"}.In(r.Properties)
	switch {
	case policy == "REPLACE", property == "user_data" && policy == nil:
		return document.Replace
	case policy == "REBUILD", policy == "REBUILD_PRESERVE_EPHEMERAL", property == "image" && policy == nil:
		return document.Rebuild
	}
	return document.Update
}
