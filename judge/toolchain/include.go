package toolchain

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// includeLine captures what comes before the name, and the name if it is in quotes or else in brackets.
var includeLine = regexp.MustCompile(`(?m)^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)`)

// IncludedNames returns what every #include asks for, as written but with forward slashes.
// Those in brackets count, since a project may add its own folders to the search.
func (f File) IncludedNames() []string {
	var names []string
	for line := range strings.Lines(string(f.Text())) {
		if !strings.Contains(line, "include") {
			continue // far quicker than the pattern
		}
		if match := includeLine.FindStringSubmatch(line); match != nil {
			names = append(names, strings.ReplaceAll(match[2]+match[3], `\`, "/"))
		}
	}
	return names
}

// Includes returns the files that f asks for with #include "...", named as f is.
func (f File) Includes() []string {
	var names []string
	for _, match := range includeLine.FindAllSubmatch(f.Text(), -1) {
		if match[2] != nil {
			names = append(names, includedName(f.Name, match[2]))
		}
	}
	return names
}

func includedName(from string, written []byte) string {
	return path.Join(path.Dir(from), strings.ReplaceAll(string(written), `\`, "/"))
}

// find returns the file that a name means. Its author's system may ignore case.
func (s Source) find(name string) (actual string, found bool) {
	for _, f := range s.all() {
		if f.Name == name {
			return name, true
		}
		if strings.EqualFold(f.Name, name) {
			actual, found = f.Name, true
		}
	}
	return actual, found
}

// included returns the files that others include, and so are not compiled apart.
func (s Source) included() map[string]bool {
	names := map[string]bool{}
	for _, f := range s.Files {
		for _, name := range f.Includes() {
			if actual, found := s.find(name); found {
				names[actual] = true
			}
		}
	}
	return names
}

// respellIncludes makes an include written on Windows, such as "lib\Grid.h",
// find lib/grid.h here.
func (s Source) respellIncludes(from string, text []byte) []byte {
	return includeLine.ReplaceAllFunc(text, func(line []byte) []byte {
		match := includeLine.FindSubmatch(line)
		actual, found := s.find(includedName(from, match[2]))
		relative, err := filepath.Rel(path.Dir(from), actual)
		if match[2] == nil || !found || err != nil {
			return line
		}
		return slices.Concat(match[1], []byte(`"`+filepath.ToSlash(relative)+`"`))
	})
}
