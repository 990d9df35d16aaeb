package cli

import (
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/internal/app"
	"firejudge/judge/internal/report"
)

func (inv *invocation) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [DIR]",
		Short:   "Start a project: config, sample and a starter solution",
		Example: "  firejudge init hw && cd hw && firejudge",
		Args:    cobra.MaximumNArgs(1),
		RunE: inv.action(func(args []string) error {
			written, err := app.Init(inv.bundle, append(args, ".")[0])
			if err != nil {
				return err
			}
			text := ""
			for _, file := range written {
				text += "Wrote " + report.Printable(file) + "\n"
			}
			return show(os.Stdout, text+"Run \"firejudge\" in that folder to judge the starter solution.\n")
		}),
	}
}
