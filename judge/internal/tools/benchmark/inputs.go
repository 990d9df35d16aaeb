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

// headerSets are what solutions include when they do not include everything.
var headerSets = []string{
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
func (w *workspace) cpp(headers string) string {
	includes := "#include <" + strings.ReplaceAll(headers, " ", ">\n#include <") + ">\nusing namespace std;\n"
	replacer := strings.NewReplacer("#include <cstdio>\n#include <queue>\n", includes, "std::", "")
	return replacer.Replace(w.read(textbook)) + "int " + w.uniqueName("unique") + ";\n"
}

// cppClass writes twenty new solutions, twelve with bits/stdc++.h, and returns their folder.
func (w *workspace) cppClass() string {
	dir := w.uniqueName("class")
	for i := range 20 {
		headers := bits
		if i%5 >= 3 {
			headers = headerSets[i/5*2+i%5-3]
		}
		w.write(fmt.Sprintf("%s/%02d.cpp", dir, i), w.cpp(headers))
	}
	return dir
}

func (w *workspace) javaClass() string {
	dir := w.uniqueName("class")
	for i := range 20 {
		source := w.read(everydayJava) + "class " + w.uniqueName("Unique") + " {}\n"
		w.write(fmt.Sprintf("%s/%02d/Main.java", dir, i), source)
	}
	return dir
}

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

// thirtyCases writes 24 cases of small mazes and 6 of one 1000x1000 maze.
func (w *workspace) thirtyCases() string {
	dir := w.uniqueName("cases")
	for i := range 24 {
		w.writeCase(fmt.Sprintf("%s/a%02d", dir, i), w.mazes("mixed", 1, 40, 20))
	}
	for _, family := range largeFamilies[:6] {
		w.writeCase(dir+"/large-"+family, w.mazes(family, fire.MaxSide, fire.MaxSide, 1))
	}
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
