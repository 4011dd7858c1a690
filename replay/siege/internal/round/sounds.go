package round

import (
	"slices"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/sound"
)

// Sound is a noise that a player makes by moving.
type Sound struct {
	Moment
	Kind     string // see [names.Sound]
	Player   int
	Position entity.Vector // of its emitter; Pooled if unknown

	body uint64
}

// sounds is the state of the sound channel.
type sounds struct {
	events   sound.Events
	emitters map[uint64]entity.Vector
}

func (d *decoder) readSounds(payload []byte) error {
	const soundRows = 2
	s := &d.small.sounds
	if s.emitters == nil {
		s.emitters = map[uint64]entity.Vector{}
	}
	err := s.events.Decode(payload, d.Header.Code)
	known := len(s.emitters)
	for _, p := range s.events.Positions {
		s.emitters[p.Emitter] = p.At
	}
	d.rows += len(s.emitters) - known
	d.Counts.Sounds += int64(len(s.events.Plays))
	first := len(d.Sounds)
	for _, p := range s.events.Plays {
		if p.Kind != sound.Movement {
			continue
		}
		kind, _ := names.Sound(p.Sound)
		// Now and then a body plays a step twice in one frame. Few bodies step at once.
		others := d.Sounds[max(first, len(d.Sounds)-maxPlayers):]
		again := slices.ContainsFunc(others, func(s Sound) bool { return s.body == p.Owner && s.Kind == kind })
		if kind != "" && !again {
			step := Sound{Moment: d.at, Kind: kind, Position: s.emitters[p.Emitter], body: p.Owner}
			d.Sounds = append(grown(d.Sounds), step)
			d.rows += soundRows
		}
	}
	return err
}

// joinSounds drops the steps of the dead: a body plays one as it falls.
func (d *decoder) joinSounds() {
	for i := range d.Sounds {
		d.Sounds[i].Player = d.ownerOf(d.Sounds[i].body)
	}
	d.Sounds = slices.DeleteFunc(d.Sounds, func(s Sound) bool { return d.outAt(s.Player, s.Time) })
}

// outAt reports whether a player has died or left since their last sample before a time.
func (d *decoder) outAt(player int, time float64) bool {
	at := d.SampleAt(player, time)
	if at == nil {
		return false
	}
	exit := d.exit(player, Moment{Time: at.Time - together}) // the screen can be ahead of the body
	return exit != nil && exit.Time < time
}
