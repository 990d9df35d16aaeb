package workflow

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"firejudge/judge"
	"firejudge/judge/config"
	"firejudge/judge/icpc"
	"firejudge/judge/suite"
)

// problem is the package that --problem names.
type problem struct {
	*icpc.Package
	submissions *icpc.Submissions // nil until they are needed
	told        int               // how much of Ignored the user has heard
}

// wholePackage is the one group of a package, unless the config has its own.
var wholePackage = config.Group{Group: judge.Group{Name: "all", Points: 100}}

// openProblem reads the package when it is first needed.
func (p *Project) openProblem() (*problem, error) {
	if p.problem == nil {
		pkg, err := icpc.Open(p.settings.Problem)
		if err != nil {
			return nil, BadInput(err)
		}
		p.problem = &problem{Package: pkg}
		p.tellIgnored()
	}
	return p.problem, nil
}

func (p *Project) tellIgnored() {
	for ; p.problem.told < len(p.problem.Ignored); p.problem.told++ {
		p.settings.Tell("Ignored " + p.problem.Ignored[p.problem.told] + ".")
	}
}

func (p *Project) submissions() (*icpc.Submissions, error) {
	pkg, err := p.openProblem()
	if err != nil {
		return nil, err
	}
	if pkg.submissions == nil {
		pkg.submissions, err = pkg.Submissions(p.Config.Languages)
		p.tellIgnored()
	}
	return pkg.submissions, BadInput(err)
}

// problemSolutions returns the package's submissions, and names those that cannot be judged.
func (p *Project) problemSolutions() ([]judge.Solution, error) {
	all, err := p.submissions()
	if err != nil {
		return nil, err
	}
	if len(all.Foreign) > 0 {
		p.settings.Tell("Not judged, being in no language of the config: " + strings.Join(all.Foreign, ", ") + ".")
	}
	if len(all.Solutions) == 0 {
		return nil, BadInput(fmt.Errorf("no solutions: %s has no submissions to judge; name a source file too", p.settings.Problem))
	}
	return all.Solutions, nil
}

// problemSuite returns the package's cases. It takes a judge to give them a checker.
func (p *Project) problemSuite() (*judge.Suite, error) {
	pkg, err := p.openProblem()
	if err != nil {
		return nil, err
	}
	groups, err := suite.AssignGroups(pkg.Cases, p.Config.Groups)
	return &judge.Suite{Problem: pkg.Name, Groups: groups, Cases: pkg.Cases}, BadInput(err)
}

// startProblem starts a session with the package's limits and validator.
func (p *Project) startProblem(ctx context.Context, s *judge.Suite, private []string) (*session, error) {
	stated, limits := p.problem.Limits, &p.Config.Limits
	limits.Memory, limits.Output = cmp.Or(p.settings.Memory, stated.Memory, limits.Memory), cmp.Or(stated.Output, limits.Output)
	if err := p.settleTime(ctx, private); err != nil {
		return nil, err
	}
	j, err := p.startJudge(private...)
	if err != nil {
		return nil, err
	}
	if s.Checker, err = p.problem.Checker(ctx, j.Builder, p.Config.Languages); err != nil {
		if j.Close(); errors.Is(err, icpc.ErrValidator) {
			return nil, BadInput(err)
		}
		return nil, err
	}
	return &session{Judge: j, suite: s}, nil
}

// settleTime sets the time limit, and says where it is from.
func (p *Project) settleTime(ctx context.Context, private []string) error {
	limit, origin := p.settings.Time, "from --time-limit"
	if stated := p.problem.Limits; limit == 0 {
		limit, origin = stated.Time, "from "+stated.TimeFrom
	}
	if limit == 0 {
		derived, err := p.deriveTime(ctx, private)
		if err != nil {
			return err
		}
		limit, origin = derived.Limit, fmt.Sprintf("derived as %s; on other machines, give --time-limit %v", derived.Basis, derived.Limit)
	}
	if limit == 0 {
		p.settings.Tell(fmt.Sprintf("Time limit: %v, from the config, since the package states none and has no accepted submission that runs here.", p.Config.Limits.CPU))
		return nil
	}
	p.Config.Limits.CPU = limit
	p.dropAllowances()
	p.settings.Tell(fmt.Sprintf("Time limit: %v for every language, %s.", limit, origin))
	return nil
}

func (p *Project) deriveTime(ctx context.Context, private []string) (icpc.Derived, error) {
	all, err := p.submissions()
	if err != nil {
		return icpc.Derived{}, err
	}
	j, err := p.startJudge(private...)
	if err != nil {
		return icpc.Derived{}, err
	}
	defer j.Close()
	j.Limits.CPU, j.Limits.Wall = icpc.MeasuringLimit, icpc.MeasuringLimit
	return p.problem.DeriveTime(ctx, j, all)
}

// dropAllowances gives every language the same time, as ICPC judges do.
func (p *Project) dropAllowances() {
	for _, l := range p.Config.Languages {
		l.TimeFactor = 1
	}
}
