package cli

import (
	"context"

	"github.com/spf13/cobra"

	"firejudge/judge/workflow"
)

func (a *app) runCommand(use string) *cobra.Command {
	var options workflow.RunOptions
	var out outputs
	c := &cobra.Command{
		Use:     use,
		Short:   "Judge every source file under the paths, or in the config",
		Example: "  firejudge a.cpp\n  firejudge run solutions --all --json results.json",
		Args:    cobra.ArbitraryArgs,
		RunE: a.inProject(func(ctx context.Context, p *workflow.Project, paths []string) error {
			if err := out.check(); err != nil {
				return err
			}
			var finish func()
			options.Progress, finish = progress()
			record, err := p.Run(ctx, paths, options)
			if finish(); err != nil {
				return err
			}
			return a.present(record, &out)
		}),
	}
	a.suiteFlags(c)
	a.limitFlags(c)
	c.Flags().BoolVar(&options.All, "all", false, "run every case, not only up to the first failure")
	c.Flags().BoolVar(&options.Fresh, "fresh", false, "run again what has a stored result")
	c.Flags().BoolVar(&options.NoExplain, "no-explain", false, "skip shrinking and diagnosis")
	out.flags(c)
	return c
}
