package intake_test

import (
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

// Each program echoes a number. Names with suffixes are as Canvas leaves them.
var projects = map[string]tree{
	"C++ with a search path": {
		"p/src/main.cpp": "#include <fire/grid.h>\nint main() { return solve(); }", "p/include/fire/grid.h": "#include \"cell.tpp\"\n" + gridH,
		"p/include/fire/cell.tpp": "", "p/src/grid.cpp": gridCPP, "p/src/notes.cpp": "to do: the fire", "p/gen.cpp": hello,
	},
	"C from Canvas": {
		"uva-11624.c": "#include \"lib/grid.h\"\nint main(void) { return solve(); }", "grid-123e4567-e89b-12d3-a456-426614174000.h": gridH,
		"grid-1.c": "#include <stdio.h>\nint solve() { return putchar(getchar()) < 0; }",
	},
	"Java": {
		"src/main/java/app/App.java":   "package app; import util.*;" + javaClass("App", "public static void main(String[] a) { Grid.go(); }"),
		"src/main/java/util/Grid.java": "package util;" + javaClass("Grid", "public static void go() { Cell.go(); }"),
		"src/main/java/util/C-1.java":  "package util; class Cell { static void go() { System.out.println(new java.util.Scanner(System.in).next()); } }",
		"src/test/java/AppTest.java":   "import org.junit.Test;" + javaClass("AppTest", ""), "src/module-info.java": "module app {}",
	},
	"Python": {
		"fire-2.py": "from maze import (\n  walk,\n)\nwalk.go()", "maze/__init__.py": "", "grid-1.py": "def line(): return input()",
		"maze/walk.py": "import grid\ndef go(): print(grid.line())",
	},
	"Go": {
		"main.go": "package main\nfunc main() { run() }", "go.mod": "module fire", "run_test-1.go": "package main\nimport \"testing\"\nfunc TestRun(t *testing.T) { oops }",
		"run.go": "package main\nimport \"fmt\"\nfunc run() { var n int; fmt.Scan(&n); fmt.Println(n) }",
	},
	"Rust": {
		"src/main.rs": "mod maze;\nfn main() { maze::walk::go() }", "src/maze/mod.rs": "pub mod walk;", "build.rs": "fn main() {}",
		"src/maze/walk-1.rs": "pub fn go() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); print!(\"{s}\") }",
	},
	"JavaScript": {
		"a.js": "const { go } = require('./lib');\ngo(require('./fd.json'));", "fd.json": "0",
		"lib/index.js": "exports.go = fd => console.log(+require('fs').readFileSync(fd, 'utf8'));",
	},
	"JavaScript modules": {
		"src/a.js": "import { go } from './my-grid.js';\ngo();", "package.json": `{"type": "module"}`,
		"src/my-grid-1.js": "import fs from 'fs';\nexport const go = () => console.log(+fs.readFileSync(0, 'utf8'));",
	},
	"Pascal": {
		"fire.pas": "program fire;\nuses\n  Grid;\nbegin go end.\n", "body.inc": "readln(n); writeln(n)",
		"grid-1.pas": "{ it's a unit }\nunit Grid;\ninterface\nprocedure go;\nimplementation\nprocedure go; var n: integer; begin {$I body.inc} end;\nend.",
	},
}

func TestProjectsBuildAndRun(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, func(o *judge.Options) { o.Limits.CPU, o.Limits.Wall = 10*o.Limits.CPU, 10*o.Limits.Wall })
	for name, files := range projects {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := tree{"work.zip": files.zip()}.submission(t, "")
			if s.Standing != judge.Graded {
				t.Fatal(s.Reason)
			}
			judgetest.Need(t, s.Source.Languages[0].Compile[0])
			r := judgetest.Judge(t, j, judgetest.Suite("7\n", "7\n"), judge.Solution{Name: name, Source: s.Source})
			if r.Verdict != judge.Accepted {
				t.Errorf("%s is %v: %s\n%+v\n%+v", outcome(s), r.Verdict, r.Fault, r.Build, r.Cases)
			}
		})
	}
}
