package cli

import (
	"bufio"
	"errors"
	"iter"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"firejudge/judge/fire"
	"firejudge/judge/internal/files"
)

func (inv *invocation) solveCommand() *cobra.Command {
	var draw bool
	c := &cobra.Command{
		Use:     "solve [FILE]",
		Short:   "Answer the mazes in a file, or on standard input",
		Example: "  firejudge solve cases/sample.in\n  firejudge solve --show < maze.txt",
		Args:    cobra.MaximumNArgs(1),
		RunE: inv.action(func(args []string) error {
			in, name := os.Stdin, "stdin"
			if len(args) == 1 && args[0] != "-" {
				var err error
				in, err = os.Open(args[0])
				if err != nil {
					return files.BadInput(files.Unreadable(args[0], err))
				}
				defer in.Close()
				name = args[0]
			}
			screen := screenOf(os.Stdout)
			var err error
			if draw {
				err = printAll(fire.Mazes(name, in), func(m fire.Maze) string { return fire.Solve(m).String() + "\n" + screen.Maze(m) })
			} else {
				err = printAll(fire.SolveAll(fire.Mazes(name, in)), fire.Answer.String)
			}
			if errors.Is(err, syscall.EPIPE) && !isBadInput(err) {
				return nil // the reader, such as head, has had enough
			}
			return err
		}),
	}
	c.Flags().BoolVar(&draw, "show", false, "draw the fire's times and Joe's best route")
	return c
}

// printAll prints a line for each item that comes before any mistake in the input.
func printAll[T any](items iter.Seq2[T, error], text func(T) string) error {
	out := bufio.NewWriter(os.Stdout)
	for item, err := range items {
		if err != nil {
			return errors.Join(files.BadInput(err), out.Flush())
		}
		if _, err := out.WriteString(text(item) + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}
