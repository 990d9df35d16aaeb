package workflow

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge"
	"firejudge/judge/icpc"
	"firejudge/judge/intake"
	"firejudge/judge/sandbox"
)

var errNoSolutions = errors.New("no solutions")

// Solutions returns the solutions under the paths, or else those in the package or
// the config. The config's entries say what is expected of the files they cover.
func (p *Project) Solutions(paths []string) ([]judge.Solution, error) {
	if p.settings.Problem != "" && len(paths) == 0 {
		return p.problemSolutions()
	}
	roots := slices.Clone(paths)
	covered := make([][]string, len(p.Config.Solutions))
	for i, entry := range p.Config.Solutions {
		matches := matching(entry.Value)
		for _, match := range matches {
			covered[i] = append(covered[i], absolute(match))
		}
		if len(paths) > 0 {
			continue
		}
		if len(matches) == 0 && entry.Where != "" {
			return nil, BadInput(fmt.Errorf("%s: nothing matches %s; paths are relative to the config", entry.Where, entry.Value))
		}
		for _, match := range matches {
			// A glob may well match a header or a note.
			if info, err := os.Stat(match); match == entry.Value || err == nil && info.IsDir() || len(p.Config.Languages.For(match)) > 0 {
				roots = append(roots, match)
			}
		}
	}
	solutions, err := p.solutionsUnder(roots)
	if err != nil {
		return nil, BadInput(err)
	}
	for i := range solutions {
		s := &solutions[i]
		if p.settings.Problem != "" {
			s.Expected = icpc.Fold(s.Expected)
		}
		for e, entry := range p.Config.Solutions { // the last entry wins
			if sandbox.Beneath(absolute(s.Path), covered[e]) {
				if s.MaySkip = s.MaySkip || entry.SkipMissing; len(entry.Expect) > 0 {
					s.Expected = entry.Expect
				}
			}
		}
	}
	return solutions, nil
}

func (p *Project) solutionsUnder(roots []string) ([]judge.Solution, error) {
	if len(roots) == 0 {
		return nil, fmt.Errorf(`%w: name a source file, as in "firejudge a.cpp", or start a project with "firejudge init"`, errNoSolutions)
	}
	var solutions []judge.Solution
	seen, named := map[string]bool{}, map[string]int{}
	for _, root := range roots {
		found, err := intake.Sources(root, p.Config.Languages)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			if file := absolute(s.Path); !seen[file] {
				seen[file], solutions = true, append(solutions, s)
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

func absolute(path string) string {
	abs, _ := filepath.Abs(path)
	return cmp.Or(abs, path)
}

func foldersOf(solutions []judge.Solution) []string {
	dirs := map[string]bool{}
	for _, s := range solutions {
		dirs[filepath.Dir(s.Path)] = true
	}
	return slices.Sorted(maps.Keys(dirs))
}
