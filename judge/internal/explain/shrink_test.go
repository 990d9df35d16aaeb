package explain

import (
	"iter"
	"slices"
	"strings"
	"testing"
)

func withoutALetter(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range line {
			if !yield(line[:i] + line[i+1:]) {
				return
			}
		}
	}
}

func TestLinesOfTextShrinkToAValidInputWithTheSameCrash(t *testing.T) {
	reducer := Reducer[string]{
		Size:   func(lines ...string) int { return len(strings.Join(lines, "")) },
		Passes: []func(string) iter.Seq[string]{withoutALetter},
		Observe: func(lines []string) (o Observation, _ error) {
			switch text := strings.Join(lines, ""); {
			case lines[0] != "head": // not valid
			case strings.Contains(text, "x"):
				o.Symptom = Symptom{Kind: Crashed, Crash: Crash{Signal: 11}}
			default:
				o.Symptom = Symptom{Kind: Crashed, Crash: Crash{Status: 1}}
			}
			return o, nil
		},
	}
	lines, found, err := reducer.Shrink([]string{"head", "one", "two", "sixty", "ten"})
	if !slices.Equal(lines, []string{"head", "x"}) || found != (Findings{}) || err != nil {
		t.Errorf("got %q, %+v, %v", lines, found, err)
	}
}
