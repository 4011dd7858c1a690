package vrfsynth

import (
	"slices"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/tools/internal/vrfnet"
)

const (
	plantSeconds  = 4
	defuseSeconds = 7
	fuseSeconds   = 45
	blastRadius   = 2600
	reach         = 120 // within which the spike can be taken, planted or defused
)

// spike is the state of a round's spike.
type spike struct {
	held    *item   // until it is planted
	carrier *player // nil if it lies on the ground or Wingman has it
	pickup  *object // while it lies on the ground
	lyingAt vec
	plantAt vec // where the attackers mean to plant

	planter     *player // while a plant is under way
	plantStart  match.Objective
	plantsTried int

	bomb              *object
	plantedAt         vec
	plantTick         int
	defuser           *player
	attempts          int
	defused, exploded bool
}

func (g *game) spawnSpike() {
	r := g.round
	r.plantAt = g.spotIn(r.site.room)
	at := vec{X: 100, Y: -350, Z: 290}
	r.held = &item{name: "Spike", actor: open(g.net.Actor("", "BombEquippable_C"), at, 0, nil, nil)}
	quiet(r.held.actor, "InactiveState")
	g.layDown(at, nil)
	r.runner, _ = nearest(r.attackers.players, vec{}, func(p *player) bool {
		return r.wingman && p.agent.code == gekko
	})
	g.finally(restOfRound, func() {
		for _, a := range []*object{r.pickup, r.bomb} {
			if a != nil {
				a.Close()
			}
		}
		g.useUpSpike()
	})
}

// handOver gives the spike a new owner.
func (g *game) handOver(owner *object, to match.Custody) {
	r := g.round
	g.endCustody()
	if c := g.truth.SpikeCustody; r.pickup != nil && r.pickup != owner && c[len(c)-1].StartMs == g.ms() {
		g.truth.SpikeCustody = c[:len(c)-1] // it is picked up in the frame of its drop, which sends only the last owner
	}
	r.held.actor.Set(vrfnet.Ref("Owner", owner))
	if r.pickup != nil && r.pickup != owner {
		r.pickup.Close()
		r.pickup = nil
	}
	to.Round, to.StartMs = r.number, g.ms()
	g.truth.SpikeCustody = append(g.truth.SpikeCustody, to)
}

func (g *game) endCustody() {
	if c := g.truth.SpikeCustody; len(c) > 0 && c[len(c)-1].EndMs == nil {
		c[len(c)-1].EndMs = new(g.ms())
	}
}

func (g *game) useUpSpike() {
	if r := g.round; r.held != nil {
		g.endCustody()
		r.held.actor.Close()
		r.held, r.carrier = nil, nil
	}
}

func (g *game) layDown(at vec, lastOwner *object) {
	r := g.round
	r.carrier, r.lyingAt = nil, at
	r.pickup = open(g.net.Actor("", "EquippableGroundPickup_C"), at, 0, nil, nil, vrfnet.Ref("MyEquippable", r.held.actor))
	r.pickup.Set(vrfnet.Ref("LastOwner", lastOwner))
	g.handOver(r.pickup, match.Custody{State: "loose", At: metres(at)})
}

// leaveSpike has a player who dies or leaves let go of the spike.
func (g *game) leaveSpike(p *player) {
	r := g.round
	if p == r.planter && p == r.carrier {
		g.bombEvents.Call("BombPlanterKilledRPC", vrfnet.Ref("Planter", p.pawn))
		g.cancelPlant(g.chance(0.5)) // whether the game also says this is not known
	}
	if p == r.carrier {
		g.layDown(p.at, p.pawn)
	}
	if p == r.defuser {
		g.bombEvents.Call("BombDefuserKilledRPC", vrfnet.Ref("ShooterCharacter", p.pawn))
		g.abandonDefuse(g.chance(0.5))
	}
}

func (g *game) chooseRunner() {
	switch r := g.round; {
	case r.carrier != nil:
		r.runner = r.carrier
	case r.runner != nil && r.runner.alive:
	case r.pickup != nil:
		r.runner, _ = nearest(r.attackers.players, r.lyingAt, nil)
	case r.bomb != nil:
		r.runner, _ = nearest(r.attackers.other.players, r.plantedAt, nil)
	}
}

// spikeErrand returns where the spike needs p, if it does.
func (g *game) spikeErrand(p *player) (vec, bool) {
	r := g.round
	switch {
	case p != r.runner || r.decided || r.defused || r.exploded:
	case r.pickup != nil:
		return r.lyingAt, r.plants() || !g.spared(p)
	case r.bomb != nil:
		return r.plantedAt, r.ending == byDefuse || r.attempts == 0 && g.fuseLeft() > 12
	case r.carrier == p:
		return r.plantAt, r.plants() && (p.entered || g.spared(p) || g.hurried(p))
	}
	return vec{}, false
}

func (g *game) handleSpike(p *player) {
	r := g.round
	goal, needed := g.spikeErrand(p)
	if !needed || p.occupied() || p.target != nil {
		return
	}
	switch distance := p.at.Flat(goal); {
	case r.carrier == p && r.wingman && p.agent.code == gekko && distance < 1500 && g.world.Clear(p.at, goal):
		g.sendWingman(p)
	case distance > reach:
	case r.pickup != nil:
		r.carrier = p
		g.handOver(p.pawn, match.Custody{State: "carried", PlayerID: p.id})
	case r.bomb != nil:
		g.startDefuse(p)
	default:
		g.startPlant(p)
	}
}

func (g *game) startPlant(p *player) {
	r := g.round
	g.equip(p, r.held)
	p.rooted = true
	g.beginPlant(p, p.pawn)
	attempt, seconds := r.plantsTried, float64(plantSeconds)
	if r.fakePlant && attempt == 1 && !g.hurried(p) {
		seconds = 1.5
	}
	g.after(seconds, func() {
		if r.planter != p || r.plantsTried != attempt {
			return
		}
		p.rooted = false
		g.equip(p, p.melee)
		if seconds == plantSeconds {
			g.plant(p, p.pawn, p.at)
			return
		}
		g.cancelPlant(true)
		p.aiming = true // a moment to listen
		g.after(1, func() { p.aiming = false })
	})
}

// callAtSite adds the site to a call. Site A is the default, and is left out.
func (g *game) callAtSite(function string, parameters ...field) {
	if site := g.round.site.number; site != 0 {
		parameters = append(parameters, vrfnet.Bits("PlantSite", uint64(site), 2))
	}
	g.bombEvents.Call(function, parameters...)
}

// beginPlant starts a plant by p's own pawn, or by Wingman.
func (g *game) beginPlant(p *player, planter *object) {
	r := g.round
	g.callAtSite("BombPlantStartRPC", vrfnet.Ref("Planter", planter))
	r.planter, r.plantsTried = p, r.plantsTried+1
	r.plantStart = match.Objective{Moment: g.now(), Event: match.PlantStart, PlayerID: p.id, Site: r.site.name}
	if planter == p.pawn {
		r.plantStart.At, r.plantStart.Place = metres(p.at), g.world.Callout(p.at)
	}
	g.truth.Objectives = append(g.truth.Objectives, r.plantStart)
}

// cancelPlant ends an attempt, and if told, says so with a call.
func (g *game) cancelPlant(told bool) {
	r := g.round
	if told {
		g.callAtSite("BombPlantCancelRPC")
	}
	row := r.plantStart
	row.Moment, row.Event, r.planter = g.now(), match.PlantAbort, nil
	g.truth.Objectives = append(g.truth.Objectives, row)
}

// sendWingman has Gekko's creature carry the spike to the site and plant it.
func (g *game) sendWingman(p *player) {
	r := g.round
	c := p.abilities[slices.IndexFunc(p.abilities, func(c *charge) bool { return c.use == wingman })]
	pawn, seconds := g.summon(g.noteCast(p, c), r.plantAt, plantSeconds+1)
	r.carrier, r.runner = nil, nil
	g.handOver(pawn, match.Custody{State: "carried", PlayerID: p.id, Proxy: true})
	g.after(seconds, func() { g.beginPlant(p, pawn) })
	g.after(seconds+plantSeconds, func() { g.plant(p, pawn, r.plantAt) })
}

// thingMovement is the ReplicatedMovement of an actor that is no pawn: whole units, and angles of a byte.
func thingMovement(at, velocity vec) field { return replicatedMovement(at, velocity, 1, 8) }

// pawnMovement is that of a pawn, which is finer.
func pawnMovement(at vec) field { return replicatedMovement(at, vec{}, 100, 16) }

// replicatedMovement is an actor's position, rounded to 1/scale, with angles of the given width.
func replicatedMovement(at, velocity vec, scale float64, angleBits int) field {
	return vrfnet.Encode("ReplicatedMovement", func(w *bitio.Writer) {
		w.Bits(0, 4)
		w.Vector(scale, at.X, at.Y, at.Z)
		w.Rotator(angleBits, 0, float32(vec{}.Yaw(velocity)), 0)
		w.Vector(1, velocity.X, velocity.Y, velocity.Z)
	})
}

func (g *game) plant(p *player, planter *object, at vec) {
	r := g.round
	if r.decided {
		g.cancelPlant(true)
		return
	}
	r.planter = nil
	floor := at.Sub(vec{Z: waist})
	r.plantedAt, r.plantTick, r.runner = at, g.tick, nil
	r.bomb = open(g.net.Actor("", "TimedBomb_C"), floor, 0, nil, nil)
	r.bomb.Set(vrfnet.Double("TimeRemainingToExplode", fuseSeconds), vrfnet.Byte("PlantedAtSite", r.site.number), vrfnet.Bool("BombInitializeComplete", true))
	g.callAtSite("BombPlantedRPC", vector("PlantLocation", floor), vrfnet.Ref("BombPlanter", planter))
	g.noteClock("planted", g.tick, fuseSeconds, fuseSeconds)
	g.event("spikePlanted", "")
	g.useUpSpike()
	for _, attacker := range r.attackers.players {
		g.pay(attacker, plantReward)
	}

	p.tally.Objective = true
	g.trueRound().Site = r.site.name
	g.truth.Spikes = append(g.truth.Spikes, match.Spike{
		Round: r.number, PlantedMs: g.ms(), PlanterID: p.id, Site: r.site.name, Place: g.world.Callout(at), At: metres(floor),
		SecondsLeft: new(float64(fuseSeconds)),
	})
	g.noteObjective(match.Plant, p.id)
	g.repeat(0, g.burnFuse)
}

func (g *game) trueSpike() *match.Spike { return &g.truth.Spikes[len(g.truth.Spikes)-1] }

func (g *game) noteObjective(step match.Step, playerID string) {
	s := g.trueSpike()
	g.truth.Objectives = append(g.truth.Objectives, match.Objective{
		Moment: g.now(), Event: step, PlayerID: playerID, Site: s.Site, Place: s.Place, At: s.At,
	})
}

func (g *game) fuseLeft() float64 { return max(0, fuseSeconds-g.since(g.round.plantTick)) }

func (g *game) burnFuse() bool {
	r := g.round
	if r.defused {
		return false
	}
	if g.o.Noise || g.due(0, 1) || g.fuseLeft() == 0 {
		r.bomb.Set(vrfnet.Double("TimeRemainingToExplode", g.fuseLeft()))
		g.trueSpike().SecondsLeft = new(g.fuseLeft())
		g.noteClock("planted", r.plantTick, fuseSeconds, g.fuseLeft())
	}
	if g.fuseLeft() > 0 {
		return true
	}
	if r.defuser != nil {
		g.abandonDefuse(true)
	}
	r.exploded = true
	g.callAtSite("BombExplodedRPC")
	g.event("spikeExploded", "")
	g.trueSpike().DetonatedMs = new(g.ms())
	g.noteObjective(match.Detonation, "")
	g.after(0.5, g.blast)
	return false
}

func (g *game) startDefuse(p *player) {
	r := g.round
	r.attempts++
	attempt, start, seconds := r.attempts, g.tick, float64(defuseSeconds)
	if r.ending != byDefuse || r.feint && attempt == 1 && g.fuseLeft() > 16 {
		seconds = g.between(1, 3)
	}
	r.defuser, p.rooted = p, true
	r.bomb.Set(vrfnet.Ref("CurrentDefuser", p.pawn))
	g.bombEvents.Call("BombDefuseStartRPC", vrfnet.Ref("Defuser", p.pawn))
	g.noteObjective(match.DefuseStart, p.id)
	halfway := false
	g.repeat(0, func() bool {
		if r.defuser == nil || r.attempts != attempt {
			return false
		}
		progress := min(g.since(start), defuseSeconds)
		if progress >= seconds && seconds < defuseSeconds {
			g.abandonDefuse(true)
			p.aiming = true // a moment to listen
			g.after(1, func() { p.aiming = false })
			return false
		}
		if !halfway && progress >= defuseSeconds/2.0 {
			halfway = true
			g.bombEvents.Call("BombDefuseCheckpointReachedRPC", vrfnet.Ref("Defuser", p.pawn),
				vrfnet.Int("CheckpointNumber", 1), vrfnet.Double("Progress", progress))
		}
		r.bomb.Set(vrfnet.Double("DefuseProgress", progress), vrfnet.Int("CurrentDefuseSection", int(2*progress/defuseSeconds)))
		if s := g.trueSpike(); s.DefuseProgress == nil || *s.DefuseProgress < progress {
			s.DefuseProgress = &progress
		}
		if progress == defuseSeconds {
			g.defuse(p)
		}
		return r.defuser != nil
	})
}

// abandonDefuse ends an attempt, and if told, says so with a call.
func (g *game) abandonDefuse(told bool) {
	r := g.round
	if told {
		g.bombEvents.Call("BombDefuseStopRPC")
	}
	g.noteObjective(match.DefuseAbort, r.defuser.id)
	r.bomb.Set(vrfnet.Ref("CurrentDefuser", nil))
	r.defuser.rooted, r.defuser = false, nil
}

func (g *game) defuse(p *player) {
	r := g.round
	r.bomb.Set(vrfnet.Ref("CurrentDefuser", nil), vrfnet.Bool("BombHasBeenDefused", true))
	g.bombEvents.Call("BombDefusedRPC", vrfnet.Ref("DefusingCharacter", p.pawn))
	g.event("spikeDefused", "")
	r.defused, r.defuser, p.rooted = true, nil, false
	p.tally.Objective = true
	g.trueSpike().DefusedMs, g.trueSpike().DefuserID = new(g.ms()), p.id
	g.noteObjective(match.Defuse, p.id)
}
