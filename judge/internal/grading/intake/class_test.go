package intake_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
)

var project = tree{"main.cpp": usesGrid, "grid.h": gridH, "grid.cpp": gridCPP}

const wholeProject = "main.cpp grid.cpp grid.h"

var layouts = map[string]struct {
	files tree
	want  []string
}{
	"Canvas": {tree{
		"leeann_11_501_uva-11624.cpp": echo(1), "leeann_11_502_report_2_3_final.pdf": "",
		"leeann_12_503_fire.zip":        project.under("fire").zip(),
		"ngbo_LATE_13_504_main-1.cpp":   usesGrid,
		"ngbo_LATE_13_505_grid-2.h":     gridH,
		"ngbo_LATE_13_506_grid.cpp":     gridCPP,
		"de_la_cruz_14_text.html":       "",
		"wu_LATE_15_link.html":          "",
		"emailed.cpp":                   echo(2),
		"__MACOSX/._wu_15_1_a.cpp":      "",
		"._leeann_11_501_uva-11624.cpp": "",
	}, []string{
		"14 de_la_cruz: no source", "emailed: emailed.cpp", "11 leeann: uva-11624.cpp", "12 leeann: " + wholeProject,
		"13 ngbo late: main-1.cpp grid.cpp grid.h", "15 wu late: no source",
	}},
	"Canvas, anonymous": {
		tree{"anon_aB3x9_501_a.cpp": echo(1), "LATE_anon_ab3X9_502_a.cpp": echo(2), "anon_12345_text.html": ""},
		[]string{"12345 anon_12345: no source", "aB3x9 anon_aB3x9: a.cpp", "ab3X9 anon_ab3X9 late: a.cpp"},
	},
	"Canvas, a quiz": {
		tree{
			"lee_ann11_question_5_501_a.cpp": echo(1), "o-ng_bo12_question_5_502_1_2_a.cpp": echo(2),
			"13_question_5_503_a.cpp": echo(3),
		},
		[]string{"13: a.cpp", "11 lee_ann: a.cpp", "12 o-ng_bo: 1_2_a.cpp"},
	},
	"Canvas, a group whose name ends in a number": {
		tree{"team_101_102_9002_a.cpp": echo(1), "owls_103_9003_a.cpp": echo(2), "lab_7_LATE_104_9004_a.cpp": echo(3)},
		[]string{"104 lab_7 late: a.cpp", "103 owls: a.cpp", "102 team_101: a.cpp"},
	},
	"Canvas, a file whose name starts with a number": {
		tree{"ann_11_9002_11624_a.cpp": echo(1), "bob_12_9003_a.cpp": echo(2), "cy_LATE_13_9004_9005_a.cpp": echo(3)},
		[]string{"11 ann: 11624_a.cpp", "12 bob: a.cpp", "13 cy late: 9005_a.cpp"},
	},
	"Canvas, a second upload of a .c++": {tree{"ann_1_7_a.c++-1": echo(1)}, []string{"1 ann: a-1.c++"}},
	"Moodle, blind, and a name with a dot": {
		tree{"Participant_31_assignsubmission_file/a.cpp": echo(1), ".NET crew_7_assignsubmission_file/a.cpp": echo(2)},
		[]string{"7 .NET crew: a.cpp", "31 Participant: a.cpp"},
	},
	"Brightspace": {tree{
		"1001-555 - Ann Aa - Mar 1, 2026 1000 AM/old.cpp":     echo(1),
		"1001-555 - Ann Aa - Mar 2, 2026 900 AM/new.cpp":      echo(2),
		"1002-555 - Bo Ng-Wu - Mar 1, 2026 1000 AM/new.zip":   project.zip(),
		"1002-555 - Bo Ng-Wu - Mar 1, 2026 900 AM/old.cpp":    echo(3),
		"1003-555 - Cy Cc- Mar 1, 2026 1205 PM - new - 2.cpp": echo(4),
		"1003-555 - Cy Cc- Mar 1, 2026 1210 AM - old.cpp":     echo(5),
		"index.html": "",
	}, []string{"1001 Ann Aa: new.cpp", "1002 Bo Ng-Wu: " + wholeProject, "1003 Cy Cc: new - 2.cpp"}},
	"Blackboard": {tree{
		"HW_5_1_ann_lee_attempt_2026-03-01-10-00-00.txt": "Name: Ann Lee (ann_lee)\r\n\r\nFiles:\r\n" +
			"\tOriginal filename: my a.cpp\r\n" +
			"\tFilename: HW_5_1_ann_lee_attempt_2026-03-01-10-00-00_my20a.cpp\r\n",
		"HW_5_1_ann_lee_attempt_2026-03-01-10-00-00_my20a.cpp": echo(1),
		"HW_5_1_ann_wu_attempt_2026-02-28-23-00-00_old.cpp":    echo(2),
		"HW_5_1_ann_wu_attempt_2026-03-01-09-00-00_new.zip":    project.zip(),
		"HW_5_1_ann_x_attempt_2026-03-01-09-00-00.txt":         "",
	}, []string{"ann_lee Ann Lee: my a.cpp", "ann_wu: " + wholeProject, "ann_x: no source"}},
	"Blackboard, one student": {tree{
		"Fire_aa11_attempt_2026-03-01-10-00-00.txt":     "",
		"Fire_aa11_attempt_2026-03-01-10-00-00_grid.py": "def go(): input()",
		"Fire_aa11_attempt_2026-03-01-10-00-00_main.py": "import grid\ngrid.go()",
	}, []string{"aa11: main.py grid.py"}},
	"GitHub Classroom": {
		tree{"hw5-fire-adams/a.cpp": echo(1), "hw5-fire-b-baker/a.cpp": echo(2)},
		[]string{"hw5-fire-adams adams: a.cpp", "hw5-fire-b-baker b-baker: a.cpp"},
	},
	"double names": {
		tree{"mary-ann/a.cpp": echo(1), "mary-jo/a.cpp": echo(2)}, []string{"mary-ann: a.cpp", "mary-jo: a.cpp"},
	},
	"teams named as programs are": {
		tree{"fire/a.cpp": echo(1), "brute/a.cpp": echo(2), "alpha/a.cpp": echo(3)},
		[]string{"alpha: a.cpp", "brute: a.cpp", "fire: a.cpp"},
	},
	"zips named as programs are": {
		tree{"main.zip": project.zip(), "solver.zip": project.zip()},
		[]string{"main: " + wholeProject, "solver: " + wholeProject},
	},
	"one student's program and tests": {
		tree{"ann/fire/a.cpp": echo(1), "ann/tests/a.cpp": hello}, []string{"ann: a.cpp"},
	},
	"sections of plain folders": {
		tree{"A/john/a.cpp": echo(1), "A/mary/a.cpp": echo(2), "B/john/b.cpp": echo(3), "Section 3/sue.cpp": echo(4)},
		[]string{"A/john: a.cpp", "B/john: b.cpp", "mary: a.cpp", "sue: sue.cpp"},
	},
	"sections, one with one student": {
		tree{"mon/ann_1_7_a.cpp": echo(1), "mon/bob_2_8_a.cpp": echo(2), "tue/cy_3_9_a.cpp": echo(3)},
		[]string{"1 ann: a.cpp", "2 bob: a.cpp", "3 cy: a.cpp"},
	},
	"Canvas, one student": {
		tree{"lee_11_1_main.cpp": usesGrid, "lee_11_2_grid.h": gridH, "lee_11_3_grid.cpp": gridCPP},
		[]string{"11 lee: " + wholeProject},
	},
	"Canvas, with a file named as Moodle's": {
		tree{"ann_1_7_Bob_2_assignsubmission_file_a.c": "", "bob_2_8_a.cpp": echo(1)},
		[]string{"1 ann: Bob_2_assignsubmission_file_a.c", "2 bob: a.cpp"},
	},
	"numbered solutions": {
		tree{"sol1.cpp": echo(1), "sol2.cpp": echo(1)}, []string{"sol1: sol1.cpp", "sol2: sol2.cpp"},
	},
	"like Canvas, with one number for all": {
		tree{"lab_3_1001_ann.cpp": echo(1), "lab_3_1002_bob.cpp": echo(1)},
		[]string{"lab_3_1001_ann: lab_3_1001_ann.cpp", "lab_3_1002_bob: lab_3_1002_bob.cpp"},
	},
	"like Canvas, with the problem's number": {
		tree{"ann_11624_1_fire.cpp": echo(1), "bob_11624_1_fire.cpp": echo(2)},
		[]string{"ann_11624 ann: fire.cpp", "bob_11624 bob: fire.cpp"},
	},
	"like Canvas, inside folders": {
		tree{"ann/hw_1_2_a.cpp": echo(1), "bob/hw_1_2_a.cpp": echo(2)},
		[]string{"ann: hw_1_2_a.cpp", "bob: hw_1_2_a.cpp"},
	},
	"Moodle": {tree{
		"Ann Lee_21_assignsubmission_file/src/a.cpp":             echo(1),
		"Ann Lee_21_assignsubmission_onlinetext/onlinetext.html": "",
		"Ann Lee_22_assignsubmission_file_/a.zip":                project.zip(),
		"Bo Ng_23_assignsubmission_file_my_a.cpp":                echo(2),
		"Default team_assignsubmission_file/a.cpp":               echo(3),
		"Jose\u0301_24_assignsubmission_file/":                   "",
	},
		[]string{
			"21 Ann Lee: a.cpp", "22 Ann Lee: " + wholeProject, "23 Bo Ng: my_a.cpp", "Default team: a.cpp",
			"24 José: nothing submitted",
		}},
	"sections": {tree{
		"a.zip":                  tree{"ann_1_7_a.cpp": echo(1), "bob_2_8_a.cpp": echo(2)}.zip(),
		"b/dl/bob_2_8_a.cpp":     echo(2),
		"b/dl/cy_3_9_a.cpp":      echo(3),
		"b/dl/ann_LATE_1_6_a.cc": echo(4),
	}, []string{"1 ann late: several programs", "2 bob: a.cpp", "3 cy: a.cpp"}},
	"a student's files named as another's": {
		tree{"ann/Bob_2_assignsubmission_file/a.cpp": echo(1), "bob/a.cpp": echo(2)},
		[]string{"ann: a.cpp", "bob: a.cpp"},
	},
	"a folder each": {
		tree{
			"ann/src/main.cpp": echo(1), "j.smith/a.cpp": echo(1), "j.jones/a.pdf": "", "zoe/": "", "README.md": "",
			"grades.csv": "",
		},
		[]string{"ann: main.cpp", "j.jones: no source", "j.smith: a.cpp", "zoe: nothing submitted"},
	},
	"flat": {tree{
		"ann.cpp": echo(1), "Ann.pdf": "", "ann_report.docx": "", "ann_lee.pdf": "",
		"bob.zip": project.under("bob").zip(), "bob.txt": "",
		"cy.cpp": echo(1), "cy.py": "print(input())", "di.tar.gz": "", "di.pdf": "", "main.cpp": echo(2),
		"ed.cpp": "#include \"shared.h\"\n" + echo(3), "shared.h": "",
	},
		[]string{
			"ann: ann.cpp", "ann_lee: no source", "bob: " + wholeProject, "cy: several programs", "di: unreadable",
			"ed: ed.cpp shared.h", "main: main.cpp",
		}},
	"Java, one with his own Queue": {
		tree{"ann.java": usesQueue, "bob.java": ownQueue, "cat.java": usesQueue},
		[]string{"ann: ann.java", "bob: bob.java", "cat: cat.java"},
	},
	"Java, one with his own Queue and no main": {
		tree{"ann.java": usesQueue, "bob.java": "class Queue {} class Main {}", "cat.java": usesQueue},
		[]string{"ann: ann.java", "bob: bob.java", "cat: cat.java"},
	},
	"Java, one lacking a class that another has": {
		tree{"ann.java": javaClass("Main", javaEcho+makesCell), "bob.java": ownCell},
		[]string{"ann: ann.java", "bob: bob.java"},
	},
	"one student's classes, each with a main": {
		tree{
			"ann/Escape.java": javaClass("Escape", javaEcho+makesCell),
			"ann/Cell.java":   javaClass("Cell", "void main() {}"),
		},
		[]string{"ann: Escape.java Cell.java"},
	},
	"two who copied": {
		tree{"ann.cpp": echo(1), "bob.cpp": echo(1)}, []string{"ann: ann.cpp", "bob: bob.cpp"},
	},
	"two, of whom one has no main": {
		tree{"ann.cpp": echo(1), "bob.cpp": "int solve() { return 0; }"}, []string{"ann: ann.cpp", "bob: bob.cpp"},
	},
	"one student's folder":          {project.under("ann"), []string{"ann: " + wholeProject}},
	"one student's zip of a folder": {tree{"ann.zip": project.under("ann").zip()}, []string{"ann: " + wholeProject}},
	"one student with a generator": {
		tree{"ann.zip": tree{"hw/fire.cpp": echo(1), "hw/gen.cpp": hello}.zip(), "bob.pdf": ""},
		[]string{"ann: fire.cpp", "bob: no source"},
	},
	"one student's modules": {
		tree{"ann/escape.py": "import maze\nmaze.go()", "ann/maze.py": "def go(): input()"},
		[]string{"ann: escape.py maze.py"},
	},
}

func TestLayoutsInEveryWrapping(t *testing.T) {
	t.Parallel()
	o := options(t)
	for name, layout := range layouts {
		for path, wrapped := range map[string]tree{
			"hw":         layout.files.under("hw"),
			"hw.zip":     {"hw.zip": layout.files.zip()},
			"folder.zip": {"folder.zip": layout.files.under("folder").zip()},
			"outer":      {"outer/submissions.zip": layout.files.zip(), "outer/export.csv": ""},
			"twice.zip":  {"twice.zip": tree{"Submissions (1).zip": layout.files.zip()}.zip()},
		} {
			t.Run(name+"/"+path, func(t *testing.T) {
				t.Parallel()
				if diff := cmp.Diff(layout.want, summary(wrapped.read(t, o, path))); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestSeveralPaths(t *testing.T) {
	t.Parallel()
	files := tree{
		"a/ann.cpp": echo(1), "a/ann.pdf": "", "a/bob.cpp": usesGrid, "a/grid.h": gridH, "b/ann.cpp": echo(2),
		"b/cy.cpp": echo(3),
		"c/di.zip": project.zip(), "c/ed/hw.cpp": echo(4), "d/lee_1_5_a.cpp": echo(1), "d/wu_2_6_a.zip": project.zip(),
	}
	for paths, want := range map[string][]string{
		"a/bob.cpp":                       {"bob: bob.cpp grid.h"},
		"a/ann.cpp a/ann.pdf a/./ann.cpp": {"ann: ann.cpp"},
		"a/ann.cpp b/ann.cpp":             {"a/ann: ann.cpp", "b/ann: ann.cpp"},
		"a b":                             {"a/ann: ann.cpp", "b/ann: ann.cpp", "bob: bob.cpp grid.h", "cy: cy.cpp"},
		"c/di.zip":                        {"di: " + wholeProject},
		"c/di.zip c/ed":                   {"di: " + wholeProject, "ed: hw.cpp"},
		"d/lee_1_5_a.cpp d/wu_2_6_a.zip":  {"1 lee: a.cpp", "2 wu: " + wholeProject},
		"d/wu_2_6_a.zip":                  {"2 wu: " + wholeProject},
	} {
		if diff := cmp.Diff(want, summary(files.read(t, options(t), strings.Fields(paths)...))); diff != "" {
			t.Errorf("%s: %s", paths, diff)
		}
	}
}

func TestEveryFileIsAccountedFor(t *testing.T) {
	t.Parallel()
	dir := tree{
		"ann/a.cpp": echo(1), "ann/copy/a.cpp": echo(1), "ann/gen.cpp": hello, "ann/a.pdf": "", "ann/old.h": "",
		"ann/.git/HEAD":   "",
		"ann/build/a.cpp": echo(2), "ann/e.zip": tree{}.zip(), "bob.cpp": echo(1), "notes.md": "", ".DS_Store": "",
		"out/graded/a.cpp": "", "marks.csv": "",
	}.write(t)
	o := options(t)
	o.Skip = []string{filepath.Join(dir, "out", "graded"), filepath.Join(dir, "marks.csv")}
	class, err := intake.ReadClass([]string{dir}, o)
	if err != nil || len(class.Submissions) != 2 {
		t.Fatal(class, err)
	}
	var got []string
	for _, f := range append(class.Submissions[0].Files, class.Ignored...) {
		got = append(got, strings.TrimPrefix(f.Name, filepath.ToSlash(dir))+": "+f.Skipped)
	}
	want := []string{
		".git/: hidden", "a.cpp: ", "a.pdf: not a source file", "build/a.cpp: in a folder of build output or backups",
		"copy/a.cpp: a copy of a.cpp",
		"e.zip: an empty zip", "gen.cpp: another program, which reads no input", "old.h: not used by a.cpp",
		"/.DS_Store: macOS metadata", "/notes.md: belongs to no student",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestErrorsNameThePath(t *testing.T) {
	t.Parallel()
	dir := tree{
		"empty/": "", "a.rar": "", "cut.zip": project.zip()[:50], "huge.zip": declaring(intake.MaxDownloadSize + 1),
	}.write(t)
	for name, want := range map[string]string{
		"absent": "cannot read", "empty": "no submissions", "a.rar": "only zips", "cut.zip": "damaged",
		"huge.zip": "limit of 16384 MiB",
	} {
		_, err := intake.ReadClass([]string{filepath.Join(dir, name)}, options(t))
		if text := fmt.Sprint(err); !strings.Contains(text, name) || !strings.Contains(text, want) {
			t.Errorf("%s: %v, want %q", name, err, want)
		}
	}
}

// A third hand in one file, a third several and a third a zip, and all a PDF.
func BenchmarkCanvasDownloadOf3000(b *testing.B) {
	pdf := strings.Repeat("%PDF", 25_000)
	code := strings.Repeat("static int step(int r, int c) { return r * 1000 + c; } // a square\n", 40)
	files := tree{}
	zipped := tree{"main.cpp": usesGrid + code, "grid.h": gridH, "grid.cpp": gridCPP, "a.pdf": pdf}
	for id := range 3000 {
		for name, text := range []tree{
			{"a.cpp": echo(id) + code, "a.pdf": pdf}, zipped, {"a.zip": zipped.zip()},
		}[id%3] {
			files[fmt.Sprintf("s_%d_1_%s", id, name)] = text
		}
	}
	paths := []string{filepath.Join(tree{"hw.zip": files.zip()}.write(b), "hw.zip")}
	o := options(b)
	b.ReportAllocs()
	for b.Loop() {
		class, err := intake.ReadClass(paths, o)
		if err != nil || len(class.Submissions) != 3000 || class.Submissions[2999].Standing != saved.Graded {
			b.Fatal(err)
		}
	}
}
