package toolchain

import (
	"bytes"
	"fmt"
	"slices"

	"firejudge/judge/internal/lazy"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"firejudge/judge/cache"
)

// File is one file of a source or of a build.
type File struct {
	Name string // relative, with forward slashes
	Data []byte
}

// Source is what a program is built from.
type Source struct {
	Files     []File      // as they were saved; the first is the main one
	Languages []*Language // from Languages.For; the first that builds is taken
	Spare     []Spare     // in order of Rank

	added []unit // the spares that this attempt gives to the compiler
}

// Hash identifies the files' names and contents.
func (s Source) Hash() string {
	var parts []string
	for _, f := range s.Files {
		parts = append(parts, f.Name, string(f.Data))
	}
	for _, f := range s.Spare {
		parts = append(parts, fmt.Sprint("/spare ", f.Rank, f.Includes), f.Name, string(f.Data))
	}
	return cache.Key(parts...)
}

// all returns the files and the spares.
func (s Source) all() []File {
	files := slices.Clone(s.Files)
	for _, f := range s.Spare {
		files = append(files, f.File)
	}
	return files
}

// Text returns a file's contents as UTF-8.
func (f File) Text() []byte {
	// The decoders replace what they cannot read.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), f.Data)
	return text
}

// In Big5, GBK and Shift JIS the second byte of a character may be a backslash.
// At the end of a comment it would swallow the next line.
var trailingHalf = lazy.Regexp(`(\x{FFFD}(?:[^\n]*[^\x00-\x7f])?)\\(\r?\n)`)

var unreadable = lazy.Regexp(`\x{FFFD}`)

// forCompiler returns text that every compiler accepts. What could not be read
// is in comments or names, where an underscore does as well. DOS editors end a
// file with Ctrl-Z.
func (f File) forCompiler() []byte {
	text := trailingHalf().ReplaceAll(f.Text(), []byte("$1$2"))
	return bytes.TrimRight(unreadable().ReplaceAll(text, []byte("_")), "\x1a")
}
