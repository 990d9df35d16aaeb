package diagnose

import (
	"math"
	"sync"

	"firejudge/judge/fire"
	"firejudge/judge/internal/problem/fire/gen"
)

// The mazes here have one quantity that can be set exactly, while the others stay small.

// Two small scenes, each of which depends on the last row.
var (
	escapeScene  = []string{"#####", "#FJ.#", "###.#"}
	trappedScene = []string{"#####", "#J..#", "###.F"}
)

const sceneRows, sceneCols = 3, 5

// withScene draws a scene in the maze's last rows, so many columns from the right.
func withScene(m fire.Maze, scene []string, margin int) fire.Maze {
	for r, row := range scene {
		copy(m.Row(m.Rows - sceneRows + r)[m.Cols-sceneCols-margin:], row)
	}
	return m
}

// solidMazes are wall, but for a scene in the last corner.
func solidMazes(rows, cols int) []fire.Maze {
	return []fire.Maze{
		withScene(fire.New(rows, cols, fire.Wall), escapeScene, 0),
		withScene(fire.New(rows, cols, fire.Wall), trappedScene, 0),
	}
}

func tallMazes(rows int) []fire.Maze { return solidMazes(rows, sceneCols) }

func wideMazes(cols int) []fire.Maze {
	tall := tallMazes(cols)
	return []fire.Maze{tall[0].Transpose(), tall[1].Transpose()}
}

func tinyMazes(count int) (mazes []fire.Maze) {
	pair := solidMazes(sceneRows, sceneCols)
	for i := range count {
		mazes = append(mazes, pair[i%2])
	}
	return mazes
}

func sideFor(area int) int { return max(sceneCols, int(math.Ceil(math.Sqrt(float64(area))))) }

func upsideDown(m fire.Maze) fire.Maze { return m.Transpose().Mirror().Transpose() }

// windingPath lists the squares of a corridor that starts in the top row and winds downwards.
func windingPath(length, width int) (path [][2]int) {
	path = append(path, [2]int{0, 0}, [2]int{1, 0})
	for r := 1; len(path) < length; r += 2 {
		c := 0
		for i := range width {
			c = 1 + i
			if r%4 == 3 {
				c = width - i
			}
			path = append(path, [2]int{r, c})
		}
		path = append(path, [2]int{r + 1, c})
	}
	return path[:length]
}

// corridorMaze has Joe so many minutes from the outside, and a fire, if any, that takes so many to reach the exit.
func corridorMaze(route, fireTime int) fire.Maze {
	length := max(route, fireTime+1)
	width := sideFor(2 * length)
	path := windingPath(length, width)
	m := fire.New(path[length-1][0]+2, width+3, fire.Wall)
	for _, at := range path {
		m.Set(at[0], 1+at[1], fire.Open)
	}
	m.Set(path[route-1][0], 1+path[route-1][1], fire.Joe)
	if fireTime > 0 {
		m.Set(path[fireTime][0], 1+path[fireTime][1], fire.Fire)
	}
	return m
}

// tieMaze has two corridors, from which Joe and the fire reach the only way out in the same minute.
func tieMaze(minute int) fire.Maze {
	width := sideFor(minute)
	path := windingPath(minute+2, width)
	last := path[len(path)-1]
	middle := width + 1
	m := fire.New(last[0]+2, 2*middle+1, fire.Wall)
	for _, at := range path {
		m.Set(at[0], middle-at[1], fire.Open)
		m.Set(at[0], middle+at[1], fire.Open)
	}
	m.Set(last[0], middle-last[1], fire.Joe)
	m.Set(last[0], middle+last[1], fire.Fire)
	return m
}

// filledMaze has a walled block of so many squares, and some rows of wall below it.
func filledMaze(count int, square byte, rowsBelow int) fire.Maze {
	width := sideFor(count)
	m := fire.New(1+(count+width-1)/width+rowsBelow, width+2, fire.Wall)
	for i := range count {
		m.Set(1+i/width, 1+i%width, square)
	}
	return m
}

// fireMazes have so many fires, of which only the last, or only the first, decides the answer.
func fireMazes(fires int) []fire.Maze {
	m := withScene(filledMaze(fires-1, fire.Fire, sceneRows), trappedScene, 0)
	return []fire.Maze{m, upsideDown(m)}
}

// padded has wall added below and to the right, to twice the rows and columns if a maze may have so many.
func padded(m fire.Maze) fire.Maze {
	larger := fire.New(min(fire.MaxSide, 2*m.Rows), min(fire.MaxSide, 2*m.Cols), fire.Wall)
	for r := range m.Rows {
		copy(larger.Row(r), m.Row(r))
	}
	return larger
}

// roomMaze has so many squares for Joe to visit, of which the exit is the farthest.
func roomMaze(count int) fire.Maze {
	m := filledMaze(count-1, fire.Open, 1)
	m.Set(m.Rows-2, 1, fire.Joe)
	m.Set(0, m.Cols-2, fire.Open)
	return m
}

// burningRoomMaze has a room of so many squares that burns, away from Joe.
func burningRoomMaze(count int) fire.Maze {
	m := filledMaze(count, fire.Open, sceneRows)
	m.Set(1, 1, fire.Fire)
	return withScene(m, []string{"#####", "##J.#", "###.#"}, 0)
}

// diamondMazes have four times the radius of squares at the greatest distance from Joe. One of them leads out.
func diamondMazes(radius int) []fire.Maze {
	middle := radius + 1
	m := fire.New(2*middle+1, 2*middle+1, fire.Wall)
	for r := -radius; r <= radius; r++ {
		reach := radius - max(r, -r)
		for c := -reach; c <= reach; c++ {
			m.Set(middle+r, middle+c, fire.Open)
		}
	}
	m.Set(middle, middle, fire.Joe)
	m.Set(0, middle, fire.Open)
	return []fire.Maze{m, upsideDown(m)}
}

// exitMazes have so many open border squares, of which Joe can reach only the last, or only the first.
func exitMazes(exits int) []fire.Maze {
	side := exits/3 + 2*sceneCols
	m := fire.New(side, side, fire.Wall)
	for i := range exits - 1 {
		along := 1 + i/3
		places := [][2]int{{0, along}, {along, 0}, {along, side - 1}}
		m.Set(places[i%3][0], places[i%3][1], fire.Open)
	}
	m = withScene(m, escapeScene, 1)
	return []fire.Maze{m, upsideDown(m)}
}

// hallMaze is an open room with Joe in the middle, fires along the left wall and exits in the right one.
// Half of the fires are at each end, so that whichever is taken first is not the nearest to every square.
func hallMaze(area, fires, exits int) fire.Maze {
	side := sideFor(area)
	m := filledMaze(side*side, fire.Open, 1)
	for i := range fires / 2 {
		m.Set(1+i, 1, fire.Fire)
		m.Set(side-i, 1, fire.Fire)
	}
	for i := range exits {
		m.Set(1+i, side+1, fire.Open)
	}
	m.Set(1+side/2, 1+side/2, fire.Joe)
	return m
}

// longestRoute is the staircase, whose route is longer than any corridor's that goes row by row.
var longestRoute = sync.OnceValues(func() (fire.Maze, []int) {
	side := gen.Between(fire.MaxSide, fire.MaxSide)
	mazes, _ := gen.Generate(gen.Spec{Name: "longest route", Family: "staircase", Rows: side, Cols: side, Count: 1})
	return mazes[0], fire.Trace(mazes[0]).Route
})

// routeMaze has no fire, and one way out that takes so many minutes.
func routeMaze(minutes int) fire.Maze {
	if minutes <= longestPath {
		return corridorMaze(minutes, 0)
	}
	stairs, route := longestRoute()
	m := stairs.Clone()
	m.Squares[m.Start()] = fire.Open
	m.Squares[route[len(route)-minutes]] = fire.Joe
	return m
}
