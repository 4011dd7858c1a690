package round_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/internal/fixture"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// expect compares events, each written by show, with want, where "; " parts them.
func expect[T any](t *testing.T, events []T, want string, show func(T) string) {
	t.Helper()
	var got []string
	for _, e := range events {
		got = append(got, show(e))
	}
	if text := strings.Join(got, "; "); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func TestOutcomes(t *testing.T) {
	const attack, defense = 0, 1
	for name, c := range map[string]struct {
		script *script
		reason match.Reason
		steps  string
	}{
		"elimination":             {newScript(attack).kill(50, ann, dee).kill(60, art, don).decide(60), match.ByElimination, ""},
		"one dies and one leaves": {newScript(attack).leave(50, dee).kill(60, art, don).decide(60), match.ByElimination, ""},
		"both leave":              {newScript(defense).leave(0, ann).leave(50, art).decide(50.1), match.BySurrender, ""},
		"two return only to watch": {
			newScript(attack).leave(0, dee).leave(50, don).at(55, set(seat+dee, "HasLeft", false), set(seat+don, "HasLeft", false)).decide(60), match.BySurrender, "",
		},
		"the clock of the round before": {
			newScript(defense).at(0.2, set(clock, "TimerState", 3)).at(0.3, set(clock, "TimerState", 0)).clock(224, 0).decide(225), match.ByTime, "",
		},
		"time":                    {newScript(defense).clock(224, 0).decide(225), match.ByTime, ""},
		"a kill after time is up": {newScript(defense).kill(50, dee, ann).clock(224, 0).decide(225).kill(225.1, dee, art), match.ByTime, ""},
		"no reason is seen":       {newScript(defense).decide(100), match.ByUnknown, ""},
		"the score says the dead": {newScript(defense).kill(50, ann, dee).kill(60, art, don).decide(60), match.ByUnknown, ""},
		"unfinished":              {newScript(round.Nobody).kill(50, ann, dee), "", ""},
		"abandoned at 0:00": {
			newScript(defense).work(220, 226, ann).clock(224, 0).decide(226), match.ByTime, "plant_start 0; plant_abort 0",
		},
		"planted after 0:00, then disabled": {
			newScript(defense).clock(224, 0).plant(228, art).work(230, 232, don).work(240, 247, dee).defuser(247.1, false).decide(247.2),
			match.ByDefuse, "plant_start 1; plant 1; defuse_start 3; defuse_abort 3; defuse_start 2; defuse 2",
		},
		"runs out under a disabler's hands": {
			newScript(attack).plant(100, ann).work(141, 145, dee).clock(144, 0).defuser(145, false).decide(145.1),
			match.ByDetonation, "plant_start 0; plant 0; defuse_start 2; defuse_abort 2; detonation -1",
		},
		"a kill after the defuser runs out": {
			newScript(attack).plant(100, ann).kill(105, ann, dee).clock(144, 0).defuser(145, false).decide(145.1).kill(145.4, ann, don),
			match.ByDetonation, "plant_start 0; plant 0; detonation -1",
		},
		"elimination in the defuser's last second": {
			newScript(attack).plant(100, ann).kill(105, ann, dee).clock(144, 0).kill(144.4, ann, don).defuser(144.4, false).decide(144.4),
			match.ByElimination, "plant_start 0; plant 0",
		},
		"nobody defends": {
			newScript(attack).at(0, fixture.LinkAt(teams+1, "PlayersVM", 0, 0), fixture.LinkAt(teams+1, "PlayersVM", 1, 0)).
				plant(100, ann).clock(144, 0).defuser(145, false).decide(145.1),
			match.ByDetonation, "plant_start 0; plant 0; detonation -1",
		},
		"the defence wins at 0:00 with no disable seen": {
			newScript(defense).plant(100, ann).clock(144, 0).defuser(144.5, false).decide(144.6), match.ByUnknown, "plant_start 0; plant 0",
		},
		"elimination after a plant": {
			newScript(attack).plant(100, ann).kill(105, ann, dee).kill(110, ann, don).defuser(110, false).decide(110),
			match.ByElimination, "plant_start 0; plant 0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := c.script.decode(t)
			if played := c.reason != "" && c.reason != match.BySurrender; r.Reason != c.reason || r.Played != played {
				t.Errorf("reason %q, played %v", r.Reason, r.Played)
			}
			expect(t, r.Steps, c.steps, func(s round.Step) string { return fmt.Sprint(s.Event, " ", s.Player) })
		})
	}
}

func TestPhasesWithoutAWorldChannel(t *testing.T) {
	r := newScript(0).plant(100, ann).clock(101, 43).decide(110).at(112, set(clock, "TimerState", 0)).clock(112, 11).decode(t)
	expect(t, []float64{0, 44.5, 45, 100, 110, 113}, "prep 0 false; prep 0 true; action 179 true; planted 44 true; planted 43 true; over 43 true", func(at float64) string {
		seconds, ok := r.Countdown(at)
		return fmt.Sprint(r.Phase(at), " ", seconds, ok)
	})
}

func TestDownsAreCreditedByTheScoreboard(t *testing.T) {
	s := newScript(0).life(50, dee, 0, 3).life(55, dee, 20, 2).life(60, dee, 0, 3).kill(65, art, dee).at(65.1, set(stats+ann, "MatchKills", 1))
	r := s.life(70, don, 0, 3).kill(70.1, art, don).decide(70.1).decode(t)
	expect(t, r.Downs, "2 false -1; 2 true -1; 2 false 0", func(d round.Down) string { return fmt.Sprint(d.Player, d.Revive, d.By) })
	expect(t, r.Kills, "1 2 true 0 true; 1 3 false -1 false", func(k round.Kill) string {
		return fmt.Sprint(k.Killer, k.Victim, k.WasDown, k.DownedBy, k.Inferred)
	})
}

func TestDownsAreReadFromTheTimeline(t *testing.T) {
	who := func(p int) []byte { return le(uint64(1000+p), [12]byte{}) }
	s := newScript(0).life(60, dee, 0, 3).kill(65, art, dee).decide(70)
	s.more = []fixture.Channel{{Name: uint32(rec.Timeline), Snapshot: le(uint32(2),
		uint8(5), frame(60), uint64(0), who(ann), who(dee),
		uint8(1), frame(68), uint64(9), uint64(0), who(ann), who(don), true)}}
	expect(t, s.decode(t).Kills, "1 2 0 false; 0 3 -1 false", func(k round.Kill) string { return fmt.Sprint(k.Killer, k.Victim, k.DownedBy, k.Inferred) })
}

func TestAHitIsBlamedOnTheNearestRay(t *testing.T) {
	north, east := entity.Vector{Y: 1}, entity.Vector{X: 1}
	s := newScript(0).spawn(ann, entity.Vector{X: 5}).spawn(art, entity.Vector{X: 6}).spawn(dee, entity.Vector{X: 5, Y: 20})
	s.shoot(50, ann, entity.Vector{X: 5, Z: 1}, north).shoot(50, art, entity.Vector{X: 6, Z: 1}, north).life(50, dee, 70, 0).hit(50, dee, 0, 0)
	s.shoot(51, ann, entity.Vector{X: 5, Z: 1}, east).life(51, dee, 60, 0).hit(51, dee, 0, 0)
	s.shoot(52, ann, entity.Vector{X: 5, Z: 1}, north).life(52, dee, 55, 0).hit(52, dee, 0, 2)
	r := s.shoot(53, ann, entity.Vector{X: 5, Z: 1}, north).kill(53, art, dee).hit(53, dee, 4, 0).decide(60).decode(t)
	expect(t, r.Hits, "0 true 30 70; -1 false 10 60; -1 false 5 55; 1 false 55 0", func(h round.Hit) string {
		return fmt.Sprint(h.Attacker, h.Inferred, *h.Damage, *h.HealthAfter)
	})
	if track := r.Players[dee].Track; len(r.Shots) != 5 || len(track) != 4 || *r.Players[dee].DamageTaken != 100 {
		t.Errorf("%d shots, %d samples", len(r.Shots), len(track))
	}
}

func TestOverhealRunningDownIsNoDamage(t *testing.T) {
	r := newScript(0).life(50, dee, 102, 1).life(51, dee, 101, 1).life(52, dee, 100, 0).life(53, dee, 99, 0).decode(t)
	if taken := *r.Players[dee].DamageTaken; taken != 1 {
		t.Error(taken)
	}
}

func TestShotsComeFromAmmunitionWithoutFiringEvents(t *testing.T) {
	s := newScript(0).at(50, set(rounds+dee, "AmmoInWeapon", 28), set(rounds+dee, "TotalAmmo", 88)).at(55, set(rounds+dee, "AmmoInWeapon", 31))
	s.at(60, link(gun+dee, "PrimaryAmmoVM", 999), set(999, "AmmoInWeapon", 5), set(999, "TotalAmmo", 10)).at(61, set(rounds+dee, "TotalAmmo", 0))
	expect(t, s.decode(t).Shots, "2 true 29; 2 true 28", func(s round.Shot) string { return fmt.Sprint(s.Player, s.Derived, *s.AmmoLeft) })
}

func TestSwapsAndLeavers(t *testing.T) {
	operator := func(id uint64) []byte { return set(seat+ann, "a9260be4", id) }
	s := newScript(0).at(0, operator(1)).at(5, operator(2)).at(6, operator(0)).at(7, operator(2)).at(8, operator(3)).leave(9, ann).at(9, operator(0))
	r := s.leave(0, dee).leave(20, don).at(30, set(seat+don, "HasLeft", false), set(seat+don, "OnlinePlayerID", uint64(2000))).decode(t)
	expect(t, r.Swaps, "1 2; 2 3", func(s round.Swap) string { return fmt.Sprint(s.From, s.To) })
	expect(t, r.Players, "1000 1 3 false true; 1001 0 0 false false; 0 0 0 true false; 2000 0 0 false false", func(p round.Player) string {
		return fmt.Sprint(p.ID, p.FirstOperator, p.Operator, p.Absent, p.Left != nil)
	})
}

func TestFeedInAnotherLanguage(t *testing.T) {
	text := func(message string) func(int) [][]byte {
		return func(o int) [][]byte { return [][]byte{set(o, "Message", message)} }
	}
	s := newScript(0).line(10, text("爆弾を発見: Art")).leave(20, ann).line(20, text("Ann hat das Spiel verlassen")).line(30, text("Dee ist da"))
	s.section(31, 1, set(feed, "Messages", true), fixture.LinkAt(feed, "Messages", 0, 503), fixture.LinkAt(feed, "Messages", 1, 502), set(502, "Message", "Ann hat das Spiel verlassen"))
	s.at(0, link(teams+1, "90f55e89", 900), set(900, "LocationName", "ZUFÄLLIG")).work(50, 52, ann+1).at(51, set(hands+art, "DefuserInteractionRemainingTime", "5,996"))
	r := s.line(5, text("Ann: Beschuss umgekehrt")).at(10, set(stats+art, "MatchScore", 50)).decode(t)
	expect(t, r.Feed, "other 0; objective_found 1; left 0; other 2", func(l round.Line) string { return fmt.Sprint(l.Kind, " ", l.Player) })
	expect(t, r.DefuserTicks, "1 5.996", func(d round.DefuserTick) string { return fmt.Sprint(d.Player, d.Remaining) })
	if r.Site != nil {
		t.Errorf("site %q", r.Site)
	}
}

func TestEachTripOutOfThePoolIsAPlacement(t *testing.T) {
	const panel, drone = 5, 6
	pool, wall := entity.Vector{Z: -100}, entity.Vector{X: 3}
	s := newScript(0).spawn(ann, wall).create(panel, entity.Placed, entity.Damage).create(drone, entity.Device, entity.Drivable, entity.Thrown)
	s.place(0.1, panel, pool, false, 0x40, uint8(1), uint16(207), uint8(2))
	s.place(5, panel, wall, false, 0x40, uint8(2), uint64(1000+dee)).place(6, panel, pool, false, 0)
	s.place(10, panel, wall, false, 0).place(12, panel, wall, true, 0)
	s.place(50, panel, wall, true, 0x20, uint32(1), [33]byte{}, uint64(70+ann), [68]byte{}).place(51, panel, wall, false, 0x20, uint32(2), "\xfe\xfe")
	s.place(52, panel, pool, false, 0).place(60, panel, wall, false, 0x40, uint8(2), uint64(1000+don)).place(62, panel, wall, true, 0)
	s.place(0.1, drone, wall, true, 0x10, uint8(2), uint64(1000+art)).place(46, drone, wall, false, 0).place(47, drone, wall, false, 0).place(48, drone, wall, true, 0)
	r := s.decode(t)
	expect(t, r.Placements, "drone 1 picked_up -1; barricade 2 cancelled -1; barricade 2 destroyed 0; drone 1  -1; barricade 3  -1", func(p round.Placement) string {
		return fmt.Sprint(p.Kind, " ", p.Player, " ", p.Ending, " ", p.DestroyedBy)
	})
	expect(t, r.Destructions, "barricade 2 0", func(d round.Destruction) string { return fmt.Sprint(d.Kind, " ", d.Owner, d.By) })
}

func TestEveryCheckCanFail(t *testing.T) {
	const history, result, stock, defuser = 800, 801, 802, 5
	s := newScript(0).spawn(ann, entity.Vector{X: 5}).shoot(50, ann, entity.Vector{X: 50}, entity.Vector{Y: 1}).kill(60, ann, dee).life(65, don, 0, 4).decide(70)
	s.pairs = append(s.pairs, "playerid", "1000", "playername", "Ann", "roleimage", "2461366796")
	s.at(0, set(teams, "MatchScore", 5), set(seat+ann, "a9260be4", uint64(1)), set(loadout+ann, "EquippedWeaponType", 2))
	s.at(0, link(root, "RoundsHistoryVM", history), set(history, "CurrentRoundIndex", 0), set(result, "Team0RoundState", 1), fixture.LinkAt(history, "RoundsHistory", 0, result))
	s.at(0, link(teams+1, "TeamSharedLoadoutVM", stock), set(stock, "67de20f8", 10)).at(20, set(stock, "67de20f8", 9)).at(70, set(result, "Team0RoundState", 2))
	s.create(defuser, entity.Placed, entity.Objective).plant(58, art).at(50, set(rounds+ann, "TotalAmmo", 85))
	s.more = []fixture.Channel{
		{Name: uint32(rec.World), Records: []fixture.Record{{Frame: frame(69), Payload: []byte{4, 16, 0}}}},
		{Name: uint32(rec.Timeline), Snapshot: le(uint32(1), frame(60), uint32(1), uint64(0), uint64(1000+art), uint64(1000+dee), [25]byte{})},
	}
	for _, c := range s.decode(t).Checks {
		if c.Failure == "" {
			t.Errorf("%s does not fail, of %d compared", c.Name, c.Compared)
		}
	}
}

func TestATrackFollowsTheBodyThatThePlayerControls(t *testing.T) {
	const shell = 5
	s := newScript(0).spawn(dee, entity.Vector{X: 1}).create(shell, entity.View).place(0.1, shell, entity.Vector{X: 2}, true, 0)
	for _, at := range []float64{10, 20, 30} {
		s.place(at, 70+dee, entity.Vector{X: 1}, true, 0).place(at, shell, entity.Vector{X: 2}, true, 0)
	}
	control := func(body uint64) []byte { return le(uint8(1), uint64(1000+dee), uint16(1<<9), body) }
	s.more = []fixture.Channel{{Name: uint32(rec.Controller), Snapshot: control(70 + dee), Records: []fixture.Record{
		{Frame: frame(20), Payload: control(shell)}, {Frame: frame(25), Payload: control(70 + dee)},
	}}}
	expect(t, s.decode(t).Players[dee].Track, "0.2 1; 10.0 1; 20.0 2; 30.0 1", func(s round.Sample) string { return fmt.Sprintf("%.1f %v", s.Time, s.Position.X) })
}

func TestViewsThroughATeammate(t *testing.T) {
	const kind, through, other = 1 << 7, 1 << 8, 1 << 11 // as Y11S3 numbers them
	entry := func(fields ...any) []byte { return le(uint8(1), uint64(1000+dee), le(fields...)) }
	s := newScript(0).spawn(don, entity.Vector{X: 1})
	s.pairs[1] = "9883691"
	s.more = []fixture.Channel{{Name: uint32(rec.Controller), Records: []fixture.Record{
		{Frame: frame(50), Payload: entry(uint16(kind|other), uint8(2), uint64(1000+don))},
		{Frame: frame(55), Payload: entry(uint16(kind|through), uint8(1), uint64(12345))},
		{Frame: frame(60), Payload: entry(uint16(kind|through), uint8(2), uint64(70+don))},
	}}}
	expect(t, s.decode(t).Views, "teammate 3 true; camera -1 true; teammate 3 false", func(v round.View) string {
		return fmt.Sprint(v.Kind, " ", v.Target, v.End != nil)
	})
}

func TestRecorder(t *testing.T) {
	const profile = "00000000-0000-4000-8000-000000000001"
	for want, pairs := range map[int][]string{
		dee:          {"recordingplayerid", "1002"},
		art:          {"recordingplayerid", "5", "recordingprofileid", profile},
		round.Nobody: {"recordingplayerid", "5", "isspectator", "1"},
	} {
		s := newScript(0).at(0, set(seat+art, "8a509bd0", profile))
		s.pairs = append(s.pairs, pairs...)
		if got := s.decode(t).Recorder; got != want {
			t.Errorf("%q: player %d", pairs, got)
		}
	}
}

func TestClockAsText(t *testing.T) {
	const old = 700
	s := newScript(1).at(0.1, link(root, "MatchTimerVM", old), set(old, "Timer", "0:44")).at(45, set(old, "Timer", "2:59")).at(220, set(old, "Timer", "4.50"))
	expect(t, s.decode(t).Ticks, "44 prep; 179 action; 4 action", func(t round.Tick) string { return fmt.Sprint(t.Seconds, " ", t.Phase) })
}

func TestFewBytesCannotMakeEndlessRows(t *testing.T) {
	seats := newScript(0) // every seat shares one life, which changes all the time
	for i := range uint32(32) {
		id := 2000 + uint64(i)
		seats.at(0, fixture.LinkAt(teams, "PlayersVM", i, id), fixture.Set(id, "07949bdc", fmt.Sprint("P", i)), link(id, "PlayerLifeVM", life))
	}
	for i := range 10000 {
		seats.life(float64(i+1)/10, ann, i, 0)
	}
	hits := newScript(0).spawn(ann, entity.Vector{X: 1})
	for range 30000 {
		hits.hit(1, ann, 0, 0)
	}
	for name, s := range map[string]*script{"seats": seats, "hits": hits} {
		encoder, err := zstd.NewWriter(nil)
		if err != nil {
			t.Fatal(err)
		}
		file := s.file()
		file.Pack = func(block []byte) []byte { return encoder.EncodeAll(block, nil) }
		data := file.Bytes()
		reader, err := rec.NewReader(bytes.NewReader(data), int64(len(data)), rec.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := round.Decode(t.Context(), reader, round.Options{}); !errors.Is(err, rec.ErrLimit) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestUnwrapFollowsAnyTurning(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	truth, unwrapped := 0.0, 0.0
	for range 1000 {
		truth += 200*rng.Float64() - 30
		if unwrapped = round.Unwrap(math.Remainder(truth, 360), unwrapped); math.Abs(unwrapped-truth) > 1e-6 {
			t.Fatal(unwrapped, truth)
		}
	}
}

func TestRealBonesAndBans(t *testing.T) {
	data := fixture.Read(t, "rounds/*21916/*R02.rec")
	reader, err := rec.NewReader(bytes.NewReader(data), int64(len(data)), rec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := round.Decode(t.Context(), reader, round.Options{Bones: true})
	if err != nil {
		t.Fatal(err)
	}
	var spaces []bool
	for _, p := range r.Players {
		for _, b := range slices.Concat(p.Bones...) {
			origin := entity.Vector{}
			if spaces = append(spaces, b.World); b.World {
				origin = p.Track[slices.IndexFunc(p.Track, func(s round.Sample) bool { return s.Time == b.Time })].Position
			}
			if b.Offset.Distance(origin) > 3 {
				t.Fatalf("%+v is far from its body", b)
			}
		}
	}
	if !slices.Contains(spaces, true) || !slices.Contains(spaces, false) {
		t.Error("the round lacks one kind of bone")
	}
	expect(t, r.Bans, "1 attack 384797789346; 1 attack 104189664038; 0 defense 374667787937; 0 defense 373711624351", func(b round.Ban) string {
		return fmt.Sprint(b.Team, " ", b.Side, " ", b.Operator)
	})
}

func ExampleDecode() {
	data := newScript(0).kill(50, ann, dee).kill(61.5, art, don).decide(61.5).file().Bytes() // or the bytes of a .rec file

	reader, err := rec.NewReader(bytes.NewReader(data), int64(len(data)), rec.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	r, err := round.Decode(context.Background(), reader, round.Options{})
	for _, k := range r.Kills {
		fmt.Printf("%.1f s: %s dies\n", k.Time, r.Players[k.Victim].Name)
	}
	fmt.Println("team", r.Winner, "wins by", r.Reason, err)
	// Output:
	// 50.0 s: Dee dies
	// 61.5 s: Don dies
	// team 0 wins by elimination <nil>
}

func TestSeatTypes(t *testing.T) {
	const newcomer = 999
	kind := func(p, n int) []byte { return set(seat+p, "PlayerSlotType", n) }
	s := newScript(0).at(0, kind(ann, 1), set(seat+ann, "HasLeft", true), kind(art, 1), kind(dee, 4), kind(don, 1))
	s.at(10, kind(dee, 3)).at(20, kind(art, 4)).at(25, kind(art, 3)).at(30, kind(dee, 2))
	// A stranger takes Don's seat, and Ann gets a second name as the match ends.
	s.at(35, kind(don, 2)).at(40, kind(don, 3), set(seat+don, "07949bdc", ""), set(seat+don, "OnlinePlayerID", uint64(newcomer)))
	r := s.at(40.3, set(seat+don, "07949bdc", "New")).kill(50, ann, art).at(60, set(seat+ann, "07949bdc", "Anna")).decode(t)
	expect(t, r.Presence, "2 reconnected; 1 left; 1 reconnected; 2 left; 3 left; 4 joined", func(p round.Presence) string {
		return fmt.Sprint(p.Player, " ", p.Event)
	})
	expect(t, r.Players, "Ann false false; Art false true; Dee true false; Don false true; New true false", func(p round.Player) string {
		return fmt.Sprint(p.Name, " ", p.Absent, p.Left != nil)
	})
	expect(t, r.Kills, "0", func(k round.Kill) string { return fmt.Sprint(k.Killer) })
}

func TestTheGameSuppliesAReason(t *testing.T) {
	const history, result, attack, defense = 800, 801, 0, 1
	for name, c := range map[string]struct {
		script      *script
		team, state int
		want        match.Reason
	}{
		"time, though the clock is not seen at 0": {newScript(defense), defense, 5, match.ByTime},
		"a disable that is not seen":              {newScript(defense).plant(60, ann), defense, 4, match.ByDefuse},
		"the same, with the attackers dead":       {newScript(defense).plant(60, ann).kill(61, dee, ann).kill(62, dee, art), defense, 4, match.ByDefuse},
		"a plant that is not seen":                {newScript(attack), attack, 4, match.ByDetonation},
		"no elimination of those who stand":       {newScript(attack), attack, 3, match.ByUnknown},
		"a loser who is still down":               {newScript(attack).kill(50, ann, dee).life(60, don, 0, 3), attack, 3, match.ByElimination},
	} {
		field := fmt.Sprintf("Team%dRoundState", c.team)
		c.script.at(0, link(root, "RoundsHistoryVM", history), set(history, "CurrentRoundIndex", 0), set(result, field, 1))
		c.script.at(0, fixture.LinkAt(history, "RoundsHistory", 0, result)).at(100, set(result, field, c.state)).decide(100)
		if got := c.script.decode(t).Reason; got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestReloadPulses(t *testing.T) {
	pulse := func(s *script, from, to float64) *script {
		return s.at(from, set(gun+dee, "IsReloading", true)).at(to, set(gun+dee, "IsReloading", false))
	}
	s := newScript(0).at(0, set(rounds+dee, "AmmoLeft", 60)).at(11, set(rounds+dee, "AmmoLeft", 70)).at(12, set(rounds+dee, "AmmoLeft", 40))
	pulse(pulse(pulse(pulse(s, 10, 11), 11.1, 13), 20, 20.2), 30, 31).at(49, set(gun+dee, "IsReloading", true)).kill(50, ann, dee)
	expect(t, s.decode(t).Reloads, "10 13 completed false; 30 31 cancelled false; 49 50 unfinished true", func(r round.Reload) string {
		return fmt.Sprintf("%.0f %.0f %s %v", r.Time, r.End.Time, r.Outcome(), r.Cut)
	})
}

func TestRespawnsAreSeenInAnUnknownMode(t *testing.T) {
	r := newScript(0).kill(50, ann, dee).life(55, dee, 100, 0).kill(60, art, dee).decide(70).decode(t)
	if len(r.Kills) != 2 || !r.Respawns || r.Played {
		t.Errorf("%d kills, respawns %v, played %v", len(r.Kills), r.Respawns, r.Played)
	}
}
