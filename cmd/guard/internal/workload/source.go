package main

import (
	"fmt"
	"strings"
)

const providerSource = "provider \"aws\" {\n  region = \"" + region + "\"\n}\n"

// source is the HCL that a plan of the stack comes from.
func (s *stack) source() string {
	var out strings.Builder
	for _, hidden := range s.secrets {
		fmt.Fprintf(&out, "\nvariable %q {\n  default = %q\n  sensitive = true\n}\n", hidden.name, hidden.value)
	}
	for _, r := range s.resources {
		fmt.Fprintf(&out, "\nresource %q %q {\n", r.kind, r.name)
		if r.count > 0 {
			fmt.Fprintf(&out, "  count = %d\n", r.count)
		}
		writeArguments(&out, r.arguments, "  ")
		out.WriteString("}\n")
	}
	return out.String()
}

func writeArguments(out *strings.Builder, arguments object, indent string) {
	for _, name := range sortedKeys(arguments) {
		if nested, ok := arguments[name].(block); ok {
			fmt.Fprintf(out, "%s%s {\n", indent, name)
			writeArguments(out, nested, indent+"  ")
			fmt.Fprintf(out, "%s}\n", indent)
		} else {
			fmt.Fprintf(out, "%s%s = %s\n", indent, name, expression(arguments[name]))
		}
	}
}

func expression(value any) string {
	switch value := value.(type) {
	case reference:
		return value.source
	case indexed:
		return value.source
	case secret:
		return "var." + value.name
	case list:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = expression(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return string(compact(value))
}
