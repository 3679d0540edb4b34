package terraform_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// workload gathers a plan of subnets and its source.
type workload struct {
	changes, declarations []string
	source                strings.Builder
}

// declare adds a block whose vpc_id is an expression with references.
func (w *workload) declare(name string, count int, expression string, references ...string) {
	loop, loopSource := "", ""
	if count > 0 {
		loop, loopSource = fmt.Sprintf(`"count_expression":{"constant_value":%d},`, count), fmt.Sprintf("  count = %d\n", count)
	}
	planned := `{"constant_value":` + expression + `}`
	if references != nil {
		planned = `{"references":["` + strings.Join(references, `","`) + `"]}`
	}
	w.declarations = append(w.declarations, fmt.Sprintf(
		`{"address":"aws_subnet.%s",%s"expressions":{"cidr_block":{"constant_value":"10.0.0.0/24"},"vpc_id":%s}}`, name, loop, planned))
	fmt.Fprintf(&w.source, "resource \"aws_subnet\" %q {\n%s  cidr_block = \"10.0.0.0/24\"\n  vpc_id = %s\n}\n", name, loopSource, expression)
	for i := range max(1, count) {
		address, index := "aws_subnet."+name, ""
		if count > 0 {
			address, index = fmt.Sprintf("%s[%d]", address, i), fmt.Sprintf(`"index":%d,`, i)
		}
		w.changes = append(w.changes, fmt.Sprintf(`{"address":%q,"mode":"managed","type":"aws_subnet","name":%q,%s"change":{"actions":["create"],`+
			`"after":{"cidr_block":"10.0.0.0/24","tags":null},"after_unknown":{"arn":true,"id":true,"tags_all":true,"vpc_id":true}}}`, address, name, index))
	}
}

func (w *workload) files() fstest.MapFS {
	return fstest.MapFS{
		"main.tf": text(w.source.String()),
		"plan.json": text(`{"format_version":"1.2","resource_changes":[` + strings.Join(w.changes, ",") +
			`],"configuration":{"root_module":{"resources":[` + strings.Join(w.declarations, ",") + `]}}}`),
	}
}

// chained makes each resource refer to the one before, through a local that builds on the last.
func chained(size int) fstest.MapFS {
	w := &workload{}
	w.declare("r0", 0, `"vpc-1"`)
	w.source.WriteString("locals {\n  l0 = null\n}\n")
	for i := 1; i < size; i++ {
		fmt.Fprintf(&w.source, "locals {\n  l%d = try(aws_subnet.r%d.id, local.l%d)\n}\n", i, i-1, i-1)
		w.declare(fmt.Sprint("r", i), 0, fmt.Sprint("local.l", i), fmt.Sprint("local.l", i))
	}
	return w.files()
}

// paired makes each instance of one block pick from a splat over all instances of another.
func paired(size int) fstest.MapFS {
	w := &workload{}
	w.declare("a", size/2, `"vpc-1"`)
	w.declare("b", size/2, "element(aws_subnet.a[*].id, count.index)", "aws_subnet.a", "count.index")
	return w.files()
}

func TestLargeLoopsStayLinear(t *testing.T) {
	// Evaluating the splat for each instance would pass the limit on steps.
	doc := load(t, paired(8000))
	last := doc.Resources["aws_subnet.b[3999]"]
	got := fmt.Sprint(spell(native(t, doc, last.Address, "vpc_id")), last.DependsOn, last.MayDependOnMore)
	if want := "<aws_subnet.a[3999].id>[aws_subnet.a[3999]] true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, size := range []int{1000, 10000} {
		for _, shape := range []struct {
			name  string
			files fstest.MapFS
		}{{"plan", withoutSource(chained(size))}, {"chained", chained(size)}, {"paired", paired(size)}} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					load(b, shape.files)
				}
			})
		}
	}
}
