package main

import (
	"bytes"
	"fmt"
	"time"

	"firejudge/judge/fire"
)

var benchmarks = []benchmark{
	{"A new class of 20 in C++, cache warm from other sources", func(w *workspace) comparison {
		w.warm(w.cppClass)
		return cppComparison(w, w.cppClass)
	}},
	{"The same, empty cache", func(w *workspace) comparison {
		return cppComparison(w, func() string {
			w.emptyCache()
			return w.cppClass()
		})
	}},
	{"The same, unchanged", func(w *workspace) comparison {
		class := w.cppClass()
		w.judgeClass(class, wrongAuthors)
		return cppComparison(w, func() string { return class })
	}},
	{"A new class of 6 in Java", func(w *workspace) comparison {
		const compileAndRun = `javac "$1" || exit 255; run=(java -cp "${1%/*}" Main)`
		return classComparison(w, func() string { return w.javaClass(6) }, compileAndRun, "*/Main.java")
	}},
	{"A new class of 6 in Python", func(w *workspace) comparison {
		// A version manager's shim would add its own start-up to every run.
		w.shell(`python3 -c 'import sys; print(sys.executable, end="")'`)
		run := fmt.Sprintf(`run=(%q "$1")`, w.output)
		return classComparison(w, func() string { return w.pythonClass(6) }, run, "*.py")
	}},
	{"The first run on the bundled solutions, empty cache, beside the second", func(w *workspace) comparison {
		first := func() time.Duration {
			w.emptyCache()
			return w.judgeBundled()
		}
		return comparison{first, w.judgeBundled}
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
		script := plainJudge(w.defaultCases(), compileCPP) + "judge edited.cpp"
		ours := func() time.Duration {
			w.write("edited.cpp", w.cpp(cppAuthor{headers: bits}))
			return w.firejudge("edited.cpp", "-j2")
		}
		ours()
		ours()
		return comparison{ours, func() time.Duration { return w.shell(script) }}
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

const compileCPP = `g++ -O2 -o "$1.bin" "$1" || exit 255; run=("./$1.bin")`

// plainJudge defines the shell function that the baselines judge with: unconfined, with no limits.
// Like firejudge, it stops at a solution's first failure. The prepare step sets the array "run".
func plainJudge(cases, prepare string) string {
	return fmt.Sprintf(`inputs=$(find %s -name '*.in' | xargs ls -Sr); export inputs
judge() {
	%s
	for input in $inputs; do
		"${run[@]}" < "$input" | diff -q - "${input%%.in}.ans" > /dev/null || { echo "failed $1"; break; }
	done
	rm -f "$1.bin"
}
export -f judge
`, cases, prepare)
}

// plainClass runs the baseline's script on a class, of which so many must fail.
func (w *workspace) plainClass(script, sources string, wrong int) time.Duration {
	took := w.shell(script + "ls " + sources + ` | xargs -P2 -n1 bash -c 'judge "$0"'`)
	failed := bytes.Count(w.output, []byte("failed "))
	if failed != wrong {
		w.check(fmt.Errorf("the script failed %d of %s, not %d", failed, sources, wrong))
	}
	return took
}

func cppComparison(w *workspace, class func() string) comparison {
	script := plainJudge(w.defaultCases(), compileCPP)
	return comparison{
		ours:     func() time.Duration { return w.judgeClass(class(), wrongAuthors) },
		baseline: func() time.Duration { return w.plainClass(script, w.cppClass()+"/*.cpp", wrongAuthors) },
	}
}

// classComparison judges a class of correct solutions, whose sources match the glob.
func classComparison(w *workspace, class func() string, prepare, glob string) comparison {
	w.warm(class)
	script := plainJudge(w.defaultCases(), prepare)
	return comparison{
		ours:     func() time.Duration { return w.judgeClass(class(), 0) },
		baseline: func() time.Duration { return w.plainClass(script, class()+"/"+glob, 0) },
	}
}

func javaComparison(w *workspace) comparison {
	cases := w.tinyCases(1)
	ours := func() time.Duration { return w.firejudge(w.javaClass(20), "--cases", cases, "-j2") }
	baseline := func() time.Duration {
		return w.shell("ls " + w.javaClass(20) + "/*/Main.java | xargs -P2 -n1 javac")
	}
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
