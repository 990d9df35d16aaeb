package judge_test

import (
	"context"
	"fmt"
	"log"
	"runtime"
	"time"

	"firejudge/judge"
	"firejudge/judge/sandbox"
	"firejudge/judge/toolchain"
)

// The engine judges any problem, in any language that is described to it.
func Example() {
	j, err := judge.New(judge.Options{
		Limits:     sandbox.Limits{CPU: time.Second, Wall: 3 * time.Second, Memory: 256 << 20, Output: 1 << 20},
		Unconfined: runtime.GOOS != "linux",
	})
	if err != nil {
		log.Fatal(err)
	}
	defer j.Close()

	shell := &toolchain.Language{Name: "sh", Extensions: []string{".sh"}, Run: []string{"/bin/sh", "{source}"}}
	solution := func(name, text string) judge.Solution {
		files := []toolchain.File{{Name: name, Data: []byte(text)}}
		return judge.Solution{Name: name, Source: toolchain.Source{Files: files, Languages: []*toolchain.Language{shell}}}
	}
	record := j.Run(context.Background(), judge.Batch{
		Suite: &judge.Suite{
			Cases:   []judge.Case{judge.NewCase("small", judge.Data{Input: []byte("2 3\n"), Answer: []byte("5\n")})},
			Checker: judge.Lines.Checker("sum"),
		},
		Solutions: []judge.Solution{
			solution("add.sh", "read a b; echo $((a + b))"),
			solution("multiply.sh", "read a b; echo $((a * b))"),
		},
	})
	for _, r := range record.Results {
		fmt.Println(r.Name, r.Verdict)
		if r.Failure() != nil {
			fmt.Println(r.Failure().Message)
		}
	}
	// Output:
	// add.sh AC
	// multiply.sh WA
	// sum 1 of 1: expected 5, got 6
}
