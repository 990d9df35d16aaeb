package main

import (
	"fmt"
	"strings"
)

const (
	textbook       = "solutions/accepted/two_passes.cpp"
	everydayJava   = "solutions/accepted/scanner_and_deque.java"
	everydayPython = "solutions/accepted/two_fronts.py"
	bits           = "bits/stdc++.h"
)

// An edit replaces one piece of a bundled solution.
type edit struct{ from, to string }

// A style is some edits that make a solution look like another author's.
type style []edit

var (
	readsWithCin = style{
		{`std::scanf("%d", &mazes) != 1`, "!(cin >> mazes)"},
		{`std::scanf("%d %d", &rows, &cols) != 2`, "!(cin >> rows >> cols)"},
		{`std::scanf("%1000s", maze[r]) != 1`, "!(cin >> maze[r])"},
		{`std::puts("IMPOSSIBLE")`, `cout << "IMPOSSIBLE" << endl`},
		{`std::printf("%d\n", minute)`, "cout << minute << endl"},
	}
	clearsArrays = style{{
		"        spread_fire();",
		"memset(fire_at, -1, sizeof fire_at); memset(joe_at, -1, sizeof joe_at); spread_fire();",
	}}
	joeWinsTies  = style{{"minute < fire_at", "minute <= fire_at"}}
	shortOfTime  = style{{"NEVER = 1 << 30", "NEVER = 10000"}}
	readsByLines = style{
		{"import java.util.Scanner;", "import java.io.*;\nimport java.util.StringTokenizer;"},
		{"String[] args)", "String[] args) throws IOException"},
		{"Scanner in =", "BufferedReader in ="},
		{"new Scanner(System.in)", "new BufferedReader(new InputStreamReader(System.in))"},
		{"mazes = in.nextInt()", "mazes = Integer.parseInt(in.readLine().trim())"},
		{"[in.nextInt()]", "[Integer.parseInt(new StringTokenizer(in.readLine()).nextToken())]"},
		{"in.nextInt();", ""},
		{"in.next()", "in.readLine()"},
	}
	usesDeque = style{
		{"import sys", "import sys\nfrom collections import deque"},
		{"reached, left = [], False", "reached, left = deque(), False"},
	}
)

// A cppAuthor is one member of the C++ class.
type cppAuthor struct {
	headers string
	styles  []style
}

// cppAuthors has the proportions of 93 public solutions: two in five include bits/stdc++.h, three in five read
// with cin, and of the rest a third include six or more of the usual C++ headers. Many clear whole arrays.
var cppAuthors = []cppAuthor{
	{bits, []style{readsWithCin, clearsArrays}},
	{"cstdio cstring queue", []style{clearsArrays}},
	{bits, []style{readsWithCin}},
	{"iostream queue vector string", []style{readsWithCin}},
	{"iostream cstdio cstring cmath algorithm queue vector map set stack string", []style{readsWithCin, clearsArrays}},
	{bits, []style{clearsArrays}},
	{"stdio.h string.h queue", []style{clearsArrays, joeWinsTies}},
	{bits, []style{readsWithCin, joeWinsTies}},
	{"queue iostream", []style{readsWithCin}},
	{"algorithm cstdio cstdlib iostream map queue set stack string vector", nil},
	{bits, nil},
	{"iostream cstring queue", []style{readsWithCin, clearsArrays}},
	{bits, []style{readsWithCin, clearsArrays}},
	{"cstdio queue utility vector", nil},
	{"stdio.h iostream string.h vector map algorithm queue math.h set", []style{readsWithCin, clearsArrays}},
	{bits, []style{readsWithCin, shortOfTime}},
	{"cstdio cstring algorithm iostream queue", []style{clearsArrays}},
	{"iostream vector queue", []style{readsWithCin}},
	{bits, nil},
	{"iostream string vector stack queue map algorithm", []style{readsWithCin}},
}

// restyle returns a bundled solution with the styles' edits made.
func (w *workspace) restyle(path string, styles ...style) string {
	source := w.read(path)
	for _, s := range styles {
		for _, e := range s {
			if !strings.Contains(source, e.from) {
				w.check(fmt.Errorf("%s no longer has %q", path, e.from))
			}
			source = strings.Replace(source, e.from, e.to, 1)
		}
	}
	return source
}

// cpp returns the author's version of the textbook solution, unlike any before it.
func (w *workspace) cpp(author cppAuthor) string {
	includes := "#include <" + strings.ReplaceAll(author.headers, " ", ">\n#include <") + ">\nusing namespace std;\n"
	ownHeaders := style{{"#include <cstdio>\n#include <queue>\n", includes}}
	source := w.restyle(textbook, append([]style{ownHeaders}, author.styles...)...)
	return strings.ReplaceAll(source, "std::", "") + "int " + w.uniqueName("unique") + ";\n"
}

// wrongAuthors is how many of cppAuthors have a mistake.
const wrongAuthors = 3

// cppClass writes a new solution for each author, and returns their folder.
func (w *workspace) cppClass() string {
	dir := w.uniqueName("class")
	for i, author := range cppAuthors {
		w.write(fmt.Sprintf("%s/%02d.cpp", dir, i), w.cpp(author))
	}
	return dir
}

// javaClass writes new solutions, of which half read with Scanner and half with BufferedReader.
func (w *workspace) javaClass(size int) string {
	dir := w.uniqueName("class")
	sources := []string{w.restyle(everydayJava), w.restyle(everydayJava, readsByLines)}
	for i := range size {
		w.write(fmt.Sprintf("%s/%02d/Main.java", dir, i), sources[i%2]+"class "+w.uniqueName("Unique")+" {}\n")
	}
	return dir
}

// pythonClass writes new solutions, of which half import collections.
func (w *workspace) pythonClass(size int) string {
	dir := w.uniqueName("class")
	sources := []string{w.restyle(everydayPython), w.restyle(everydayPython, usesDeque)}
	for i := range size {
		w.write(fmt.Sprintf("%s/%02d.py", dir, i), sources[i%2]+w.uniqueName("unique")+" = 0\n")
	}
	return dir
}
