package judge_test

import (
	"testing"
	"testing/fstest"

	"firejudge/judge"
)

func TestJobsFitTheMemory(t *testing.T) {
	for _, test := range []struct {
		file, text string
		want       int
	}{
		{"sys/fs/cgroup/memory.max", "805306368\n", 1},
		{"sys/fs/cgroup/memory/memory.limit_in_bytes", "805306368\n", 1},
		{"proc/meminfo", "MemTotal:         786432 kB\nMemFree: 1 kB\n", 1},
		{"proc/meminfo", "MemTotal:          65536 kB\n", 1},
		{"sys/fs/cgroup/memory.max", "1610612736\n", min(2, judge.CPUs())},
		{"sys/fs/cgroup/memory.max", "max\n", judge.CPUs()},
		{"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n", judge.CPUs()},
	} {
		root := fstest.MapFS{test.file: {Data: []byte(test.text)}}
		if got := judge.JobsFor(root, 512<<20); got != test.want {
			t.Errorf("%s holds %q: %d jobs, want %d", test.file, test.text, got, test.want)
		}
	}
}
