package judge

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"

	"firejudge/judge/cache"
)

// CPUs returns how many cores this process can really keep busy.
func CPUs() int {
	// The runtime follows affinity and the cgroup's quota, but rounds a quota up,
	// and to no less than 2.
	cpus := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	for _, files := range [][]string{{"cpu.max"}, {"cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"}} {
		var text []byte
		for _, name := range files {
			part, _ := os.ReadFile("/sys/fs/cgroup/" + name)
			text = append(text, part...)
		}
		var quota, period int
		if _, err := fmt.Sscan(string(text), &quota, &period); err == nil && quota > 0 && period > 0 {
			cpus = min(cpus, max(1, quota/period))
		}
	}
	return cpus
}

// Host describes this machine. Times are comparable only where it is the same.
var Host = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	model := cmp.Or(cpuModel(), "unknown CPU")
	return fmt.Sprintf("%s, %d CPUs, %s/%s, %.8s", model, runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, cache.Key(name))
})

func cpuModel() string {
	f, err := os.Open("/proc/cpuinfo")
	if err != nil {
		return ""
	}
	defer f.Close()
	for lines := bufio.NewScanner(f); lines.Scan(); {
		if key, model, _ := strings.Cut(lines.Text(), ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(model)
		}
	}
	return ""
}
