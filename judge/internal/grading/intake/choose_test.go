package intake_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

func (files tree) with(others tree) tree {
	all := maps.Clone(files)
	maps.Copy(all, others)
	return all
}

func javaClass(name, body string) string { return "public class " + name + " { " + body + " }\n" }

const (
	javaEcho = "public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next()); }"
	pyEcho   = "def go():\n    print(input())\nif __name__ == '__main__':\n    go()\n"
	several  = string(saved.SeveralPrograms)
)

var otherGrid = strings.Replace(gridCPP, "return 0", "return 1", 1)

const makesCell = "Object cell = new Cell();"

var (
	usesQueue = "import java.util.*;" + javaClass("Main", javaEcho+"Queue<int[]> q = new LinkedList<>();")
	ownQueue  = "class Queue {} class LinkedList {}" + javaClass("Old", javaEcho)
	ownCell   = "class Cell {}" + javaClass("Old", javaEcho)
)

func TestTheLargestProjectIsTakenWhole(t *testing.T) {
	t.Parallel()
	cpp := tree{"main.cpp": usesGrid, "grid.h": gridH}
	java := tree{"Main.java": javaClass("Main", javaEcho+" C2 c;"), "C1.java": javaClass("C1", "")}
	for i := 2; i < intake.MaxSources; i++ {
		cpp[fmt.Sprint("part", i, ".cpp")] = fmt.Sprintf("#include \"grid.h\"\nint f%d() {}", i)
		java[fmt.Sprint("C", i, ".java")] = javaClass(fmt.Sprint("C", i), fmt.Sprintf("C1 a; C%d b;", i+1))
	}
	for _, files := range []tree{cpp, java} {
		if s := files.submission(t, ""); len(s.Source.Files)+len(s.Source.Spare) != intake.MaxSources {
			t.Errorf("%d files: %s", len(s.Source.Files), s.Reason)
		}
	}
}

func TestChoosingTheProgram(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		files        tree
		choice, want string
	}{
		"two versions":            {tree{"main.cpp": echo(1), "fire.cpp": echo(2)}, "", several},
		"two languages":           {tree{"a.cpp": echo(1), "a.py": pyEcho}, "", several},
		"the IDE's main":          {tree{"main.cpp": hello, "test.cpp": echo(1)}, "", "test.cpp"},
		"test.cpp beside another": {tree{"old.cpp": echo(2), "test.cpp": echo(1)}, "", several},
		"a copy with CRLF": {tree{"a.cpp": echo(1),
			"a - Copy.cpp": strings.ReplaceAll(echo(1), "\n", "\r\n")}, "", "a.cpp"},
		"no main, alone":         {tree{"a.cpp": "int mian() {}"}, "", "a.cpp"},
		"no main, beside a tool": {tree{"a.cpp": "int mian() { cin >> n; }", "gen.py": "print(1)"}, "", "a.cpp"},
		"only a header":          {tree{"a.h": echo(1)}, "", string(saved.NoSource)},
		"CMake": {project.with(tree{"b/CMakeFiles/3/CMakeCXXCompilerId.cpp": echo(1),
			"cmake-build-debug/a.c": echo(2)}), "", wholeProject},
		"a test of a helper": {project.with(tree{"tests/t.cpp": usesGrid + "// checks"}), "", wholeProject},
		"one main, two helpers": {
			project.under("v1").with(project.under("v2")).with(tree{"v2/grid.cpp": otherGrid}), "", several,
		},
		"libraries": {tree{"a.py": pyEcho, "e/pyvenv.cfg": "", "e/bin/b.py": "input()",
			"node_modules/c.js": "read()"}, "", "a.py"},
		"a helper that tries out": {tree{"a.py": "import b\nb.f(input())",
			"b.py": "def f(x): pass\nif __name__ == '__main__': f(1)"}, "", "a.py b.py"},
		"a tool that imports it": {tree{"fire.py": pyEcho, "draw.py": "import fire\nfire.go()"}, "", several},
		"pytest": {tree{"fire.py": pyEcho, "test_fire.py": "import fire\nfire.go()"}, "",
			"fire.py"},
		"Main calls another's main": {tree{"Main.java": javaClass("Main", "void main() { Fire.main(null); }"),
			"Fire.java": javaClass("Fire", javaEcho)}, "", "Main.java Fire.java"},
		"a draft's own Queue": {tree{"Main.java": usesQueue, "Old.java": ownQueue}, "", several},
		"JUnit": {tree{"A.java": javaClass("A", javaEcho),
			"ATest.java": "import org.junit.Test;" + javaClass("ATest", "A a;")}, "", "A.java"},
		"chosen": {tree{"a.cpp": echo(1), "x/b-1.cpp": echo(2)}, "b.cpp", "b-1.cpp"},
		"chosen by its folder": {tree{"v1/a.cpp": echo(1), "v2/a.cpp": echo(2), "v2/a.c": echo(3)}, `v2\a.c`,
			"a.c"},
		"chosen vaguely":              {tree{"v1/a.cpp": echo(1), "v2/a.cpp": echo(2)}, "a.cpp", several},
		"chosen but absent":           {tree{"a.cpp": echo(1)}, "b.cpp", several},
		"chosen beside a rar":         {tree{"a.cpp": echo(1), "cases.rar": ""}, "a.cpp", "a.cpp"},
		"chosen though named as text": {tree{"a.cpp": echo(1), "fire.cpp.txt": echo(2)}, "fire.cpp.txt", "fire.cpp"},
		"chosen, but no source":       {tree{"a.cpp": echo(1), "a.pdf": ""}, "a.pdf", string(saved.NoSource)},
		"a variable named as a draft": {tree{"main.py": "fire = input()", "fire.py": pyEcho}, "", several},
		"chosen in build output":      {tree{"a.cpp": echo(1), "build/b.cpp": hello}, "b.cpp", "b.cpp"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := c.files.submission(t, c.choice)
			if got := outcome(s); got != c.want {
				t.Errorf("got %q, want %q\n%s\n%v", got, c.want, s.Reason, s.Files)
			}
			if c.want == several && !strings.Contains(s.Reason, "grading.overrides.ann.file") {
				t.Errorf("%q does not say what to do", s.Reason)
			}
		})
	}
}
