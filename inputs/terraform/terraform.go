// Package terraform reads Terraform and OpenTofu plans, and the source that they were made from.
package terraform

import (
	"context"
	"fmt"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
	"github.com/guard/guard/inputs/terraform/internal/saved"
)

// Options adjust how a plan is read.
type Options struct {
	// Source is the folder of the root module. By default it is the plan's own.
	Source string
	// RunTerraform allows running `terraform show` or `tofu show` to read a saved plan.
	// That starts the providers installed in the folder, so leave it off for untrusted input.
	RunTerraform bool
}

// Recognise reports whether data may be a plan: as JSON, whole or not, or as the archive of
// `terraform plan -out`. It is also true for what is mistaken for one, such as state.
func Recognise(data []byte) bool {
	return saved.Recognise(data) || plan.Recognise(data)
}

// Load reads the plan at name.
func Load(ctx context.Context, files document.FileReader, name string, _ Options) (*document.Document, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if saved.Recognise(data) {
		return nil, fmt.Errorf("%s: saved plan; run: terraform show -json %s > plan.json", name, name)
	}
	decoded, err := plan.Decode(ctx, name, data)
	if err != nil {
		return nil, err
	}
	return build(ctx, decoded)
}
