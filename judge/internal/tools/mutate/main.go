// Mutate measures the default suite. It makes small changes to correct C and C++
// solutions, judges each mutant, and stresses the survivors with fresh mazes. A
// survivor that fails there is a gap in the suite, and makes the status 1.
//
// Run it from the top of the repository:
//
//	go run ./judge/internal/tools/mutate [-rounds N] [-cache DIR] [SOURCE...]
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
	cacheDir := flag.String("cache", "",
		"a `folder` that keeps builds and results, so that a rerun tries only what changed")
	flag.Parse()
	sources := flag.Args()
	if len(sources) == 0 {
		sources = designs
	}
	if err := measure(sources, *cacheDir, *rounds); err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(1)
	}
}

func measure(sources []string, cacheDir string, rounds int) error {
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
	mt, err := newTester(cacheDir, rounds)
	if err != nil {
		return err
	}
	defer mt.Close()
	t := tally{kills: map[string]int{}}
	for _, path := range sources {
		outcomes, err := mt.examine(ctx, path)
		if err != nil {
			return err
		}
		t.add(path, outcomes)
	}
	t.printKills(mt.suite)
	if t.gaps > 0 {
		return fmt.Errorf("%d mutants pass the suite and fail under stress; give each a case", t.gaps)
	}
	return nil
}
