package toolchain_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/judgetest"
)

// cppBatch returns enough correct solutions to repay a precompiled header, which is
// a small one. Batches of different names have different sources.
func cppBatch(t *testing.T, name string) judge.Batch {
	t.Helper()
	batch := judge.Batch{Suite: judgetest.Suite("7\n", "7\n")}
	for i := range 4 {
		s := judgetest.Solution(t, fmt.Sprint(name, i, ".cpp"), sevenCPP)
		cpp := s.Source.Languages[0]
		cpp.Precompile = [][]string{{"cstdio"}}
		cpp.Standards = cpp.Standards[:1]
		batch.Solutions = append(batch.Solutions, s)
	}
	return batch
}

func expectAccepted(t *testing.T, j *judge.Judge, batch judge.Batch) {
	t.Helper()
	for _, r := range j.Run(t.Context(), batch).Results {
		if r.Verdict != judge.Accepted {
			t.Errorf("%s is %v: %s", r.Name, r.Verdict, r.Fault)
		}
	}
}

func TestJudgeSurvivesCancelledBatches(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, patient)
	batch := cppBatch(t, "a")
	// Each is cancelled at a later step of setting up the compiler.
	for _, delay := range []time.Duration{0, 5 * time.Millisecond, 50 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), delay)
		j.Run(ctx, batch)
		cancel()
	}
	expectAccepted(t, j, batch)
}

func TestBatchesRunAtOnce(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, patient)
	first := cppBatch(t, "first")
	second := cppBatch(t, "second")
	cancelled := cppBatch(t, "cancelled")
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	var running sync.WaitGroup
	running.Go(func() { j.Run(ctx, cancelled) })
	running.Go(func() { expectAccepted(t, j, first) })
	running.Go(func() { expectAccepted(t, j, second) })
	running.Wait()
}

func TestTrimmedHeaderIsMadeAgain(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	j := judgetest.New(t, func(o *judge.Options) {
		patient(o)
		o.Cache = cache.Open(dir, 1<<30)
	})
	needCacheFiles(t, j)
	few := cppBatch(t, "few")
	few.Solutions = few.Solutions[:1]
	expectAccepted(t, j, few) // for which the header is not worth making
	for _, name := range []string{"before", "after"} {
		expectAccepted(t, j, cppBatch(t, name))
		header, _ := cachedHeader(t, dir)
		if err := os.Remove(header); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBatchLeavesNoFolders(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, func(o *judge.Options) {
		patient(o)
		o.Cache = nil // so that the precompiled header stays in a scratch folder
	})
	batch := cppBatch(t, "a")
	batch.Solutions = append(batch.Solutions,
		judgetest.Solution(t, "broken.c", "oops"),
		judgetest.Solution(t, "unchecked.c", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\nint main() { return 1; }"),
	)
	scratch := ""
	batch.Explain = func(ctx context.Context, f judge.Failure) (judge.Explanation, error) {
		scratch = filepath.Dir(f.Program.Invocation(nil, f.Suite.Limits.For(f.Program.BuiltAs())).Dir)
		checked, err := j.BuildChecked(ctx, f.Source, f.Program)
		if checked != nil {
			checked.Close()
		}
		return judge.Explanation{}, err
	}
	j.Run(t.Context(), batch)
	entries, err := os.ReadDir(scratch)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() {
			t.Errorf("the folder %s is left", entry.Name())
		}
	}
}
