package inputs

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/files"
	"github.com/guard/guard/inputs/internal/tree"
)

// candidate is a file that may be an input.
type candidate struct {
	name string
	// folder is the one in which it was found, or empty when it must be an input.
	folder string
	// region is set by a manifest that lists it.
	region string
	// previous is the deployed version of it, if there is one.
	previous string
	store    files.Store

	doc *document.Document
	err error
}

var errEmpty = errors.New("the file is empty")

var (
	dataName  = regexp.MustCompile(`(?i)\.(json|ya?ml|template|hot)$`)
	inputName = regexp.MustCompile(`(?i)^(.*[._-])?(tf)?(plan|template)(\.(json|ya?ml))?$`)
)

// unlessPlainlyOther lets a folder's unreadable file pass only when its name shows that it is no input.
func (c *candidate) unlessPlainlyOther(err error) error {
	suspect := dataName
	if errors.Is(err, errEmpty) {
		suspect = inputName
	}
	if c.folder == "" || suspect.MatchString(path.Base(c.name)) {
		return err
	}
	return document.ErrNotAnInput
}

var (
	planText      = regexp.MustCompile(`(Terraform|OpenTofu) (will perform|used the selected providers)|(?m)^No changes\. `)
	terraformCode = regexp.MustCompile(`(?m)^(resource|module|provider|variable|terraform) .*\{`)
)

// unrecognised says what the file seems to be instead.
func (c *candidate) unrecognised(text []byte) error {
	const makePlan = "run: terraform plan -out tfplan && terraform show -json tfplan > plan.json"
	namedAsInput := inputName.MatchString(path.Base(c.name)) && strings.HasSuffix(c.name, ".json")
	switch {
	case c.folder != "" && !namedAsInput:
		return document.ErrNotAnInput
	case planText.Match(text):
		return fmt.Errorf("%s: this is a plan as printed for people; %s", c.name, makePlan)
	case terraformCode.Match(text):
		return fmt.Errorf("%s: this is Terraform source, and guard checks its plan; %s", c.name, makePlan)
	}
	if _, err := tree.Parse(c.name, text, tree.Options{LastKeyWins: true}); err != nil && (c.name == files.Stdin || dataName.MatchString(c.name)) {
		return err
	}
	return fmt.Errorf("%s: %w: expected the output of `terraform show -json`, a CloudFormation template or change set, "+
		"or a Heat template", c.name, document.ErrNotAnInput)
}
