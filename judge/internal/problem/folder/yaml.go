package folder

import (
	"errors"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"
)

// decode reads a YAML file into the value that target points to, if there is such a file.
func decode[T any](p *Package, name string, target *T) error {
	if !p.files.has(name) {
		return nil
	}
	text, err := p.files.read(name, maxYAMLSize)
	if err != nil {
		return err
	}
	if p.constants != nil {
		text = []byte(p.constants.Replace(string(text)))
	}
	err = yaml.Unmarshal(text, target)
	if err == nil {
		return nil
	}
	problem := strings.TrimPrefix(err.Error(), "yaml: ")
	if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
		problem, _, _ = strings.Cut(wrong.Errors[0], " into ") // the rest names our Go type
		problem = strings.Replace(problem, "cannot unmarshal !!", "unexpected ", 1)
	}
	if rest, located := strings.CutPrefix(problem, "line "); located {
		return fmt.Errorf("%s:%s; write it as the problem package format says", p.files.where(name), rest)
	}
	return p.files.errorf(name, "%s; write it as the problem package format says", problem)
}

// words is a list, or one string of words as the legacy format has it. It is nil
// only if its key is absent.
type words []string

func (w *words) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*w = append(words{}, strings.Fields(n.Value)...)
		return nil
	}
	return n.Decode((*[]string)(w))
}

// variants is a map of strings, or one string, which is then under the empty key.
type variants map[string]string

func (v *variants) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*v = variants{"": n.Value}
		return nil
	}
	return n.Decode((*map[string]string)(v))
}
