package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"firejudge/judge/fire"
)

// An outputMistake is a way of getting the output wrong while the answers may be right.
type outputMistake struct {
	Mistake
	explains func(want, got []string) bool
}

var caseLabel = regexp.MustCompile(`(?i)^(case|test|maze|scenario)[a-z ]*#?\s*\d+\s*[:.)-]?\s*`)

// outputMistakes are tried in order, the most particular first.
var outputMistakes = []outputMistake{
	{Mistake{"prints-nothing",
		"Nothing is printed. " +
			"Read standard input, write standard output, and flush a buffered writer before the program ends."},
		func(_, got []string) bool { return len(got) == 0 }},
	{Mistake{"only-first-maze",
		"Only the first maze is answered. The input starts with the number of mazes: " +
			"loop over them all, and do not end the program after an answer."},
		func(want, got []string) bool { return slices.Equal(want[:1], got) }},
	{Mistake{"stops-early",
		"The first answers are right, and then they stop. " +
			"Check the loop over the mazes, and look for a return or an exit inside it."},
		func(want, got []string) bool { return len(got) < len(want) && slices.Equal(want[:len(got)], got) }},
	{Mistake{"no-newlines", "The answers run together. End each one with a newline."},
		func(want, got []string) bool {
			return len(got) < len(want) && strings.Join(want, "") == strings.Join(got, "")
		}},
	{Mistake{"silent-when-impossible", "Nothing is printed when Joe cannot escape. Print IMPOSSIBLE."},
		func(want, got []string) bool {
			return slices.Equal(slices.DeleteFunc(slices.Clone(want), isImpossible), got)
		}},
	{Mistake{"letter-case", "IMPOSSIBLE must be printed in capitals."},
		func(want, got []string) bool { return slices.EqualFunc(want, got, strings.EqualFold) }},
	{Mistake{"case-labels", "The answers are labelled, as in \"Case 1:\". Print each answer alone on its line."},
		func(want, got []string) bool {
			bare := make([]string, len(got))
			for i, line := range got {
				bare[i] = caseLabel.ReplaceAllString(line, "")
			}
			return slices.Equal(want, slices.DeleteFunc(bare, func(line string) bool { return line == "" }))
		}},
	{Mistake{"wrong-word",
		"When Joe cannot escape, something other than IMPOSSIBLE is printed. Print exactly that word."},
		func(want, got []string) bool {
			first := slices.IndexFunc(want, isImpossible)
			return first >= 0 && first < len(got) && slices.EqualFunc(want, got, func(w, g string) bool {
				return isImpossible(w) && g == got[first] || !isImpossible(w) && g == w
			})
		}},
	{Mistake{"text-around-answers",
		"The answers are right, but other text shares their lines. Print no prompts or labels."},
		func(want, got []string) bool {
			return slices.EqualFunc(want, got, func(w, g string) bool {
				words := strings.FieldsFunc(g, func(r rune) bool { return strings.ContainsRune(" \t:=,.[]()\"'", r) })
				return slices.Contains(words, w)
			})
		}},
	{Mistake{"extra-output",
		"The right answers are there, among other lines. " +
			"Print one line a maze; debugging text belongs on standard error."},
		func(want, got []string) bool {
			rest := want
			for _, line := range got {
				if len(rest) > 0 && (line == rest[0] || strings.HasSuffix(line, " "+rest[0])) {
					rest = rest[1:]
				}
			}
			return len(rest) == 0
		}},
}

func isImpossible(answer string) bool { return answer == fire.Impossible.String() }
