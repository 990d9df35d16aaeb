package workflow

import (
	"maps"
	"path/filepath"
	"slices"

	"firejudge/judge"
	"firejudge/judge/icpc"
	"firejudge/judge/selection"
)

// Solutions returns the solutions under the paths, or else those in the package or
// the config. The config's entries say what is expected of the files they cover.
func (p *Project) Solutions(paths []string) ([]judge.Solution, error) {
	if p.settings.Problem != "" && len(paths) == 0 {
		return p.problemSolutions()
	}
	solutions, err := selection.Find(p.Config, paths, func(note string) {
		if p.settings.Tell != nil {
			p.settings.Tell(note)
		}
	})
	if p.settings.Problem != "" {
		for i := range solutions {
			solutions[i].Expected = icpc.Fold(solutions[i].Expected)
		}
	}
	selection.Expect(p.Config, solutions)
	return solutions, BadInput(err)
}

func foldersOf(solutions []judge.Solution) []string {
	dirs := map[string]bool{}
	for _, s := range solutions {
		dirs[filepath.Dir(s.Path)] = true
	}
	return slices.Sorted(maps.Keys(dirs))
}
