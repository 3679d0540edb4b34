package heat_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/inputs/document"
)

var stackOfParts = folder{
	"main.yaml": newest + `resources:
  pool:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      removal_policies: [{resource_list: [0]}]
      resource_def:
        type: parts/host.yaml
        properties:
          name: web-%index%
          net: {get_resource: net}
  net: {type: OS::Neutron::Net}
outputs:
  names: {value: {get_attr: [pool, name]}}
  ids: {value: {get_attr: [pool, refs_map, "2"]}}
  inner: {value: {get_attr: [pool, resource.1.resource.nic, mac]}}
`,
	"parts/host.yaml": newest + `parameters:
  name: {type: string}
  net: {type: string}
resources:
  nic:
    type: OS::Neutron::Port
    properties:
      network: {get_param: net}
  server:
    type: OS::Nova::Server
    properties:
      user_data: {get_file: boot.sh}
      networks:
        - {if: [false, {network: spare}]}
        - port: {get_resource: nic}
outputs:
  name: {value: {get_param: name}}
  OS::stack_id: {value: {get_resource: server}}
`,
	"parts/boot.sh": "echo %index%",
}

func TestValuesAreTracedThroughNesting(t *testing.T) {
	doc := stackOfParts.load(t)
	expect(t, faults(doc), "")
	expect(t, strings.Join(slices.Sorted(maps.Keys(doc.Resources)), " "),
		"net pool pool/1 pool/1/nic pool/1/server pool/2 pool/2/nic pool/2/server")
	expect(t, spell(t, doc.Resources["pool/2/nic"].Properties), "{'network':"+netID+"}")
	expect(t, spell(t, document.Path{"user_data"}.In(doc.Resources["pool/2/server"].Properties)), "'echo %index%'")
	expect(t, spell(t, doc.Outputs["names"].Value), "['web-1','web-2']")
	expect(t, spell(t, doc.Outputs["ids"].Value), "{'$unknown':{'resource':'pool/2/server','attribute':'Ref'}}")
	expect(t, spell(t, doc.Outputs["inner"].Value), "{'$unknown':{'resource':'pool/1/nic','attribute':'mac'}}")
	expect(t, spell(t, doc.Resources["pool/1/server"].Supplied), "{'networks.0.port':[],'user_data':[]}")
}

func TestMembersInheritDependencies(t *testing.T) {
	doc := stackOfParts.load(t)
	expect(t, spell(t, doc.Resources["pool"].DependsOn), "['net','pool/1','pool/2']")
	expect(t, spell(t, doc.Resources["pool/1/nic"].DependsOn), "['net']")

	doc = folder{
		"main.yaml": newest + "resources: {a: {type: a.yaml, depends_on: b}, b: {type: a.yaml, depends_on: a}}",
		"a.yaml":    newest + "resources: {net: {type: OS::Neutron::Net}}",
	}.load(t)
	expect(t, spell(t, doc.Resources["a/net"].DependsOn), "null")
}

func TestLocations(t *testing.T) {
	doc := stackOfParts.load(t)
	for want, origin := range map[string]document.Origin{
		"parts/host.yaml:16 networks[0].port": doc.Resources["pool/1/server"].Source.Locate(
			document.Path{"properties", "networks", 0, "port"}),
		"parts/host.yaml:8 name": doc.Resources["pool/1/nic"].Source.Locate(document.Path{"properties", "name"}),
		"main.yaml:11 name":      doc.Resources["pool/2"].Source.Locate(document.Path{"properties", "name"}),
		"main.yaml:13 type":      doc.Resources["net"].Source.Locate(document.Path{"native", "type"}),
		"main.yaml:12 net":       doc.Parameters["pool/1/net"].Source.Locate(document.Path{"value"}),
	} {
		expect(t, fmt.Sprintf("%s:%d %s", origin.File, origin.Line, origin.Name), want)
	}
}

func TestFaultsOfNesting(t *testing.T) {
	for _, test := range []struct{ resources, want string }{
		{"a: {type: disk.yaml, properties: {size: '5'}}", ""},
		{"a: {type: disk.yaml}", "missing-parameter@a"},
		{"a: {type: disk.yaml, properties: {size: big, more: 1}}", "mistyped-value@a undeclared-parameter@a"},
		{"a: " + group(3, "{type: disk.yaml}"), "missing-parameter@a"},
		{"a: " + group(0, "{type: disk.yaml}"), ""},
		{"a: " + group(2, "{type: disk.yaml, properties: {size: '%index%'}}") +
			", b: {type: OS::Heat::None, metadata: [{get_attr: [a, attributes, id]}, {get_attr: [a, show]}]}",
			"undeclared-output@b"},
		{"a: " + group(2, "{type: gone.yaml}"), "missing-file@a"},
		{"a: " + group(2, "{type: {get_param: 'OS::stack_id'}}"), ""},
		{"a: {type: holed.yaml}", "missing-file@a/config"},
		{"a: {type: holed.yaml, condition: false}", "missing-file@a"},
		{"a: {type: disk.yml}", "ignored-template@a"},
		{"a: {type: 'https://example.org/a.yaml', properties: {any: 1}}", ""},
	} {
		doc := folder{
			"main.yaml":  newest + "resources: {" + test.resources + "}",
			"disk.yaml":  newest + "parameters: {size: {type: number}}",
			"holed.yaml": newest + "resources: {config: {type: OS::Heat::None, metadata: {get_file: gone.sh}}}",
		}.load(t)
		expect(t, test.resources+faults(doc), test.resources+test.want)
	}
}

func TestRegistry(t *testing.T) {
	for _, test := range []struct{ written, registry, types, faults string }{
		{"Corp::Net", "Corp::Net: Corp::Lan, Corp::Lan: OS::Quantum::Net", "OS::Neutron::Net", ""},
		{"Corp::Net", "'Corp::*': 'OS::Neutron::*', Corp::Net: OS::Heat::None", "OS::Neutron::Net", ""},
		{"Corp::Db", "'Corp::*': 'OS::Neutron::*', Corp::Db: OS::Heat::None", "OS::Heat::None", ""},
		{"Corp::Db", "'Corp::*': wrap.yaml", "Corp::Db", "unresolved-type@a"},
		{"Corp::Db", "Corp::Db: Corp::Sql, Corp::Sql: Corp::Db", "Corp::Db", "unresolved-type@a"},
		{"Corp::Db", "'Corp::*': OS::Heat::None, resources: {a: {Corp::Db: OS::Trove::Instance, hooks: [pre-create]}}",
			"OS::Trove::Instance", ""},
		{"OS::Nova::Server", "OS::Nova::Server: wrap.yaml", "wrap.yaml OS::Nova::Server", ""},
		{"wrap.yaml", "resources: {'*': {real: {OS::Nova::Server: OS::Heat::None}}}", "wrap.yaml OS::Heat::None", ""},
		{"OS::Nova::Server", "OS::Nova::Server: wrap.yml", "OS::Nova::Server", "ignored-template@a"},
		{"Corp::Db", "Corp::Db: gone.yaml, Corp::Spare: lost.yaml", "gone.yaml", "missing-file@ missing-file@a"},
		{"Corp::Db", "base_url: 'https://example.org/t', Corp::Db: db.yaml", "https://example.org/t/db.yaml", ""},
	} {
		t.Run(test.registry, func(t *testing.T) {
			doc := folder{
				"main.yaml": newest + "resources: {a: {type: '" + test.written + "'}}",
				"env.yaml":  "resource_registry: {" + test.registry + "}",
				"wrap.yaml": newest + "resources: {real: {type: OS::Nova::Server}}",
				"wrap.yml":  newest,
			}.load(t)
			var types []string
			for _, change := range doc.Changes {
				types = append(types, change.Type)
			}
			expect(t, strings.Join(types, " "), test.types)
			expect(t, faults(doc), test.faults)
		})
	}
}

func TestWhichValueWins(t *testing.T) {
	declared := newest + "parameters: {a: &p {type: string, default: own}, b: *p, c: *p, d: *p, e: *p}\n"
	doc, err := folder{
		"main.yaml": declared + "resources: {part: {type: part.yaml, properties: {a: caller}}}",
		"part.yaml": declared,
		"env1.yaml": "parameters: {a: env, b: early, e: one, extra: 1}\nparameter_defaults: {a: def, b: def, c: def}",
		"env2.yaml": "parameters: {b: late, e: two}\nparameter_merge_strategies: {e: merge}",
		"env3.yaml": "",
	}.read(t.Context(), map[string]string{"a": "flag"})
	if err != nil {
		t.Fatal(err)
	}
	var got []any
	for _, key := range slices.Sorted(maps.Keys(doc.Parameters)) {
		got = append(got, doc.Parameters[key].Value)
	}
	expect(t, spell(t, got), "['flag','late','def','own',{'$unknown':{'name':'e'}},'caller','def','def','own','own']")
	expect(t, faults(doc), "undeclared-parameter@")
}

func TestSecrets(t *testing.T) {
	doc := folder{
		"main.yaml": newest + `
parameters:
  login: {type: string, hidden: true, default: loser}
resources:
  a:
    type: OS::Heat::None
    properties: {map_merge: [{user: {str_split: [":", {get_param: login}, 0]}}, {plain: shown}]}
  b: ` + group(1, "{type: part.yaml, properties: {pin: 'p%index%'}}"),
		"part.yaml": newest + "parameters: {pin: {type: string, hidden: true}}",
		"env.yaml":  "parameters: {login: 'ann:xyz'}",
	}.load(t)
	var held []string
	for _, secret := range doc.Secrets {
		held = append(held, fmt.Sprint(secret.Holder, "=", secret.Value))
	}
	slices.Sort(held)
	expect(t, strings.Join(slices.Compact(held), " "), "a=ann b/0/pin=p0 b/0=p0 b=p%index% login=ann:xyz login=loser")
}
