//go:build linux && (amd64 || arm64)

package keeper

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// streams are the names under which a program may open its standard streams.
var streams = map[string]int{
	"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2,
	"/dev/fd/0": 0, "/dev/fd/1": 1, "/dev/fd/2": 2,
	"/proc/self/fd/0": 0, "/proc/self/fd/1": 1, "/proc/self/fd/2": 2,
}

// runtimeFolders are the places where runtimes look for things that they do without.
var runtimeFolders = []string{"/proc", "/sys", "/etc", "/usr", "/lib", "/lib64", "/dev", "/run", "/var"}

// within reports whether a clean path is one of the roots or lies beneath one.
func within(name string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		rest, found := strings.CutPrefix(name, root)
		return found && (rest == "" || rest[0] == '/')
	})
}

// decideOpen notes the files that a program wanted and cannot have. Where
// Landlock does not stand behind the answer, the keeper opens the file itself
// and hands it over, since the caller could change the name after a check.
func (r *run) decideOpen(n *notification, flagsArg uint32) response {
	proc := "/proc/" + strconv.Itoa(int(n.tid)) + "/"
	flags := int(int32(n.args[flagsArg]))
	writes := flags&(unix.O_ACCMODE|unix.O_CREAT|unix.O_TRUNC) != 0
	name, err := r.peek(proc, n.args[flagsArg-1])
	if r.Level == Landlock && !writes {
		if r.worthReporting(name) {
			r.deny(ReadFile, name)
		}
		return proceed
	}
	if flags&unix.O_PATH != 0 {
		return proceed
	}
	if errors.Is(err, fs.ErrPermission) && r.stillWaiting(n) {
		r.fault = errors.New("cannot see which file a program asks for; kernel.yama.ptrace_scope must be 0 or 1")
	}
	if stream, found := streams[name]; found && writes == (stream > 0) {
		// The keeper's own copy: the caller's descriptor may by now be any file.
		return r.handOver(n, "/proc/self/fd/"+strconv.Itoa(r.stdio[stream]), flags)
	}
	if name == "/dev/null" {
		return r.handOver(n, name, flags)
	}
	if writes && !r.Writes {
		if name != "/proc/self/coredump_filter" { // every JVM tries
			r.deny(WriteFile, name)
		}
		return failWith(unix.EACCES)
	}
	if !writes && r.worthReporting(name) {
		r.deny(ReadFile, name)
	}
	switch dir := int(int32(n.args[0])); {
	case strings.HasPrefix(name, "/proc/self/"):
		name = proc + name[len("/proc/self/"):]
	case path.IsAbs(name):
	case n.nr == unix.SYS_OPENAT && dir != unix.AT_FDCWD:
		name = proc + "fd/" + strconv.Itoa(dir) + "/" + name
	default:
		name = proc + "cwd/" + name
	}
	if writes {
		return r.handOverIfWritable(n, name, flags, n.args[flagsArg+1])
	}
	return r.handOverIfReadable(n, name, proc, flags)
}

// worthReporting reports whether the program's author, and not its runtime, is likely
// to have asked for a file that the program will not get.
func (r *run) worthReporting(name string) bool {
	if strings.HasPrefix(name, "<") { // Python's name for code that has no file
		return false
	}
	if !path.IsAbs(name) {
		name = path.Join(r.Dir, name)
		return !within(name, r.Dir) || unix.Access(name, unix.F_OK) != nil
	}
	name = path.Clean(name)
	runtimeHome := path.Dir(path.Dir(r.Args[0]))
	return !within(name, r.Dir, runtimeHome) && !within(name, r.Read...) && !within(name, runtimeFolders...)
}

func (r *run) stillWaiting(n *notification) bool {
	_, err := r.listenerIoctl(unix.SECCOMP_IOCTL_NOTIF_ID_VALID, unsafe.Pointer(&n.id))
	return err == nil
}

// peek returns the string at an address of the caller's, or "" if there is none.
func (r *run) peek(proc string, address uint64) (string, error) {
	memory, err := r.open(proc+"mem", unix.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer closeAll(memory)
	n, _ := unix.Pread(memory, r.buffer[:unix.PathMax], int64(address))
	text, _, _ := bytes.Cut(r.buffer[:max(n, 0)], []byte{0})
	return string(text), nil
}

func (r *run) handOverIfReadable(n *notification, name, proc string, flags int) response {
	fd, err := r.open(name, unix.O_PATH|flags&(unix.O_NOFOLLOW|unix.O_DIRECTORY))
	if err != nil {
		return failed(err)
	}
	defer closeAll(fd)
	if found := r.pathOf(fd); !within(found, r.Read...) && !within(found, r.Dir, path.Clean(proc)) {
		return failWith(unix.EACCES)
	}
	return r.handOver(n, "/proc/self/fd/"+strconv.Itoa(fd), flags)
}

// handOverIfWritable opens a file for a tool to write, if it is in the tool's own folder.
func (r *run) handOverIfWritable(n *notification, name string, flags int, mode uint64) response {
	folder, base := path.Split(name)
	parent, err := r.open(folder, unix.O_PATH|unix.O_DIRECTORY)
	if err != nil {
		return failed(err)
	}
	defer closeAll(parent)
	if !within(r.pathOf(parent), r.Dir) || base == ".." {
		return failWith(unix.EACCES)
	}
	text, err := unix.BytePtrFromString(base)
	if err != nil {
		return failed(err)
	}
	// A link could lead out of the folder.
	ours := uintptr(flags | unix.O_NOFOLLOW | unix.O_CLOEXEC)
	fd, _, errno := unix.RawSyscall6(unix.SYS_OPENAT,
		uintptr(parent), uintptr(unsafe.Pointer(text)), ours, uintptr(mode&0o777), 0, r.cookie)
	if errno != 0 {
		return failWith(errno)
	}
	return r.send(n, int(fd), flags)
}

// pathOf returns where one of the keeper's descriptors leads.
func (k *keeper) pathOf(fd int) string {
	size, _ := unix.Readlink("/proc/self/fd/"+strconv.Itoa(fd), k.buffer[:])
	return string(k.buffer[:max(size, 0)])
}

// handOver opens a file and makes it the result of the caller's call.
func (r *run) handOver(n *notification, name string, flags int) response {
	fd, err := r.open(name, flags&unix.O_ACCMODE)
	if err != nil {
		return failed(err)
	}
	return r.send(n, fd, flags)
}

// send moves a descriptor to the caller.
func (r *run) send(n *notification, fd, flags int) response {
	defer closeAll(fd)
	add := struct { // struct seccomp_notif_addfd
		id                            uint64
		flags, source, target, fdFlag uint32
	}{id: n.id, source: uint32(fd), fdFlag: uint32(flags & unix.O_CLOEXEC)}
	theirs, err := r.listenerIoctl(unix.SECCOMP_IOCTL_NOTIF_ADDFD, unsafe.Pointer(&add))
	if err != nil {
		return failed(err)
	}
	return response{value: int64(theirs)}
}

func failed(err error) response {
	errno := unix.EACCES
	errors.As(err, &errno)
	return failWith(errno)
}
