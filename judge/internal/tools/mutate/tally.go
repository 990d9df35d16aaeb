package main

import (
	"fmt"

	"firejudge/judge"
)

// caseWorth is what one case catches, and what it costs.
type caseWorth struct {
	first int     // mutants that it is the first to reject
	alone int     // mutants that no other case rejects
	cpuMS float64 // of the correct solutions together
}

// tally counts outcomes, and prints them as they come.
type tally struct {
	cases    map[string]*caseWorth
	gaps     int // mutants that pass the suite and fail under stress
	unsteady int // mutants that pass under some seeds only
}

func newTally(s *judge.Suite) *tally {
	t := &tally{cases: map[string]*caseWorth{}}
	for _, c := range s.Cases {
		t.cases[c.Name] = new(caseWorth)
	}
	return t
}

// add prints one source's survivors, for a maintainer to read, and its totals.
func (t *tally) add(path string, original *judge.Result, outcomes []outcome) {
	for _, run := range original.Cases {
		t.cases[run.Name].cpuMS += run.CPUMS
	}
	var compiled, killed, gaps int
	for _, o := range outcomes {
		switch {
		case o.suite.Verdict == judge.CompileError:
			continue
		case o.suite.Verdict != judge.Accepted:
			killed++
			worth := t.cases[o.suite.Failure().Name]
			worth.first++
			if o.oneCaseRejects {
				worth.alone++
			}
		case o.stress.Verdict != judge.Accepted:
			gaps++
			fmt.Printf("GAP       %s:%v (%s): %v on %s\n", path, o.mutant, o.kind, o.stress.Verdict, o.stress.Failure().Name)
		default:
			fmt.Printf("harmless  %s:%v (%s)\n", path, o.mutant, o.kind)
		}
		if len(o.otherUnder) > 0 {
			t.unsteady++
			fmt.Printf("UNSTEADY  %s:%v (%s): %v, but not under the seeds %v\n",
				path, o.mutant, o.kind, o.suite.Verdict, o.otherUnder)
		}
		compiled++
	}
	t.gaps += gaps
	fmt.Printf("%s: %d mutants, %d compile, %d killed, %d harmless under stress, %d gaps\n\n",
		path, len(outcomes), compiled, killed, compiled-killed-gaps, gaps)
}

func (t *tally) printCases(s *judge.Suite) error {
	fmt.Println("The mutants that each case rejects first, and alone; its size; the correct solutions' time on it:")
	fmt.Printf("%5s %5s %9s %7s  %s\n", "first", "alone", "bytes", "ms", "case")
	for _, c := range s.Cases {
		data, err := c.Data()
		if err != nil {
			return err
		}
		worth := t.cases[c.Name]
		fmt.Printf("%5d %5d %9d %7.1f  %s\n", worth.first, worth.alone, len(data.Input), worth.cpuMS, c.Name)
	}
	return nil
}
