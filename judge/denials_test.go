package judge_test

import (
	"slices"
	"testing"

	"firejudge/judge/judgetest"
	"firejudge/judge/sandbox"
)

func TestASolutionIsNotBlamedForWhatItsRuntimeIsRefused(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, nil)
	if j.Isolation() != sandbox.Landlock && j.Isolation() != sandbox.SeparateUser {
		t.Skip("only a listener sees what is refused")
	}
	const startUp = `#include <stdio.h>
__attribute__((constructor)) void start(void) {
	for (char name[] = "/runtime/a"; name[9] < 'g'; name[9]++) fopen(name, "r");
}
`
	for text, want := range map[string][]sandbox.Denial{
		`int main(void) { return 1; }`:                     nil,
		`int main(void) { return !fopen("in.txt", "r"); }`: {{Action: sandbox.ReadFile, Path: "in.txt"}},
	} {
		s := judgetest.Solution(t, "a.c", startUp+text)
		language := *s.Source.Languages[0]
		language.Name = "c with a runtime"
		language.Hello = startUp + `int main(void) { puts("ok"); }`
		s.Source.Languages = append(s.Source.Languages[:0:0], &language)
		r := judgetest.Judge(t, j, judgetest.Suite("", "1\n"), s)
		if r.Failure() == nil || !slices.Equal(r.Failure().Denied, want) {
			t.Errorf("%s: got %+v", text, r)
		}
	}
}
