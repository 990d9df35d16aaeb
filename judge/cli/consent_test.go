package cli

import (
	"strings"
	"testing"
)

func TestOnlyYesRunsUnconfined(t *testing.T) {
	for answer, want := range map[string]bool{"y\n": true, "Yes\r\n": true, "\n": false, "no\n": false, "": false} {
		var asked strings.Builder
		got := askToRun(strings.NewReader(answer), &asked, strings.Fields("a.c b.c c.c d.c e.c f.c g.c"))
		if got != want || !strings.Contains(asked.String(), "Run a.c, b.c, c.c, d.c, e.c and 2 more without") {
			t.Errorf("%q gives %v, after the question %q", answer, got, asked.String())
		}
	}
}
