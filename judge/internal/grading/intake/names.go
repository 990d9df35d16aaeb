package intake

import (
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// whyJunk says why a file or folder is no one's own work, or returns "".
func whyJunk(name string) string {
	switch lower := strings.ToLower(name); {
	case oneOf(lower, "__macosx .ds_store") || strings.HasPrefix(name, "._"):
		return "macOS metadata"
	case oneOf(lower, "thumbs.db desktop.ini"):
		return "Windows metadata"
	case strings.HasPrefix(name, ".") && !isMoodleName(name): // a group may be called ".NET"
		return "hidden"
	case oneOf(lower, "node_modules venv site-packages"):
		return "installed libraries"
	case oneOf(stemOf(lower), "__pycache__ __history nbproject tempcoderunnerfile"),
		oneOf(stemOf(lower), "cmakefiles cmakeccompilerid cmakecxxcompilerid"),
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
	folders := strings.Split(path.Dir(name), "/")
	return slices.ContainsFunc(folders, func(folder string) bool { return oneOf(folder, list) })
}

// derived says that a file lies where tools put copies and what they generate.
func derived(name string) bool { return inFolder(name, "build target dist backup") }

// namedAsTest must not take "fastest" or "contest".
func namedAsTest(name string) bool {
	stem := stemOf(name)
	words := strings.FieldsFunc(stem, func(r rune) bool { return strings.ContainsRune("_-. ", r) })
	return strings.HasPrefix(strings.ToLower(stem), "test") || strings.Contains(stem, "Test") ||
		inFolder(name, "test tests __tests__") ||
		slices.ContainsFunc(words, func(word string) bool { return oneOf(word, "test tests spec") })
}

// isProjectPartName says that a stem is that of a part of a project, and not a
// person's. Numbered ones do not count: solution1 and solution2 may be two students'.
func isProjectPartName(stem string) bool {
	return isSupportFileName(stem) ||
		oneOf(stem, "main src source app index program solution sol solve solver fire uva gen generator brute")
}

// isSupportFileName says that a stem is that of something that goes with a program.
func isSupportFileName(stem string) bool {
	return oneOf(stem, "include lib util utils test tests old bin build out target doc docs data")
}

var (
	groupName = lazy.Regexp(`(?i)^(team|group|groep|grup[oa]|grupp[eo]|[eé]quip[eo])|(team|group)[^\pL]*$`)
	// The word is followed by a number or by a word of its own: "Sections" and "Secord" are none.
	sectionName    = lazy.Regexp(`(?i)^(section|sect?|period|tutorial|recitation)([-_ ]?\d+|[-_ ].+|[a-h])$`)
	assignmentName = lazy.Regexp(`(?i)[-\d]|^(hw|homework|lab|assignment|project|exercise|task|maze|fire)$`)
	// What a browser adds to a second download's name.
	copyNumber = lazy.Regexp(` ?\(\d+\)$`)
)

func isGroupName(name string) bool { return groupName().MatchString(name) }

func isSectionName(name string) bool { return sectionName().MatchString(name) }

func isAssignmentName(name string) bool { return assignmentName().MatchString(name) }

// sectionOf returns the last name in a folder's path that tells it from other folders of students, or "".
func sectionOf(folder string) string {
	for _, name := range slices.Backward(strings.Split(folder, "/")) {
		if extension(name) == ".zip" {
			name = stemOf(name)
		}
		name = copyNumber().ReplaceAllString(name, "")
		if strings.Trim(name, ".") != "" && !oneOf(name, classNames+" submissions late latecomers resubmissions") {
			return name
		}
	}
	return ""
}

const classNames = "class students teams contestants download downloads"

// isClassName says that a folder is named for everyone's work.
func isClassName(stem string) bool {
	return oneOf(stem, classNames) || strings.Contains(strings.ToLower(stem), "submissions")
}

// isHandoutName says that a loose file is likelier the teacher's than a student's only work.
func isHandoutName(name string) bool {
	const extensions = " .csv .tsv .xls .xlsx .ods .yaml .yml .json .xml .md .html .in .ans .out .log .sh" // or none
	const stems = "readme assignment problem statement instructions rubric notes roster grades " +
		"input output sample cmakelists"
	return oneOf(extension(name), extensions) || isHeader(name) ||
		oneOf(stemOf(name), stems) || isProjectPartName(stemOf(name))
}

// earlierNames returns a file's base name, then what it was before each suffix
// that Canvas or a browser may have added. Such a suffix can as well be the
// author's, as in uva-11624.cpp, so these serve only when another file asks for them.
func earlierNames(name string) []string {
	const most = 4
	names := []string{path.Base(name)}
	for len(names) < most {
		match := uploadSuffix().FindStringSubmatch(names[len(names)-1])
		if match == nil {
			break
		}
		names = append(names, match[1]+match[2])
	}
	return names
}

// uploadSuffix matches a stem, then -1, a UUID or (1), then the extensions: Canvas writes grid-1.tab.h.
var uploadSuffix = lazy.Regexp(
	`^(.+?)(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\))((?:\.[A-Za-z][A-Za-z0-9+]*)*)$`)

const digits = "0123456789"

func isNumber(s string) bool { return s != "" && strings.Trim(s, digits) == "" }
