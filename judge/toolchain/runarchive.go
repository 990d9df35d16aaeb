package toolchain

import (
	"context"
	_ "embed" // the sample
	"slices"
)

// runSample uses the parts of Java's library that solutions do.
//
//go:embed RunSample.java
var runSample []byte

// minArchiveRuns is how often a program must run for the archive to matter.
const minArchiveRuns = 10

// runArchive describes an archive of the library's classes, ready to be mapped into a JVM.
// Java's own lacks Scanner, regular expressions and formatting. It holds no one's classes.
func runArchive() *compilerCacheFile {
	return &compilerCacheFile{name: "java", minUsers: 3, output: "java.jsa"}
}

// makeRunArchive lists the classes that the sample loads, and archives those of the library.
// It returns "" where Java cannot, as before version 10.
func (plan *Plan) makeRunArchive(ctx context.Context, in *install, f *compilerCacheFile, key string) (string, error) {
	const list = "classes.txt"
	b := plan.builder
	source := Source{Files: []File{{"RunSample.java", runSample}}, Languages: []*Language{in.Language}}
	sample, err := b.compile(ctx, in, source, recipe{standard: in.standard()})
	if err != nil || !sample.Built {
		return "", err
	}
	defer sample.Close()
	listing := slices.Insert(slices.Clone(in.Run), 1, "-XX:DumpLoadedClassList="+list)
	exit, err := b.runInSlot(ctx, in.tool(listing, sample.values, sample.dir))
	if err != nil || exit.Failed() {
		return "", err
	}
	built, _ := sample.forCache()
	dump := *f
	dump.inputs = slices.DeleteFunc(built.Files, func(file File) bool { return file.Name != list })
	dump.command = []string{
		in.Run[0], "-Xshare:dump", "-Xmx256m", "-XX:-UsePerfData", "-XX:+UseG1GC",
		"-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + f.output,
	}
	return plan.makeCacheFile(ctx, in, &dump, key)
}
