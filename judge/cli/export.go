package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/icpc"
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
	c.AddCommand(a.exportICPCCommand(), a.exportGradescopeCommand())
	return c
}

func (a *app) exportICPCCommand() *cobra.Command {
	version := icpc.Legacy
	c := &cobra.Command{
		Use:     "icpc DIR",
		Short:   "Write a problem package for DOMjudge, Kattis or BAPCtools",
		Example: "  firejudge export icpc fire\n  firejudge export icpc fire --format 2025-09 --time-limit 2s",
		Args:    cobra.ExactArgs(1),
		RunE: a.inProject(func(ctx context.Context, p *workflow.Project, args []string) error {
			judging, finish := progress()
			exported, err := p.ExportICPC(ctx, args[0], version, judging)
			if finish(); err != nil {
				return err
			}
			return show(os.Stdout, screenOf(os.Stdout).Prose(exported.Notes)+fmt.Sprintf("Wrote a %s package to %s (cases: %d, submissions: %d)\n", version, report.Printable(args[0]), exported.Cases, exported.Submissions))
		}),
	}
	a.configFlag(c)
	c.Flags().Var(parsedFlag[icpc.Version]{&version, "VERSION", icpc.ParseVersion}, "format", "legacy (the default) or 2025-09")
	a.limitFlags(c)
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
	c.Flags().StringVar(&binary, "binary", "", "pack the Linux amd64 firejudge in `FILE`")
	return c
}
