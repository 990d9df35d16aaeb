//go:build linux && (amd64 || arm64)

package keeper

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

var inputName = []byte("input\x00")

// input copies the judge's bytes into a sealed memory file. A program can seek
// in it, map it and open it again as /dev/stdin, but never change it.
func (k *keeper) input(size int64) (int, error) {
	fd, err := k.call(unix.SYS_MEMFD_CREATE, uintptr(unsafe.Pointer(&inputName[0])), unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING, 0)
	if err != nil {
		return -1, err
	}
	defer closeAll(fd)
	for offset := int64(0); offset < size; {
		n, err := unix.Sendfile(fd, exchangeFD, &offset, int(size-offset))
		if err != nil {
			return -1, err
		}
		if n == 0 {
			return -1, io.ErrUnexpectedEOF
		}
	}
	const seals = unix.F_SEAL_WRITE | unix.F_SEAL_GROW | unix.F_SEAL_SHRINK | unix.F_SEAL_SEAL
	if _, err := k.call(unix.SYS_FCNTL, uintptr(fd), unix.F_ADD_SEALS, seals); err != nil {
		return -1, err
	}
	// Before Linux 6.7, a shared mapping of a sealed file needs a read-only descriptor.
	return k.open("/proc/self/fd/"+strconv.Itoa(fd), unix.O_RDONLY)
}

// pipeCapacity is at least what a pipe holds, with pages of up to 64 KiB.
const pipeCapacity = 1 << 20

// keepOutput moves what is in the pipe to the judge, without it passing through
// the keeper's memory.
func (r *run) keepOutput(pipe int) error {
	if _, err := unix.Splice(pipe, nil, exchangeFD, &r.reply.OutputSize, pipeCapacity, unix.SPLICE_F_NONBLOCK); err != nil && !errors.Is(err, unix.EAGAIN) {
		return fmt.Errorf("keeping the output: %w", err)
	}
	if r.reply.OutputSize > r.Limits.Output {
		r.reply.OutputSize, r.reply.Truncated = r.Limits.Output, true
	}
	return nil
}

// keepErrors empties the pipe, keeping the head and the tail of what passes.
func (r *run) keepErrors(pipe int) {
	const tailSize = 1 << 10
	waiting, _ := unix.IoctlGetUint32(pipe, fionread)
	for left := int(waiting); left > 0; {
		n, _ := unix.Read(pipe, r.buffer[:min(left, len(r.buffer))])
		if n <= 0 {
			return
		}
		left -= n
		facts, read := &r.reply.Facts, r.buffer[:n]
		facts.Stderr = append(facts.Stderr, read[:min(n, StderrHead-len(facts.Stderr))]...)
		facts.StderrTail = append(facts.StderrTail, read[max(0, n-tailSize):]...)
		facts.StderrTail = slices.Delete(facts.StderrTail, 0, max(0, len(facts.StderrTail)-tailSize))
	}
}
