package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/internal/app"
)

func (inv *invocation) doctorCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "doctor",
		Short:   "Say which languages work here and what the sandbox enforces",
		Example: "  firejudge doctor\n  firejudge doctor --memory-limit 64MiB",
		Args:    cobra.NoArgs,
		RunE: inv.inProject(func(ctx context.Context, p *app.Project, _ []string) error {
			checkup, err := p.Doctor(ctx)
			if err != nil {
				return err
			}
			for _, l := range checkup.Languages {
				if l.Err != nil && !l.Missing {
					inv.status = statusFault
				}
			}
			return show(os.Stdout, screenOf(os.Stdout).Checkup(checkup))
		}),
	}
	inv.configFlag(c)
	inv.limitFlags(c)
	return c
}
