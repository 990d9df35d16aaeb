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
	var draw bool
	c := &cobra.Command{
		Use:     "solve [FILE]",
		Short:   "Answer the mazes in a file, or on standard input",
		Example: "  firejudge solve cases/sample.in\n  firejudge solve --show < maze.txt",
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
			out, screen := bufio.NewWriter(os.Stdout), screenOf(os.Stdout)
			for m, err := range fire.Mazes(name, in) {
				if err != nil {
					return errors.Join(workflow.BadInput(err), out.Flush())
				}
				text := fire.Solve(m).String() + "\n"
				if draw {
					text += screen.Maze(m) + "\n"
				}
				if _, err := out.WriteString(text); err != nil {
					return err
				}
			}
			return out.Flush()
		}),
	}
	c.Flags().BoolVar(&draw, "show", false, "draw the fire's times and Joe's best route")
	return c
}
