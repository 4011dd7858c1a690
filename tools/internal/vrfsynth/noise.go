package vrfsynth

import (
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/tools/internal/ascent"
	"github.com/debrief-go/debrief/tools/internal/vrfnet"
)

// propClasses brings the groups of a whole match up to the number that a real one declares.
const propClasses = 163

// noise is the state of the traffic that means nothing to the match, and is most of a real replay's rows.
type noise struct {
	props      int
	buffs      int32
	attributes []string
}

// sendBackground sends the clock and the pings, and with the option Noise all the rest.
func (g *game) sendBackground() {
	period := 4.0
	if g.o.Noise {
		period = 0.125
	}
	if g.due(0, period) {
		g.state.Set(vrfnet.Double("ReplicatedWorldTimeSecondsDouble", g.worldTime()))
	}
	for _, p := range g.players {
		if p.alive {
			g.footsteps(p)
		}
		if p.pawn != nil && g.due(p.index, 0.6+period) {
			if ping := max(5, p.ping+g.rng.IntN(7)-3); ping != p.ping && ping < 120 {
				p.ping = ping
				g.sendPing(p)
			}
		}
	}
	if g.due(0, 0.5) || g.o.Noise && g.due(0, 0.0625) {
		g.sendClock()
	}
	if !g.o.Noise {
		return
	}
	if g.due(0, 3) {
		g.throwProp()
	}
	for _, p := range g.players {
		if p.alive {
			g.playerNoise(p)
		}
	}
}

// often reports whether something that happens so many times a second happens in this step.
func (g *game) often(perSecond float64) bool {
	return g.chance(perSecond * float64(g.o.Stride) / tickRate)
}

func (g *game) playerNoise(p *player) {
	if g.due(p.index, 0.66) {
		p.pawn.Set(vrfnet.Float("ReplayLastTransformUpdateTimeStamp", g.worldTime()))
	}
	if g.often(1) {
		g.sendInput(p, uint64(2+g.rng.IntN(10)), g.chance(0.3))
	}
	if g.often(1.85) {
		p.effects.Call("MulticastPlayOneShotEffect",
			append(g.visualFields(fmt.Sprint("FXC_Impact_", g.rng.IntN(200)), p.hand.actor, g.scatter(p.at, 1500)), g.triggerFields(p)...)...)
	}
	if g.often(0.3) {
		g.flourish(p, fmt.Sprint("FXC_Idle_", g.rng.IntN(200)), p.hand)
	}
	if g.often(0.2) {
		g.noise.buffs++
		p.buffs.Replace("ActiveGameplayEffects", g.noise.buffs+1,
			vrfnet.Ref("Def", g.net.Asset(fmt.Sprint("/Game/Synthetic/Buffs.Buff_", g.rng.IntN(40)))), vrfnet.Float("Duration", g.between(1, 8)),
			vrfnet.Int("StackCount", 1), vrfnet.Float("Level", 1), vrfnet.Float("StartServerWorldTime", g.worldTime()))
	}
	if g.often(0.05) {
		p.toggle.Call("ClientResetStateMachine")
	}
	if g.often(0.02) {
		g.sendAttributes(p)
	}
}

// sendInput tells of a button of the item in hand.
func (g *game) sendInput(p *player, button uint64, pressed bool) {
	g.controller.Call("ClientReplayReceiveInputEventProcessingCapture", vrfnet.Int("PlayerID", 256+p.index),
		vrfnet.Encode("InputEventData", func(w *bitio.Writer) {
			w.Packed(41)
			w.Bits(0, 4)
			w.Bit(pressed)
			w.Bits(button, 4)
			w.Float32(-1)
			w.Bits(0, 7+8)
		}))
}

func (g *game) sendAttributes(p *player) {
	if g.noise.attributes == nil {
		g.noise.attributes = g.net.Declare("AresAttributeSet")
	}
	var fields []field
	for _, name := range g.noise.attributes {
		if strings.HasSuffix(name, "Value") {
			fields = append(fields, vrfnet.Float(name, pick(g, 0, 0, 1, 1, 1, 0.85)))
		}
	}
	p.attributes.Resend(fields...)
}

// flourish plays a cosmetic effect for a moment.
func (g *game) flourish(p *player, name string, it *item) {
	id := g.playVisual(p, name, it.actor)
	g.finally(g.between(0.3, 1.5), func() {
		if p.pawn != nil {
			g.stopVisual(p, id)
		}
	})
}

func (g *game) equipNoise(p *player, it *item) {
	switch {
	case g.o.Noise:
		g.flourish(p, "FXC_"+strings.ReplaceAll(it.name, "/", "")+"_Equip", it)
	case slices.ContainsFunc(p.abilities, func(c *charge) bool { return &c.item == it }):
		// The name has a status in it, and must not be taken for one.
		g.flourish(p, "FXC_Fragile_Equip", it)
	}
}

func (g *game) shotNoise(p *player, id int) {
	if !g.o.Noise {
		return
	}
	g.sendInput(p, 0, true)
	g.after(0.1, func() {
		g.shotEffects.Call("ReplayStopContinuousEffectAtLocation", vrfnet.Bits("EffectID", uint64(id), 64), vrfnet.Name("SourceID", ""),
			vrfnet.Bool("bLocalEffect", false), vrfnet.Bool("bTransient", true), vrfnet.Float("StopMovementTime", float64(g.seconds())))
	})
}

// throwProp sends a meaningless actor flying. It stands in for the hundreds of
// classes of a real match that the script has no use for.
func (g *game) throwProp() {
	const seconds = 40.0 / tickRate
	class := classPath("/Game/Synthetic/Props", fmt.Sprintf("Prop_%03d", g.noise.props%propClasses))
	g.noise.props++
	from, start := rounded(g.spotIn("Mid Courtyard")), g.tick
	velocity := ascent.Heading(g.between(0, 360), g.between(0, 40)).Scale(1500)
	prop := open(g.net.Actor(class, "Projectile_Mage_E_WorldSmoke_C"), from, 0, nil, nil)
	quiet(prop, "InactiveState")
	mover := prop.Component("FiniteSpeedMovement", "FiniteSpeedMovementComponent", vrfnet.Bool("bIsActive", true))
	prop.Subobject("NetworkedRandomNumberGeneratorComponent",
		vrfnet.Int("AuthInitialRandomSeed", int(g.rng.Int32())), vrfnet.Int("AuthCurrentRandomSeed", int(g.rng.Int32())))
	fly := func() bool {
		t := g.since(start)
		if t < seconds {
			prop.Set(thingMovement(from.Add(velocity.Scale(t)), velocity))
			mover.Set(vrfnet.Float("MaximumRange", 1500*(seconds-t)), vrfnet.Float("ServerMovementTime", g.worldTime()))
		}
		return t < seconds
	}
	fly()
	g.repeat(0, fly)
	g.finally(seconds, func() {
		prop.Call("MulticastStopProjectile")
		prop.Close()
	})
}
