package workflow

import (
	"context"
	"errors"

	"firejudge/judge/icpc"
	"firejudge/judge/selection"
)

// Exported is what went into a problem package.
type Exported struct {
	Cases, Submissions int
	Notes              []string
}

// ExportICPC judges the config's solutions by the format's rules, and writes them
// with the suite as a problem package.
func (p *Project) ExportICPC(ctx context.Context, dir string, version icpc.Version, progress Progress) (*Exported, error) {
	destination, err := icpc.NewDestination(dir)
	if err != nil {
		return nil, BadInput(err)
	}
	suite, err := p.Suite()
	if err != nil {
		return nil, err
	}
	export, err := icpc.NewExport(version, suite, p.Config.RunLimits(), p.Config.Compare)
	if err != nil {
		return nil, BadInput(err)
	}
	solutions, err := p.Solutions(nil)
	if err != nil && !errors.Is(err, selection.ErrNone) {
		return nil, err
	}
	for i := range solutions {
		solutions[i].MaySkip = true // the judge that takes the package may have the compiler
	}
	p.Config.Limits = export.Limits()
	p.dropAllowances()
	j, err := p.startJudge(foldersOf(solutions)...)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	batch := export.Batch(solutions)
	batch.Done = progress.Done
	progress.Start(len(solutions), len(suite.Cases))
	record := j.Run(ctx, batch)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	placed, err := export.Place(solutions, record)
	if err != nil {
		return nil, err
	}
	exported := &Exported{len(suite.Cases), placed.Count, placed.Notes}
	if p.Config.Seed == p.Config.Published && len(p.Config.Generated) > 0 {
		exported.Notes = append(exported.Notes, "Anyone with firejudge can print these cases. For a contest, set a secret \"seed:\" in the config and export again.")
	}
	if warning := destination.Warning(); warning != "" {
		exported.Notes = append(exported.Notes, warning)
	}
	return exported, export.Write(destination, placed)
}
