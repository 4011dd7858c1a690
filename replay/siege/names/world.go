package names

import (
	_ "embed" // the tables
	"strings"
)

// This file names what happens in the world: markers, sounds, effects and damage.
// Every name in its tables is inferred from what was there at the time.

var (
	//go:embed data/ping_labels.tsv
	pingLabelsTSV string
	//go:embed data/tracker_sources.tsv
	trackerSourcesTSV string
	//go:embed data/sounds.tsv
	soundsTSV string
	//go:embed data/effects.tsv
	effectsTSV string
	//go:embed data/fire_causes.tsv
	fireCausesTSV string
	//go:embed data/damage_ids.tsv
	damageTSV string
	//go:embed data/attachments.tsv
	attachmentsTSV string
	//go:embed data/device_points.tsv
	devicePointsTSV string

	pingLabels  = byID(&pingLabelsTSV)
	sounds      = byID(&soundsTSV)
	effects     = byID(&effectsTSV)
	fireCauses  = byID(&fireCausesTSV)
	damages     = byID(&damageTSV)
	attachments = byID(&attachmentsTSV)
	sources     = byID(&trackerSourcesTSV)
)

// PingLabel returns the kind of object that a ping is on, such as "Drone". The
// second press of a double ping has the label "(repeat)".
func PingLabel(id uint64) string { return pingLabels(id)[1] }

// TrackerSource returns the operator whose ability is a marker's source, and its
// kind: "lasting" until it is removed, or "pulse". The number that stands for no
// source differs between seasons, and has neither.
func TrackerSource(source uint32) (operator, kind string) {
	r := sources(uint64(source))
	return r[1], r[2]
}

// Sound returns the kind of a sound, which so far is only "step", and the gait
// that it goes with. A step plays three sounds at once, of which one is named.
func Sound(id uint64) (kind, gait string) {
	r := sounds(id)
	return r[1], r[2]
}

// Effect returns the kind of an effect, such as "explosion" or "smoke", and what
// makes it. Most effects are decoration and have neither.
func Effect(id uint64) (kind, name string) {
	r := effects(id)
	return r[1], r[2]
}

// FireCause returns what lit a fire, by the asset of the entity that appears in it.
func FireCause(asset uint64) string { return fireCauses(asset)[1] }

// Damage returns the cause behind a damage id, its kind, such as "bullet", "melee"
// or "hard_breach", and what it opens: "hard" if reinforcements too, "soft" if only
// other surfaces, and "" if nothing.
func Damage(id uint64) (name, kind, opens string) {
	r := damages(id)
	return r[1], r[2], r[3]
}

// Attachment returns the name of a sight, barrel or grip by the value of a gun's slot.
func Attachment(id uint64) string { return attachments(id)[2] }

// DevicePoints returns what an opponent scores for destroying a gadget or a device, by its name.
func DevicePoints(name string) int {
	const usual = 10
	for r := range rows(devicePointsTSV) {
		if strings.EqualFold(r[0], name) {
			return int(number(r[1]))
		}
	}
	return usual
}
