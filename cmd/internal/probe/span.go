package probe

// Span is a range of times or frames, both ends included. Its zero value is everything.
type Span struct {
	From, To float64
	Bounded  bool // whether To counts
}

func (s Span) has(v float64) bool { return v >= s.From && (!s.Bounded || v <= s.To) }
