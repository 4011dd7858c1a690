package scene

// ForOverlay returns a copy of the scene with only what an overlay of many matches draws.
func (s *Scene) ForOverlay() *Scene {
	slim := *s
	slim.Ground, slim.Columns, slim.Rounds = Ground{}, nil, nil
	for _, from := range s.Rounds {
		r := *from
		r.Shots, r.Downs, r.Casts, r.Clock, r.Seats = nil, nil, nil, nil, nil
		for _, p := range from.Seats {
			r.Seats = append(r.Seats, &seat{Player: p.Player, Side: p.Side, Character: p.Character, Runs: p.Runs})
		}
		slim.Rounds = append(slim.Rounds, &r)
	}
	return &slim
}
