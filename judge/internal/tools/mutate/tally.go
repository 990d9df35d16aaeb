package main

import (
	"fmt"

	"firejudge/judge"
)

// tally counts outcomes, and prints them as they come.
type tally struct {
	kills map[string]int // by the first case that a mutant failed
	gaps  int            // mutants that pass the suite and fail under stress
}

// add prints one source's survivors, for a maintainer to read, and its totals.
func (t *tally) add(path string, outcomes []outcome) {
	var compiled, killed, gaps int
	for _, o := range outcomes {
		switch {
		case o.suite.Verdict == judge.CompileError:
			continue
		case o.suite.Verdict != judge.Accepted:
			killed++
			t.kills[o.suite.Failure().Name]++
		case o.stress.Verdict != judge.Accepted:
			gaps++
			fmt.Printf("GAP       %s:%v (%s): %v on %s\n", path, o.mutant, o.kind, o.stress.Verdict, o.stress.Failure().Name)
		default:
			fmt.Printf("harmless  %s:%v (%s)\n", path, o.mutant, o.kind)
		}
		compiled++
	}
	t.gaps += gaps
	fmt.Printf("%s: %d mutants, %d compile, %d killed, %d harmless under stress, %d gaps\n\n",
		path, len(outcomes), compiled, killed, compiled-killed-gaps, gaps)
}

func (t *tally) printKills(s *judge.Suite) {
	fmt.Println("Mutants that each case is the first to kill:")
	for _, c := range s.Cases {
		fmt.Printf("%5d  %s\n", t.kills[c.Name], c.Name)
	}
}
