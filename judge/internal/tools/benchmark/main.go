// Benchmark times the firejudge binary beside a baseline for each kind of work,
// turn about in the same run, and prints the ratios as a Markdown table. It needs
// Linux, gcc, g++ and javac. Run it from the top of the repository:
//
//	go run ./judge/internal/tools/benchmark [-repeats N] [-only REGEXP]
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"firejudge/judge"
)

// A race is one kind of work, done by firejudge and by a baseline.
type race struct {
	name    string
	prepare func(*workshop) contest
}

// contest is a race that is ready to run. Each side returns the time that counts,
// and does its own setting up outside that.
type contest struct{ ours, baseline func() time.Duration }

func main() {
	repeats := flag.Int("repeats", 3, "how many times each side runs; the median counts")
	only := flag.String("only", "", "run only the rows whose name matches this `regexp`")
	flag.Parse()
	if err := run(*only, max(1, *repeats)); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run(only string, repeats int) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	w, err := newWorkshop()
	if err != nil {
		return err
	}
	defer w.close()
	fmt.Printf("%s; median of %d\n\n| Work | firejudge | Baseline | Baseline ÷ firejudge | Peak memory |\n|---|--:|--:|--:|--:|\n", judge.Host(), repeats)
	for _, r := range slices.Concat(races, scales) {
		if !wanted.MatchString(r.name) {
			continue
		}
		c := r.prepare(w)
		var ours, baseline []time.Duration
		var peak int64
		for range repeats {
			ours = append(ours, c.ours())
			peak = max(peak, w.peak)
			baseline = append(baseline, c.baseline())
		}
		if w.err != nil {
			return fmt.Errorf("%s: %w", r.name, w.err)
		}
		a := median(ours)
		b := median(baseline)
		fmt.Printf("| %s | %s | %s | %.2f | %d MiB |\n", r.name, brief(a), brief(b), float64(b)/float64(a), peak>>10)
	}
	return nil
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// brief keeps three digits.
func brief(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
