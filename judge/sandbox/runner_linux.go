//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"firejudge/judge/sandbox/internal/keeper"
)

// runner lends out keepers, starting one whenever none of the right kind is idle.
type runner struct {
	mu   sync.Mutex
	idle []*link
}

func (r *runner) run(ctx context.Context, level Level, c Command) (*Exit, error) {
	if level.ReliesOnModes() {
		if err := openToGroup(c); err != nil {
			return nil, err
		}
	}
	setup := keeper.Setup{Level: level, Writes: c.Writes}
	l := r.take(setup)
	if l == nil {
		var err error
		l, err = startKeeper(setup)
		if err != nil {
			return nil, fmt.Errorf("cannot start: %w", err)
		}
	}
	stop := context.AfterFunc(ctx, func() { _ = l.requests.Close() })
	exit, err := l.run(c)
	if !stop() || err != nil {
		l.close()
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, l)
	return exit, nil
}

// openToGroup lets a tool write in its folder, and a program only read there.
func openToGroup(c Command) error {
	if c.Writes {
		return os.Chmod(c.Dir, 0o770)
	}
	return os.Chmod(c.Dir, 0o750)
}

func (r *runner) take(setup keeper.Setup) *link {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, l := range slices.Backward(r.idle) {
		if l.setup == setup {
			r.idle = slices.Delete(r.idle, i, i+1)
			return l
		}
	}
	return nil
}

func (r *runner) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.idle {
		l.close()
	}
	r.idle = nil
}

// link is the judge's end of one keeper.
type link struct {
	setup                       keeper.Setup
	process                     *exec.Cmd
	requests, replies, exchange *os.File
	encoder                     *gob.Encoder
	decoder                     *gob.Decoder
}

func startKeeper(setup keeper.Setup) (_ *link, err error) {
	l := &link{setup: setup}
	var theirRequests, theirReplies *os.File
	defer func() {
		if err != nil {
			_ = theirRequests.Close()
			_ = theirReplies.Close()
			l.close()
		}
	}()
	fd, err := unix.MemfdCreate("exchange", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("making a memory file: %w", err)
	}
	l.exchange = os.NewFile(uintptr(fd), "exchange")
	theirRequests, l.requests, err = os.Pipe()
	if err != nil {
		return nil, err
	}
	l.replies, theirReplies, err = os.Pipe()
	if err != nil {
		return nil, err
	}
	l.process = &exec.Cmd{
		Path: "/proc/self/exe",
		Args: []string{keeper.Name},
		// A small heap, and no pre-emption by signals, which the filter refuses.
		Env:        []string{"GOMAXPROCS=1", "GOGC=25", "GODEBUG=asyncpreemptoff=1"},
		ExtraFiles: []*os.File{theirRequests, theirReplies, l.exchange},
		// Out of reach of the terminal's signals: a keeper must live to clean up.
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	err = l.process.Start()
	if err != nil {
		return nil, err
	}
	_ = theirRequests.Close()
	_ = theirReplies.Close()
	l.encoder = gob.NewEncoder(l.requests)
	l.decoder = gob.NewDecoder(l.replies)
	_, err = l.reply(l.encoder.Encode(setup))
	return l, err
}

// reply reads the answer to a message, given the error from sending it.
func (l *link) reply(err error) (keeper.Reply, error) {
	var reply keeper.Reply
	if err == nil {
		err = l.decoder.Decode(&reply)
	}
	if err != nil {
		return reply, fmt.Errorf("the keeper process died: %w", err)
	}
	if reply.Fault != "" {
		return reply, errors.New(reply.Fault)
	}
	return reply, nil
}

func (l *link) run(c Command) (*Exit, error) {
	if _, err := l.exchange.WriteAt(c.Stdin, 0); err != nil {
		return nil, err
	}
	request := keeper.Request{
		Args:      c.Args,
		Env:       c.Env,
		Dir:       c.Dir,
		Read:      slices.Concat(System(), c.Read),
		Limits:    c.Limits,
		InputSize: int64(len(c.Stdin)),
	}
	reply, err := l.reply(l.encoder.Encode(&request))
	// A process that the judge forked while writing the executable holds it open
	// until its own exec.
	for wait := time.Millisecond; reply.Busy && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		reply, err = l.reply(l.encoder.Encode(&request))
	}
	if err != nil {
		return nil, err
	}
	exit := &Exit{reply.Facts, make([]byte, reply.OutputSize)}
	_, err = l.exchange.ReadAt(exit.Stdout, 0)
	return exit, err
}

// close hangs up, and waits for the keeper to finish killing and reaping.
func (l *link) close() {
	_ = l.requests.Close()
	if l.process != nil {
		_ = l.process.Wait()
	}
	_ = l.replies.Close()
	_ = l.exchange.Close()
}
