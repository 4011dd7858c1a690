package reduce

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/internal/tsv"
	"github.com/debrief-go/debrief/replay/match"
)

const blindManager = engine + "BlindManagerComponent"

// spawn opens an actor of R's, of a class in the folder of one of an agent's abilities.
func (s *script) spawn(guid ref, class string, at vec, owner ref) {
	path := "/Game/Characters/Thorne/S0/Ability_Q/" + strings.TrimSuffix(class, "_C") + "." + class
	s.open(guid, path, at)
	s.set(engine+"AresGameObject", guid, 0, "Owner", owner, "Instigator", r1+pawn)
}

// cast sends the only cast of one of R's components, some seconds into the first round's play.
func (s *script) cast(component ref, slot enum, seconds float32) {
	s.now = 10000 + uint32(seconds*1000)
	s.set(castGroup, r1+pawn, component, "AbilityCastsThisRound",
		list{{"Player", "R", "Slot", slot, "RoundPhase", enum(playPhase), "CastTime", seconds}})
}

// stow puts a new item in one of R's slots.
func (s *script) stow(item ref, class string, slot int) {
	const inventory = engine + "AresInventory"
	first := len(s.slots[inventory])
	if i := slices.IndexFunc(s.slots[inventory], func(s decode.Slot) bool { return s.Name == "ItemSlots" }); i >= 0 {
		first = i
	} else {
		s.slots[inventory] = slices.Concat(s.slots[inventory], slices.Repeat([]decode.Slot{{Name: "ItemSlots"}}, 16))
		s.schema = s.schema.With(decode.Group{Path: inventory, Slots: s.slots[inventory]})
	}
	s.spawn(item, class, vec{}, r1+pawn)
	var w bitio.Writer
	w.Packed(uint32(item + 1))
	s.property(inventory, r1+pawn, r1+54, uint32(first+slot), w.Reader())
	s.set(engine+"ItemSlot", r1+pawn, item+1, "Contents", item)
}

func TestEveryListedClassHasItsRow(t *testing.T) {
	names := map[string]string{}
	for _, row := range tsv.All(abilityTable) {
		names[row[0]+row[1]] = row[3]
	}
	for _, row := range tsv.All(abilityActorTable) {
		class, kind, name := strings.ToUpper(row[0]), row[3], names[row[1]+row[2]]
		s := newScript(noFault)
		s.setUp()
		s.spawn(5000, class, vec{}, 0)
		m := s.match()
		var effects, projectiles []string
		switch kind {
		case helper:
		case projectile:
			projectiles = []string{class + " R " + name}
		default:
			effects = []string{class + " R " + name + " " + kind}
		}
		wantRows(t, m.Effects, "Class PlayerID Ability Type", effects...)
		wantRows(t, m.Projectiles, "Class PlayerID Ability", projectiles...)
	}
}

func TestClassesThatNoTableLists(t *testing.T) {
	const folder = "/Game/Characters/New/S0/Ability_Q/"
	for path, want := range map[string]string{
		folder + "GameObject_New_SmokeZone_C":        "smoke",
		folder + "GameObject_New_SmokeScreen_C":      "wall",
		folder + "GameObject_New_ThroughWallPulse_C": "other",
		folder + "Pawn_New_Drone_C":                  "recon",
		folder + "Pawn_New_Bot_C":                    "pawn",
		folder + "Projectile_New_Smoke_C":            projectile,
		folder + "Ability_New_Smoke_C":               "",
		folder + "Equippable_New_Teleport_C":         "",
		folder + "Gun_New_Firearm_C":                 "",
		folder + "New_TargetingForm_PC_C":            "",

		"/Game/Characters/New/New_Controller_C":           "",
		"/Game/GameObjects/CollectibleOrbs/UltPointOrb_C": "",
		"/Game/GameModes/Bomb/SpawnBarrier_C":             "",
	} {
		if got := effectKind(path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

func TestACastIsNamedByTheItemInItsSlot(t *testing.T) {
	m := with(func(s *script) {
		s.now = 12000
		s.stow(5000, "Ability_Thorne_4_SlowField_Production_C", 9) // neither the letter nor the table decides
		s.stow(5010, "Ability_Thorne_Reworked_C", 4)
		s.cast(5100, 9, 3)
		s.cast(5102, 4, 4)
		s.spawn(5200, "GameObject_Thorne_Reworked_C", vec{}, 5010)
		s.cast(5104, 6, 5)
		s.set("Comp_Ability_GunAmmoResourceComponent_C", 5000, 5002, "AuthResourceAmount", 8)
	})
	// The first three have no item.
	wantRows(t, m.Casts, "Slot Ability",
		"3 Barrier Orb", "5 Healing Orb", "4 Slow Orb", "9 Slow Orb", "4 Ability_Thorne_Reworked_C", "6 -")
	wantRows(t, m.Effects[1:], "Type Ability CastID", "other Ability_Thorne_Reworked_C 5")
	wantRows(t, m.Charges, "PlayerID Ability Charges", "R Slow Orb 8")
}

func TestAnEffectBelongsToTheCastThatMadeIt(t *testing.T) {
	const grenade, patch = "Projectile_Thorne_4_Orb_C", "Patch_Thorne_4_SlowField_Production_C"
	m := with(func(s *script) {
		s.now = 12000
		s.stow(5000, "Ability_Thorne_4_SlowField_Production_C", 4)
		for i, guid := range []ref{5200, 5210} {
			s.cast(guid+2, 4, float32(3+i))
			s.spawn(guid, grenade, vec{6154, -6626, 570}, 5000)
		}
		// Both land on one spot, a second apart.
		for i, guid := range []ref{5200, 5210} {
			s.now = 15000 + 1000*uint32(i)
			s.call("Indicator_C", guid, "MulticastTriggerExplodeIndicator", "IndicatorLocation", vec{900, 0, 0})
			s.close(guid)
			s.spawn(guid+4, patch, vec{900, 0, 0}, 0)
		}
		s.now = 52500 // no cast of this round is known
		s.spawn(5300, patch, vec{}, 5000)
	})
	wantRows(t, m.Projectiles, "CastID Last Yaw Pitch", "4 {9 0 0} 0 -10", "5 {9 0 0} 0 -10")
	wantRows(t, m.Effects[1:], "Ability CastID", "Slow Orb 4", "Slow Orb 5", "Slow Orb -")
}

func TestOnlyWhatLeavesTheThrowerHasTheirAim(t *testing.T) {
	m := with(func(s *script) {
		s.now = 14000
		s.spawn(5000, "Projectile_Clay_4_Projectile_Primary_C", vec{6184, -6626, 570}, 0)
		s.now = 16000
		s.spawn(5010, "Projectile_Clay_4_Projectile_Secondary_C", vec{8000, -6626, 400}, 5000)
	})
	wantRows(t, m.Projectiles, "Yaw Pitch", "0 -10", "- -")
}

func TestAShotOfAnAbilityHasItsName(t *testing.T) {
	for class, want := range map[string]string{
		"Pawn_Killjoy_E_Turret_C": "Turret", "Ability_Wushu_X_Dagger_Production_C": "Blade Storm",
	} {
		m := with(func(s *script) {
			s.now = 14000
			s.spawn(5000, class, vec{}, 0)
			s.name(r2+firing, "FiringState", 5000)
			s.shoot(r2)
		})
		wantRows(t, m.Shots[1:], "PlayerID Weapon", "S "+want)
	}
}

func TestOwnersOfEffects(t *testing.T) {
	const folder = "/Game/Characters/Gumshoe/S0/Ability_E/"
	ownerless := func(class string) *match.Match {
		return with(func(s *script) { s.open(5000, folder+class, vec{}) })
	}
	wantCheck(t, ownerless("GameObject_RemovableObject_GumshoeTrackingDart_C"), effectHasOwner, "true 1 compared")
	wantCheck(t, ownerless("Actor_Sequoia_X_StandardArena_C"), effectHasOwner, "true 1 compared")
	wantCheck(t, ownerless("Zone_Gumshoe_4_Cage_C"), effectHasOwner,
		"false 1 of 2 disagree; first: Zone_Gumshoe_4_Cage_C at 58000 ms has no owner")
}

func TestPlayThatIsAnnouncedTwiceMovesNoCast(t *testing.T) {
	m := with(func(s *script) { s.phase(10900, playPhase) })
	wantRows(t, m.Casts, "TimeMs", "3000", "10500", "11000")
	wantCheck(t, m, castBeforeRecord, "true 3 compared")
}

func (s *script) blinds(ms uint32, victim ref, longest float32, active ...members) {
	s.now = ms
	s.set(blindManager, victim+pawn, victim+70, "ActiveBlinds", list(active), "LongestActiveBlindDuration", longest)
}

func flash(id int, seconds float32, cause ref) members {
	return members{"BlindId", id, "InitialDuration", seconds, "CausingActor", cause}
}

func TestBlinds(t *testing.T) {
	m := with(func(s *script) {
		s.now = 23900
		s.spawn(5000, "Projectile_C_Grenadier_Flash_C", vec{}, 0)
		s.close(5000)
		s.blinds(24000, b2, 1, flash(7, 1, 5000))
		s.blinds(24500, b2, 2, nil, flash(8, 2, r2+pawn))
		s.blinds(25000, b2, 1.5, flash(8, 2, r2+pawn)) // it moves up
		s.blinds(26500, b2, 0)
		s.blinds(30000, b2, 2, flash(7, 2, 0)) // an id comes again, and the blind is lifted early
		s.blinds(30400, b2, 0)
		s.blinds(31000, 5000, 1, flash(9, 1, r2+pawn)) // a gadget
		s.now = 32000
		s.set(blindManager, r2+pawn, r2+70, "LongestActiveBlindDuration", float32(1))
		s.now = 33000
		s.set(blindManager, r2+pawn, r2+70, "LongestActiveBlindDuration", float32(0))
	})
	wantRows(t, m.Statuses, "VictimID Status StartMs EndMs ByID ByInferred",
		"c slow 11000 50000 - -", "b vulnerable 14000 18000 - -",
		"c blind 24000 25000 R false", "c blind 24500 26500 S false", "c blind 30000 30400 - -",
		"S blind 32000 33000 - -")
}

func TestAStatusIsTheCastersOnlyIfNoOtherCountsIt(t *testing.T) {
	for casters, want := range map[string]string{"R": "R true", "R S": "- -"} {
		m := with(func(s *script) {
			s.status(b1, "FXC_Mage_Q_SlowDebuff_C", 9, 24000, 26000, func() {})
			s.now = 24400
			for i, caster := range strings.Fields(casters) {
				targets := list{{"AffectedPlayer", b1, "Value", float32(1)}}
				s.set(castGroup, r1+pawn, ref(5000+i), "AbilityCastsThisRound", list{{
					"Player", caster, "Effects", list{{"Statistic", enum(12), "AffectedTargetsArray", targets}},
				}})
			}
		})
		wantRows(t, m.Statuses[2:], "ByID ByInferred", want)
	}
}

// fastArray returns an update that changes one item.
func fastArray(id int32, fields []decode.Field) bitio.Reader {
	var w, member bitio.Writer
	w.Bit(true)
	for _, n := range []int32{1, 0, 0, 1, id} {
		w.Int32(n)
	}
	for _, f := range fields {
		member.Reset()
		f.Write(&member)
		w.Packed(f.Handle + 1)
		w.Packed(uint32(member.Len()))
		w.Append(member.Raw(), member.Len())
	}
	w.Packed(0)
	return w.Reader()
}

// shapes sends one of each thing that has points.
func (s *script) shapes() {
	const spline, volume = engine + "SplineMovementComponent", "/Script/DynamicVolume.GroundVolumeComponent"
	s.now = 24000
	s.spawn(5002, "GameObject_Thorne_E_Wall_Segment_Fortifying_C", vec{100, 0, 0}, 0) // before its whole
	s.spawn(5000, "GameObject_Thorne_E_Wall_Fortifying_C", vec{}, 0)
	s.spawn(5004, "GameObject_Thorne_E_Wall_Segment_Fortifying_C", vec{200, 0, 0}, 0)

	s.spawn(5010, "GameObject_Sequoia_4_MovingCover_C", vec{}, 0)
	s.set(spline, 5010, 5012, "ServerPosition", float32(0.25), "Trajectory", list{{"Trajectory", vec{}}})

	s.spawn(5020, "Patch_Phoenix_MolotovFire_C", vec{}, 0)
	cell := s.fields(volume, members{"ConvexHullPoints", list{{"ConvexHullPoints", vec{0, 300, 0}}}})
	s.invoke(volume+"_ClassNetCache", 5020, s.handle(volume+"_ClassNetCache", "FragmentInfo"), fastArray(70000, cell))

	s.move(5030, movement.Move{}) // before it opens
	s.spawn(5030, "Pawn_Clay_E_Boomba_C", vec{}, 0)
	s.now = 24008
	s.set(spline, 5010, 5012, "Trajectory", list{nil, {"Trajectory", vec{400, 0, 0}}}, "ServerPosition", float32(7))
	s.move(5030, movement.Move{X: 500})
	s.now = 24016
	s.move(5030, movement.Move{X: 500})
	s.blinds(24016, b2, 1, flash(7, 1, 5030))
}

func TestShapes(t *testing.T) {
	for _, noTracks := range []bool{false, true} {
		m := with(func(s *script) {
			s.options.NoTracks = noTracks
			s.shapes()
		})
		wantRows(t, m.Effects[1:], "EffectID Ability Last",
			"2 Barrier Orb -", "3 Contingency {4 0 0}", "4 Hot Hands -", "5 Boom Bot {5 0 0}")
		wantRows(t, m.EffectPoints[1:], "TimeMs EffectID Kind Part At",
			"24000 2 wall 0 {1 0 0}", "24000 2 wall 1 {2 0 0}",
			"24000 3 trajectory - {0 0 0}", "24000 3 path - {1 0 0}", "24000 4 outline 0 {0 3 0}",
			"24008 3 trajectory - {4 0 0}", "24008 3 path - {4 0 0}", "24008 5 path - {5 0 0}")
	}
}

func TestMangledShapes(t *testing.T) {
	s := newScript(noFault)
	s.setUp()
	s.startRound(1000, 0, 500)
	s.phase(10000, playPhase)
	s.stow(5100, "Ability_Thorne_E_Wall_Fortifying_C", 3)
	s.cast(5102, 3, 14)
	s.shapes()
	for seed := range byte(255) {
		edits := make([]byte, 80)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(edits)
		wantSound(t, mangle(s.stage, edits).finish())
	}
}
