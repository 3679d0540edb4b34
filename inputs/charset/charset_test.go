package charset_test

import (
	"testing"

	"github.com/guard/guard/inputs/charset"
)

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":                 "{}é",
		"UTF-8 with a mark":     "\xef\xbb\xbf{}é",
		"UTF-16LE":              "\xff\xfe{\x00}\x00\xe9\x00",
		"UTF-16BE":              "\xfe\xff\x00{\x00}\x00\xe9",
		"UTF-16 without a mark": "{\x00}\x00\xe9\x00",
		"UTF-32LE":              "\xff\xfe\x00\x00{\x00\x00\x00}\x00\x00\x00\xe9\x00\x00\x00",
		"Windows-1252":          "{}\xe9",
	} {
		if got := string(charset.Decode([]byte(saved))); got != "{}é" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if zip := "PK\x03\x04\x14\x00\xff"; string(charset.Decode([]byte(zip))) != zip {
		t.Error("binary data was changed")
	}
}

func TestLoneCarriageReturnsEndLines(t *testing.T) {
	for saved, want := range map[string]string{"a\rb\r": "a\nb\n", "a\r\nb\rc": "a\r\nb\rc", "\x00\x00\x00\r": "\x00\x00\x00\r"} {
		if got := string(charset.Decode([]byte(saved))); got != want {
			t.Errorf("%q gave %q, want %q", saved, got, want)
		}
	}
}
