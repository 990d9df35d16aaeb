package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"firejudge/judge"
	"firejudge/judge/config"
	"firejudge/judge/report"
	"firejudge/judge/workflow"
)

// parsedFlag is a flag that is read as the config reads the same setting.
type parsedFlag[T any] struct {
	target *T
	kind   string
	parse  func(string) (T, error)
}

func (f parsedFlag[T]) Set(text string) (err error) {
	*f.target, err = f.parse(text)
	return err
}

func (f parsedFlag[T]) String() string { return "" }

func (f parsedFlag[T]) Type() string { return f.kind }

func (a *app) configFlag(c *cobra.Command) {
	c.Flags().SortFlags = false
	c.Flags().StringVar(&a.settings.ConfigFile, "config", "", "settings `FILE` (default ./config.yaml, or built in)")
}

func (a *app) suiteFlags(c *cobra.Command) {
	a.configFlag(c)
	c.Flags().StringVar(&a.settings.CasesDir, "cases", "", "use only the .in files under `DIR`")
	c.Flags().StringVar(&a.settings.Problem, "problem", "", "judge the ICPC package in `DIR`, or in a zip")
	c.MarkFlagsMutuallyExclusive("cases", "problem")
	a.settings.Tell = func(note string) { fmt.Fprintln(os.Stderr, report.Printable(note)) }
}

func (a *app) limitFlags(c *cobra.Command) {
	s := &a.settings
	c.Flags().VarP(parsedFlag[int]{&s.Jobs, "N", config.ParseJobs}, "jobs", "j", "how many things run at once")
	c.Flags().Var(parsedFlag[time.Duration]{&s.Time, "TIME", config.ParseTime}, "time-limit", "CPU time for each case, such as 1s")
	c.Flags().Var(parsedFlag[int64]{&s.Memory, "SIZE", config.ParseMemory}, "memory-limit", "memory for each case, such as 512MiB")
	c.Flags().BoolVar(&s.NoSandbox, "no-sandbox", false, "run code that you trust unconfined")
}

func judgeFlags(c *cobra.Command, o *workflow.JudgeOptions) {
	c.Flags().BoolVar(&o.All, "all", false, "run every case, not only up to the first failure")
	c.Flags().BoolVar(&o.Fresh, "fresh", false, "run again what has a stored result")
	c.Flags().BoolVar(&o.NoExplain, "no-explain", false, "skip shrinking and diagnosis")
	c.Flags().Var(parsedFlag[*judge.Shard]{&o.Shard, "I/N", judge.ParseShard}, "shard", "judge only part I of N; \"report\" merges the parts")
}
