//go:build linux && (amd64 || arm64)

package keeper

import (
	"errors"
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	readFile  = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE
	readTree  = readFile | unix.LANDLOCK_ACCESS_FS_READ_DIR
	writeFile = unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	writeTree = writeFile | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR |
		unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REFER
)

// landlockRights returns everything that this kernel's Landlock can deny of files and
// signals. Sockets are the filter's business.
func landlockRights() (unix.LandlockRulesetAttr, error) {
	abi, _, errno := unix.RawSyscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return unix.LandlockRulesetAttr{}, fmt.Errorf("no Landlock in this kernel: %w", errno)
	}
	last := unix.LANDLOCK_ACCESS_FS_IOCTL_DEV
	switch abi {
	case 1:
		last = unix.LANDLOCK_ACCESS_FS_MAKE_SYM
	case 2:
		last = unix.LANDLOCK_ACCESS_FS_REFER
	case 3, 4:
		last = unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	attr := unix.LandlockRulesetAttr{Handled_access_fs: uint64(last<<1 - 1)}
	// Some RHEL 9 kernels report a version that has the scope, and reject it. The filter
	// keeps signals within the run anyway.
	scoped := attr
	scoped.Scoped = unix.LANDLOCK_SCOPE_SIGNAL
	const create = unix.SYS_LANDLOCK_CREATE_RULESET
	ruleset, _, errno := unix.RawSyscall(create, uintptr(unsafe.Pointer(&scoped)), unsafe.Sizeof(scoped), 0)
	if errno != 0 {
		return attr, nil
	}
	closeAll(int(ruleset))
	return scoped, nil
}

// ruleset returns the file rules of one run, for the child to take on.
func (k *keeper) ruleset(r *Request) (int, error) {
	attr := k.handled
	size := unsafe.Sizeof(attr)
	if attr.Scoped == 0 {
		size = unsafe.Sizeof(attr.Handled_access_fs)
	}
	ruleset, err := k.call(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), size, 0)
	if err != nil {
		return -1, fmt.Errorf("creating a Landlock ruleset: %w", err)
	}
	var beneath unix.LandlockPathBeneathAttr
	grant := func(path string, access uint64) error {
		fd, err := k.open(path, unix.O_PATH|unix.O_DIRECTORY)
		if errors.Is(err, unix.ENOTDIR) {
			access &= readFile | writeFile // a rule on a file may not name rights of folders
			fd, err = k.open(path, unix.O_PATH)
		}
		if err == nil {
			beneath = unix.LandlockPathBeneathAttr{Allowed_access: access & attr.Handled_access_fs, Parent_fd: int32(fd)}
			_, err = k.call(unix.SYS_LANDLOCK_ADD_RULE, uintptr(ruleset), unix.LANDLOCK_RULE_PATH_BENEATH,
				uintptr(unsafe.Pointer(&beneath)))
			closeAll(fd)
		}
		if err != nil {
			return fmt.Errorf("granting access to %s: %w", path, err)
		}
		return nil
	}
	own := uint64(readTree)
	if k.Writes {
		own |= writeTree
	}
	err = grant(r.Dir, own)
	if err == nil {
		err = grant("/dev/null", readFile|writeFile)
	}
	for i := 0; err == nil && i < len(r.Read); i++ {
		err = grant(r.Read[i], readTree)
	}
	if err != nil {
		closeAll(ruleset)
		return -1, err
	}
	return ruleset, nil
}
