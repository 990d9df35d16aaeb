package marks

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"firejudge/judge/internal/config"
	"firejudge/judge/internal/grading/intake"
	"firejudge/judge/internal/saved"
	"firejudge/judge/toolchain"
)

func TestNamesakesInTwoSectionsAreTwoStudents(t *testing.T) {
	f := newFolder(t)
	f.grade(inFolder("A", "john", "AAAA"))
	for range 2 {
		students := f.grade(inFolder("B", "john", "AWWW"))
		f.wantMarks("B/john=1 john=4")
		f.wantRemark(students["B/john"], "counted apart from john")
	}
	f.override("john", config.Override{Mark: new(3.5)})
	f.grade(inFolder("B", "john", "AAWW"))
	f.wantMarks("B/john=2 john=3.5")

	f.Policy.Overrides = nil
	together := []intake.Submission{inFolder("A", "A/john", "AAAW"), inFolder("B", "B/john", "AAWW")}
	f.grade(together...)
	f.wantMarks("B/john=2 john=3")
}

func TestOneRowDoesNotSwallowTwoNamesakes(t *testing.T) {
	f := newFolder(t)
	f.grade(inFolder("A", "john", "AAAA"))
	f.grade(inFolder("B", "john", "AWWW"))
	f.export("Name,Mark\njohn,\n")
	f.grade()
	f.wantMarks("B/john=1 john=4")
}

func TestGradebookSectionsTellNamesakesApart(t *testing.T) {
	f := newFolder(t)
	f.export(canvasHeading + "john,1,A,\njohn,2,B,\n")
	f.grade(inFolder("A", "john", "AAAA"))
	f.grade(inFolder("B", "john", "AWWW"))
	f.wantMarks("1=8 2=2")
	f.grade(inFolder("A", "A/john", "AAAW"), inFolder("B", "B/john", "AAWW"))
	f.wantMarks("1=6 2=4")
}

func TestResubmissionInAnotherFolder(t *testing.T) {
	t.Run("an unchanged classmate shows that it is one class", func(t *testing.T) {
		f := newFolder(t)
		f.grade(inFolder("monday", "ann", "AAAA"), inFolder("monday", "john", "AWWW"))
		students := f.grade(inFolder("friday", "ann", "AAAA"), inFolder("friday", "john", "AAWW"))
		f.wantMarks("ann=4 john=2")
		f.wantRemark(students["john"], "")
	})
	t.Run("alone it is counted apart until the teacher moves it", func(t *testing.T) {
		f := newFolder(t)
		f.grade(inFolder("A", "john", "AWWW"))
		f.wantRemark(f.grade(inFolder("late", "john", "AAAA"))["late/john"], "if they are one person")
		students := f.grade(inFolder("A", "john", "AAAA"))
		f.wantMarks("john=4")
		f.wantRemark(students["john"], "")
	})
	for _, sections := range [][2]string{{"", "late"}, {"A", ""}, {"", ""}} {
		t.Run(fmt.Sprintf("from %q to %q it replaces, and says so", sections[0], sections[1]), func(t *testing.T) {
			f := newFolder(t)
			f.grade(inFolder(sections[0], "john", "AWWW"))
			f.wantRemark(f.grade(inFolder(sections[1], "john", "AAAA"))["john"], "which earned 25% of the points")
			f.wantMarks("john=4")
		})
	}
}

func TestWorkInDoubtGetsNoMark(t *testing.T) {
	f := newFolder(t)
	f.export(canvasHeading + "Ann,101,A,\nBob,102,A,\n")
	doubtful := work("101", "team", "AAAA")
	doubtful.Doubt = "it fits both 101 and 102"
	f.grade(doubtful)
	f.wantMarks("101= 102= 101?=!")
	if len(f.entries) > 0 {
		t.Errorf("uploaded %v", f.entries)
	}
	f.grade(work("102", "team", "AAAA"))
	f.wantMarks("101= 102=8")
}

func TestRemarksOnWork(t *testing.T) {
	group := work("1", "team", "AAAA")
	group.Group = true
	for _, test := range []struct {
		submission intake.Submission
		want       string
	}{
		{group, "they have no mark from it"},
		{work("1", "a", "CEf.c: In 'main':\nf.c:2: warning: x\nf.c:3: error: y\n"), "compile: f.c:3: error: y "},
		{work("1", "a", "CE# fire\nfire.go:2:15: undefined: joe\n"), "compile: fire.go:2:15: undefined: joe "},
		{work("1", "a", "CE  File \"a.py\", line 1\n    print 1\nSyntaxError: no\n"), "compile: SyntaxError: no "},
		{work("1", "a", "WPPP"), "wrong layout"},
		{work("1", "a", "WWWW"), ""},
	} {
		f := newFolder(t)
		f.wantRemark(f.grade(test.submission)["1"], test.want)
		f.wantRemark(f.grade(work("2", "latecomer", "AAAW"))["1"], test.want)
	}
}

func TestMissingModuleIsToSettle(t *testing.T) {
	f := newFolder(t)
	if s := f.grade(work("1", "a", "import"))["1"]; !strings.Contains(s.Reason, "numpy") {
		t.Errorf("the reason is %q", s.Reason)
	}
	f.wantMarks("1=!")
}

func TestUnusedFilesAreNoted(t *testing.T) {
	s := work("1", "a", "AAAA")
	s.Files = []saved.FileNote{{Name: "src/fire.c"}, {Name: "src/myqueue.c"}, {Name: "src/queue.c"}}
	s.Source.Files = append(s.Source.Files, toolchain.File{Name: "queue.c"})
	files := newFolder(t).grade(s)["1"].Files
	if files[0].Skipped != "" || files[1].Skipped != "" || files[2].Skipped == "" {
		t.Errorf("the files are %v", files)
	}
}

const moodleHeading = "Identifier,Full name,Group,Status,Grade,Maximum Grade," +
	"Grade can be changed,Last modified (grade)\n"

func TestIdenticalSourcesOutsideATeam(t *testing.T) {
	f := newFolder(t)
	f.export(moodleHeading + "Participant 1,Ann,Red,,,8,Yes,-\nParticipant 2,Bob,Red,,,8,Yes,-\n" +
		"Participant 3,Cy,Blue,,,8,Yes,-\n")
	f.wantRemark(f.grade(work("7", "Red", "AAAA\nx\n"))["1"], "")
	students := f.grade(work("8", "Blue", "AAAA\r\nx"))
	f.wantRemark(students["2"], "the same sources as Cy (3)")
	f.wantRemark(students["3"], "the same sources as Ann (1)")
}

func TestMoodleStatuses(t *testing.T) {
	f := newFolder(t)
	f.Policy.LatePenalty = 0.5
	f.export(moodleHeading + "Participant 1,Ann,,Draft (not submitted),,8,Yes,-\n" +
		"Participant 2,Bob,,Submitted for grading,3,8,No,-\nParticipant 3,Cy,,Qapla - wej,,8,Yes,-\n")
	download := []intake.Submission{work("1", "Ann", "AAAA"), work("2", "Bob", "AAAW"), work("3", "Cy", "AAWW")}
	students := f.grade(download...)
	f.wantMarks("1=8 2=6! 3=4!")
	_, uploaded := f.entries["2"]
	if uploaded || !students["1"].Draft || !students["2"].Locked || students["2"].Excused {
		t.Errorf("Ann is %+v, and Bob %+v", students["1"], students["2"])
	}
	f.override("2", config.Override{Mark: new(3.0)})
	f.override("3", config.Override{Late: new(true)})
	f.grade(download...)
	f.wantMarks("1=8 2=3 3=2")
}

func TestMoodleCannotEraseAMark(t *testing.T) {
	f := newFolder(t)
	f.export(moodleHeading + "Participant 1,Ann,,,,8,Yes,-\n")
	f.override("1", config.Override{Mark: new(7.0)})
	f.grade()
	f.Policy.Overrides = nil
	f.export(moodleHeading + "Participant 1,Ann,,,7.00,8,Yes,-\n")
	f.wantRemark(f.grade()["1"], "erase it by hand")
	f.wantMarks("1=!")
}

func TestStudentsLeftOutOfAnExportAreRemembered(t *testing.T) {
	f := newFolder(t)
	f.export(canvasHeading + "Ann,1,A,\nBob,2,A,5\nCy,3,A,\nDi,4,A,\n")
	download := []intake.Submission{work("1", "ann", "AAAA"), work("2", "bob", "AAAW"), work("4", "di", "AWWW")}
	f.grade(download...)
	f.export(canvasHeading + "Ann,1,A,8\n")
	f.wantRemark(f.grade(download...)["2"], "it held 5")
	f.wantMarks("1=8 2=6! 3= 4=2")
	f.override("2", config.Override{Mark: new(5.0)})
	f.grade(work("3", "cy", "AAWW"), work("4", "di", "AAAA"))
	f.wantMarks("1=8 2=5 3=4! 4=8!")
}

// attempts returns a submission of programs, the latest first. A late one ends in "late".
func attempts(id string, programs ...string) intake.Submission {
	var all []intake.Submission
	for i, program := range programs {
		s := work(id, "student "+id, program)
		s.Attempt = fmt.Sprint("day ", len(programs)-i)
		s.Late = strings.HasSuffix(program, "late")
		all = append(all, s)
	}
	all[0].Earlier = all[1:]
	return all[0]
}

func TestBestAttempt(t *testing.T) {
	for _, test := range []struct {
		programs      []string
		mark, attempt string
	}{
		{[]string{"AWWW", "AAAA", "CE"}, "1=4", "day 2"},
		{[]string{"AAAA late", "AAAW"}, "1=3", "day 1"},
		{[]string{"AAAA late", "AAWW"}, "1=2", "day 2"},
		{[]string{"JE", "AAWW"}, "1=2!", "day 1"},
		{[]string{"AAAA", "JE"}, "1=4", "day 2"},
	} {
		f := newFolder(t)
		f.Policy = config.Grading{BestAttempt: true, LatePenalty: 0.5}
		f.wantRemark(f.grade(attempts("1", test.programs...))["1"], "attempts counts: "+test.attempt)
		f.wantMarks(test.mark)
	}
}

func TestBestAttemptMayBeInAnEarlierDownload(t *testing.T) {
	f := newFolder(t)
	f.Policy.BestAttempt = true
	f.grade(attempts("1", "AAAW"))
	worse := work("1", "student 1", "AWWW")
	worse.Attempt = "day 9"
	for range 2 {
		f.grade(worse)
		f.wantMarks("1=3")
	}
}

func TestShardsMergeIntoTheWhole(t *testing.T) {
	f := newFolder(t)
	f.Policy.BestAttempt = true
	download := []intake.Submission{attempts("1", "WWWW", "AAAA"), attempts("2", "AAAA", "CE"), attempts("3", "AWWW")}
	merged, err := saved.Merge([]saved.Part{
		{Record: f.award(&saved.Shard{Index: 1, Count: 2}, download)},
		{Record: f.award(&saved.Shard{Index: 2, Count: 2}, download)},
	})
	f.check(err)
	whole := f.award(nil, download)
	f.wantRemark(&merged.Grading.Students[0], "the same sources as student 2")
	if !reflect.DeepEqual(merged, whole) {
		t.Errorf("merged:\n%+v\nwhole:\n%+v", merged.Grading, whole.Grading)
	}
}

func BenchmarkRegradeUnmatched(b *testing.B) {
	for _, size := range []int{2000, 8000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			f := newFolder(b)
			f.export("Name,Mark\nann,\n")
			var download []intake.Submission
			for i := range size {
				name := fmt.Sprint("visitor", i)
				download = append(download, inFolder("A", name, "AAAA "+name))
				f.override(name, config.Override{Late: new(false)})
			}
			f.grade(download...)
			for b.Loop() {
				f.grade(download...)
			}
		})
	}
}

func attemptAt(id, time, program string) intake.Submission {
	s := work(id, "Jo Li", program)
	s.Attempt = time
	return s
}

func TestAnotherNumberUnderOneNameIsRemarkedOn(t *testing.T) {
	f := newFolder(t)
	f.export("Username,Last Name,First Name,Fire Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator\n" +
		"#jl,Li,Jo,,#\n")
	f.grade(attemptAt("1003", "2026-03-01 10:00", "AAAW"))
	f.wantMarks("jl=3")
	f.wantRemark(f.grade(attemptAt("1003", "2026-03-02 10:00", "AAAA"))["jl"], "")
	f.wantRemark(f.grade(attemptAt("1004", "2026-03-03 10:00", "WWWW"))["jl"], "which earned 100%")
}

func TestAnOlderDownloadIsRemarkedOn(t *testing.T) {
	f := newFolder(t)
	f.grade(attemptAt("1", "2026-03-02 10:00", "AAAW"))
	f.wantRemark(f.grade(attemptAt("1", "2026-03-02 10:00:30", "AAAA"))["1"], "")
	older := attemptAt("1", "2026-03-01 09:00", "AWWW")
	f.wantRemark(f.grade(older)["1"], "replaces the later one of 2026-03-02 10:00:30")
	f.wantMarks("1=1")
}
