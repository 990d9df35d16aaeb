package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// understandsEscapes asks a console to act on escape sequences, which by default it prints.
func understandsEscapes(f *os.File) bool {
	console := windows.Handle(f.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return false
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
