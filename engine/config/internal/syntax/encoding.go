package syntax

import (
	"bytes"

	"github.com/guard/guard/inputs/charset"
)

// UTF8 returns text as UTF-8 with Unix line ends and no byte order mark, however it was saved.
func UTF8(data []byte) []byte {
	data = bytes.ReplaceAll(charset.Decode(data), []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
}

// lineCounter turns offsets that never decrease into lines.
type lineCounter struct {
	text           []byte
	offset, breaks int
}

func (c *lineCounter) at(offset int) int {
	offset = min(max(offset, c.offset), len(c.text))
	c.breaks += bytes.Count(c.text[c.offset:offset], []byte("\n"))
	c.offset = offset
	return c.breaks + 1
}
