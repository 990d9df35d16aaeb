package cli

import (
	"bufio"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"firejudge/judge/fire"
	"firejudge/judge/workflow"
)

func (a *app) solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "solve [FILE]",
		Short:   "Answer the mazes in a file, or on standard input",
		Example: "  firejudge solve cases/sample.in",
		Args:    cobra.MaximumNArgs(1),
		RunE: a.action(func(args []string) error {
			in, name := os.Stdin, "stdin"
			if len(args) == 1 && args[0] != "-" {
				var err error
				if in, err = os.Open(args[0]); err != nil {
					return workflow.BadInput(err)
				}
				defer in.Close()
				name = args[0]
			}
			out := bufio.NewWriter(os.Stdout)
			for m, err := range fire.Mazes(name, in) {
				if err != nil {
					return errors.Join(workflow.BadInput(err), out.Flush())
				}
				if _, err := out.WriteString(fire.Solve(m).String() + "\n"); err != nil {
					return err
				}
			}
			return out.Flush()
		}),
	}
}
