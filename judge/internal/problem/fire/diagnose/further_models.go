package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"firejudge/judge/fire"
)

// furtherModels are shortcuts that are nearly right, and slips in special cases.
var furtherModels = sync.OnceValue(func() []model {
	return []model{
		{Mistake{"fire-invented",
			"When a maze has no F, a fire starts in its top left corner. " +
				"Start a fire only where an F was read, not at a position that was never set."},
			[]faultySolver{{inventsFire: true}}},
		{Mistake{"stops-with-the-fire",
			"Joe's search ends when the fire has nowhere left to spread. He must go on until his own queue is empty."},
			onEitherGrid(stoppingWithTheFire()...)},
		{Mistake{"search-cut-short",
			"Joe gives up after about as many minutes as the maze is long. " +
				"A winding route can be far longer: search until his queue is empty."},
			[]faultySolver{
				{lastMinute: func(m fire.Maze, _ []int) int { return max(m.Rows, m.Cols) }},
				{lastMinute: func(m fire.Maze, _ []int) int { return max(m.Rows, m.Cols) - 1 }},
			}},
		{Mistake{"only-one-exit-tried",
			"Only one exit is tried. If Joe cannot get out there, another exit may still be safe."},
			append(inEveryOrder(faultySolver{onlyExit: nearestExit}),
				faultySolver{onlyExit: func(r *faultySolver, m fire.Maze) int { return slices.Min(r.waysOut(m)) }},
				faultySolver{onlyExit: func(r *faultySolver, m fire.Maze) int { return slices.Max(r.waysOut(m)) }})},
		{Mistake{"fire-time-not-compared",
			"Joe avoids every square that the fire will ever reach. He may enter one if he gets there first: " +
				"compare the two times, and keep his visited marks apart from the fire's."},
			[]faultySolver{{lead: fire.Never / 2}}},
		{Mistake{"fire-two-minutes-late",
			"Joe enters squares that ignite as he arrives, and even a minute before. " +
				"Start both clocks at 0, and let him in only strictly before the fire."},
			[]faultySolver{{lead: -2}, {lead: -2, joeEntersF: true}}},
		{Mistake{"wall-counts-as-exit",
			"Joe leaves through a wall on the border. Check for # before checking for the border."},
			[]faultySolver{{wallsAreExits: true}, {wallsAreExits: true, exitLead: -fire.Never, joeEntersF: true}}},
		{Mistake{"wrong-answer-on-border",
			"When Joe starts on the border, the same wrong answer is always printed. He is out at minute 1."},
			[]faultySolver{{borderAnswer: "0"}, {borderAnswer: "2"}, {borderAnswer: fire.Impossible.String()}}},
		{Mistake{"counts-squares-not-minutes",
			"The answer counts the squares taken from the queue, not the minutes. " +
				"Store a time with each square: one more than that of the square it was reached from."},
			inEveryOrder(faultySolver{countsSquares: true})},
		{Mistake{"later-exit-overwrites",
			"The search goes on after Joe is out, and a later exit replaces the answer. " +
				"A break leaves only the loop over the directions: end the whole search."},
			inEveryOrder(faultySolver{joeEdge: breaksLoop, pick: lastFound, oneGrid: true})},
		{Mistake{"times-compared-as-text",
			"The times of the exits are compared as text, so that 10 comes before 9. Keep them as numbers."},
			onEitherGrid(faultySolver{pick: firstAsText})},
		{Mistake{"fire-in-joes-row-ignored",
			"An F in the same row as J does not spread. A row can hold both: look for each, with no else between."},
			someFires(outsideJoesRow)},
		{Mistake{"fire-bounds-swapped",
			"The fire stops short in mazes that are not square. " +
				"In its bounds, compare the row with the number of rows, and the column with the number of columns."},
			[]faultySolver{
				{fireBound: func(m fire.Maze, _, c int) bool { return c < m.Rows }},
				{fireBound: func(m fire.Maze, r, _ int) bool { return r < m.Cols }},
				{fireBound: func(m fire.Maze, r, c int) bool { return r < m.Cols && c < m.Rows }},
			}},
		{Mistake{"rows-share-one-list",
			"All rows have the same fire times, as when a table is made by [[x] * c] * r. Make a new list for each row."},
			[]faultySolver{{spread: inOneRow}}},
		{Mistake{"fire-stalls-in-one-direction",
			"In one of the four directions, a square catches fire but spreads it no further. " +
				"Check that each direction puts the new square in the queue."},
			onEitherGrid(inEachDirection(1, false)...)},
		{Mistake{"fire-instant-in-one-direction",
			"In one of the four directions, the fire takes no time to move. Check that each direction adds a minute."},
			instantSteps()},
		{Mistake{"queue-size-changes",
			"The fire moves too little or too far in a minute, as when a loop runs to the size of a queue " +
				"that it changes. Store the size before the loop."},
			changingSizes()},
	}
})

func firstAsText(exits, minutes []int) int {
	return slices.MinFunc(exits, func(a, b int) int {
		return cmp.Compare(strconv.Itoa(minutes[a]+1), strconv.Itoa(minutes[b]+1))
	})
}

func outsideJoesRow(m fire.Maze, all []int) []int {
	row := m.Start() / m.Cols
	return slices.DeleteFunc(all, func(at int) bool { return at/m.Cols == row })
}

// inEachDirection returns a form for each direction in which the fire's step may be odd.
func inEachDirection(takes int, isQueued bool) (forms []faultySolver) {
	for _, s := range straight {
		forms = append(forms, faultySolver{spread: withOddStep(s, takes, isQueued)})
	}
	return forms
}

func instantSteps() []faultySolver {
	forms := inEachDirection(0, true)
	for _, form := range inEachDirection(0, true) {
		form.checksStart = true
		forms = append(forms, form)
	}
	return forms
}

func changingSizes() (forms []faultySolver) {
	for _, steps := range orderings(straight) {
		forms = append(forms, faultySolver{spread: byChangingSize(steps), oneGrid: true})
	}
	return forms
}

// inEveryOrder returns a form for each order in which Joe may try the four directions.
func inEveryOrder(form faultySolver) (forms []faultySolver) {
	for _, steps := range orderings(straight) {
		form.joeSteps = steps
		forms = append(forms, form)
	}
	return forms
}

// stoppingWithTheFire returns the forms of a loop that runs while the fire's queue is not empty.
// They differ in where the loop tests that, and in the special cases that come before it.
func stoppingWithTheFire() (forms []faultySolver) {
	for _, grace := range []int{0, 1, -1} {
		for _, withoutFire := range []int{grace - 1, 0, fire.Never} {
			lastMinute := func(_ fire.Maze, ignites []int) int {
				burnt := slices.DeleteFunc(slices.Clone(ignites), func(minute int) bool { return minute == fire.Never })
				if len(burnt) == 0 {
					return withoutFire
				}
				return slices.Max(burnt) + grace
			}
			forms = append(forms, faultySolver{lastMinute: lastMinute})
		}
	}
	return forms
}

// waysOut returns the border squares that Joe could reach if no fire spread, nearest first, or only -1.
func (r *faultySolver) waysOut(m fire.Maze) []int {
	open := func(to, _ int) bool { return m.Squares[to] == fire.Open }
	_, taken := explore(m, []int{m.Start()}, r.joeSteps, byQueue, skipsOutside, open)
	exits := slices.DeleteFunc(taken, func(at int) bool { return !m.OnBorder(at) })
	if len(exits) == 0 {
		return []int{-1}
	}
	return exits
}

func nearestExit(r *faultySolver, m fire.Maze) int { return r.waysOut(m)[0] }
