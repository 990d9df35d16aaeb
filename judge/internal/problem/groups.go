package problem

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"firejudge/judge"
	"firejudge/judge/internal/config"
)

// AssignGroups puts each case in the first group with a glob for it, or else in
// the first that has no globs, and returns the groups that have cases.
func AssignGroups(cases []judge.Case, groups []config.Group) ([]judge.Group, error) {
	for _, g := range groups {
		for _, glob := range g.Cases {
			matched := false
			for i := range cases {
				if matches(glob.Value, cases[i].Name) {
					matched = true
					cases[i].Group = cmp.Or(cases[i].Group, g.Name)
				}
			}
			// The built-in groups adapt to whatever cases a user has.
			if !matched && glob.Where != "" {
				return nil, fmt.Errorf("%s: %q matches no case; \"firejudge cases\" lists their names", glob.Where, glob.Value)
			}
		}
	}
	rest := slices.IndexFunc(groups, func(g config.Group) bool { return len(g.Cases) == 0 })
	filled := map[string]bool{}
	for i := range cases {
		if cases[i].Group == "" && rest >= 0 {
			cases[i].Group = groups[rest].Name
		}
		filled[cases[i].Group] = true
	}
	var kept []judge.Group
	for _, g := range groups {
		if filled[g.Name] {
			kept = append(kept, g.Group)
		}
	}
	return kept, nil
}

// matches reports whether a glob names the case or a folder that it is in.
func matches(glob, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if matched, _ := path.Match(glob, name); matched {
			return true
		}
	}
	return false
}
