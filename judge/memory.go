package judge

import (
	"fmt"
	"io/fs"
	"strings"
)

// JobsFor returns how many programs can run at once under a memory limit: one for each
// core, unless the machine or its container could then run out of memory. The file
// system is the machine's own, from its root.
func JobsFor(root fs.FS, memoryLimit int64) int {
	const forTheJudge, overshoot = 128 << 20, 64 << 20 // a program is stopped a moment after it passes the limit
	jobs := int64(CPUs())
	for _, source := range []struct {
		file, format string
		unit         int64
	}{
		{"proc/meminfo", "MemTotal: %d", 1 << 10},
		{"sys/fs/cgroup/memory.max", "%d", 1},
		{"sys/fs/cgroup/memory/memory.limit_in_bytes", "%d", 1},
	} {
		text, _ := fs.ReadFile(root, source.file) // what is not there sets no limit, and nor does "max"
		var size int64
		if _, err := fmt.Fscanf(strings.NewReader(string(text)), source.format, &size); err == nil {
			jobs = min(jobs, (size*source.unit-forTheJudge)/(memoryLimit+overshoot))
		}
	}
	return int(max(1, jobs))
}
