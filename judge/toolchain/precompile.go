package toolchain

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// leadingInclude matches the next #include of a standard header, if only white
// space and comments come before it. A comment with a backslash or a trigraph
// might not end where it seems to, so it stops the search.
var leadingInclude = lazy.Regexp(`\A(?:\s|//[^\\?\r\n]*\r?\n|/\*(?:[^*\\]|\*+[^*/\\])*\*+/)*` +
	`#[ \t]*include[ \t]*<([a-z_]+|bits/stdc\+\+\.h|` +
	`(?:assert|ctype|float|inttypes|limits|math|memory|stddef|stdint|stdio|stdlib|string|time)\.h)>` +
	`[ \t]*(?://[^\\?\r\n]*)?\r?\n`)

// precompiledHeaders returns a file for each of the language's header sets
// that the source itself includes before anything else. Standard headers may
// come in any order, so reading those first changes nothing. Forcing a header
// that the source does not include would.
func precompiledHeaders(s Source, l *Language) []*compilerCacheFile {
	const header = "firejudge_precompiled.hpp"
	// One of these could pass for a standard header, or would find ours.
	interferes := func(f File) bool { return path.Ext(f.Name) == "" || bytes.Contains(f.Text(), []byte(header)) }
	if len(l.Precompile) == 0 || len(newLayout(s, l).values.Sources) > 1 || slices.ContainsFunc(s.all(), interferes) {
		return nil
	}
	var leading []string
	for text := s.Files[0].forCompiler(); ; {
		match := leadingInclude().FindSubmatch(text)
		if match == nil {
			break
		}
		leading = append(leading, string(match[1]))
		text = text[len(match[0]):]
	}
	var files []*compilerCacheFile
	for _, set := range l.Precompile {
		if slices.ContainsFunc(set, func(header string) bool { return !slices.Contains(leading, header) }) {
			continue
		}
		command := []string{
			l.Compile[0], "-x", "c++-header", header, "-o", header + ".gch",
			"--param", "ggc-min-heapsize=1000000", // so that gcc collects no garbage on the way
		}
		files = append(files, &compilerCacheFile{
			name:     strings.Join(set, " "),
			minUsers: 4,
			inputs:   []File{{header, []byte("#include <" + strings.Join(set, ">\n#include <") + ">\n")}},
			output:   header + ".gch",
			command:  append(command, withoutFiles(l.Compile)...),
			flags:    []string{"-include", header},
		})
	}
	return files
}
