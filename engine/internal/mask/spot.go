package mask

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Spotting errs towards masking: it covers more than the rules that report secrets do.
var secretEndings = []string{
	"password", "passwd", "passphrase", "secret", "token", "apikey", "privatekey", "secretkey", "accesskey", "secretstring",
}

var (
	shapedSecret = regexp.MustCompile(`(?s)((?:AKIA|ASIA)[A-Z0-9]{16})|://[^\s/:@]*:([^\s/@]+)@|` +
		`(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z0-9 ]*-----|\z))`)
	assignment = regexp.MustCompile(`(?i)([\w.-]*(?:pass\w*|secret\w*|token|key))\\?["']?[ \t]*[=:][ \t]*` +
		`(?:\\"([^\n]*?)\\"|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'|([^\s"'][^\s]*))`)
	argument  = regexp.MustCompile(`(?i)(?:--[\w-]*(?:password|secret|token|api-key)|Authorization: *(?:Bearer|Basic|token))[ \t]+["']?([^\s"'$<-][^\s"']*)`)
	base64Run = regexp.MustCompile(`[A-Za-z0-9+/]{16,}(?:\r?\n[A-Za-z0-9+/]+)*={0,2}`)
)

func isSecretName(name string) bool {
	if len(name) < len("pass") {
		return false
	}
	// Every ending ends in one of these, which turns most names away cheaply.
	if !strings.ContainsRune("detnygsDETNYGS_-", rune(name[len(name)-1])) {
		return false
	}
	words := strings.ToLower(name)
	if before, isPass := strings.CutSuffix(words, "pass"); isPass {
		return before == "" || strings.ContainsAny(before[len(before)-1:], "_-.") || strings.HasSuffix(name, "Pass")
	}
	joined := strings.ReplaceAll(strings.ReplaceAll(words, "_", ""), "-", "")
	for _, ending := range secretEndings {
		if strings.HasSuffix(joined, ending) {
			return true
		}
	}
	return false
}

// pointsElsewhere is true for a value that only says where a secret is kept.
func pointsElsewhere(value string) bool {
	return value == "" || strings.HasPrefix(value, "arn:") || strings.HasPrefix(value, "{{resolve:")
}

// spotIn returns the secrets written inside a text.
func spotIn(text string) []string {
	var secrets []string
	if strings.Contains(text, "IA") || strings.Contains(text, "@") || strings.Contains(text, "PRIVATE KEY") {
		for _, match := range shapedSecret.FindAllStringSubmatch(text, -1) {
			secrets = append(secrets, match[1]+match[2]+match[3])
		}
	}
	if !mayAssignSecret(text) {
		return secrets
	}
	for _, match := range argument.FindAllStringSubmatch(text, -1) {
		if len(match[1]) >= shortest && !pointsElsewhere(match[1]) {
			secrets = append(secrets, match[1])
		}
	}
	for _, match := range assignment.FindAllStringSubmatch(text, -1) {
		value := match[2] + match[3] + match[4] + match[5]
		if !isSecretName(match[1]) || pointsElsewhere(value) || isExpression(value) {
			continue
		}
		secrets = append(secrets, value)
		// An unquoted value may have run on into the next command or key.
		if cut := strings.IndexAny(match[5], `;&|,)}]\"'`); cut > 0 {
			secrets = append(secrets, value[:cut])
		}
	}
	return secrets
}

func mayAssignSecret(text string) bool {
	if !strings.ContainsAny(text, "=:") && !strings.Contains(text, "--") || strings.HasPrefix(text, "arn:") {
		return false
	}
	lower := strings.ToLower(text)
	return strings.Contains(lower, "pass") || strings.Contains(lower, "secret") ||
		strings.Contains(lower, "token") || strings.Contains(lower, "key") || strings.Contains(lower, "authorization")
}

var expression = regexp.MustCompile(`^(\$[({]|\$\w+$|[!{\[|>` + "`" + `]\w*$|\{"?([\w:]+"?:|Ref|Fn::|get_)|(var|local|data|module|each)\.|(true|false|null)\W*$)`)

// isExpression is true for source text that computes a value and does not spell it.
func isExpression(value string) bool { return expression.MatchString(value) }

// plainReference matches source that names a value or declares a parameter, and spells no text.
var plainReference = regexp.MustCompile(`^(!(Ref|GetAtt) |\{ *"?(Ref|Fn::GetAtt|get_param|get_attr|[Tt]ype)"? *:|[\w.]+[\s,}]*$|[|>{\[][-+]?$)`)

// cutComputedSecret hides the rest of a line on which a function makes a secret out of parts.
func cutComputedSecret(line string) string {
	for _, match := range assignment.FindAllStringSubmatchIndex(line, -1) {
		name, unquoted := line[match[2]:match[3]], match[10]
		if unquoted < 0 || !isSecretName(name) {
			continue
		}
		if rest := line[unquoted:]; !strings.HasPrefix(rest, Hidden) && !plainReference.MatchString(rest) {
			return line[:unquoted] + Hidden
		}
	}
	return line
}

// mostLayers bounds how often decoded text is decoded again. What lies deeper is masked unseen.
const mostLayers = 8

// maxUnpacked bounds what gzipped text may grow to.
const maxUnpacked = 4 << 20

// decode returns the text in base64, gzipped or not.
func decode(encoded string) (string, bool) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=\r\n"))
	if err != nil {
		return "", false
	}
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		if unpacker, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			// What came out before an error may still hold a secret.
			data, _ = io.ReadAll(io.LimitReader(unpacker, maxUnpacked))
		}
	}
	return string(data), utf8.Valid(data)
}
