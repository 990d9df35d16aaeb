package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/internal/app"
	"firejudge/judge/internal/report"
)

func (inv *invocation) casesCommand() *cobra.Command {
	var dir string
	c := &cobra.Command{
		Use:     "cases",
		Short:   "List the suite, or write it as .in and .ans files",
		Example: "  firejudge cases\n  firejudge cases --out data",
		Args:    cobra.NoArgs,
		RunE: inv.inProject(func(_ context.Context, p *app.Project, _ []string) error {
			suite, err := p.Problem.Cases()
			if err != nil {
				return err
			}
			text := fmt.Sprintf("Wrote %d cases to %s\n", len(suite.Cases), report.Printable(dir))
			if dir == "" {
				text, err = screenOf(os.Stdout).Cases(suite)
			} else {
				err = app.WriteCases(suite.Cases, dir)
			}
			if err != nil {
				return err
			}
			return show(os.Stdout, text)
		}),
	}
	inv.suiteFlags(c)
	c.Flags().StringVar(&dir, "out", "", "write the cases under `DIR`")
	return c
}
