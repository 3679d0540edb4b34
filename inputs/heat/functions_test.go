package heat_test

import (
	"strings"
	"testing"
)

func valueTemplate(value string) string {
	return newest + `
parameters:
  open: {type: string}
  size: {type: number, default: "3"}
  flag: {type: boolean, default: "y"}
  word: {type: string, default: on}
  list: {type: comma_delimited_list, default: "a, b"}
  data: {type: json, default: '{"k": [1, 2]}'}
conditions:
  enabled: {get_param: flag}
  maybe: {equals: [{get_param: open}, x]}
resources:
  net: {type: OS::Neutron::Net}
  stub: {type: OS::Heat::None}
  held: {type: OS::Heat::Value, properties: {type: number, value: "7"}}
outputs:
  it:
    value: ` + value
}

const (
	open     = "{'$unknown':{'name':'open'}}"
	anything = "{'$unknown':{'optional':true}}"
	netID    = "{'$unknown':{'resource':'net','attribute':'Ref'}}"
)

var functionTests = []struct{ written, want string }{
	{"[yes, Off, 'no', y, ~]", "[true,false,'no','y',null]"},
	{"[010, 0x1f, 1_000, 08, 1:30, 1.10, 1e3, 2016-10-14, !!str 5]", "[8,31,1000,'08',90,1.1,'1e3','2016-10-14','5']"},
	{"{a: 1, a: 2}", "{'a':2}"},
	{"{get_param: size, other: 1}", "{'get_param':'size','other':1}"},
	{"[{get_param: size}, {get_param: flag}, {get_param: word}, {get_param: list}]", "[3,true,'True',['a',' b']]"},
	{"[{get_param: [data, k, '1']}, {get_param: [data, nowhere]}]", "[2,'']"},
	{"{get_param: [data, {get_param: open}]}", anything},
	{"{get_resource: net}", netID},
	{"{get_attr: [net, subnets, 0]}", "{'$unknown':{'resource':'net','attribute':'subnets.0'}}"},
	{"[{get_attr: [stub, any]}, {get_attr: [held, value]}]", "[null,7]"},
	{"{get_file: 'https://example.org/a'}", "{'$unknown':{'name':'https://example.org/a'}}"},
	{"{list_join: ['-', [a, null], [[1, b]]]}", `'a--[1, \'b\']'`},
	{"{list_join: ['-', [a, {get_param: open}]]}", "{'$unknown':{'pieces':['a-'," + open + "]}}"},
	{"{str_replace: {template: $a $ab, params: {$a: $ab, $ab: $a}}}", "'$ab $a'"},
	{"{str_replace: {template: ID, params: {ID: {get_resource: net}}}}", netID},
	{"{str_replace: {template: {get_param: open}, params: {a: b}}}", anything},
	{"[{str_split: [., a.b]}, {str_split: [., a.b, -1]}]", "[['a','b'],'b']"},
	{"{digest: [md5, a]}", "'0cc175b9c0f1b6a831c399e269772661'"},
	{"{make_url: {scheme: http, host: '::1', port: 80, path: /a b, query: {q: 1}}}", "'http://[::1]:80/a%20b?q=1'"},
	{"{repeat: {for_each: {A: [x, y], B: ['1', '2']}, template: AB}}", "['x1','x2','y1','y2']"},
	{"{repeat: {for_each: {A: [x, y], B: ['1', '2']}, template: {A: B}, permutations: false}}", "[{'x':'1'},{'y':'2'}]"},
	{"{repeat: {for_each: {A: [{get_resource: net}]}, template: {id: A}}}", "[{'id':" + netID + "}]"},
	{"{repeat: {for_each: {A: [], B: [x]}, template: A}}", "[]"},
	{"{repeat: {for_each: {A: {get_param: open}}, template: A}}", anything},
	{"{map_merge: [{a: 1, b: 1}, null, {b: 2}]}", "{'a':1,'b':2}"},
	{"{map_replace: [{a: x, b: y}, {keys: {a: c}, values: {y: z}}]}", "{'b':'z','c':'x'}"},
	{"{list_concat: [[a], null, {get_param: open}]}", "['a'," + anything + "]"},
	{"{list_concat_unique: [[a, 1], [a, '1']]}", "['a',1,'1']"},
	{"{filter: [[''], [a, '', {get_resource: net}]]}", "['a'," + netID + "]"},
	{"[{contains: [a, [a]]}, {contains: [b, [a]]}, {contains: [b, [{get_param: open}]]}]", "[true,false," + anything + "]"},
	{"{yaql: {expression: $.data, data: 1}}", anything},
	{"[{if: [enabled, a, b]}, {if: [{not: enabled}, a]}, {c: {if: [false, a]}, d: 1}]", "['a',{'d':1}]"},
	{"[{if: [maybe, a, b]}, {if: [maybe, a, a]}]", "[" + anything + ",'a']"},
	{"[{if: [{and: [maybe, false]}, a, b]}, {if: [{or: [maybe, enabled]}, a, b]}]", "['b','a']"},
	{"[{if: [{equals: ['3', {get_param: size}]}, a, b]}, {if: [{equals: [3.0, {get_param: size}]}, a, b]}]", "['b','a']"},
}

func TestFunctions(t *testing.T) {
	for _, test := range functionTests {
		t.Run(test.written, func(t *testing.T) {
			doc := folder{"main.yaml": valueTemplate(test.written)}.load(t)
			expect(t, spell(t, doc.Outputs["it"].Value), test.want)
			expect(t, faults(doc), "")
		})
	}
}

func TestFunctionsOfTheFirstVersion(t *testing.T) {
	doc := folder{"main.yaml": `heat_template_version: 2013-05-23
parameters: {p: {type: string, default: "a,b"}}
outputs:
  it:
    value:
      "Fn::Replace": [{b: c}, {"Fn::Select": [1, {"Fn::Split": [",", {"Fn::Base64": {Ref: p}}]}]}]
`}.load(t)
	expect(t, spell(t, doc.Outputs["it"].Value)+faults(doc), "'c'")
}

func TestVersions(t *testing.T) {
	for _, test := range []struct{ version, resource, want string }{
		{"2015-04-30", "properties: {a: {str_split: [., a]}}", "2015-10-15"},
		{"2015-04-30", "properties: {a: {list_join: [., [a], [b]]}}", "2015-10-15"},
		{"2015-04-30", "properties: {a: {get_attr: [b]}}", "2015-10-15"},
		{"2015-04-30", "properties: {a: {filter: errors}, b: {yaql: [a]}, c: {if: [], d: 1}}", ""},
		{"2016-04-08", "condition: false", "2016-10-14"},
		{"2016-04-08", "external_id: a", "2016-10-14"},
		{"2016-04-08", "deletion_policy: retain", "2016-10-14"},
		{"ocata", "condition: {yaql: {expression: a}}", "2017-09-01"},
		{"ocata", "metadata: {repeat: {permutations: false}}", "2017-09-01"},
		{"rocky", "properties: {a: {if: [true, a]}}", "2021-04-16"},
		{"newton", "properties: {a: {if: [true, a, {contains: [a, []]}]}}", ""},
		{"train", "properties: {a: {if: [true, a]}}", ""},
		{"2014-10-16", "properties: {a: {Ref: nothing}, b: {'Fn::Select': [0, [a]]}}", "2014-10-16"},
	} {
		doc := folder{"main.yaml": "heat_template_version: " + test.version +
			"\nresources: {b: {type: OS::Heat::None}, a: {type: OS::Heat::None, " + test.resource + "}}"}.load(t)
		var dates []string
		for _, fact := range doc.Facts[1:] {
			needs, _ := fact.Details["needs"].(string)
			removed, _ := fact.Details["removed_in"].(string)
			dates = append(dates, needs+removed)
		}
		expect(t, test.resource+strings.Join(dates, ","), test.resource+test.want)
	}
}

func TestReferences(t *testing.T) {
	for _, test := range []struct{ resource, faults, dependsOn string }{
		{"depends_on: [b, off]", "", "b"},
		{"depends_on: typo", "undeclared@a", ""},
		{"condition: typo", "undeclared@a", ""},
		{"metadata: {get_param: typo}", "undeclared@a", ""},
		{"metadata: {get_attr: [a, name]}", "", "a"},
		{"metadata: {get_resource: 'off'}", "switched-off@a", ""},
		{"metadata: {if: [false, {get_resource: typo}, {get_resource: b}]}", "", "b"},
		{"metadata: {if: [maybe, {get_resource: 'off'}, {get_resource: b}]}", "", ""},
		{"condition: maybe, metadata: {get_resource: 'off'}", "", ""},
		{"properties: {x: {str_replace: {template: {get_attr: [b, x]}, params: {}}}}", "replace-on-attribute@a", "b"},
		{"properties: {x: {str_replace: {template: X, params: {X: {get_attr: [b, x]}}}}}", "", "b"},
	} {
		t.Run(test.resource, func(t *testing.T) {
			doc := folder{"main.yaml": newest + `
parameters: {open: {type: boolean}}
conditions: {maybe: {get_param: open}, loop: {not: loop}}
resources:
  b: {type: OS::Neutron::Net}
  "off": {type: OS::Neutron::Net, condition: false, depends_on: typo}
  a: {type: OS::Neutron::Net, ` + test.resource + "}"}.load(t)
			expect(t, faults(doc), test.faults)
			expect(t, strings.Join(doc.Resources["a"].DependsOn, " "), test.dependsOn)
		})
	}
}
