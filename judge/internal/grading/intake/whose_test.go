package intake_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge/internal/grading/intake"
)

// withGradebook knows the ids, logins and names in a list, unless that is empty.
func withGradebook(t *testing.T, list string) intake.ClassOptions {
	o := options(t)
	if list != "" {
		o.Known = func(id, _ string) bool { return slices.Contains(strings.Split(list, ","), id) }
	}
	return o
}

// owners reads a download that has a program under each name.
func owners(t *testing.T, o intake.ClassOptions, names ...string) string {
	files := tree{}
	for _, name := range names {
		files["download/"+name] = echo(1)
	}
	var found []string
	for _, s := range files.read(t, o, "download").Submissions {
		who := s.ID
		if s.Group {
			who += " group"
		}
		if s.Late {
			who += " late"
		}
		if s.Doubt != "" {
			who += "?"
		}
		found = append(found, who)
	}
	slices.Sort(found)
	return strings.Join(found, ", ")
}

func TestWhoseWorkItIs(t *testing.T) {
	t.Parallel()
	const (
		team  = "team_101_102_9002_a.cpp"
		stamp = "_attempt_2026-03-01-10-00-00_a.cpp"
	)
	for _, c := range []struct{ names, gradebook, want string }{
		{team, "", "101 group?"},
		{team, "101,102", "101 group?"},
		{team, "102", "102 group"},
		{team + "|team_101_102_9003_b.h", "101,102", "102 group"},
		{team + "|ann_101_5_a.cpp", "101,102", "101, 102 group"},
		{team + "|ann_7_9001_a.cpp", "7,101", "101 group?, 7"},
		{"team_101_102_text.html|ann_7_9001_a.cpp", "7,102", "102 group, 7"},
		{"leeann_11_12_11624_a.cpp", "11,12,leeann", "11"},
		{"teamerjo_11_501_a.cpp", "11,teamerjo", "11"},
		{"never_late_11_501_a.cpp", "11", "11"},
		{"leeann_late_11_501_a.cpp", "11,leeann", "11 late"},
		{"student1101_question_5_501_a.cpp", "101,1101,student1", "101"},
		{"ann101_question_5_501_a.cpp", "1", "101"},
		{"ann_1_7_a.cpp|bob_2_8_a.cpp|starter.cpp", "", "1, 2, starter?"},
		{"ann_1_7_a.cpp|bob_2_8_a.cpp|cy.cpp", "1,2,cy", "1, 2, cy"},
		{"Default team_assignsubmission_file/a.cpp", "", "Default team group"},

		{"Fire_ann_lee" + stamp, "ann_lee", "ann_lee"},
		{"Fire_ann_lee" + stamp, "ann_lee,lee", "ann_lee?"},
		{"Lab_3_s_1" + stamp + "|Lab_3_s_2" + stamp, "s_1,s_2", "s_1, s_2"},
		{"Fire_Group 1" + stamp, "", "Group 1 group"},
		{"Fire_ann" + stamp + "|Maze_ann_attempt_2026-03-02-10-00-00_a.cpp", "", "ann?"},
		{"Fire_ann_poging_2026-03-01-10-00-00_a.cpp", "", "ann"},
		{"Fire_ann_proba_2026-03-01-10-00-00_a.cpp", "", "Fire_ann_proba_2026-03-01-10-00-00_a?"},

		{"1-5 - Ann - 01-03-2026 1000/a.cpp", "", "1"},
		{"1-5 - Ann - 01-03-2026 1000/a.cpp|1-5 - Ann - 02-01-2026 1000/a.cpp", "", "1?"},
		{"1-5 - Ann - Mar 1, 2026 900 AM/a.cpp|1-6 - Ann - Mar 2, 2026 900 AM/a.cpp", "", "1?"},
		{"1-5 - Group 2 - Ann - Mar 1, 2026 900 AM/a.cpp", "Ann", "1 group"},
		{"1-5 - Ann/a.cpp|2-5 - Bo/a.cpp", "", "1-5 - Ann?, 2-5 - Bo?"},

		{"hw5-fire-adams/a.cpp|hw5-fire-baker/a.cpp", "adams,baker", "adams, baker"},
		{"hw5-fire-adams/a.cpp", "adams,baker", "adams"},
		{"hw5-ann-lee/a.cpp|hw5-ann-wu/a.cpp", "ann-lee,ann-wu", "ann-lee, ann-wu"},
		{"hw5-ann-lee/a.cpp|hw5-adams/a.cpp", "lee,adams", "adams, ann-lee"},
		{"hw5-ann-lee/a.cpp", "ann-lee,lee", "hw5-ann-lee?"},
		{"escape-ann/.git/HEAD|escape-ann/a.cpp", "ann", "ann"},
		{"smith-jones/a.cpp", "jones", "smith-jones"},
		{"team-1/a.cpp|team-2/a.cpp|team-3/a.cpp", "1,2,3", "team-1, team-2, team-3"},

		{"monday/ann/a.cpp|monday/bob/a.cpp|friday/cy/a.cpp", "ann,bob,cy", "ann, bob, cy"},
		{"ann/first.cpp|ann/second.cpp", "ann", "ann"},
		{"ann/1/a.cpp|ann/2/a.cpp|bob/1/a.cpp", "1,2", "ann, bob"},
	} {
		if got := owners(t, withGradebook(t, c.gradebook), strings.Split(c.names, "|")...); got != c.want {
			t.Errorf("%s with the gradebook %q: got %s, want %s", c.names, c.gradebook, got, c.want)
		}
	}
}

func TestCanvasGroupIsKnownByANameThatIsNotTheStudents(t *testing.T) {
	t.Parallel()
	o := options(t)
	o.NameOf = func(id string) string { return map[string]string{"1": "O'Neil, Ann", "2": "Bo Ng", "3": "Li, An"}[id] }
	got := owners(t, o, "oneilann_1_7_a.cpp", "ngbo_2_8_a.cpp", "pandas_3_9_a.cpp", "stranger_4_10_a.cpp")
	if want := "1, 2, 3 group, 4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUploadSuffixesDoNotHideAHeader(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"grid-1.tab.h", "grid(1).tab.h", "grid-123e4567-e89b-12d3-a456-426614174000.tab.h"} {
		s := tree{"a.cpp": "#include \"grid.tab.h\"\n" + echo(1), name: ""}.submission(t, "")
		if got := outcome(s); got != "a.cpp grid.tab.h" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestTheNamesThatADoubtSuggestsSettleIt(t *testing.T) {
	t.Parallel()
	o := withGradebook(t, "101,102")
	doubt := tree{"d/owls_101_102_9002_a.cpp": echo(1)}.read(t, o, "d").Submissions[0].Doubt
	_, suggested, _ := strings.Cut(doubt, "rename it ")
	first, second, _ := strings.Cut(suggested, " or ")
	if got := owners(t, o, first) + " " + owners(t, o, second); got != "101 102" {
		t.Errorf("%s: got %s", doubt, got)
	}
}

func TestBrightspaceTimes(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"Mar 1, 2026 900 AM":           "2026-03-01 09:00",
		"Mar 1, 2026 1205 AM":          "2026-03-01 00:05",
		"Mar 1, 2026 1205 PM":          "2026-03-01 12:05",
		"Sept. 11, 2026 111\u202fp.m.": "2026-09-11 13:11",
		"March 1, 2026 10_00 PM":       "2026-03-01 22:00",
		"01 March 2026 2359":           "2026-03-01 23:59",
		"1 juil. 2026 9 h 05":          "2026-07-01 09:05",
		"1 de dic de 2026 905":         "2026-12-01 09:05",
		"2026-03-01 0905":              "2026-03-01 09:05",
		"Feb 30, 2026 900 AM":          "Feb 30, 2026 900 AM",
		"1 marraskuuta 2026 900":       "1 marraskuuta 2026 900", // November, in Finnish
	} {
		class := tree{"d/1-5 - Ann - " + written + "/a.cpp": echo(1)}.read(t, options(t), "d")
		if got := class.Submissions[0].Attempt; got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestEarlierAttempts(t *testing.T) {
	t.Parallel()
	files := tree{
		"a/1-5 - Ann - Mar 1, 2026 900 AM/first.cpp":   echo(1),
		"a/1-5 - Ann - Mar 1, 2026 1000 AM/second.cpp": echo(2),
		"b/1-5 - Ann - Mar 1, 2026 1000 AM/second.cpp": echo(2),
		"b/1-5 - Ann - Mar 1, 2026 100 PM/report.pdf":  "",
	}
	o := options(t)
	latest := files.read(t, o, "a", "b").Submissions[0]
	want := []string{"the latest of 3 attempts counts: 2026-03-01 13:00"}
	if !slices.Equal(latest.Remarks, want) || latest.Earlier != nil {
		t.Errorf("remarks %q, and %d earlier attempts", latest.Remarks, len(latest.Earlier))
	}
	o.AllAttempts = true
	latest = files.read(t, o, "a", "b").Submissions[0]
	got := []string{latest.Attempt + " " + outcome(latest)}
	for _, s := range latest.Earlier {
		got = append(got, s.Attempt+" "+outcome(s))
	}
	want = []string{"2026-03-01 13:00 no source", "2026-03-01 10:00 second.cpp", "2026-03-01 09:00 first.cpp"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSectionIsTheSameHoweverItIsGiven(t *testing.T) {
	t.Parallel()
	john := tree{"john/a.cpp": echo(1)}
	files := tree{
		"A/john/a.cpp": echo(1), "x/A/submissions/john/a.cpp": echo(1), "A (1).zip": john.zip(),
		"B/john/a.cpp": echo(2),
	}
	for _, path := range []string{"A", "./A/", "x/A", "x/A/submissions", "A (1).zip"} {
		if s := files.read(t, options(t), path).Submissions[0]; s.ID != "john" || s.Section != "A" {
			t.Errorf("%s: %s of section %q", path, s.ID, s.Section)
		}
	}
	twoJohns := summary(files.read(t, options(t), "A", "B"))
	if diff := cmp.Diff([]string{"A/john: a.cpp", "B/john: a.cpp"}, twoJohns); diff != "" {
		t.Error(diff)
	}
}

// The time for each folder should be the same at both sizes.
func BenchmarkFolders(b *testing.B) {
	for name, format := range map[string]string{
		"Classroom":   "hw5-fire-s%d/a.cpp",
		"Brightspace": "%d-5 - Ann - Mar 1, 2026 900 AM/a.cpp",
		"Blackboard":  "Fire_s%d_attempt_2026-03-01-10-00-00_a.cpp",
	} {
		for _, size := range []int{2000, 8000} {
			b.Run(fmt.Sprint(name, size), func(b *testing.B) {
				files := tree{}
				for i := range size {
					files[fmt.Sprintf(format, i)] = echo(i)
				}
				paths := []string{filepath.Join(tree{"hw.zip": files.zip()}.write(b), "hw.zip")}
				o := options(b)
				o.Known = func(string, string) bool { return false }
				for b.Loop() {
					class, err := intake.ReadClass(paths, o)
					if err != nil || len(class.Submissions) != size {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestAFileNameInAStringDoesNotJoinTwoStudents(t *testing.T) {
	t.Parallel()
	const thanks = "print(input())\npartner = 'bob.py'\n"
	for _, c := range []struct{ ann, bob, want string }{
		{thanks, "print(7)", "ann, bob"},
		{thanks, "print(input(), 7)", "ann, bob"},
		{thanks, "print(input(), 7)\npartner = './ann.py'", "ann, bob"},
		{"import runpy\nrunpy.run_path('bob.py')", "print(input())", "work"},
		{"import bob\nprint(bob.go(input()))", "def go(x): return x\nprint(go(1))", "work"},
	} {
		files := tree{"work/ann.py": c.ann, "work/bob.py": c.bob}
		var ids []string
		for _, s := range files.read(t, options(t), "work").Submissions {
			ids = append(ids, s.ID)
		}
		if got := strings.Join(ids, ", "); got != c.want {
			t.Errorf("%q beside %q: the students are %q, want %q", c.ann, c.bob, got, c.want)
		}
	}
}
