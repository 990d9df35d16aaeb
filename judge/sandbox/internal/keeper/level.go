package keeper

// Level is how a command is confined: what keeps it from files, and what decides
// its system calls.
type Level string

// The levels, strongest first. A basic filter is one without a listener.
const (
	Landlock          Level = "landlock+seccomp"
	LandlockBasic     Level = "landlock+seccomp-basic"
	SeparateUser      Level = "uid+seccomp"
	ChrootBasic       Level = "chroot+seccomp-basic"
	SeparateUserBasic Level = "uid+seccomp-basic"
	ChrootOnly        Level = "chroot"
	SeparateUserOnly  Level = "uid"
	Unconfined        Level = "none"
)

// OtherUser reports whether commands run as a user with no account, which takes root.
func (l Level) OtherUser() bool { return !l.landlocked() && l != Unconfined }

// Chrooted reports whether commands get a root folder of their own.
func (l Level) Chrooted() bool { return l == ChrootBasic || l == ChrootOnly }

// ReliesOnModes reports whether a command can read any file that it can see, if the
// file's mode lets every user do so.
func (l Level) ReliesOnModes() bool { return l.OtherUser() && !l.listens() }

func (l Level) landlocked() bool { return l == Landlock || l == LandlockBasic }

// listens reports whether the filter can ask the keeper about a call.
func (l Level) listens() bool { return l == Landlock || l == SeparateUser }

// basic reports whether there is a filter, and it must decide every call alone.
func (l Level) basic() bool { return l == LandlockBasic || l == ChrootBasic || l == SeparateUserBasic }

// unfiltered reports whether a confined command may make any call that its user may.
func (l Level) unfiltered() bool { return l == ChrootOnly || l == SeparateUserOnly }

// Users and groups come from the range that systemd keeps free of accounts.
const firstID, idCount = 61184, 4336

// FolderID returns the group of a command's folder, which is also the user of the tools
// that work in it. So a tool owns nothing in another folder. These numbers are even.
func FolderID(serial int) int { return firstID + 2*serial%idCount }

// keeperID returns the user of a keeper's other commands. These numbers are odd.
func keeperID(pid int) int { return FolderID(pid) + 1 }

// SystemFolders are what a chrooted command sees beside the paths that it is granted.
var SystemFolders = []string{"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", "/dev", "/proc", "/sys"}
