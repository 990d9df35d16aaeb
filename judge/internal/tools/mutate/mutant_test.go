package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMutants(t *testing.T) {
	for source, want := range map[string][]string{
		"a < b":                      {"a <= b"},
		"queue<Square> q":            nil,
		"x[0]":                       {"x[1]"},
		"int n":                      {"short n", "char n"},
		"  q.pop();":                 {"  ;"},
		"  if (!a) f(b);":            {"  if (a) f(b);", "  if (!a) ;", "  if (1) f(b);", "  if (0) f(b);"},
		"a && b < c":                 {"a || b < c", "a && b <= c", "a"},
		"#define A 1\n// a < b\n":    nil,
		"/* 1 +\n 2 */ f(\"a < 1\")": nil,
	} {
		var got []string
		for _, m := range mutants(source) {
			got = append(got, m.text)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", source, diff)
		}
	}
}

func TestMutantSaysWhereItDiffers(t *testing.T) {
	const want = "3:6: + -> -"
	if got := mutants("/* one\n*/\nx; a + b")[0].String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
