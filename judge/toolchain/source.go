package toolchain

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"unicode/utf8"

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
}

// Hash identifies the files' names and contents.
func (s Source) Hash() string {
	var parts []string
	for _, f := range s.Files {
		parts = append(parts, f.Name, string(f.Data))
	}
	return cache.Key(parts...)
}

// Text returns a file's contents as UTF-8, or as they are if they have no
// byte-order mark.
func (f File) Text() []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), f.Data) // its decoders replace what they cannot read
	return text
}

// In Big5, GBK and Shift JIS the second byte of a character may be a backslash.
// At the end of a comment it would swallow the next line.
var trailingHalf = regexp.MustCompile(`([^\x00-\x7f])\\(\r?\n)`)

// forCompiler returns text that every compiler accepts. In a legacy encoding,
// what is not ASCII is in comments or names, so its identity does not matter.
func (f File) forCompiler() []byte {
	text := f.Text()
	if utf8.Valid(text) {
		return text
	}
	return bytes.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			return '_'
		}
		return r
	}, trailingHalf.ReplaceAll(text, []byte("$1$2")))
}

// layout is a source as it lies in the build folder.
type layout struct {
	files   []File
	values  values
	read    []string // what else its compiler may read
	problem string   // why it cannot be built, if that is already known
}

// lay gives the main file a name that means nothing to any toolchain. It stays
// in its folder, and the others keep their names, since they refer to each other.
func lay(s Source, l *Language) *layout {
	out := new(layout)
	for i, f := range s.Files {
		name := f.Name
		if i == 0 {
			name = path.Join(path.Dir(name), "main_solution"+l.Extensions[0])
			out.values.Renamed = []string{"./" + name, f.Name, name, f.Name}
		}
		out.files = append(out.files, File{name, f.forCompiler()})
		if i == 0 || len(Languages{"": l}.For(name)) > 0 && !included(s, f) {
			out.values.Sources = append(out.values.Sources, "./"+name) // never an option or an @file
		}
	}
	return out
}

var quotedInclude = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`)

// Includes returns the files that f asks for with #include "...", named as f is.
func (f File) Includes() []string {
	var names []string
	for _, match := range quotedInclude.FindAllSubmatch(f.Text(), -1) {
		names = append(names, path.Join(path.Dir(f.Name), string(match[1])))
	}
	return names
}

func included(s Source, f File) bool {
	return slices.ContainsFunc(s.Files, func(other File) bool { return slices.Contains(other.Includes(), f.Name) })
}
