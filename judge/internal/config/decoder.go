package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"
)

// decoder walks a YAML document and collects what is wrong with it.
type decoder struct {
	file     string // empty for the built-in config
	problems []error
	visited  int
}

const (
	maxProblems = 20
	maxVisited  = 500_000 // aliases can make a small file name vastly many values
)

// fields says what to do with each key of a mapping.
type fields map[string]func(*yaml.Node)

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// document returns the root of a file, or nil if it holds nothing.
func (d *decoder) document(text []byte) *yaml.Node {
	var first, second yaml.Node
	// Text that is copied from a web page has no-break spaces, which YAML takes for letters.
	stream := yaml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))))
	err := stream.Decode(&first)
	if err == nil {
		err = stream.Decode(&second)
		if err == nil && second.Content[0].Tag != "!!null" {
			d.fail(&second, "a second document; remove the line of dashes")
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		line := 1
		if match := syntaxError.FindStringSubmatch(err.Error()); match != nil && match[1] != "" {
			line, _ = strconv.Atoi(match[1])
		}
		const advice = "; indent with spaces, and quote a value that has * : { or #"
		d.fail(&yaml.Node{Line: line}, syntaxError.ReplaceAllString(err.Error(), "")+advice)
		return nil
	}
	if len(first.Content) == 0 {
		return nil
	}
	return d.resolve(first.Content[0])
}

func (d *decoder) where(n *yaml.Node) string {
	if d.file == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", d.file, n.Line)
}

func (d *decoder) fail(n *yaml.Node, problem string) {
	if len(d.problems) < maxProblems {
		d.problems = append(d.problems, fmt.Errorf("%s:%d: %s", d.file, n.Line, problem))
	}
}

func (d *decoder) check(n *yaml.Node, err error) {
	if err != nil {
		d.fail(n, err.Error())
	}
}

// resolve follows an alias. It returns nil for an empty value, which changes nothing.
func (d *decoder) resolve(n *yaml.Node) *yaml.Node {
	d.visited++
	if d.visited == maxVisited {
		d.fail(n, fmt.Sprintf("more than %d values, counting those that aliases repeat; use fewer", maxVisited))
	}
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	if n.Tag == "!!null" || d.visited >= maxVisited {
		return nil
	}
	return n
}

// normal lets a key or a choice be typed in any letter case, and with - for _.
func normal(word string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(word))
}

func (d *decoder) pairs(n *yaml.Node, visit func(key, value *yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		d.fail(n, "expected lines of \"key: value\" here, with a space after each colon")
		return
	}
	for _, pair := range d.flatten(n, 0) {
		visit(pair.key, d.resolve(pair.value))
	}
}

type keyValue struct{ key, value *yaml.Node }

// flatten returns a mapping's own pairs, and then those that "<<" merges into it under other keys.
func (d *decoder) flatten(n *yaml.Node, depth int) (pairs []keyValue) {
	const deepest = 20 // a mapping can name itself
	if n.Kind != yaml.MappingNode || depth > deepest {
		d.fail(n, "\"<<\" takes other mappings, as in \"<<: *name\"")
		return nil
	}
	seen := map[string]int{}
	var merged []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		key := pair[0]
		if line, twice := seen[normal(key.Value)]; twice {
			d.fail(key, fmt.Sprintf("%.40q is already set on line %d; keep one", key.Value, line))
		}
		seen[normal(key.Value)] = key.Line
		if key.Tag != "!!merge" {
			pairs = append(pairs, keyValue{key, pair[1]})
		} else if value := d.resolve(pair[1]); value != nil {
			merged = list(d, value, func(n *yaml.Node) *yaml.Node { return n })
		}
	}
	for _, other := range merged {
		for _, pair := range d.flatten(other, depth+1) {
			if _, taken := seen[normal(pair.key.Value)]; !taken && d.resolve(pair.key) != nil {
				seen[normal(pair.key.Value)] = pair.key.Line
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

func (d *decoder) mapping(n *yaml.Node, known fields) {
	d.pairs(n, func(key, value *yaml.Node) {
		if set := known[normal(key.Value)]; set == nil {
			d.fail(key, fmt.Sprintf("unknown key %.40q; %s", key.Value, suggest(key.Value, slices.Sorted(maps.Keys(known)))))
		} else if value != nil {
			set(value)
		}
	})
}

// list reads a sequence, or a lone value as a sequence of one.
func list[T any](d *decoder, n *yaml.Node, read func(*yaml.Node) T) []T {
	if n.Kind != yaml.SequenceNode {
		return []T{read(n)}
	}
	items := []T{}
	for _, item := range n.Content {
		item = d.resolve(item)
		if item != nil {
			items = append(items, read(item))
		}
	}
	return items
}

func (d *decoder) text(n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		d.fail(n, "expected a single value here; quote it if it starts with { or [")
	}
	return n.Value
}

// parsed reads a value with a function whose errors say what to write.
func parsed[T any](d *decoder, n *yaml.Node, parse func(string) (T, error)) (value T) {
	text := d.text(n)
	if n.Kind == yaml.ScalarNode {
		var err error
		value, err = parse(strings.TrimSpace(text))
		d.check(n, err)
	}
	return value
}

func (d *decoder) choice(n *yaml.Node, what string, choices []string) string {
	return parsed(d, n, func(text string) (string, error) {
		for _, choice := range choices {
			if normal(choice) == normal(text) {
				return choice, nil
			}
		}
		return "", fmt.Errorf("unknown %s %.40q; %s", what, text, suggest(text, choices))
	})
}

func (d *decoder) flag(n *yaml.Node) (on bool) {
	if n.Decode(&on) != nil {
		on = d.choice(n, "value", []string{"true", "false"}) == "true"
	}
	return on
}

func suggest(word string, choices []string) string {
	word = normal(word[:min(len(word), 40)])
	best := ""
	least := len(word)/3 + 2
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(word, normal(choice))
		if len(choice) > 3 && strings.Contains(word, normal(choice)) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = choice, distance
		}
	}
	if best == "" {
		return "use one of " + strings.Join(choices, ", ")
	}
	return fmt.Sprintf("did you mean %q?", best)
}
