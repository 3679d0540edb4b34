package native

import (
	"fmt"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
)

const (
	subject = `{"address": "a", "links": {"One": ["b"], "Two": ["a", "b"], "L.0.K": ["b"], "Data": ["data.x"]}, "properties": {
		"Off": false, "Empty": "", "Null": null, "L": [{"K": 1}, {"$unknown": {}}], "M": {"y": 1, "x": {"$unknown": {"optional": true}}}}}`
	indexedInput = `{"resources": {"a": ` + subject + `, 
		"b": {"address": "b", "type": "T", "links": {"One": ["a"], "Two": ["b", "a"], "Data": ["b"], "VpcId": ["v"]}, "properties": {"$unknown": {}}},
		"v": {"address": "v", "type": "AWS::EC2::VPC"}},
		"index": {"dependencies": {"a": ["b", "gone"], "b": ["c"], "c": []}, "types": {"*": ["a", "b"], "T": ["b"]}, "satellites": {"T": ["a"], "U": ["b"]}, "referrers": {"a": {"T": ["b"]}}}}`
)

var (
	plainValues = strings.Split(`null | true | false | "true" | 0 | 1 | 1.0 | "1" | "1.0" | "-2.5" | "01" | 10 | "" | "a" | [] | {} | set() | {"a"} | [1] | ["1"] | {"k": [1]} |
		{"$unknown": {}} | {"$unknown": {"optional": true}} | {"$unknown": {"name": "n"}} | {"$unknown": {"resource": "b", "optional": false}} |
		{"$unknown": {"pieces": ["a", {"$unknown": {}}, "b"]}} | {"$unknown": {"pieces": ["a", {"$unknown": {"name": "n"}}]}} |
		[{"$unknown": {"optional": true}}] | [{"$unknown": {"optional": true}}, 1] | [1, {"$unknown": {}}] | {"k": {"$unknown": {"name": "n"}}}`, "|")
	entries = strings.Split(strings.ReplaceAll(`[A] | [A, "Off"] | [A, "Empty"] | [A, "Null"] | [A, "None"] | [A, "None", "x"] | [A, "L"] | [A, "L", 0, "K"] |
		[A, "L", 1] | [A, "L", 1, "K"] | [A, "L", 1, "K", 0] | [A, "L", 2] | [A, "L", -1] | [A, "L", "K"] | [A, "M"] | [A, "M", "x", "z"] | [A, "Off", "x"] | [A, "One"] |
		[{"address": "b", "properties": {"$unknown": {}}}, "Any"] | [{"address": "fact:0"}, "details"] | ["a", "Off"] | []`, "A,", subject+","), "|")
	wrapped = []string{`{"entry": ["a", "Off"], "present": true}`, `{"entry": ["a"], "settled": false}`}
	paths   = []string{`"One"`, `"Two"`, `"Data"`, `"None"`, `["One"]`, `["L", 0, "K"]`, `[]`}
	holders = []string{subject, `{"address": "b"}`, `{}`}
)

// argumentsOf lists what to try for each argument of a helper.
func argumentsOf(name string) [][]string {
	switch name {
	case "value", "each", "internal.setting.omitted", "internal.placement.target":
		return [][]string{entries}
	case "at":
		return [][]string{entries, paths}
	case "finding":
		return [][]string{{`"m"`}, {"[]", "[" + strings.Join(append(entries, wrapped...), ",") + "]"}}
	case "_mark":
		return [][]string{append(entries, wrapped...), {`"settled"`}}
	case "on_cycles":
		return [][]string{{`{}`, `{"a": ["a"], "b": {"a"}}`, `{"a": {"b"}, "b": ["c", "gone"], "c": ["b"], "d": []}`}}
	case "reaches":
		ends := []string{`{"address": "a", "depends_on": ["b", "gone"]}`, `{"address": "b", "depends_on": ["c"]}`, `{"address": "c"}`, `{"address": "gone"}`}
		return [][]string{ends, ends}
	case "internal.link.grouped":
		return [][]string{{`[]`, `set()`, `[["a", 1]]`, `[["b", 2], ["a", [1]], ["b", 1], ["b", 2]]`, `{[[1, "x"], 2], [[1, "x"], 1], [{"k": 1}, null], [false, false]}`}}
	case "internal.probes.settings":
		return [][]string{append(holders, `{"properties": {"a_b": [{"K": "x"}], "AB": {"k": []}}}`), {`"off|empty|null"`, `"(l|ab)[.]k"`, `"l"`, `"m.*"`, `".*"`}}
	case "may_be_new":
		return [][]string{{`{}`, `{"action": "create"}`, `{"action": "replace"}`, `{"action": "no-op"}`, `{"action": null}`}}
	case "resources", "configured":
		return [][]string{{`"*"`, `"T"`, `"U"`, `"None"`}}
	case "internal.vpc.of":
		var users []string
		for _, named := range []string{"a", "b", "v", "gone"} {
			for _, attribute := range []string{"VpcId", "vpc_id", "Ref"} {
				users = append(users, fmt.Sprintf(`{"links": {"One": [%q]}, "properties": {"One": {"$unknown": {"attribute": %q}}}}`, named, attribute))
			}
		}
		return [][]string{append(users, holders...), paths}
	case "iam.aws_policy_name":
		return [][]string{append([]string{
			`"arn:aws:iam::aws:policy/path/Name"`, `"arn:aws:iam::111122223333:policy/Name"`, `"arn:aws:iam::aws:policy/"`,
			`{"$unknown": {"pieces": ["arn:", {"$unknown": {}}, ":iam::aws:policy/Name"]}}`,
		}, plainValues...)}
	case "linked_from":
		return [][]string{holders, {`"T"`, `"None"`}, paths}
	case "internal.link.target":
		return [][]string{holders, paths, {`"T"`, `"None"`}}
	case "internal.probes.users":
		return [][]string{{`[]`, `[{"types": ["T", "None", "*"]}, {}, {"types": {"T"}}]`}}
	case "internal.link.present":
		return [][]string{{`{}`, `{"T": 1, "U": [2], "None": 3}`, `{"T", "None", "*"}`}}
	case "internal.link.unordered":
		return [][]string{append(holders, `{"links": {"One": ["b"], "Two": ["c", "b", "a"]}, "depends_on": ["b"]}`)}
	case "internal.link.keys":
		return [][]string{{`""`, `"One"`, `"L.0.K.10"`, `"M.01.-2"`}}
	case "referrers":
		return [][]string{holders, {`"T"`, `"None"`}}
	case "target", "targets":
		return [][]string{holders, paths}
	}
	return [][]string{plainValues, plainValues}[:helpers[name].arity]
}

func TestEachHelperGivesWhatItsRegoDoes(t *testing.T) {
	set, err := bundles.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	var calls []string
	for name, helper := range helpers {
		calls = append(calls, fmt.Sprintf("data.guard.%s(%s)", name, strings.Repeat("input.x,", helper.arity)))
	}
	program, _, err := set.Query(strings.Join(calls, ";"))
	if err != nil {
		t.Fatal(err)
	}
	input := ast.MustParseTerm(indexedInput)
	for name, helper := range helpers {
		for _, args := range combinations(argumentsOf(name)) {
			call := append([]*ast.Term{ast.MustParseTerm("data.guard." + name)}, args...)
			results, err := topdown.NewQuery(ast.NewBody(ast.NewExpr(append(call, ast.VarTerm("x"))))).
				WithCompiler(program.Compiler).WithInput(input).WithStrictBuiltinErrors(true).Run(t.Context())
			var want *ast.Term
			if len(results) > 0 {
				want = results[0]["x"]
			}
			if got := helper.call(index(input.Value.(ast.Object)), args); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s%v is %v, and in Rego %v (%v)", name, args, got, want, err)
			}
		}
	}
}

func combinations(choices [][]string) (all [][]*ast.Term) {
	if len(choices) == 0 {
		return [][]*ast.Term{nil}
	}
	for _, text := range choices[0] {
		term := ast.MustParseTerm(strings.Replace(strings.TrimSpace(text), "[A]", "["+subject+"]", 1))
		for _, rest := range combinations(choices[1:]) {
			all = append(all, append([]*ast.Term{term}, rest...))
		}
	}
	return all
}
