package toolchain

import (
	"regexp"
	"slices"

	"firejudge/judge/internal/lazy"
)

// A Hint explains a known failure to build or to start.
type Hint struct {
	ID     string
	Says   string // a regular expression for the compiler's messages, or for a crash's standard error
	Source string // if set, a regular expression that one of the source's files must match too
	Text   string // the cause and the fix; ${1} is the first group of Says, and so on
}

var hintGroup = lazy.Regexp(`\$\{\d\}`)

// BuildHint returns the first hint that fits a compiler's messages, with its groups filled in.
func (l *Language) BuildHint(s Source, messages string) (Hint, bool) {
	for _, hint := range l.Hints {
		groups := hint.match(s, messages)
		if groups == nil {
			continue
		}
		hint.Text = hintGroup().ReplaceAllStringFunc(hint.Text, func(reference string) string {
			number := int(reference[2] - '0')
			if number >= len(groups) {
				return reference
			}
			return groups[number]
		})
		return hint, true
	}
	return Hint{}, false
}

// CrashHint returns the first hint that fits a program's standard error, or how a silent one
// ended. It passes over hints that quote a group, since a program could put a hidden case there.
func (l *Language) CrashHint(s Source, stderr string) (Hint, bool) {
	for _, hint := range l.Hints {
		if !hintGroup().MatchString(hint.Text) && hint.match(s, stderr) != nil {
			return hint, true
		}
	}
	return Hint{}, false
}

// match returns the groups of Says, or nil if the hint does not fit.
func (h Hint) match(s Source, said string) []string {
	says, err := regexp.Compile(h.Says)
	if err != nil {
		return nil // the config has checked both patterns
	}
	groups := says.FindStringSubmatch(said)
	if groups == nil {
		return nil
	}
	source, err := regexp.Compile(h.Source)
	if err != nil || !slices.ContainsFunc(s.all(), func(f File) bool { return source.Match(f.Text()) }) {
		return nil
	}
	return groups
}
