package report

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"firejudge/judge/fire"
)

const tallestDrawing = 40

func flame() lipgloss.Style { return lipgloss.NewStyle().Foreground(lipgloss.Red) }
func trail() lipgloss.Style { return bold().Foreground(lipgloss.Cyan) }

// Maze draws a maze, the minute at which the fire reaches each square, and Joe's best route.
func (s Screen) Maze(m fire.Maze) string {
	p := &page{Screen: s}
	p.maze(m)
	return p.String()
}

func (p *page) maze(m fire.Maze) {
	const indent, gap = "  ", "    "
	if m.Rows > tallestDrawing || len(indent)+m.Cols > p.Width {
		p.line(fmt.Sprintf("  (%d by %d is too large to draw)", m.Rows, m.Cols))
		return
	}
	e := fire.Trace(m)
	title := "Joe, trapped"
	if e.Route != nil {
		title = "Joe's best route"
	}
	panels := [][]string{p.panel(m, "maze", nil, nil)}
	if bytes.ContainsRune(m.Squares, fire.Fire) {
		panels = append(panels, p.panel(m, "fire arrives", e.Fire, flame))
	}
	panels = append(panels, p.panel(m, title, e.Footprints(), trail))
	// Side by side as far as they fit.
	var row []string
	flush := func() {
		for _, line := range row {
			p.line(indent + line)
		}
		row = nil
	}
	for _, panel := range panels {
		if row != nil && len(indent+gap)+lipgloss.Width(row[0]+panel[0]) > p.Width {
			flush()
			p.line("")
		}
		if row == nil {
			row = panel
			continue
		}
		for i := range row {
			row[i] += gap + panel[i]
		}
	}
	flush()
}

// panel returns lines of equal width: a title, and the grid with minutes where there are any.
func (p *page) panel(m fire.Maze, title string, minutes []int, with ink) []string {
	digits := 1
	for _, minute := range minutes {
		if minute != fire.Never {
			digits = max(digits, len(strconv.Itoa(minute)))
		}
	}
	separator := " "
	if 2+m.Cols*(digits+1) > p.Width {
		digits, separator = 1, ""
		if minutes != nil {
			title += " (the minute's last digit)"
		}
	}
	lines := []string{p.paint(faint, title)}
	for r := range m.Rows {
		cells := make([]string, m.Cols)
		for c, square := range m.Row(r) {
			text := string(square)
			style := map[byte]ink{fire.Wall: bold, fire.Open: faint, fire.Fire: bad, fire.Joe: trail}[square]
			if at := r*m.Cols + c; minutes != nil && minutes[at] != fire.Never && minutes[at] > 0 {
				text = strconv.Itoa(minutes[at])
				style = with
			}
			cells[c] = p.paint(style, pad(text[max(0, len(text)-digits):], -digits))
		}
		lines = append(lines, strings.Join(cells, separator))
	}
	width := max(lipgloss.Width(lines[0]), lipgloss.Width(lines[1]))
	for i := range lines {
		lines[i] = pad(lines[i], width)
	}
	return lines
}
