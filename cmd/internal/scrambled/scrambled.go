// Package scrambled takes from a VALORANT replay what package solve needs to recover its build.
package scrambled

import (
	"bytes"
	"context"
	"errors"

	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant"
	"github.com/debrief-go/debrief/transform/solve"
)

// Blocks collects the first of a replay's property blocks, far more than a search
// needs. Damage only shortens the list, as what is found gets proven.
func Blocks(ctx context.Context, r *valorant.Replay) (blocks []solve.Block, cut *report.DamageError, err error) {
	const maxBlocks, maxBytes = 200_000, 16 << 20
	size := 0
	for b, err := range r.Blocks(ctx) {
		if damage, ok := errors.AsType[*report.DamageError](err); ok && len(blocks) > 0 {
			return blocks, damage, nil
		} else if err != nil {
			return nil, nil, err
		}
		blocks = append(blocks, solve.Block{Data: bytes.Clone(b.Raw), Bits: b.Bits, Actor: b.Actor})
		size += len(b.Raw)
		if size >= maxBytes || len(blocks) == maxBlocks {
			break
		}
	}
	return blocks, nil, nil
}
