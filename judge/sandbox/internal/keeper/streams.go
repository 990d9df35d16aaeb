//go:build linux && (amd64 || arm64)

package keeper

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

var inputName = []byte("input\x00")

// input copies the judge's bytes into a sealed memory file. A program can seek
// in it, map it and open it again as /dev/stdin, but never change it.
func (k *keeper) input(size int64) (int, error) {
	const flags = unix.MFD_CLOEXEC | unix.MFD_ALLOW_SEALING
	fd, err := k.call(unix.SYS_MEMFD_CREATE, uintptr(unsafe.Pointer(&inputName[0])), flags, 0)
	if err != nil {
		return -1, err
	}
	defer closeAll(fd)
	for offset := int64(0); offset < size; {
		n, _, errno := unix.RawSyscall6(unix.SYS_SENDFILE,
			uintptr(fd), exchangeFD, uintptr(unsafe.Pointer(&offset)), uintptr(size-offset), 0, k.cookie)
		if errno != 0 {
			return -1, errno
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

// waiting yields what a pipe holds now, a buffer at a time.
func (k *keeper) waiting(pipe int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		size, _ := unix.IoctlGetUint32(pipe, fionread)
		for left := int(size); left > 0; {
			n, _ := unix.Read(pipe, k.buffer[:min(left, len(k.buffer))])
			left -= n
			if n <= 0 || !yield(k.buffer[:n]) {
				return
			}
		}
	}
}

// keepOutput passes the program's output on to the judge, up to the limit.
func (r *run) keepOutput(pipe int) {
	for read := range r.waiting(pipe) {
		room := r.Limits.Output - r.reply.OutputSize
		if int64(len(read)) > room {
			read = read[:room]
			r.reply.Truncated = true
		}
		if n, err := unix.Pwrite(exchangeFD, read, r.reply.OutputSize); n != len(read) {
			r.fault = fmt.Errorf("keeping the output: %w", cmp.Or(err, io.ErrShortWrite))
		}
		r.reply.OutputSize += int64(len(read))
	}
}

// keepErrors keeps the head and the tail of the program's standard error.
func (r *run) keepErrors(pipe int) {
	const tailSize = 1 << 10
	facts := &r.reply.Facts
	for read := range r.waiting(pipe) {
		facts.Stderr = append(facts.Stderr, read[:min(len(read), StderrHead-len(facts.Stderr))]...)
		facts.StderrTail = append(facts.StderrTail, read[max(0, len(read)-tailSize):]...)
		facts.StderrTail = slices.Delete(facts.StderrTail, 0, max(0, len(facts.StderrTail)-tailSize))
	}
}
