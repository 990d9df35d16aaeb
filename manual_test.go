package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"firejudge/judge/judgetest"
)

// manual returns the fenced blocks of one language on each page.
func manual(t *testing.T, language string) map[string][]string {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join("docs", "*.md"))
	fenced := regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
	blocks := map[string][]string{}
	for _, page := range append(pages, "README.md") {
		for _, match := range fenced.FindAllSubmatch(judgetest.Read(t, page), -1) {
			blocks[page] = append(blocks[page], string(match[1]))
		}
	}
	if len(blocks) == 0 {
		t.Fatalf("the manual has no %s blocks", language)
	}
	return blocks
}

// TestManualCommands runs each page's firejudge commands in order, among the
// files that they name. All must succeed.
func TestManualCommands(t *testing.T) {
	scripts := t.TempDir()
	setUp, files, _ := strings.Cut(string(judgetest.Read(t, "judge/cli/testdata/manual.in")), "\n-- ")
	for page, blocks := range manual(t, "sh") {
		commands := ""
		for line := range strings.Lines(strings.Join(blocks, "")) {
			line, _, _ = strings.Cut(line, " # ")
			line = strings.TrimSpace(line)
			switch {
			case strings.Contains(line, "--watch"):
				commands += fmt.Sprintf("exec %s --json live.json &\nawait AC live.json\n", line)
			case strings.HasPrefix(line, "firejudge export gradescope"):
				commands += "static\nexec " + line + " --binary $STATIC\n" // as if installed without cgo
			case strings.HasPrefix(line, "firejudge "):
				commands += "exec sh -c '" + strings.ReplaceAll(line, "'", "''") + "'\n"
			}
		}
		if commands == "" {
			continue
		}
		script := filepath.Join(scripts, filepath.Base(page)+".txtar")
		if err := os.WriteFile(script, []byte(setUp+"\n"+commands+"-- "+files), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runScripts(t, scripts)
}

func TestManualConfigs(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config.yaml")
	for page, blocks := range manual(t, "yaml") {
		for _, block := range blocks {
			if err := os.WriteFile(file, []byte(block), 0o600); err != nil {
				t.Fatal(err)
			}
			if err := judgetest.CheckConfig(t, file); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	listed := regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	commands := [][]string{nil}
	for i := 0; i < len(commands); i++ {
		help, err := exec.Command("firejudge", slices.Concat(commands[i], []string{"--help"})...).Output()
		if err != nil || !regexp.MustCompile(`Examples:\n.*firejudge `).Match(help) {
			t.Errorf("%s: %v\n%s", commands[i], err, help)
		}
		if match := listed.FindSubmatch(help); match != nil {
			for line := range strings.Lines(string(match[1])) {
				commands = append(commands, slices.Concat(commands[i], strings.Fields(line)[:1]))
			}
		}
	}
	if len(commands) == 1 {
		t.Error("the help lists no commands")
	}
}
