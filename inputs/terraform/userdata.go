package terraform

import (
	"crypto/sha1"
	"encoding/base64"
	"encoding/hex"

	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// restoreUserData puts the text back where the AWS provider plans only its SHA-1 digest,
// as for a launch configuration. The digest proves that the text found is the right one.
func (b *builder) restoreUserData(instance *plan.Instance, arguments map[string]any) {
	const name = "user_data"
	digest, _ := arguments[name].(string)
	declaration := instance.Group.Declaration
	if len(digest) != 2*sha1.Size || declaration == nil {
		return
	}
	traced, _ := b.tracer.Known(instance.Group.Module, declaration.Expressions[name], declaration.ForEachExpression)
	for _, candidate := range []any{traced, b.evaluator.Argument(instance, name)} {
		text, isText := candidate.(string)
		content, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			content = []byte(text)
		}
		if sum := sha1.Sum(content); isText && hex.EncodeToString(sum[:]) == digest {
			arguments[name] = text
			return
		}
	}
}
