// Mutate measures the default suite. It makes small changes to correct C and C++
// solutions, judges each mutant, and stresses the survivors with fresh mazes. A
// survivor that fails there is a gap in the suite, and makes the status 1. So does
// a mutant that passes under some seeds only. The tool ends with what each case
// catches and costs.
//
// Run it from the top of the repository:
//
//	go run ./judge/internal/tools/mutate [-rounds N] [-seeds N] [-cache DIR] [SOURCE...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

// designs are three solutions that share no idea beyond breadth-first search.
var designs = []string{
	"solutions/accepted/shared_queue.c",
	"solutions/accepted/two_passes.cpp",
	"solutions/accepted/bit_parallel.cpp",
}

func main() {
	rounds := flag.Int("rounds", 1, "how many times a survivor meets every family at every size")
	seeds := flag.Int("seeds", 0, "how many other seeds must reject and accept the same mutants")
	cacheDir := flag.String("cache", "",
		"a `folder` that keeps builds and results, so that a rerun tries only what changed")
	flag.Parse()
	sources := flag.Args()
	if len(sources) == 0 {
		sources = designs
	}
	if err := measure(sources, *cacheDir, *rounds, *seeds); err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(1)
	}
}

func measure(sources []string, cacheDir string, rounds, seeds int) error {
	if rounds < 1 {
		return errors.New("-rounds must be 1 or more")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if cacheDir == "" {
		// Even one run needs a cache, for precompiled headers and the survivors' builds.
		dir, err := os.MkdirTemp("", "mutate")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		cacheDir = dir
	}
	mt, err := newTester(cacheDir, rounds, seeds)
	if err != nil {
		return err
	}
	defer mt.Close()
	t := newTally(mt.suite)
	for _, path := range sources {
		original, outcomes, err := mt.examine(ctx, path)
		if err != nil {
			return err
		}
		t.add(path, original, outcomes)
	}
	if err := t.printCases(mt.suite); err != nil {
		return err
	}
	if t.gaps+t.unsteady > 0 {
		return fmt.Errorf("%d mutants pass the suite and fail under stress, and %d pass under some seeds only; "+
			"give each a case", t.gaps, t.unsteady)
	}
	return nil
}
