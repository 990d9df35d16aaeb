package explain

import (
	"firejudge/judge/internal/lazy"

	"firejudge/judge/toolchain"
)

// traceForms are the ways in which runtimes report an error that ends a program.
var traceForms = []struct {
	start         lazy.Pattern
	frame         string // for placesIn
	error         lazy.Pattern
	innermostLast bool
}{
	{ // Python
		start:         lazy.Regexp(`Traceback \(most recent call last\):`),
		frame:         `(?m)^ +File "(?:\./)?(%s)", line (\d+)`,
		error:         lazy.Regexp(`(?m)^[\w.]+(?:Error|Exception|Iteration|Empty)\b.*`),
		innermostLast: true,
	},
	{ // Java and Kotlin
		start: lazy.Regexp(`Exception in thread "|Caused by: `),
		frame: `(?m)^\tat [^(\n]*\((%s):(\d+)\)`,
		error: firstLine,
	},
	{ // JavaScript
		start: lazy.Regexp(`(?m)^\w*Error\b.*\n +at `),
		frame: `(?m)^ +at (?:.*\()?(%s):(\d+):`,
		error: firstLine,
	},
	{ // Go
		start: lazy.Regexp(`(?m)^(?:panic|fatal error): `),
		frame: `(?m)^\t(?:\./)?(%s):(\d+)`,
		error: firstLine,
	},
	{ // Rust
		start: lazy.Regexp(`thread '.*panicked at `),
		frame: `\A.*[ ,](?:\./)?(%s):(\d+):`,
		error: lazy.Regexp(`.*\n?.*`),
	},
}

var firstLine = lazy.Regexp(`.*`)

const (
	badIndex    = "an index outside its array, list or string"
	emptyTaken  = "an element taken from an empty list or queue"
	notANumber  = "text that is not a number, read as one"
	missingItem = "a value that is missing (null, None or undefined), used as if it were there"
	unsetName   = "a name that has not been given a value"
	tooDeep     = "recursion too deep for the stack"
)

var traceFaults = []fault{
	{"pop from", emptyTaken},
	{"EmptyStackException", emptyTaken},
	{"IndexError", badIndex},
	{"OutOfBounds", badIndex},
	{"out of bounds", badIndex},
	{"out of range", badIndex},
	{"KeyError", "a key that is not in its dictionary or set"},
	{"EOFError", "a read past the end of the input"},
	{"No line found", "a read past the end of the input"},
	{"NoSuchElementException", "an element taken when none is left, in a queue, a list or the input"},
	{"StopIteration", "an element taken when none is left"},
	{"invalid literal for int", notANumber},
	{"NumberFormatException", notANumber},
	{"InputMismatchException", notANumber},
	{"ParseIntError", notANumber},
	{"values to unpack", "more or fewer values than there are names to take them"},
	{"empty sequence", "the least or greatest of an empty list"},
	{"argument is empty", "the least or greatest of an empty list"},
	{"NullPointerException", missingItem},
	{"NoneType", missingItem},
	{"of undefined", missingItem},
	{"of null", missingItem},
	{"nil pointer", missingItem},
	{"`None` value", missingItem},
	{"NameError", unsetName},
	{"UnboundLocalError", unsetName},
	{"ReferenceError", unsetName},
	{"RecursionError", tooDeep},
	{"StackOverflowError", tooDeep},
	{"stack overflow", tooDeep},
	{"call stack size", tooDeep},
	{"ZeroDivisionError", "a division by zero"},
	{"by zero", "a division by zero"},
	{"with overflow", "a number too large or too small for its type"},
	{"NegativeArraySize", "an array of negative size"},
	{"ConcurrentModification", "a collection changed during a loop over it"},
	{"changed size during", "a collection changed during a loop over it"},
	{"AttributeError", "a method or field that the value does not have"},
	{"TypeError", "a value of the wrong type"},
	{"AssertionError", "an assertion that does not hold"},
}

// readTrace finds the innermost line of the author's own in the last stack trace. None of
// the trace's words are passed on, since they can quote a hidden case.
func readTrace(stderr string, source toolchain.Source) (place, meaning string, found bool) {
	for _, form := range traceForms {
		starts := form.start().FindAllStringIndex(stderr, -1)
		if starts == nil {
			continue
		}
		trace := stderr[starts[len(starts)-1][0]:]
		places := placesIn(trace, form.frame, source)
		words := form.error().FindString(trace)
		if len(places) == 0 || words == "" { // without its error, a trace was cut short
			continue
		}
		place = places[0]
		if form.innermostLast {
			place = places[len(places)-1]
		}
		return place, meaningOf(words, traceFaults), true
	}
	return "", "", false
}
