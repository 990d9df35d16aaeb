package diagnose

import "cmp"

// with returns a solver that has the mistakes of both. Where they change the same thing, the other's counts.
func (r *faultySolver) with(other *faultySolver) faultySolver {
	both := *r
	both.takeRules(other)
	both.fireOrder = cmp.Or(other.fireOrder, r.fireOrder)
	both.joeOrder = cmp.Or(other.joeOrder, r.joeOrder)
	both.fireThroughWalls = cmp.Or(other.fireThroughWalls, r.fireThroughWalls)
	both.joeThroughWalls = cmp.Or(other.joeThroughWalls, r.joeThroughWalls)
	both.fireEdge = cmp.Or(other.fireEdge, r.fireEdge)
	both.joeEdge = cmp.Or(other.joeEdge, r.joeEdge)
	both.oneGrid = cmp.Or(other.oneGrid, r.oneGrid)
	both.fireStopsAtJ = cmp.Or(other.fireStopsAtJ, r.fireStopsAtJ)
	both.fireAvoidsBorder = cmp.Or(other.fireAvoidsBorder, r.fireAvoidsBorder)
	both.fireStopsAtF = cmp.Or(other.fireStopsAtF, r.fireStopsAtF)
	both.joeEntersF = cmp.Or(other.joeEntersF, r.joeEntersF)
	both.inventsFire = cmp.Or(other.inventsFire, r.inventsFire)
	both.lead = cmp.Or(other.lead, r.lead)
	both.exitLead = cmp.Or(other.exitLead, r.exitLead)
	both.checksStart = cmp.Or(other.checksStart, r.checksStart)
	both.startWaits = cmp.Or(other.startWaits, r.startWaits)
	both.unreachedBurns = cmp.Or(other.unreachedBurns, r.unreachedBurns)
	both.unreachedStartBurns = cmp.Or(other.unreachedStartBurns, r.unreachedStartBurns)
	both.firelessIsSafe = cmp.Or(other.firelessIsSafe, r.firelessIsSafe)
	both.firelessIsFatal = cmp.Or(other.firelessIsFatal, r.firelessIsFatal)
	both.ringed = cmp.Or(other.ringed, r.ringed)
	both.startNoExit = cmp.Or(other.startNoExit, r.startNoExit)
	both.wallsAreExits = cmp.Or(other.wallsAreExits, r.wallsAreExits)
	both.borderAnswer = cmp.Or(other.borderAnswer, r.borderAnswer)
	both.countsSquares = cmp.Or(other.countsSquares, r.countsSquares)
	both.extraMinutes = cmp.Or(other.extraMinutes, r.extraMinutes)
	return both
}

// takeRules copies the functions and tables that the other solver has.
func (r *faultySolver) takeRules(other *faultySolver) {
	if other.fires != nil {
		r.fires = other.fires
	}
	if other.fireBound != nil {
		r.fireBound = other.fireBound
	}
	if other.spread != nil {
		r.spread = other.spread
	}
	if other.fireSteps != nil {
		r.fireSteps = other.fireSteps
	}
	if other.joeSteps != nil {
		r.joeSteps = other.joeSteps
	}
	if other.exit != nil {
		r.exit = other.exit
	}
	if other.onlyExit != nil {
		r.onlyExit = other.onlyExit
	}
	if other.lastMinute != nil {
		r.lastMinute = other.lastMinute
	}
	if other.pick != nil {
		r.pick = other.pick
	}
}
