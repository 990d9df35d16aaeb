//go:build linux && (amd64 || arm64)

package keeper

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// becomeSeparateUser takes a user of the keeper's own, so that runs cannot reach each
// other through /proc.
func becomeSeparateUser() error {
	uid := keeperID(os.Getpid())
	// Raw calls change this thread alone, which is the one that spawns.
	for _, nr := range []uintptr{unix.SYS_SETGROUPS, unix.SYS_SETRESGID, unix.SYS_SETRESUID} {
		id := uintptr(uid)
		if nr == unix.SYS_SETGROUPS {
			id = 0 // the length of the list
		}
		if _, _, errno := unix.RawSyscall(nr, id, id, id); errno != 0 {
			return fmt.Errorf("becoming user %d: %w", uid, errno)
		}
	}
	return nil
}

// leaveRoot adds the steps by which the child of a keeper that stays root becomes a user
// that owns nothing. Each command's folder has a group of its own, and the child joins
// only those of the folders that it is granted.
func (k *keeper) leaveRoot(s *script, r *Request, stdio [3]int) error {
	var groups []uint32
	for _, folder := range slices.Concat([]string{r.Dir}, r.Read) {
		if path.Dir(folder) != path.Dir(r.Dir) {
			continue
		}
		var info unix.Stat_t
		if err := unix.Stat(folder, &info); err != nil {
			return fmt.Errorf("granting access to %s: %w", folder, err)
		}
		groups = append(groups, info.Gid)
	}
	id := uintptr(keeperID(os.Getpid()))
	if k.Writes {
		id = uintptr(groups[0])
	}
	k.shareStreams(stdio, id)
	s.add("joining the folder's group", unix.SYS_SETGROUPS, uintptr(len(groups)), pin(s, &groups[0]))
	s.add("leaving root's group", unix.SYS_SETRESGID, uintptr(groups[0]), uintptr(groups[0]), uintptr(groups[0]))
	s.add("becoming a separate user", unix.SYS_SETRESUID, id, id, id)
	return nil
}

// shareStreams lets another user open the run's streams again by name, as /dev/stdout, and
// its input only to read.
func (k *keeper) shareStreams(stdio [3]int, id uintptr) {
	_, _ = k.call(unix.SYS_FCHMOD, uintptr(stdio[0]), 0o444, 0) // it is sealed in any case
	for _, fd := range stdio[1:] {
		_, _ = k.call(unix.SYS_FCHOWN, uintptr(fd), id, id) // the descriptors work without it
	}
}

// chroot adds the steps that give the child a root folder with only the system's
// folders and what it is granted. The mounts are its own, and go when it does.
func (s *script) chroot(r *Request) {
	jail := &jail{script: s, root: path.Join(path.Dir(r.Dir), MountPoint), made: map[string]bool{"/": true}}
	s.add("making a mount namespace", unix.SYS_UNSHARE, unix.CLONE_NEWNS)
	s.add("making mounts private", unix.SYS_MOUNT, 0, s.text("/"), 0, unix.MS_REC|unix.MS_PRIVATE)
	s.add("mounting an empty root", unix.SYS_MOUNT, s.text("tmpfs"), s.text(jail.root), s.text("tmpfs"), 0)
	for _, name := range slices.Concat(SystemFolders, []string{r.Dir}, r.Read) {
		jail.show(name)
	}
	// The name by which a toolchain was found may be a link outside its own folders.
	if path.IsAbs(r.Args[0]) {
		jail.show(r.Args[0])
	}
	const readOnly = unix.MS_REMOUNT | unix.MS_BIND | unix.MS_RDONLY
	s.add("making the root read-only", unix.SYS_MOUNT, 0, s.text(jail.root), 0, readOnly)
	s.add("changing the root", unix.SYS_CHROOT, s.text(jail.root))
}

// jail is a root folder under construction.
type jail struct {
	*script
	root  string
	made  map[string]bool // folders
	shown []string
}

// show makes a path mean inside what it means outside, with any links on the way to it.
func (j *jail) show(name string) {
	const mostLinks = 40
	for range mostLinks {
		link, target := firstLink(name)
		if link == "" {
			j.bind(name)
			return
		}
		if j.claim(link) {
			j.add("linking "+link, unix.SYS_SYMLINKAT, j.text(target), 0, j.text(j.root+link))
		}
		if !path.IsAbs(target) {
			target = path.Join(path.Dir(link), target)
		}
		name = path.Join(target, strings.TrimPrefix(name, link))
	}
}

// firstLink returns the shortest start of a path that is a symbolic link, if any is.
func firstLink(name string) (link, target string) {
	start := "/"
	for part := range strings.SplitSeq(name, "/") {
		start = path.Join(start, part)
		if target, err := os.Readlink(start); err == nil {
			return start, target
		}
	}
	return "", ""
}

func (j *jail) bind(name string) {
	var info unix.Stat_t
	if unix.Stat(name, &info) != nil || !j.claim(name) {
		return
	}
	inside := j.text(j.root + name)
	if info.Mode&unix.S_IFMT == unix.S_IFDIR {
		j.makeFolder(name)
	} else {
		j.add("making a place for "+name, unix.SYS_MKNODAT, 0, inside, unix.S_IFREG)
	}
	j.add("mounting "+name, unix.SYS_MOUNT, j.text(name), inside, 0, unix.MS_BIND|unix.MS_REC)
}

// claim makes the folders above a path, unless the path can be seen already.
func (j *jail) claim(name string) bool {
	if within(name, j.shown...) {
		return false
	}
	j.shown = append(j.shown, name)
	j.makeFolder(path.Dir(name))
	return true
}

func (j *jail) makeFolder(name string) {
	if j.made[name] {
		return
	}
	j.makeFolder(path.Dir(name))
	j.made[name] = true
	j.add("making a place for "+name, unix.SYS_MKDIRAT, 0, j.text(j.root+name), 0o111)
}
