package main

import (
	"fmt"
	"strings"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

const (
	textbook     = "solutions/accepted/two_passes.cpp"
	everydayJava = "solutions/accepted/scanner_and_deque.java"
	bits         = "bits/stdc++.h"
)

// headerHabits are what solutions include when they do not include everything.
var headerHabits = []string{
	"cstdio cstring queue",
	"iostream cstdio cstring queue",
	"iostream queue vector string",
	"cstdio cstring algorithm iostream queue",
	"stdio.h string.h queue",
	"iostream cstdio cstring cmath algorithm queue vector map set",
	"cstdio queue utility vector",
	"iostream cstdio string queue stack",
}

// cpp returns the textbook solution with these headers, unlike any before it.
func (w *workshop) cpp(headers string) string {
	includes := "#include <" + strings.ReplaceAll(headers, " ", ">\n#include <") + ">\nusing namespace std;\n"
	return strings.NewReplacer("#include <cstdio>\n#include <queue>\n", includes, "std::", "").Replace(w.read(textbook)) + "int " + w.fresh("unique") + ";\n"
}

// cppClass writes twenty new solutions, twelve with bits/stdc++.h, and returns their folder.
func (w *workshop) cppClass() string {
	dir := w.fresh("class")
	for i := range 20 {
		headers := bits
		if i%5 >= 3 {
			headers = headerHabits[i/5*2+i%5-3]
		}
		w.write(fmt.Sprintf("%s/%02d.cpp", dir, i), w.cpp(headers))
	}
	return dir
}

func (w *workshop) javaClass() string {
	dir := w.fresh("class")
	for i := range 20 {
		w.write(fmt.Sprintf("%s/%02d/Main.java", dir, i), w.read(everydayJava)+"class "+w.fresh("Unique")+" {}\n")
	}
	return dir
}

func (w *workshop) mazes(family string, least, most, count int) []fire.Maze {
	side := gen.Between(least, most)
	mazes, err := gen.Generate(gen.Spec{Name: w.fresh("mazes"), Family: family, Rows: side, Cols: side, Count: count, Seed: 1})
	w.check(err)
	return mazes
}

func (w *workshop) writeCase(name string, mazes []fire.Maze) {
	w.write(name+".in", string(fire.Input(mazes)))
	w.write(name+".ans", string(fire.Output(mazes)))
}

var largeFamilies = []string{"random", "labyrinth", "meadow", "staircase", "embers", "tree", "chase", "flood", "late-tie", "crowd"}

// thirtyCases writes 24 cases of small mazes and 6 of one 1000x1000 maze.
func (w *workshop) thirtyCases() string {
	dir := w.fresh("cases")
	for i := range 24 {
		w.writeCase(fmt.Sprintf("%s/a%02d", dir, i), w.mazes("mixed", 1, 40, 20))
	}
	for _, family := range largeFamilies[:6] {
		w.writeCase(dir+"/large-"+family, w.mazes(family, fire.MaxSide, fire.MaxSide, 1))
	}
	return dir
}

// tinyCases writes cases that differ, and that all have the answer 1.
func (w *workshop) tinyCases(n int) string {
	dir := w.fresh("cases")
	for i := range n {
		row := "J" + strings.NewReplacer("0", ".", "1", "#").Replace(fmt.Sprintf("%b", i))
		w.write(fmt.Sprintf("%s/%05d.in", dir, i), fmt.Sprintf("1\n1 %d\n%s\n", len(row), row))
	}
	return dir
}

// trivial writes one.c, which answers the tiny cases, and builds it dynamically linked as one.
func (w *workshop) trivial() {
	w.write("one.c", "#include <stdio.h>\nint main(void) { return puts(\"1\") < 0; }\n")
	w.shell("gcc -O2 -o one one.c")
}
