package gradebook

import (
	"strings"
	"testing"
)

const groups = `Identifier,Group,Grade,Maximum Grade
Participant 1,Team C++,,10
Participant 2,Team C#,,10
Participant 3,Group 1.1,,10
Participant 4,Group 11,,10
Participant 5,R&D,,10
Participant 6,R&D,,10
Participant 7,Owls,,10
Participant 8,OWLS,,10
Participant 9,🔥,,10
Participant 10,,,10
`

func TestFind(t *testing.T) {
	const names = "Name\nHùng Le\nHưng Le\n"
	const alike = "ID,Name\n1,Jo-Ann Lee\n2,Joann Lee\n3,Li Na\n4,Lin A\n5,\"Wu, Bo\"\n6,\"Bo, Wu\"\n"
	for _, tc := range []struct{ text, id, name, want string }{
		{canvas, "1102", "someoneelse", "1102"},
		{canvas, "1101", "1101", "1101"}, // also a SIS id
		{canvas, "1999", "studenttest", "1999"},
		{canvas, "777", "leeann", ""},
		{canvas, "451", "leeann", ""},
		{canvas, "451", "451", "1101"},
		{moodle, "12", "José Núñez", "12"},
		{moodle, "13", "Red", ""},   // group 13, not participant 13
		{moodle, "13", "Green", ""}, // a group that has been renamed since
		{moodle, "12", "Nunez, J.", "12"},
		{groups, "1", "Team C", ""},
		{names, "42", "Hùng Le", "Hùng Le"},
	} {
		checkFind(t, tc.text, tc.id, tc.name, tc.want)
	}
	for text, folders := range map[string]map[string]string{
		canvas: {
			"ALEE": "1101", "Lee, Ann": "1101", "ann lee": "1101", "Ann_Lee": "1101", "lee-ann": "1101",
			"jn@uni.example": "1102", "jn": "1102", "jose_nunez": "1102", "Jose\u0301 Nu\u0301n\u0303ez": "1102",
			"pat_obrien": "1103", "bwu2": "1105", "bo_wu": "", "ann": "", "_": "", "": "",
		},
		moodle: {"Lee, Ann": "11", "lee_ann": "11", "pob": "13"},
		alike:  {"jo-ann_lee": "1", "Lee, Joann": "2", "jo.ann.lee": "", "li_na": "3", "a_lin": "4", "bo_wu": ""},
		names:  {"hưng_le": "Hưng Le", "hung_le": ""},
	} {
		for folder, want := range folders {
			checkFind(t, text, folder, folder, want)
		}
	}
}

func checkFind(t *testing.T, text, id, name, want string) {
	t.Helper()
	column := map[string]string{canvas: "Fire"}[text]
	if row, found := mustParse(t, text, column).Find(id, name); row.ID != want || found != (want != "") {
		t.Errorf("Find(%q, %q) = %q, %t; want %q", id, name, row.ID, found, want)
	}
}

func TestTeam(t *testing.T) {
	b := mustParse(t, groups, "")
	for name, want := range map[string]string{
		"Team C++": "1", "team_c#": "2", "Team C": "", "Group 1.1": "3", "Group 11": "4", "Group 1-1": "",
		"rd": "5 6", "Owls": "7", "OWLS": "8", "owls": "", "🔥": "9", "Green": "", "": "",
	} {
		var ids []string
		for _, member := range b.Team(name) {
			ids = append(ids, member.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("Team(%q) is %q, want %q", name, got, want)
		}
	}
}
