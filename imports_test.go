package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	listing, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list %v printed %q: %v", args, listing, err)
	}
	return strings.Fields(string(listing))
}

func TestEachPartKnowsOnlyItsOwnJob(t *testing.T) {
	const internal = "firejudge/judge/internal/"
	mazes := []string{"firejudge/judge/fire", internal + "problem/fire"}
	screen := []string{"charm.land/", internal + "report"}
	for part, unknown := range map[string][]string{
		"./judge":                  slices.Concat(mazes, screen, []string{"gopkg.in/yaml", internal + "saved"}),
		"./judge/internal/saved":   slices.Concat(mazes, screen),
		"./judge/internal/explain": slices.Concat(mazes, screen),
		"./judge/internal/problem": screen,
	} {
		for _, imported := range goList(t, "-deps", part) {
			if slices.ContainsFunc(unknown, func(prefix string) bool { return strings.HasPrefix(imported, prefix) }) {
				t.Errorf("%s depends on %s", part, imported)
			}
		}
	}
}

func TestThereAreFewFoldersAndFewPublicPackages(t *testing.T) {
	const most = 8
	entries, err := os.ReadDir("judge")
	folders := slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !e.IsDir() })
	if err != nil || len(folders) > most {
		t.Errorf("judge holds the folders %v: %v", folders, err)
	}
	isInternal := func(name string) bool { return strings.Contains(name, "/internal/") }
	public := slices.DeleteFunc(goList(t, "./..."), isInternal)
	if len(public) > most {
		t.Errorf("the public packages are %v", public)
	}
}
