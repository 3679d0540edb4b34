package main

import "fmt"

// towers hands one VPC down many towers of modules, with a security group on each floor.
func towers(size int) input {
	root, p, source := &stack{}, &plan{}, map[string][]byte{}
	vpc, passed := root.vpc(0, "10.0.0.0/16"), reference{source: "var.vpc", mentions: []string{"var.vpc"}}

	floors := make([]*stack, depth)
	var above object
	for level := depth - 1; level >= 0; level-- {
		floors[level] = &stack{}
		floors[level].firewall(level, passed, 22, above == nil)
		text, configured := "variable \"vpc\" {}\n"+floors[level].source(), floors[level].configuration()
		configured["variables"] = object{"vpc": object{}}
		if above != nil {
			callSource, call := moduleCall("next", fmt.Sprint("../floor", level+1), passed, above)
			text, configured["module_calls"] = text+callSource, object{"next": call}
		}
		source[fmt.Sprintf("floor%d/main.tf", level)], above = []byte(text), configured
	}

	planned, configured, calls := p.instantiate(root, ""), root.configuration(), object{}
	text := []byte(providerSource + root.source())
	var children list
	for n := range max(1, size/depth) {
		name := fmt.Sprint("tower", n)
		callSource, call := moduleCall(name, "./floor0", vpc, above)
		text, calls[name] = append(text, callSource...), call
		children = append(children, p.climb(floors, "module."+name))
	}
	planned["child_modules"], configured["module_calls"], source["main.tf"] = children, calls, text
	return p.finish(root, planned, configured, source)
}

func moduleCall(name, folder string, vpc reference, module object) (source string, configured object) {
	return fmt.Sprintf("\nmodule %q {\n  source = %q\n  vpc = %s\n}\n", name, folder, vpc.source),
		object{"source": folder, "expressions": expressions(object{"vpc": vpc}), "module": module}
}

// climb instantiates the floors of one tower, and returns their planned values.
func (p *plan) climb(floors []*stack, address string) object {
	planned := p.instantiate(floors[0], address)
	planned["address"] = address
	if len(floors) > 1 {
		planned["child_modules"] = list{p.climb(floors[1:], address+".module.next")}
	}
	return planned
}
