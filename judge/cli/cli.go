// Package cli is the command line: flags, progress and messages. It is the only
// package that prints.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"firejudge/judge/report"
	"firejudge/judge/workflow"
)

// The exit statuses.
const (
	statusOK          = 0
	statusUnmet       = 1
	statusBadInput    = 2
	statusFault       = 3
	statusInterrupted = 130
)

// app is one invocation.
type app struct {
	bundle   workflow.Bundle
	settings workflow.Settings
	status   int
	started  bool // the command line was understood
}

// Main runs the command in os.Args and returns its exit status.
func Main(bundle workflow.Bundle) int {
	// A closed pipe is then an error, after which the judge can still clean up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	a := &app{bundle: bundle}
	root := a.runCommand("firejudge [PATH...]")
	root.Short = `Judge solutions of UVa 11624 "Fire!"`
	root.Long = root.Short + ".\n\nWith no command it does \"run\". Exit status: 0, every solution got its expected\nverdict; 1, some did not; 2, bad usage or input; 3, the judge itself failed."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Version = version()
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault) // files, beside the commands
	root.Args = noMistypedCommand
	root.AddCommand(a.runCommand("run [PATH...]"), a.gradeCommand(), a.stressCommand(), a.benchCommand(), a.solveCommand(),
		a.casesCommand(), a.reportCommand(), a.exportCommand(), a.initCommand(), a.doctorCommand())
	addBuiltIns(root)

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return a.status
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case !a.started:
		complain(fmt.Errorf("%w; see \"%s --help\"", err, command.CommandPath()))
		return statusBadInput
	case isBadInput(err):
		complain(err)
		return statusBadInput
	}
	complain(err)
	return statusFault
}

// noMistypedCommand tells a mistyped command from a missing source.
func noMistypedCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	near := root.SuggestionsFor(args[0])
	if _, err := os.Stat(args[0]); err != nil && len(near) > 0 && filepath.Ext(args[0]) == "" {
		return fmt.Errorf("there is no command or file %q; did you mean %q", args[0], near[0])
	}
	return nil
}

// addBuiltIns adds cobra's own commands, with an example each like ours.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "help":
			c.Example = "  firejudge help grade"
		case "completion":
			c.Example = "  source <(firejudge completion bash)"
			for _, shell := range c.Commands() {
				shell.Example = fmt.Sprintf("  firejudge completion %s > completion.%[1]s", shell.Name())
			}
		}
	}
}

// version is the tag or commit that Go stamped the binary with.
func version() string {
	stamp := "(devel)"
	if info, found := debug.ReadBuildInfo(); found {
		stamp = cmp.Or(info.Main.Version, stamp)
	}
	return fmt.Sprintf("%s %s/%s", stamp, runtime.GOOS, runtime.GOARCH)
}

func isBadInput(err error) bool {
	_, bad := errors.AsType[*workflow.InputError](err)
	return bad
}

func complain(err error) {
	fmt.Fprintln(os.Stderr, strings.Join(report.PrintableLines(err.Error()), "\n"))
}

// action adapts the body of a command.
func (a *app) action(body func(args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		a.started = true
		return body(args)
	}
}

// inProject adapts the body of a command that needs the config. Its context ends
// on Ctrl-C.
func (a *app) inProject(body func(context.Context, *workflow.Project, []string) error) func(*cobra.Command, []string) error {
	return a.action(func(args []string) error {
		ctx, stop := interruptible()
		defer stop()
		project, err := workflow.Open(a.bundle, a.settings)
		if err != nil {
			return err
		}
		defer project.Close()
		return body(ctx, project, args)
	})
}

func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C is not caught
	return ctx, stop
}
