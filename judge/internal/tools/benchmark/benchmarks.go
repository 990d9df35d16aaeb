package main

import (
	"fmt"
	"time"

	"firejudge/judge/fire"
)

var benchmarks = []benchmark{
	{"A new class of 20 in C++, cache warm from other sources", func(w *workspace) comparison {
		cases := w.thirtyCases()
		w.firejudge(w.cppClass(), "--cases", cases, "-j2")
		w.firejudge(w.cppClass(), "--cases", cases, "-j2")
		return classComparison(w, cases, w.cppClass)
	}},
	{"The same, empty cache", func(w *workspace) comparison {
		return classComparison(w, w.thirtyCases(), func() string {
			w.emptyCache()
			return w.cppClass()
		})
	}},
	{"The same, unchanged", func(w *workspace) comparison {
		cases := w.thirtyCases()
		class := w.cppClass()
		w.firejudge(class, "--cases", cases, "-j2")
		return classComparison(w, cases, func() string { return class })
	}},
	{"A class of 20 in Java, compiled and run on one tiny case; the baseline only compiles", javaComparison},
	{"One more confined, judged run, of 1,000", func(w *workspace) comparison {
		const n = 1000
		cases := w.tinyCases(n)
		w.trivial()
		ours := func() time.Duration { return w.firejudge("one.c", "--cases", cases, "-j1", "--fresh") / n }
		ours()
		return comparison{ours, func() time.Duration { return w.spawns(n, "one") }}
	}},
	{"`solve` on ten 1000x1000 mazes", func(w *workspace) comparison {
		var mazes []fire.Maze
		for _, family := range largeFamilies {
			mazes = append(mazes, w.mazes(family, fire.MaxSide, fire.MaxSide, 1)...)
		}
		w.writeCase("ten", mazes)
		w.write("plain.cpp", w.read(textbook))
		w.shell("g++ -O2 -o plain plain.cpp && ./plain < ten.in | cmp ten.ans && ./firejudge solve ten.in | cmp ten.ans")
		return comparison{
			ours:     func() time.Duration { return w.firejudge("solve", "ten.in") },
			baseline: func() time.Duration { return w.shell("exec ./plain < ten.in") },
		}
	}},
	{"Edit a file with `bits/stdc++.h`, judge it on the default suite", func(w *workspace) comparison {
		cases := w.uniqueName("cases")
		w.firejudge("cases", "--out", cases)
		ours := func() time.Duration {
			w.write("edited.cpp", w.cpp(bits))
			return w.firejudge("edited.cpp", "-j2")
		}
		ours()
		ours()
		return comparison{ours, func() time.Duration { return w.shell(plainJudge(cases) + "judge edited.cpp") }}
	}},
	{"`stress`, for each maze", stressComparison},
	{"`--help`, beside a bare spawn", func(w *workspace) comparison {
		w.trivial()
		return comparison{
			ours: func() time.Duration {
				w.peak = 0
				return w.spawns(200, "firejudge", "--help")
			},
			baseline: func() time.Duration { return w.spawns(200, "one") },
		}
	}},
}

// plainJudge defines the shell function that the baselines judge with: unconfined, with no limits.
func plainJudge(cases string) string {
	return fmt.Sprintf(`inputs=$(find %s -name '*.in'); export inputs
judge() {
	g++ -O2 -o "$1.bin" "$1" || exit 255
	for input in $inputs; do "./$1.bin" < "$input" | diff -q - "${input%%.in}.ans" || exit 255; done
	rm "$1.bin"
}
export -f judge
`, cases)
}

func classComparison(w *workspace, cases string, class func() string) comparison {
	var dir string
	return comparison{
		func() time.Duration {
			dir = class()
			return w.firejudge(dir, "--cases", cases, "-j2")
		},
		func() time.Duration {
			return w.shell(plainJudge(cases) + "ls " + dir + `/*.cpp | xargs -P2 -n1 bash -c 'judge "$0"'`)
		},
	}
}

func javaComparison(w *workspace) comparison {
	cases := w.tinyCases(1)
	ours := func() time.Duration { return w.firejudge(w.javaClass(), "--cases", cases, "-j2") }
	baseline := func() time.Duration { return w.shell("ls " + w.javaClass() + "/*/Main.java | xargs -P2 -n1 javac") }
	ours()
	return comparison{ours, baseline}
}

// The generator is compiled, which is the kindest to the shell loop.
const generator = `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
	srand(atoi(argv[1]));
	int rows = 1 + rand() % 8, cols = 1 + rand() % 8, joe = rand() % (rows * cols);
	printf("1\n%d %d\n", rows, cols);
	for (int i = 0; i < rows * cols; i++)
		printf("%c%s", i == joe ? 'J' : "......##F"[rand() % 9], i % cols == cols - 1 ? "\n" : "");
}`

func stressComparison(w *workspace) comparison {
	const loops, seconds = 300, 3
	w.write("plain.cpp", w.read(textbook))
	w.write("generate.c", generator)
	w.shell("g++ -O2 -o plain plain.cpp && gcc -O2 -o generate generate.c")
	w.firejudge("stress", "plain.cpp", "--for", "10ms")
	return comparison{
		func() time.Duration {
			took := w.firejudge("stress", "plain.cpp", "--for", fmt.Sprint(seconds, "s"), "-j2")
			mazes := 0
			_, err := fmt.Sscanf(string(w.output), "No failure in %d mazes", &mazes)
			w.check(err)
			return took / time.Duration(max(mazes, 1))
		},
		func() time.Duration {
			const body = "./generate $i > maze; ./plain < maze > a; ./plain < maze > b; diff a b"
			return w.shell(fmt.Sprintf("for i in $(seq %d); do %s; done", loops, body)) / loops
		},
	}
}
