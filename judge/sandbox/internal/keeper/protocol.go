// Package keeper is the resident process that starts, watches and reaps
// confined programs. Package sandbox explains the process model and is its only
// user.
//
// A keeper is the judge's own binary, started again under the name Name and
// taken over by this package's init. Keep the imports few: the sooner Go can
// initialise this package, the fewer other packages a keeper starts up first.
package keeper

import (
	"strconv"
	"time"
)

// Name is the argv[0] that makes a process a keeper.
const Name = "firejudge-keeper"

// The descriptors that a keeper is started with.
const (
	requestFD  = 3 + iota // a Setup, then Requests, as gobs
	replyFD               // a Reply to each
	exchangeFD            // a memory file: the input going in, the output coming back
)

// MountPoint is an empty folder beside the commands' own, on which a root folder is built.
const MountPoint = "root"

// Setup fixes a keeper's system-call filter, which cannot change afterwards.
type Setup struct {
	Level  Level
	Writes bool // its commands are tools, which write in their own folder
}

// Limits bound one run.
type Limits struct {
	CPU       time.Duration
	Wall      time.Duration // CPU time plus time asleep; waiting for a core is free
	Memory    int64         // resident bytes, and the size of the stack
	Output    int64         // bytes of standard output
	Processes int           // how many the command may start
}

// Request is one command to run.
type Request struct {
	Args, Env []string
	Dir       string
	Read      []string // real paths that it may read and execute beneath
	Limits    Limits
	InputSize int64
}

// Facts are what is known of a run once it is over.
type Facts struct {
	Code             int // the exit status, if Signal is 0
	Signal           int
	CPU, Wall        time.Duration
	Asleep           time.Duration // sleeping or waiting, but not for a core or the disk
	PeakRSS          int64
	Idle             bool // stopped at the wall limit
	Truncated        bool // stopped at the output limit
	HostUlimitTooLow bool // the user's shell allowed it less address space or smaller files than a tool may need
	Stderr           []byte
	StderrTail       []byte   // the last bytes, where a runtime says why it gave up
	Denied           []Denial // the first different things that it was refused
}

// Denial is something that a program tried and was refused.
type Denial struct {
	Action Action `json:"action"`
	Path   string `json:"path,omitempty"`
}

// String says what was refused, as a sentence.
func (d Denial) String() string {
	what := string(d.Action)
	if d.Path != "" {
		what += " " + strconv.Quote(d.Path)
	}
	return "It tried to " + what + ", which the sandbox refused."
}

// Action is a kind of refused request, worded to follow "tried to".
type Action string

// The actions worth telling a program's author about.
const (
	ReadFile     Action = "read the file"
	WriteFile    Action = "write the file"
	StartProcess Action = "start another program"
	StartThread  Action = "start too many threads"
	OpenSocket   Action = "open a network socket"
	SignalOther  Action = "signal another process"
)

// Reply answers a Setup or a Request.
type Reply struct {
	Facts
	OutputSize int64
	Fault      string // why the keeper could not do it; never the program's doing
	Busy       bool   // the executable was still open for writing; try again
}

// StderrHead is how much of a command's standard error is kept.
const StderrHead = 8 << 10
