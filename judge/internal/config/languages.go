package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/shlex"
	"gopkg.in/yaml.v3"

	"firejudge/judge/toolchain"
)

// language adds a language, or changes the keys given of one that is known.
func (c *Config) language(d *decoder, name, n *yaml.Node) {
	if n == nil {
		return
	}
	key := strings.ToLower(name.Value)
	l, known := c.Languages[key]
	if !known {
		l = &toolchain.Language{Name: key, TimeFactor: 1}
	}
	texts := func(n *yaml.Node) []string { return list(d, n, d.text) }
	readable := func(n *yaml.Node) string { return c.readable(d, n) }
	steps := slices.Sorted(maps.Keys(toolchain.Preparations))
	sets := func(n *yaml.Node) [][]string { return list(d, n, texts) }
	ordinaryRun := l.Run
	var quick *toolchain.QuickRun
	d.mapping(n, fields{
		"extensions":      func(n *yaml.Node) { l.Extensions = list(d, n, d.extension) },
		"compile":         func(n *yaml.Node) { l.Compile = d.command(n) },
		"link":            func(n *yaml.Node) { l.Link = d.command(n) },
		"run":             func(n *yaml.Node) { l.Run = d.command(n) },
		"quick_run":       func(n *yaml.Node) { quick = d.quickRun(n) },
		"standards":       func(n *yaml.Node) { l.Standards = texts(n) },
		"time_factor":     func(n *yaml.Node) { l.TimeFactor = parsed(d, n, parseNumber(0.1, 100)) },
		"version":         func(n *yaml.Node) { l.Version = d.command(n) },
		"locate":          func(n *yaml.Node) { l.Locate = d.command(n) },
		"env":             func(n *yaml.Node) { l.Env = d.command(n) },
		"read":            func(n *yaml.Node) { l.Read = list(d, n, readable) },
		"prepare":         func(n *yaml.Node) { l.Prepare = d.choice(n, "step", steps) },
		"faster":          func(n *yaml.Node) { l.Faster = sets(n) },
		"precompile":      func(n *yaml.Node) { l.Precompile = sets(n) },
		"checked":         func(n *yaml.Node) { l.Checked = d.command(n) },
		"out_of_memory":   func(n *yaml.Node) { l.OutOfMemory = texts(n) },
		"reserves_memory": func(n *yaml.Node) { l.ReservesMemory = d.flag(n) },
		"missing_module":  func(n *yaml.Node) { l.MissingModule = d.capturing(n) },
		"hints":           func(n *yaml.Node) { l.Hints = slices.Concat(list(d, n, d.hint), l.Hints) },
		"hello":           func(n *yaml.Node) { l.Hello = d.text(n) },
	})
	if len(l.Extensions) == 0 || len(l.Run) == 0 {
		hint := suggest(name.Value, slices.Sorted(maps.Keys(c.Languages)))
		d.fail(name, fmt.Sprintf("a new language needs extensions and run; if %.40q is not new, %s", name.Value, hint))
		return
	}
	if quick != nil {
		l.QuickRun = *quick
	} else if !slices.Equal(l.Run, ordinaryRun) {
		l.QuickRun = toolchain.QuickRun{} // its flags were for another command
	}
	if len(l.Compile) == 0 {
		l.Faster = nil
		l.Precompile = nil
		l.Checked = nil
	}
	if l.Prepare == "" && !strings.Contains(fmt.Sprint(l.Compile, l.Link, l.Run), "{standard}") {
		l.Standards = nil // the commands would be the same for each
	}
	// The language written last takes an extension over.
	taken := func(ext string) bool { return slices.Contains(l.Extensions, ext) }
	for _, other := range c.Languages {
		if other != l {
			other.Extensions = slices.DeleteFunc(other.Extensions, taken)
		}
	}
	maps.DeleteFunc(c.Languages, func(_ string, other *toolchain.Language) bool { return len(other.Extensions) == 0 })
	c.Languages[key] = l
}

func (d *decoder) extension(n *yaml.Node) string {
	ext := "." + strings.TrimLeft(d.text(n), "*.")
	if len(ext) == 1 || strings.ContainsAny(ext[1:], `./\, `) {
		d.fail(n, fmt.Sprintf("%.40q is not an extension; write them like [.rb, .ruby]", n.Value))
	}
	return ext
}

func (d *decoder) hint(n *yaml.Node) toolchain.Hint {
	var hint toolchain.Hint
	d.mapping(n, fields{
		"id":     func(n *yaml.Node) { hint.ID = d.text(n) },
		"says":   func(n *yaml.Node) { hint.Says = d.pattern(n) },
		"source": func(n *yaml.Node) { hint.Source = d.pattern(n) },
		"hint":   func(n *yaml.Node) { hint.Text = strings.TrimSpace(d.text(n)) },
	})
	if hint.ID == "" || hint.Says == "" || hint.Text == "" {
		d.fail(n, "a hint needs id, says and hint")
	}
	return hint
}

func (d *decoder) quickRun(n *yaml.Node) *toolchain.QuickRun {
	quick := &toolchain.QuickRun{Within: time.Second}
	d.mapping(n, fields{
		"flags":  func(n *yaml.Node) { quick.Flags = d.command(n) },
		"within": func(n *yaml.Node) { quick.Within = parsed(d, n, ParseDuration) },
		"unless": func(n *yaml.Node) { quick.Unless = d.pattern(n) },
	})
	return quick
}

// pattern reads a regular expression.
func (d *decoder) pattern(n *yaml.Node) string {
	text := d.text(n)
	_, err := regexp.Compile(text)
	d.check(n, err)
	return text
}

// capturing reads a regular expression with one group.
func (d *decoder) capturing(n *yaml.Node) string {
	text := d.text(n)
	pattern, err := regexp.Compile(text)
	if err != nil || text != "" && pattern.NumSubexp() != 1 {
		d.fail(n, fmt.Sprintf(`%.40q is not a regular expression with one group; write it like "no module (\w+)"`, text))
	}
	return text
}

func (c *Config) readable(d *decoder, n *yaml.Node) string {
	pattern := d.glob(n).Value
	if strings.HasPrefix(pattern, "{home}") {
		return pattern
	}
	pattern, err := filepath.Abs(c.Path(pattern))
	d.check(n, err)
	return pattern
}

var placeholder = regexp.MustCompile(`\{([a-z_]+)\}`)

// command reads a list of words, or splits one line into them as a shell would.
func (d *decoder) command(n *yaml.Node) []string {
	words := list(d, n, d.text)
	if n.Kind == yaml.ScalarNode {
		words = parsed(d, n, shlex.Split)
	}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(words, " "), -1) {
		if !slices.Contains(toolchain.Placeholders, match[1]) {
			d.fail(n, fmt.Sprintf("unknown placeholder %.40s; %s", match[0], suggest(match[1], toolchain.Placeholders)))
		}
	}
	return words
}
