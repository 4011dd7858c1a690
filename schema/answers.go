package schema

import "hash/maphash"

// maxRemembered bounds how often answers rest on a key. In a match that is a few thousand times.
const maxRemembered = 1 << 18

// question is a search by name.
type question struct {
	calls                bool
	pkg, archetype, name string
}

type answer struct {
	label string
	group *entry
}

// answers remembers each search until a group is declared under one of the keys
// that it tried. Most new groups are under none, and so change no [Schema.Version].
type answers struct {
	byQuestion map[question]answer
	// byKey is by hash, which spares keeping the keys. A collision would only cost a search.
	byKey   map[uint64][]*question
	seed    maphash.Seed
	current *question // is being searched for
	size    int
}

func newAnswers() answers {
	return answers{
		byQuestion: make(map[question]answer), byKey: make(map[uint64][]*question), seed: maphash.MakeSeed(),
	}
}

// answer searches, unless it remembers the answer.
func (s *Schema) answer(q question) answer {
	a, known := s.answers.byQuestion[q]
	if known {
		return a
	}
	if s.answers.size >= maxRemembered {
		s.dropAnswers()
	}
	s.answers.current = new(q)
	s.answers.size++
	a = s.search(q)
	s.answers.byQuestion[q] = a
	return a
}

func (s *Schema) dropAnswers() {
	s.version++
	s.answers = newAnswers()
}

// ask looks a key up in byPath or byShort, and notes that the current search rests on it.
func (s *Schema) ask(index map[string]*entry, key []byte) *entry {
	sum := maphash.Bytes(s.answers.seed, key)
	s.answers.byKey[sum] = append(s.answers.byKey[sum], s.answers.current)
	s.answers.size++
	return index[string(key)]
}

// enter sets a key of byPath or byShort, and drops the answers that rest on it.
func (s *Schema) enter(index map[string]*entry, key string, e *entry) {
	index[key] = e
	sum := maphash.String(s.answers.seed, key)
	for _, q := range s.answers.byKey[sum] {
		delete(s.answers.byQuestion, *q)
		s.version++
	}
	delete(s.answers.byKey, sum)
}
