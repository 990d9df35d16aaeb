package toolchain

import (
	"strings"

	"firejudge/judge/internal/lazy"
)

var (
	csharpNonCode   = anyOf(slashComments, `@\$?"(?:""|[^"])*"?`, doubleQuoted, character)
	csharpType      = lazy.Regexp(`\b(partial\s+)?(?:class|struct|interface|enum)\s+([\pL\w]+)`)
	csharpNamespace = lazy.Regexp(`\bnamespace\s+([\pL\w.]+)`)
	csharpExtension = lazy.Regexp(`([\pL\w]+)\s*(?:<[^<>()]*>\s*)?\(\s*this\s`)
	csharpMember    = lazy.Regexp(`[\pL\w>\]?]\s+([\pL\w]+)\s*[({=;,]`)
)

// prepareCSharp adds the settings that mono always looks for. Were the file
// missing, every failure would be reported with an attempt to read it.
func prepareCSharp(build *layout) {
	build.files = append(build.files, File{"solution.exe.config", []byte("<configuration/>")})
}

var csharpLinker = &linker{
	missing: anyOf("(?:name|definition for) `([\\pL\\w]+)"),
	defines: csharpNames,
}

// csharpNames returns what another file can use of this one without naming any other part of it.
// Several files may share a namespace, a partial class or the name of a method.
func csharpNames(f File) map[string]bool {
	code := csharpNonCode().ReplaceAllString(string(f.Text()), " ")
	shared := []lazy.Pattern{csharpNamespace, csharpExtension}
	if strings.Contains(code, "partial") {
		shared = append(shared, csharpMember)
	}
	names := map[string]bool{}
	for _, pattern := range shared {
		for _, match := range pattern().FindAllStringSubmatch(code, -1) {
			for part := range strings.SplitSeq(match[1], ".") {
				names[part] = false
			}
		}
	}
	for _, match := range csharpType().FindAllStringSubmatch(code, -1) {
		names[match[2]] = match[1] == ""
	}
	return names
}

var csharpSyntax = &syntax{
	extensions: []string{".cs"},
	nonCode:    csharpNonCode,
	starts:     anyOf(`\b(?:void|int|Task|Task<int>)\s+Main\s*\(`),
	declares:   csharpLinker.offer,
	linker:     csharpLinker,
}
