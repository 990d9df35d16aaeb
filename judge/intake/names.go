package intake

import (
	"path"
	"slices"
	"strings"
)

// litter says why a file or folder is no one's own work, or returns "".
func litter(name string) string {
	switch lower := strings.ToLower(name); {
	case oneOf(lower, "__macosx .ds_store") || strings.HasPrefix(name, "._"):
		return "macOS metadata"
	case oneOf(lower, "thumbs.db desktop.ini"):
		return "Windows metadata"
	case strings.HasPrefix(name, "."):
		return "hidden"
	case oneOf(lower, "node_modules venv site-packages"):
		return "installed libraries"
	case oneOf(stemOf(lower), "cmakefiles cmakeccompilerid cmakecxxcompilerid __pycache__ __history nbproject tempcoderunnerfile"),
		strings.HasPrefix(lower, "cmake-build-"):
		return "made by an IDE or build tool"
	}
	return ""
}

// oneOf says whether a name is, in any case, among the words of a list.
func oneOf(name, list string) bool {
	for word := range strings.SplitSeq(list, " ") {
		if strings.EqualFold(name, word) {
			return true
		}
	}
	return false
}

func inFolder(name, list string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(name), "/"), func(folder string) bool { return oneOf(folder, list) })
}

// derived says that a file lies where tools put copies and what they generate.
func derived(name string) bool { return inFolder(name, "build target dist backup") }

// namedAsTest must not take "fastest" or "contest".
func namedAsTest(name string) bool {
	stem := stemOf(name)
	words := strings.FieldsFunc(stem, func(r rune) bool { return strings.ContainsRune("_-. ", r) })
	return strings.HasPrefix(strings.ToLower(stem), "test") || strings.Contains(stem, "Test") || inFolder(name, "test tests __tests__") ||
		slices.ContainsFunc(words, func(word string) bool { return oneOf(word, "test tests spec") })
}

// namesPart says that a stem is that of a part of a project, and not a
// person's. Numbered ones do not count: solution1 and solution2 may be two students'.
func namesPart(stem string) bool {
	return oneOf(stem, "main src source include lib app util utils index program solution sol solve solver "+
		"fire uva test tests gen generator brute old bin build out target doc docs data")
}

// namesClass says that a folder is named for everyone's work.
func namesClass(stem string) bool {
	return oneOf(stem, "class students download downloads") || strings.Contains(strings.ToLower(stem), "submissions")
}

// namesHandout says that a loose file is likelier the teacher's than a student's only work.
func namesHandout(name string) bool {
	return oneOf(extension(name), " .csv .tsv .xls .xlsx .ods .yaml .yml .json .xml .md .html .in .ans .out .log .sh") || isHeader(name) ||
		oneOf(stemOf(name), "readme assignment problem statement instructions rubric notes roster grades input output sample cmakelists") ||
		namesPart(stemOf(name))
}

// earlierNames returns a file's base name, then what it was before each suffix
// that Canvas or a browser may have added. Such a suffix can as well be the
// author's, as in uva-11624.cpp, so these serve only when another file asks for them.
func earlierNames(name string) []string {
	const uuid = len("-123e4567-e89b-12d3-a456-426614174000")
	names := []string{path.Base(name)}
	for stem := stemOf(name); len(names) < 4; names = append(names, stem+path.Ext(name)) {
		dash, bracket := strings.LastIndex(stem, "-"), strings.LastIndex(stem, " (")
		switch tail := stem[max(0, len(stem)-uuid):]; {
		case len(stem) > uuid && tail[0] == '-' && strings.Count(tail, "-") == 5 && strings.Trim(tail, "-0123456789abcdef") == "":
			stem = stem[:len(stem)-uuid]
		case dash > 0 && isNumber(stem[dash+1:]):
			stem = stem[:dash]
		case bracket > 0 && isNumber(strings.TrimSuffix(stem[bracket+2:], ")")):
			stem = stem[:bracket]
		default:
			return names
		}
	}
	return names
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
