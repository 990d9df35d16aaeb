//go:build linux && (amd64 || arm64)

package keeper

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// tick is how often a run is measured. It is also the unit of times in /proc.
const tick = 10 * time.Millisecond

// meter is what the measurements of a run add up to.
type meter struct {
	cpu, asleep time.Duration
	ticks       int
	group       []int // the processes that it has started
	peakAtExit  int64
}

// peakRSS returns the peak resident size of a run that has ended.
//
// The kernel's figure is the larger of the program's peak and the keeper's: exec
// records the peak of the address space that it replaces (exec_mmap in
// fs/exec.c), and after vfork that is the keeper's. So the figure stands only
// where it is clearly above the keeper's own.
func (r *run) peakRSS(usage *unix.Rusage) int64 {
	const margin = 4 << 20 // the kernel's counters are approximate
	reported := usage.Maxrss << 10
	if reported > r.ownPeak+margin {
		r.ownPeak = r.status(os.Getpid(), "VmHWM")
	}
	switch {
	case reported > r.ownPeak+margin:
		return reported
	case r.meter.peakAtExit > 0:
		return r.meter.peakAtExit
	}
	// It ended without stopping for the keeper, as in a crash. A program has no
	// huge pages, so each page of its heap and stack cost it one fault.
	return min(reported, (usage.Minflt+usage.Majflt)*int64(os.Getpagesize()))
}

// status returns a size from a live process's status file, or 0.
func (k *keeper) status(pid int, field string) int64 {
	_, rest, _ := bytes.Cut(k.read("/proc/"+strconv.Itoa(pid)+"/status"), []byte("\n"+field+":"))
	number, _, _ := bytes.Cut(rest, []byte("kB"))
	kib, _ := strconv.ParseInt(string(bytes.TrimSpace(number)), 10, 64)
	return kib << 10
}

// read returns a small file, or nothing. It is valid until the buffer's next use.
func (k *keeper) read(path string) []byte {
	fd, err := k.open(path, unix.O_RDONLY)
	if err != nil {
		return nil
	}
	defer closeAll(fd)
	n, _ := unix.Read(fd, k.buffer[:])
	return k.buffer[:max(n, 0)]
}

// overLimit measures the run, which was last measured elapsed ago.
func (r *run) overLimit(elapsed time.Duration) (bool, error) {
	m := &r.meter
	// Finding a compiler's processes means listing /proc, so it is done less often
	// where the keeper has a say in starting them.
	m.ticks++
	mayHaveOthers := r.Limits.Processes > 0 || r.Level.unfiltered()
	if mayHaveOthers && (m.ticks%5 == 0 || r.Level.basic()) {
		m.group = r.others()
	}
	threads := 0
	var cpu time.Duration
	var resident int64
	awake := false
	for _, pid := range append(m.group, r.pid) {
		dir := "/proc/" + strconv.Itoa(pid)
		s := r.stat(dir)
		cpu += s.cpu
		threads += s.threads
		memory := s.resident + r.pageTables(pid, s)
		if s.threads > 1 && (!s.awake || memory == 0) {
			// The first thread may have exited, and then shows no memory.
			for _, tid := range r.numbered(dir + "/task") {
				thread := r.stat(dir + "/task/" + strconv.Itoa(tid))
				s.awake = s.awake || thread.awake
				memory = max(memory, thread.resident+r.pageTables(tid, thread))
			}
		}
		resident += memory
		awake = awake || s.awake
	}
	if !awake && cpu <= m.cpu {
		// A late look says little about the time since the last one.
		m.asleep += min(elapsed, 2*tick)
	}
	m.cpu = max(m.cpu, cpu)
	r.reply.PeakRSS = max(r.reply.PeakRSS, resident)
	r.reply.Idle = m.cpu <= r.Limits.CPU && m.cpu+m.asleep > r.Limits.Wall
	if waited := time.Since(r.started); waited > time.Minute+50*r.Limits.Wall {
		waited = waited.Round(time.Second)
		return true, fmt.Errorf("the machine is overloaded: a program got %v of CPU in %v", m.cpu, waited)
	}
	now := Facts{CPU: m.cpu, PeakRSS: resident, Idle: r.reply.Idle}
	return now.Exceeded(r.Limits) != NoLimit || r.tooMany(threads), nil
}

// pageTables returns memory that the resident size leaves out. It can be large
// only where the address space is vast.
func (k *keeper) pageTables(pid int, s procStat) int64 {
	const vast = 16 << 30
	if s.virtual < vast {
		return 0
	}
	return k.status(pid, "VmPTE")
}

// owns reports whether a process or thread belongs to this run. None can leave
// the process group, since the filter allows neither setsid nor setpgid.
func (r *run) owns(pid int) bool {
	group, err := unix.Getpgid(pid)
	return pid > 0 && err == nil && group == r.pid
}

type procStat struct {
	awake             bool // running, waiting for a core, or waiting for the disk
	cpu               time.Duration
	parent, threads   int
	virtual, resident int64
}

// stat reads a process's or thread's stat file, as proc_pid_stat(5) lays it
// out. One that has gone reads as zero.
func (k *keeper) stat(dir string) procStat {
	text := k.read(dir + "/stat")
	var s procStat
	field := 2 // the name, which may hold anything, ends at the last bracket
	for word := range bytes.FieldsSeq(text[bytes.LastIndexByte(text, ')')+1:]) {
		number := func() int64 {
			n, _ := strconv.ParseInt(string(word), 10, 64)
			return n
		}
		field++
		switch field {
		case 3:
			s.awake = word[0] == 'R' || word[0] == 'D'
		case 4:
			s.parent = int(number())
		case 14, 15, 16, 17: // user and system time, its own and its reaped children's
			s.cpu += time.Duration(number()) * tick
		case 20:
			s.threads = int(number())
		case 23:
			s.virtual = number()
		case 24:
			s.resident = number() * int64(os.Getpagesize())
		}
	}
	return s
}

// numbered returns the entries of a folder in /proc whose names are numbers.
func (k *keeper) numbered(dir string) []int {
	fd, err := k.open(dir, unix.O_RDONLY|unix.O_DIRECTORY)
	if err != nil {
		return nil
	}
	defer closeAll(fd)
	var numbers []int
	for {
		n, _ := unix.Getdents(fd, k.buffer[:])
		if n <= 0 {
			return numbers
		}
		_, _, names := unix.ParseDirent(k.buffer[:n], -1, nil)
		for _, name := range names {
			if name[0] >= '0' && name[0] <= '9' {
				number, _ := strconv.Atoi(name)
				numbers = append(numbers, number)
			}
		}
	}
}
