package judge

import (
	"context"
	"slices"

	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// keepOwnDenials leaves in each case the first few refusals that the solution's own code
// caused, which are those that a trivial program in its language does not meet.
func (j *Judge) keepOwnDenials(ctx context.Context, l *toolchain.Language, limits Limits, cases []CaseResult) error {
	const most = 4
	for i := range cases {
		if len(cases[i].Denied) == 0 {
			continue
		}
		runtimes, err := j.builder.RuntimeDenials(ctx, l, limits.For(l))
		if err != nil {
			return err
		}
		var own []sandbox.Denial
		for _, denial := range cases[i].Denied {
			if len(own) < most && !slices.Contains(runtimes, denial) {
				own = append(own, denial)
			}
		}
		cases[i].Denied = own
	}
	return nil
}
