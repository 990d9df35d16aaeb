package app

import (
	"maps"
	"path/filepath"
	"slices"

	"firejudge/judge"
	"firejudge/judge/internal/files"
	"firejudge/judge/internal/problem"
)

// Solutions returns the solutions under the paths, or else those of the problem or
// the config. The config's entries say what is expected of the files they cover.
func (p *Project) Solutions(paths []string) ([]judge.Solution, error) {
	own, hasOwn := p.Problem.(problem.WithSolutions)
	if hasOwn && len(paths) == 0 {
		return own.Solutions()
	}
	solutions, err := findSolutions(p.Config, paths, p.settings.Tell)
	if err != nil {
		return nil, files.BadInput(err)
	}
	if hasOwn {
		for i := range solutions {
			solutions[i].Expected = own.Expected(solutions[i])
		}
	}
	applyExpectations(p.Config, solutions)
	return solutions, nil
}

func foldersOf(solutions []judge.Solution) []string {
	dirs := map[string]bool{}
	for _, s := range solutions {
		dirs[filepath.Dir(s.Path)] = true
	}
	return slices.Sorted(maps.Keys(dirs))
}
