package toolchain

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"firejudge/judge/internal/lazy"
)

// includeLine captures the name, first if it is in quotes or else in brackets.
var includeLine = lazy.Regexp(`(?m)^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]+)"|<([^>\n]+)>)`)

// An Include is one #include line.
type Include struct {
	Written string // with forward slashes
	Beside  string // the file that it means, named as the including one is; "" if it is in angle brackets
}

// Includes returns what the file includes. Names in angle brackets count, since a
// project may add its own folders to the search.
func (f File) Includes() []Include {
	var includes []Include
	for line := range bytes.Lines(f.Text()) {
		if include, found := parseInclude(f.Name, line); found {
			includes = append(includes, include)
		}
	}
	return includes
}

func parseInclude(from string, line []byte) (include Include, found bool) {
	if !bytes.Contains(line, []byte("include")) {
		return include, false // far quicker than the pattern
	}
	match := includeLine().FindStringSubmatch(string(line))
	if match == nil {
		return include, false
	}
	include.Written = strings.ReplaceAll(match[1]+match[2], `\`, "/")
	if match[1] != "" {
		include.Beside = path.Join(path.Dir(from), include.Written)
	}
	return include, true
}

// MayMean reports whether a file with the right base name could be what is included.
// <queue> is not a compiled program called queue, nor is <bits/stdc++.h> any stdc++.h.
func (i Include) MayMean(name string) bool {
	return path.Ext(i.Written) != "" && (!strings.HasPrefix(i.Written, "bits/") || strings.HasSuffix(name, i.Written))
}

// find returns the file that a name means. Its author's system may ignore case.
func (s Source) find(name string) (actual string, found bool) {
	for _, f := range s.all() {
		if f.Name == name {
			return name, true
		}
		if strings.EqualFold(f.Name, name) {
			actual = f.Name
		}
	}
	return actual, actual != ""
}

// included returns the files that others include, and so are not compiled apart.
func (s Source) included() map[string]bool {
	names := map[string]bool{}
	for _, f := range s.Files {
		for _, include := range f.Includes() {
			if actual, found := s.find(include.Beside); found {
				names[actual] = true
			}
		}
	}
	return names
}

// respellIncludes makes an include written on Windows, such as "lib\Grid.h",
// find lib/grid.h here.
func (s Source) respellIncludes(from string, text []byte) []byte {
	return includeLine().ReplaceAllFunc(text, func(line []byte) []byte {
		include, _ := parseInclude(from, line)
		actual, found := s.find(include.Beside)
		relative, err := filepath.Rel(path.Dir(from), actual)
		if !found || err != nil {
			return line
		}
		directive, _, _ := bytes.Cut(line, []byte(`"`))
		return fmt.Appendf(nil, `%s"%s"`, directive, filepath.ToSlash(relative))
	})
}
