package cli

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/report"
	"firejudge/judge/workflow"
)

func (a *app) exportCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "export",
		Short:   "Write the problem for another judge",
		Example: "  firejudge export icpc fire\n  firejudge export gradescope autograder.zip",
		RunE:    func(*cobra.Command, []string) error { return errors.New("name the judge: icpc or gradescope") },
	}
	c.AddCommand(a.exportGradescopeCommand())
	return c
}

func (a *app) exportGradescopeCommand() *cobra.Command {
	var binary string
	c := &cobra.Command{
		Use:     "gradescope FILE",
		Short:   "Write an autograder zip for Gradescope",
		Example: "  firejudge export gradescope autograder.zip",
		Args:    cobra.ExactArgs(1),
		RunE: a.inProject(func(_ context.Context, p *workflow.Project, args []string) error {
			if err := p.ExportGradescope(args[0], binary); err != nil {
				return err
			}
			return show(os.Stdout, "Wrote "+report.Printable(args[0])+"; upload it under Configure Autograder\n")
		}),
	}
	a.configFlag(c)
	c.Flags().StringVar(&binary, "binary", "", "put in this Linux amd64 firejudge `FILE`, not the running one")
	return c
}
