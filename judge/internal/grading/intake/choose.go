package intake

import (
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// candidates returns the programs that the evidence cannot tell apart: one, if
// all is well. The main file of each that it rules out is marked with the reason.
func (b *bundle) candidates(sources []*file) []*program {
	if len(sources) == 1 {
		return []*program{b.program(sources[0], sources)}
	}
	all := b.programs(sources)
	// The real program may be the one whose main is misspelt or hidden in a macro.
	if !slices.ContainsFunc(all, (*program).reads) {
		all = append(all, b.unusedSources(sources, all)...)
	}
	b.ruledOut = map[*file]string{}
	ruleOut := func(why string, out func(*program) bool) {
		kept := narrowed(all, func(p *program) bool { return !out(p) })
		for _, p := range all {
			if !slices.Contains(kept, p) {
				b.ruledOut[p.main()] = why
			}
		}
		all = kept
	}
	ruleOut("another program, which reads no input", func(p *program) bool { return !p.reads() })
	ruleOut("a test", func(p *program) bool { return isTest(p, all) })
	ruleOut("part of another program", func(p *program) bool { return isPart(p, all) })

	// Of copies, the one nearest the top and with the plainest name stands for all.
	slices.SortStableFunc(all, func(a, b *program) int { return len(a.main().name) - len(b.main().name) })
	first := map[string]*program{}
	return slices.DeleteFunc(all, func(p *program) bool {
		key := p.fingerprint()
		if original := first[key]; original != nil {
			b.ruledOut[p.main()] = "a copy of " + original.main().name
			return true
		}
		first[key] = p
		return false
	})
}

// unusedSources returns programs for the sources that have no main and are part of no other.
func (b *bundle) unusedSources(sources []*file, programs []*program) []*program {
	var found []*program
	for _, f := range sources {
		if !slices.ContainsFunc(programs, func(p *program) bool { return p.uses(f) }) {
			if p := b.program(f, sources); len(programs) == 0 || p.reads() && !f.outlined().Tests {
				found = append(found, p)
			}
		}
	}
	return found
}

// isTest asks for more than a name, since test.cpp is many a student's only program.
func isTest(p *program, all []*program) bool {
	o := p.main().outlined()
	if !namedAsTest(p.main().name) {
		return o.Tests && !o.Reads
	}
	return o.Tests || slices.ContainsFunc(all, func(other *program) bool {
		tested := func(f *file) bool { return f.languages != nil && other.uses(f) }
		triesHelper := !o.Reads && slices.ContainsFunc(p.likely[1:], tested)
		return !namedAsTest(other.main().name) && (p.uses(other.main()) || triesHelper)
	})
}

// isPart says whether p is a helper that keeps a main of its own, for trying it
// out. If it reads input, its user may just as well be a tool that draws or times it.
func isPart(p *program, all []*program) bool {
	return slices.ContainsFunc(all, func(user *program) bool {
		if user == p || !user.uses(p.main()) {
			return false
		}
		if namedMain(user.main()) != namedMain(p.main()) {
			return namedMain(user.main())
		}
		return user.main().outlined().Reads && !p.reads()
	})
}

func namedMain(f *file) bool {
	return slices.ContainsFunc(earlierNames(f.name), toolchain.NamedAsMain)
}

// named returns the files that the teacher may mean by a name: as it is
// listed, without its first folders, or as it was before Canvas changed it.
func (b *bundle) named(choice string) []*file {
	choice = path.Clean(strings.ReplaceAll(printableName(choice), `\`, "/"))
	find := func(name string) []*file {
		return slices.DeleteFunc(slices.Clone(b.byName[strings.ToLower(path.Base(name))]), func(f *file) bool {
			return path.Dir(name) != "." && !strings.HasSuffix("/"+path.Dir(f.name), "/"+path.Dir(name))
		})
	}
	files := find(choice)
	if who, ok := parseLMS(choice); ok && len(files) == 0 {
		choice = who.file
		files = find(who.file)
	}
	files = narrowed(files, func(f *file) bool { return f.name == choice })
	return narrowed(files, func(f *file) bool { return path.Base(f.name) == path.Base(choice) })
}
