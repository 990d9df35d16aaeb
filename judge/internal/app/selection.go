package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"firejudge/judge"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/sandbox"
)

// errNoSolutions means that there is nothing to judge.
var errNoSolutions = errors.New("no solutions")

// findSolutions returns the solutions under the paths, or else under the config's entries.
// Each expects what its folder's name says. findSolutions tells of the sources that it skips.
func findSolutions(c *config.Config, paths []string, tell func(note string)) ([]judge.Solution, error) {
	if len(paths) > 0 {
		return under(c, paths, tell)
	}
	var roots []string
	for _, entry := range c.Solutions {
		matches := matching(entry.Value)
		if len(matches) == 0 && entry.Where != "" {
			return nil, fmt.Errorf("%s: nothing matches %s; paths are relative to the config", entry.Where, entry.Value)
		}
		for _, match := range matches {
			// A glob may well match a header or a note.
			info, err := os.Stat(match)
			isFolder := err == nil && info.IsDir()
			if match == entry.Value || isFolder || len(c.Languages.For(match)) > 0 {
				roots = append(roots, match)
			} else if language := c.Languages.Lacking(match); language != "" {
				tell(fmt.Sprintf("Not judged: %s is in %s, which the config lacks.", match, language))
			}
		}
	}
	return under(c, roots, tell)
}

// applyExpectations applies the config's entries, in order, to the solutions that they cover.
func applyExpectations(c *config.Config, solutions []judge.Solution) {
	for _, entry := range c.Solutions {
		var covered []string
		for _, match := range matching(entry.Value) {
			covered = append(covered, absolute(match))
		}
		for i := range solutions {
			if s := &solutions[i]; sandbox.Beneath(absolute(s.Path), covered) {
				s.MaySkip = s.MaySkip || entry.SkipMissing
				if len(entry.Expect) > 0 {
					s.Expected = entry.Expect
				}
			}
		}
	}
}

func under(c *config.Config, roots []string, tell func(note string)) ([]judge.Solution, error) {
	if len(roots) == 0 {
		const advice = `name a source file, as in "firejudge a.cpp", or start a project with "firejudge init"`
		return nil, fmt.Errorf("%w: %s", errNoSolutions, advice)
	}
	var solutions []judge.Solution
	seen := map[string]bool{}
	named := map[string]int{}
	for _, root := range roots {
		found, err := intake.Sources(root, c.Languages, tell)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			if file := absolute(s.Path); !seen[file] {
				seen[file] = true
				solutions = append(solutions, s)
				named[s.Name]++
			}
		}
	}
	if len(solutions) == 0 {
		return nil, fmt.Errorf("%w: there is no source file under %s", errNoSolutions, strings.Join(roots, " or "))
	}
	for i, s := range solutions {
		if named[s.Name] > 1 {
			solutions[i].Name = s.Path
		}
	}
	return solutions, nil
}

// matching returns the path itself if it exists, and else what it matches as a glob.
func matching(path string) []string {
	if _, err := os.Stat(path); err == nil {
		return []string{path}
	}
	matches, _ := filepath.Glob(path)
	return matches
}

// absolute returns a path from the root, if the working folder is known.
func absolute(path string) string {
	abs, _ := filepath.Abs(path)
	return cmp.Or(abs, path)
}
