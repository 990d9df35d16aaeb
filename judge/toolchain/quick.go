package toolchain

import (
	"context"
	"regexp"
	"slices"
	"time"

	"firejudge/judge/sandbox"
)

// A QuickRun is a way to start a language's programs that suits short runs, such as Java
// without its optimising compiler. Only a success counts: whoever uses it must repeat any
// other run in the ordinary way.
type QuickRun struct {
	Flags  []string      // put after the first word of Run
	Within time.Duration // the CPU time after which the ordinary way is better
	Unless string        // a regular expression for sources that the flags could make behave otherwise
}

// Limits returns those for a quick run. One that keeps to them is far from the real ones.
func (q QuickRun) Limits(limits sandbox.Limits) sandbox.Limits {
	const margin = 3
	limits.CPU = min(limits.CPU/margin, q.Within)
	limits.Wall /= margin
	return limits
}

// Quick returns the program as its language's QuickRun starts it, for about so many runs,
// or nil if it has no such way. The result lasts as long as the program and the plan do.
func (plan *Plan) Quick(ctx context.Context, s Source, p *Program, runs int) *Program {
	way := p.install.QuickRun
	if len(way.Flags) == 0 || way.excludes(s) {
		return nil
	}
	quick := *p
	quick.runFlags = way.Flags
	if p.install.Prepare != "java" || runs < minArchiveRuns {
		return &quick
	}
	archive := plan.cacheFilePath(ctx, p.install, runArchive(), plan.makeRunArchive)
	if archive != "" {
		quick.runFlags = append(slices.Clip(way.Flags), "-XX:SharedArchiveFile="+archive)
		quick.runRead = sandbox.Readable(archive)
	}
	return &quick
}

func (q QuickRun) excludes(s Source) bool {
	if q.Unless == "" {
		return false
	}
	pattern, err := regexp.Compile(q.Unless)
	return err != nil || slices.ContainsFunc(s.all(), func(f File) bool { return pattern.Match(f.Text()) })
}
