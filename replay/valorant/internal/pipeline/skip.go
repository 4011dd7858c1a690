package pipeline

import "slices"

// Kinds says which of the records that take work are wanted. Of properties and calls
// those are the ones with a route, and the few properties that fill Result.Players.
type Kinds struct {
	Properties, Calls, Moves bool
	// PositionsAlone leaves the rest of a move meaningless; see [movement.AppendPositions].
	PositionsAlone bool
	// EveryBlock cuts all blocks into their records, so that the Result knows of every loss.
	EveryBlock bool
	// BitsAlone, if set, reports whether the properties of a route need no value.
	// Their records then have one row, with just its name and bits.
	BitsAlone func(route uint8) bool
}

// holds says what the blocks of a binding can have, so that one look decides on a block.
type holds struct{ routed, moves bool }

func holdsOf(cfg *Config, b *binding) holds {
	if cfg.Only == nil {
		return holds{}
	}
	h := holds{
		routed: slices.ContainsFunc(b.uses, func(u use) bool { return u.route != 0 || u.tellsPlayer() }),
		moves:  slices.ContainsFunc(b.uses, func(u use) bool { return u.role == movementCall }),
	}
	if cfg.Route != nil && !h.routed { // a record without a slot can have a route too
		h.routed = b.group == nil || cfg.Route(b.label, "") != 0 || cfg.Route(b.label, brokenName.Text) != 0
	}
	return h
}

func (u use) tellsPlayer() bool { return u.role == playerSubject || u.role == playerCharacter }

// needsBlock reports whether a block must be unscrambled, as it may hold a wanted record.
func (k *Kinds) needsBlock(it *item) bool {
	switch b := it.binding; {
	case k == nil || k.EveryBlock:
		return true
	case it.kind == propertyBlock: // calls of any group can follow the properties
		return k.Calls || k.Moves || k.Properties && b.holds.routed
	case b == nil || len(b.group.Slots) == 0: // its payload will tell its group
		return k.Calls || k.Moves
	default:
		return k.Calls && b.holds.routed || k.Moves && b.holds.moves
	}
}

// skipsProperty reports whether a property need not be decoded.
func (w *worker) skipsProperty(b *binding, handle uint32) bool {
	k := w.cfg.Only
	return k != nil && (!k.Properties || !b.holds.routed || w.route(b, handle) == 0 && !b.use(handle).tellsPlayer())
}

// skipsValue reports whether the bits of a wanted property are enough.
func (w *worker) skipsValue(u use) bool {
	k := w.cfg.Only
	return k != nil && k.BitsAlone != nil && u.route != 0 && !u.tellsPlayer() && k.BitsAlone(u.route)
}

// skipsCall is skipsProperty for a call.
func (w *worker) skipsCall(b *binding, handle uint32, isMoves bool) bool {
	switch k := w.cfg.Only; {
	case k == nil:
		return false
	case isMoves:
		return !k.Moves
	default:
		return !k.Calls || w.route(b, handle) == 0
	}
}
