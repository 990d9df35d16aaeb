package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/internal/app"
	"firejudge/judge/internal/config"
	"firejudge/judge/internal/regression"
)

func (inv *invocation) benchCommand() *cobra.Command {
	options := app.BenchOptions{Rounds: 10}
	c := &cobra.Command{
		Use:     "bench SOURCE...",
		Short:   "Compare correct variants' time and memory",
		Example: "  firejudge bench old.cpp new.cpp\n  firejudge bench solutions/accepted --rounds 6",
		Args:    cobra.MinimumNArgs(1),
		RunE: inv.inProject(func(ctx context.Context, p *app.Project, paths []string) error {
			offerUnconfined(p, paths)
			var finish func()
			options.Checking, finish = progress()
			options.Timing = func(done, of int) {
				if isTerminal(os.Stderr) {
					fmt.Fprint(os.Stderr, eraseLine, screenOf(os.Stderr).Bar(done, of, "timing"))
				}
			}
			record, rankings, err := p.Bench(ctx, paths, options)
			finish()
			if _, erratic := errors.AsType[*regression.FailedRun](err); erratic {
				inv.status = statusUnmet
				complain(err)
				return nil
			} else if err != nil {
				return err
			}
			inv.status = statusOf(record)
			return show(os.Stdout, screenOf(os.Stdout).Bench(record, rankings, options.Rounds))
		}),
	}
	inv.suiteFlags(c)
	inv.limitFlags(c)
	rounds := parsedFlag[int]{&options.Rounds, "N", config.ParseWhole(regression.MinRounds, 1000)}
	c.Flags().Var(rounds, "rounds", "how often each variant runs each case (default 10)")
	return c
}
