package siegematch

import "slices"

// prepare sets everyone's work for the preparation phase.
func (s *sim) prepare() {
	walls := append(s.house.walls(s.site[0]), s.house.walls(s.site[1])...)
	s.rng.Shuffle(len(walls), func(i, j int) { walls[i], walls[j] = walls[j], walls[i] })
	walls = walls[:reinforcements]
	var entrances [][2]cell // a door of the site, and the cell inside it
	for _, door := range doors {
		sides := s.house.sides(door)
		if s.shut[door] != nil || slices.Contains(s.site[:], sides[0]) == slices.Contains(s.site[:], sides[1]) {
			continue
		}
		for _, c := range door.neighbours() {
			if slices.Contains(s.site[:], s.house.at(c)) {
				entrances = append(entrances, [2]cell{door, c})
			}
		}
	}
	for _, p := range s.actors {
		if p.Left {
			continue
		}
		if p.attacker {
			s.launchDrone(p)
			if s.chance(0.1) && !s.plan.Calm {
				s.plan.Cues = append(slices.Clip(s.plan.Cues), Cue{Ms: s.PrepMs / 2, Do: DoSwap, Player: p.index})
			}
			continue
		}
		p.tasks = []task{s.hold(p, s.between(500, 1500))}
		for range min(2, len(walls)) {
			p.tasks, walls = append(p.tasks, s.reinforce(p, walls[0])...), walls[1:]
		}
		for _, slot := range []Slot{Ability, Utility} {
			if item := p.Operator.Items[slot]; item.Use == Placed {
				for i := 0; i < min(2, item.Count) && (!p.roams() || len(p.tasks) <= 5); i++ {
					p.tasks = append(p.tasks, s.deploy(p, slot, s.site[s.rng.IntN(2)].spot(s.rng))...)
				}
			}
		}
		if p.Operator.Items[Utility] == impact && !s.plan.Calm { // a hole between the site's rooms
			p.tasks = append(p.tasks, s.throw(p, Utility, s.site[(p.index+1)%2].centre()))
		}
		if len(entrances) > 1 && !p.roams() {
			p.tasks, entrances = append(p.tasks, s.barricade(p, entrances[0][0], entrances[0][1])...), entrances[1:]
		}
	}
	slices.SortStableFunc(s.plan.Cues, func(a, b Cue) int { return a.Ms - b.Ms })
}

// roams reports whether a defender plays away from the site.
func (p *actor) roams() bool { return p.index%5 >= 3 }

// act spends a tick of a player who is on their feet.
func (s *sim) act(p *actor) {
	if p.foe != nil && p.Work == Idle {
		if p.Watching != Nobody {
			s.interrupt(p)
		}
		return
	}
	if len(p.tasks) == 0 {
		p.tasks = s.think(p)
	}
	s.work(p)
}

// think returns what a player with nothing to do does next.
func (s *sim) think(p *actor) []task {
	for _, mate := range s.actors {
		if mate.team == p.team && mate.Life == Down && !mate.Left && !s.plan.Calm &&
			p.At.Distance(mate.At) < 15 && s.house.at(cellAt(mate.At)) != nil {
			return []task{s.walk(p, mate.At, runSpeed), s.help(p, mate)}
		}
	}
	if p.attacker {
		return s.attack(p)
	}
	return s.defend(p)
}

func (s *sim) help(p, mate *actor) task {
	stop := func() { p.Work = Idle }
	return s.timed(2000, func() { p.Work, p.Stance = Reviving, Crouching }, nil, func() {
		stop()
		if mate.Life == Down && !mate.Left {
			s.revive(p, mate)
		}
	}, stop)
}

func (s *sim) goAndHold(p *actor, r *room, speed float64, lowMs, highMs int) []task {
	return []task{s.walk(p, r.spot(s.rng), speed), s.hold(p, s.between(lowMs, highMs))}
}

// clear goes to a room and along its walls, checking the corners.
func (s *sim) clear(p *actor, r *room, speed float64) (tasks []task) {
	corners := r.corners()
	first := 0
	for i, c := range corners {
		if c.Distance(p.At) < corners[first].Distance(p.At) {
			first = i
		}
	}
	turn := 1 + 2*s.rng.IntN(2)
	for i := range s.between(2, 4) {
		tasks = append(tasks, s.walk(p, corners[(first+i*turn)%len(corners)], speed))
	}
	return tasks
}

// nearSite returns a room on the site's floor that is not part of it.
func (s *sim) nearSite() *room {
	return s.anyRoom(func(r *room) bool {
		return r.floor == s.site[0].floor && r.use <= passage && !slices.Contains(s.site[:], r)
	})
}

func (s *sim) attack(p *actor) []task {
	site := s.site[s.rng.IntN(2)]
	p.visited++
	switch {
	case s.defusing:
		return s.goAndHold(p, site, sneakSpeed, 8000, 16_000)
	case p.visited == 1:
		tasks := s.goAndHold(p, s.anyRoom(func(r *room) bool {
			return r.use == yard && r.centre().Distance(p.At) < 32
		}), runSpeed, 300, 1500)
		if s.chance(0.5) {
			tasks = append(tasks, s.watch(p, p.drone, s.between(3000, 7000)))
		}
		return tasks
	case p.visited == 2 || s.now < s.plan.TruceMs:
		r := s.anyRoom(func(r *room) bool { return r.use == hall && !slices.Contains(s.site[:], r) })
		tasks := append(s.clear(p, r, runSpeed), s.goAndHold(p, r, runSpeed*0.8, 500, 2000)...)
		if p.Operator.Items[Utility].Use == Placed && p.Loaded[Utility] > 0 {
			tasks = append(tasks, s.deploy(p, Utility, r.spot(s.rng))...)
		}
		return tasks
	case p.visited == 3:
		r := s.nearSite()
		tasks := s.goAndHold(p, r, sneakSpeed, 500, 2000)
		if r.use == hall {
			tasks = append(s.clear(p, r, runSpeed*0.8), tasks...)
		}
		if p.Operator.Items[Utility].Use == Thrown && p.Loaded[Utility] > 0 {
			tasks = append(tasks, s.throw(p, Utility, site.centre()))
		}
		return append(tasks, s.useAbility(p, site)...)
	case p.Carrier && !s.plan.Calm:
		return []task{s.walk(p, site.spot(s.rng), runSpeed*0.8), s.interact(p)}
	}
	return s.goAndHold(p, site, sneakSpeed, 3000, 7000)
}

func (s *sim) defend(p *actor) []task {
	switch {
	case s.defusing && !s.plan.Calm:
		tried := s.count(p.team, func(q *actor) bool { return q.Work == Disabling }) > 0
		if tried || s.deadlineMs-s.now < interactionMs {
			return s.goAndHold(p, s.site[s.rng.IntN(2)], sneakSpeed, 1000, 2000)
		}
		if cellAt(p.At) == cellAt(s.defuser.At) {
			return []task{s.interact(p)}
		}
		return []task{s.walk(p, s.defuser.At, runSpeed*0.8)}
	case s.timeForGas(p):
		throw := s.throw(p, Ability, s.nearSite().centre())
		return append([]task{throw}, s.goAndHold(p, s.site[0], sneakSpeed, 9000, 15_000)...)
	case p.roams():
		r := s.anyRoom(func(r *room) bool { return r.use == hall && !slices.Contains(s.site[:], r) })
		return append(s.clear(p, r, runSpeed), s.goAndHold(p, r, runSpeed, 2000, 6000)...)
	case s.chance(0.2):
		camera := slices.IndexFunc(s.Things, func(t *Thing) bool { return t.Kind == Camera }) + s.rng.IntN(len(cameras))
		return []task{s.watch(p, camera, s.between(2000, 5000))}
	case s.chance(0.45):
		return s.goAndHold(p, s.nearSite(), sneakSpeed, 5000, 12_000)
	}
	return s.goAndHold(p, s.site[s.rng.IntN(2)], sneakSpeed, 5000, 12_000)
}

// handOverDefuser gives the defuser to an attacker if none on their feet has it.
func (s *sim) handOverDefuser() {
	var heir *actor
	for _, p := range s.actors {
		p.Carrier = p.Carrier && p.standing()
		if p.attacker && p.standing() && (heir == nil || p.Carrier) {
			heir = p
		}
	}
	if heir != nil && s.defuser == nil {
		heir.Carrier = true
	}
}

// timeForGas reports whether a player has a gas grenade, and the action is well under way.
func (s *sim) timeForGas(p *actor) bool {
	has := p.Operator.Items[Ability] == gasGrenade && p.Loaded[Ability] > 0
	return has && s.LiveMs != Never && s.now > s.LiveMs+20_000 && !s.plan.Calm
}
