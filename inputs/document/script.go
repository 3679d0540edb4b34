package document

// Script is one text that a machine may run at boot, split into commands.
type Script struct {
	// Kind is "user-data", "init-command" or "init-file".
	Kind string `json:"kind"`
	// Path leads from the resource to the text, as in {"properties", "UserData"}.
	Path Path `json:"path"`
	// Commands are in the order in which they are reached, across all parts of the text.
	// Those of a function, trap or written file stand where it is defined.
	// Scripts with the same text share them.
	Commands []Command `json:"commands"`
	// Incomplete is true when the text may run more than Commands shows: it is unknown,
	// in a language that is no shell, fetched from elsewhere or beyond a size limit.
	Incomplete bool `json:"incomplete,omitempty"`
}

// Command is one simple command. Its words are texts with the quoting removed. A variable
// in one is an *Unknown named as the shell writes it, such as "$?" or "%ERRORLEVEL%".
type Command struct {
	// Shell is "sh", "powershell" or "cmd".
	Shell string `json:"shell"`
	// Program is the first word in lower case, without its directory and ".exe".
	// It is empty when that is unknown, and for an assignment or a test such as [[ ]].
	Program string `json:"program"`
	// Words are the program as written and its arguments, after the wrappers in Via.
	Words []any `json:"words"`
	// Options has, for each argument that starts with "-", what is attached to it ("--a=b", "-e0"),
	// else the next word, else true when that is missing or is an option too. The last one wins.
	// On Windows the names are in lower case.
	Options map[string]any `json:"options"`
	// Operands are the arguments that are not in Options, as a name or as a value.
	Operands []any `json:"operands"`
	// Via lists the wrappers that run it, such as "sudo", "timeout" or "bash".
	Via []string `json:"via,omitempty"`
	// Assigns are the variables that it sets or is given.
	Assigns   map[string]any `json:"assigns,omitempty"`
	Redirects []Redirect     `json:"redirects,omitempty"`
	// Line and EndLine count from 1 in the script's text. A here-document is included.
	Line    int `json:"line"`
	EndLine int `json:"end_line"`
	// Within lists what surrounds it, outermost first: "loop", "branch" (also after && and ||),
	// "condition" (of if, while or !), "function", "trap", "subshell", "substitution",
	// "pipeline", "background", "file" (a script that is written, not run) and "unparsed"
	// (text with a syntax error, which is split line by line).
	Within []string `json:"within,omitempty"`
	// Function names the innermost function around it.
	Function string `json:"function,omitempty"`
	// Then is the operator that follows it: "&&", "||" or "|".
	Then string `json:"then,omitempty"`
	// ExitOnError is true under "set -e" or its like.
	ExitOnError bool `json:"exit_on_error,omitempty"`
}

// Redirect sends a command's input or output elsewhere.
type Redirect struct {
	// Operator is as written, without a descriptor's number: ">", ">>", "<", "<<"...
	Operator string `json:"operator"`
	// Target is the file, or the text of a here-document or here-string.
	Target any `json:"target"`
}
