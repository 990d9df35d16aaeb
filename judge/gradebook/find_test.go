package gradebook

import "testing"

func TestFind(t *testing.T) {
	const names = "Name\nHùng Le\nHưng Le\n"
	for _, tc := range []struct{ text, id, name, want string }{
		{canvas, "1102", "someoneelse", "1102"},
		{canvas, "1101", "1101", "1101"}, // also a SIS id
		{canvas, "1999", "studenttest", "1999"},
		{canvas, "777", "leeann", ""},
		{canvas, "451", "leeann", ""},
		{canvas, "451", "451", "1101"},
		{moodle, "12", "José Núñez", "12"},
		{moodle, "13", "Red", ""}, // group 13, not participant 13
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
	b := mustParse(t, moodle, "")
	if got := b.Team("red"); len(got) != 2 || got[0].ID != "11" || got[1].ID != "12" {
		t.Errorf("red is %v", got)
	}
	if got := b.Team("Green"); got != nil {
		t.Errorf("Green is %v", got)
	}
}
