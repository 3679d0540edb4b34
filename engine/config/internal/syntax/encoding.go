package syntax

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UTF8 returns text as UTF-8 with Unix line ends and no byte order mark, however it was saved.
func UTF8(data []byte) []byte {
	var unmarked encoding.Encoding
	switch zero := bytes.IndexByte(data[:min(len(data), 2)], 0); {
	case zero == 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		unmarked = unicode.UTF8
	default:
		unmarked = charmap.Windows1252
	}
	if text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data); err == nil {
		data = text
	}
	data = bytes.ReplaceAll(bytes.TrimLeft(data, "\uFEFF"), []byte("\r\n"), []byte("\n"))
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
