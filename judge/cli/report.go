package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"firejudge/judge/workflow"
)

func (a *app) reportCommand() *cobra.Command {
	var out outputs
	var destination workflow.Destination
	c := &cobra.Command{
		Use:     "report RESULT.json...",
		Short:   "Merge saved results and render them again",
		Example: "  firejudge report results.json --html report.html\n  firejudge report part-*/results.json --gradebook export.csv --out graded",
		Args:    cobra.MinimumNArgs(1),
		RunE: a.action(func(files []string) error {
			if destination.Out == "" && destination != (workflow.Destination{}) {
				return workflow.BadInput(errors.New("the filled gradebook needs a folder; give --out too"))
			}
			record, err := workflow.Merge(files)
			if err != nil {
				return err
			}
			if err := workflow.GuardReport(files, destination.Gradebook, record, out.files()); err != nil {
				return err
			}
			if destination.Out == "" {
				return a.present(record, &out)
			}
			graded, err := workflow.Publish(record, destination)
			if err != nil {
				return err
			}
			return errors.Join(a.present(record, &out), show(out.textFile(), published(out.textFile(), graded, destination)))
		}),
	}
	c.Flags().SortFlags = false
	out.flags(c)
	destinationFlags(c, &destination)
	return c
}
