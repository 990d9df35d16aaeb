package main

import (
	"fmt"
	"strings"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

func (w *workspace) mazes(family string, least, most, count int) []fire.Maze {
	side := gen.Between(least, most)
	spec := gen.Spec{Name: w.uniqueName("mazes"), Family: family, Rows: side, Cols: side, Count: count, Seed: 1}
	mazes, err := gen.Generate(spec)
	w.check(err)
	return mazes
}

func (w *workspace) writeCase(name string, mazes []fire.Maze) {
	w.write(name+".in", string(fire.Input(mazes)))
	w.write(name+".ans", string(fire.Output(mazes)))
}

var largeFamilies = []string{
	"random", "labyrinth", "meadow", "staircase", "embers", "tree", "chase", "flood", "late-tie", "crowd",
}

// defaultCases writes out the default suite, and returns its folder.
func (w *workspace) defaultCases() string {
	dir := w.uniqueName("cases")
	w.firejudge("cases", "--out", dir)
	return dir
}

// tinyCases writes cases that differ, and that all have the answer 1.
func (w *workspace) tinyCases(n int) string {
	dir := w.uniqueName("cases")
	for i := range n {
		row := "J" + strings.NewReplacer("0", ".", "1", "#").Replace(fmt.Sprintf("%b", i))
		w.write(fmt.Sprintf("%s/%05d.in", dir, i), fmt.Sprintf("1\n1 %d\n%s\n", len(row), row))
	}
	return dir
}

// trivial writes one.c, which answers the tiny cases, and builds it dynamically linked as one.
func (w *workspace) trivial() {
	w.write("one.c", "#include <stdio.h>\nint main(void) { return puts(\"1\") < 0; }\n")
	w.shell("gcc -O2 -o one one.c")
}
