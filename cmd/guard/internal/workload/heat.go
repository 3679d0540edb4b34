package main

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

type heatStack struct{ parameters, resources object }

func heatOf(fill func(s heatStack, size int)) func(int) input {
	return func(size int) input {
		s := heatStack{object{}, object{}}
		fill(s, size)
		return input{name: "stack.yaml", text: s.text()}
	}
}

func (s heatStack) text() []byte {
	return must(yaml.Marshal(object{"heat_template_version": "2021-04-16", "parameters": s.parameters, "resources": s.resources}))
}

// add returns a reference to the new resource.
func (s heatStack) add(kind string, properties object) object {
	name := fmt.Sprint("r", len(s.resources))
	s.resources[name] = object{"type": "OS::" + kind, "properties": properties}
	return object{"get_resource": name}
}

func (s heatStack) router() object {
	return s.add("Neutron::Router", object{"external_gateway_info": object{"network": "public"}})
}

func (s heatStack) firewall(from string) object {
	return s.add("Neutron::SecurityGroup", object{"rules": list{
		object{"protocol": "tcp", "port_range_min": 22, "port_range_max": 22, "remote_ip_prefix": from},
	}})
}

// host adds a server with a public address, in a subnet of its own.
func (s heatStack) host(net, router, firewall any) {
	subnet := s.add("Neutron::Subnet", object{"network": net, "cidr": smallRange(len(s.resources))})
	s.add("Neutron::RouterInterface", object{"router": router, "subnet": subnet})
	port := s.add("Neutron::Port", object{"network": net, "fixed_ips": list{object{"subnet": subnet}}, "security_groups": list{firewall}})
	s.add("Nova::Server", object{"image": "debian", "flavor": "m1.small", "networks": list{object{"port": port}}})
	s.add("Neutron::FloatingIP", object{"floating_network": "public", "port_id": port})
}

func heatMixed(s heatStack, size int) {
	for len(s.resources) < size {
		s.host(s.add("Neutron::Net", object{}), s.router(), s.firewall("10.0.0.0/8"))
		s.add("Cinder::Volume", object{"size": 10})
		s.firewall("0.0.0.0/0")
	}
}

func heatNetwork(s heatStack, size int) {
	net, router, firewall := s.add("Neutron::Net", object{}), s.router(), s.firewall("10.0.0.0/8")
	for len(s.resources) < size {
		s.host(net, router, firewall)
	}
}

func heatChain(s heatStack, size int) {
	last := s.firewall("10.0.0.0/8")
	for len(s.resources) < size {
		last = s.add("Neutron::SecurityGroup", object{"rules": list{object{"remote_mode": "remote_group_id", "remote_group_id": last}}})
	}
}

func heatFindings(s heatStack, size int) {
	for len(s.resources) < size {
		s.firewall("0.0.0.0/0")
		s.add("Neutron::Port", object{"network": object{"get_resource": "missing"}, "port_security_enabled": false})
	}
}

func heatSecrets(s heatStack, size int) {
	for n := range size {
		password := (&stack{}).secret(n)
		s.parameters[password.name] = object{"type": "string", "hidden": true, "default": password.value}
		s.add("Nova::Server", object{"image": "debian", "flavor": "m1.small", "admin_pass": object{"get_param": password.name}})
	}
}

// heatGroup is one group whose members share a network and a router.
func heatGroup(size int) input {
	text := object{"type": "string"}
	member := heatStack{object{"net": text, "router": text, "firewall": text}, object{}}
	member.host(object{"get_param": "net"}, object{"get_param": "router"}, object{"get_param": "firewall"})

	root := heatStack{object{}, object{}}
	shared := object{"net": root.add("Neutron::Net", object{}), "router": root.router(), "firewall": root.firewall("0.0.0.0/0")}
	root.add("Heat::ResourceGroup", object{
		"count": max(1, size/(len(member.resources)+1)), "resource_def": object{"type": "host.yaml", "properties": shared},
	})
	return input{"stack.yaml", root.text(), map[string][]byte{"host.yaml": member.text()}}
}
