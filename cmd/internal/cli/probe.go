package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/probe"
)

func newProbeCommand(a *app) *cobra.Command {
	c := &cobra.Command{
		Use:   "probe",
		Short: "Look inside Siege replays, to map a new season",
		Long: `Look inside Rainbow Six Siege replays, below the level of rounds and kills.

Each command takes .rec files and folders of them, and prints tab-separated lines.
A property, class or channel is given by its name or, if that is unknown, by the
eight hexadecimal digits of its hash. A RANGE is 10-20, 10-, -20 or 10.`,
		Args: cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error { return c.Help() },
	}
	c.AddCommand(newProbeDump(a), newProbeProps(a), newProbeEntities(a), newProbeFind(a), newProbeCensus(a))
	for _, sub := range c.Commands() {
		a.withOut(sub)
	}
	return c
}

func newProbeDump(a *app) *cobra.Command {
	var o probe.DumpOptions
	c := &cobra.Command{
		Use:     "dump PATH...",
		Short:   "Show a file's header, channels and blocks, or a channel's raw payloads",
		Example: "  debrief probe dump round.rec\n  debrief probe dump round.rec --channel world --frames 0-100",
		Args:    paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			if o.Channel == "" && c.Flags().Changed("frames") {
				return errors.New("--frames needs --channel")
			}
			return probe.Dump(c.Context(), a.stdout, args, o)
		},
	}
	c.Flags().StringVar(&o.Channel, "channel", "",
		"dump the payloads of the channel with this `NAME`, such as hud or entity")
	addSpanFlag(c, &o.Frames, "frames", "only this `RANGE` of frames; the snapshot is at 0")
	return c
}

func newProbeProps(a *app) *cobra.Command {
	var o probe.PropsOptions
	var at float64
	c := &cobra.Command{
		Use:   "props PATH...",
		Short: "List what happens to the HUD's properties, or all of them at one time",
		Example: `  debrief probe props round.rec --name Health --changes
  debrief probe props round.rec --near VictimName --within 0.1
  debrief probe props round.rec --at 60 --player Synth-A1`,
		Args: paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			switch {
			case !(at >= 0 && o.Within >= 0):
				return errors.New("--at and --within cannot be negative")
			case c.Flags().Changed("within") && o.Near == "":
				return errors.New("--within needs --near")
			case c.Flags().Changed("at"):
				o.At = &at
			}
			return probe.Props(c.Context(), a.stdout, args, o)
		},
	}
	addFilterFlags(c, &o.Filter)
	addSpanFlag(c, &o.Time, "time", "only this `RANGE` of seconds")
	c.Flags().BoolVar(&o.Changes, "changes", false, "leave out values that are written again unchanged")
	c.Flags().StringVar(&o.Near, "near", "", "only what happens when the property with this `NAME` gets a new value")
	c.Flags().Float64Var(&o.Within, "within", 0, "with --near, also what happens this many `SECONDS` before and after")
	c.Flags().Float64Var(&at, "at", 0, "list the whole tree as it is after this many `SECONDS`")
	for _, other := range []string{"time", "changes", "near"} {
		c.MarkFlagsMutuallyExclusive("at", other)
	}
	return c
}

func newProbeEntities(a *app) *cobra.Command {
	var o probe.EntitiesOptions
	var object string
	c := &cobra.Command{
		Use:   "entities PATH...",
		Short: "List the objects in the world, or the decoded messages of one",
		Example: `  debrief probe entities round.rec --component view
  debrief probe entities round.rec --object f0061a8e --time 60-61`,
		Args: paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			if object == "" {
				if c.Flags().Changed("time") {
					return errors.New("--time needs --object")
				}
				return probe.Entities(c.Context(), a.stdout, args, o)
			}
			id, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(object), "0x"), 16, 64)
			if err != nil {
				return fmt.Errorf("--object: %q is not an id in hexadecimal", object)
			}
			o.Object = &id
			return probe.Entities(c.Context(), a.stdout, args, o)
		},
	}
	c.Flags().StringSliceVar(&o.Components, "component", nil,
		"only objects with all of these `COMPONENTS`, such as placed,damage")
	c.Flags().StringVar(&o.Player, "player", "", "only the objects of the player with this `NAME`")
	c.Flags().StringVar(&object, "object", "", "list the messages of the object with this `ID`, in hexadecimal")
	addSpanFlag(c, &o.Time, "time", "with --object, only this `RANGE` of seconds")
	c.MarkFlagsMutuallyExclusive("object", "component")
	c.MarkFlagsMutuallyExclusive("object", "player")
	return c
}

func newProbeFind(a *app) *cobra.Command {
	var o probe.FindOptions
	c := &cobra.Command{
		Use:   "find PATH...",
		Short: "Find a number, bytes, a text or the hash of a name, and say what each hit is part of",
		Example: `  debrief probe find MatchReplay --number 1366019604
  debrief probe find round.rec --name IsDefuserStarted`,
		Args: paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error { return probe.Find(c.Context(), a.stdout, args, o) },
	}
	c.Flags().StringVar(&o.Number, "number", "",
		"find an integer `N` as 4 bytes, or 8 if it needs them; with a decimal point, a float")
	c.Flags().StringVar(&o.Hex, "hex", "", "find these `BYTES`, in file order")
	c.Flags().StringVar(&o.Text, "text", "", "find this `TEXT`")
	c.Flags().StringVar(&o.Name, "name", "", "find the hash of this `NAME`")
	c.Flags().StringVar(&o.Channel, "channel", "", "look only in the channel with this `NAME`")
	c.Flags().IntVar(&o.Context, "context", 12, "show `N` bytes on each side")
	c.Flags().IntVar(&o.Limit, "limit", 1000, "list `N` hits a file, and count the rest")
	return c
}

func newProbeCensus(a *app) *cobra.Command {
	var o probe.CensusOptions
	c := &cobra.Command{
		Use:   "census PATH...",
		Short: "Count properties, classes, components, assets and bones, marking the unknown",
		Example: `  debrief probe census MatchReplay --unknown --by build
  debrief probe census MatchReplay --name WeaponIcon --by HeroTeam,IsHeadshot`,
		Args: paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error { return probe.Census(c.Context(), a.stdout, args, o) },
	}
	addFilterFlags(c, &o.Filter)
	c.Flags().StringSliceVar(&o.Of, "of", nil,
		"count these `SUBJECTS`: "+strings.Join(probe.Subjects(), ", ")+" (default: all but strings)")
	c.Flags().StringSliceVar(&o.By, "by", nil, "group by these `KEYS`: build, map, file, or the name of a property")
	c.Flags().BoolVar(&o.Unknown, "unknown", false, "list only what has no name, and what fails to decode")
	c.Flags().IntVar(&o.Values, "values", 5, "show the `N` commonest values")
	return c
}

func addFilterFlags(c *cobra.Command, f *probe.Filter) {
	c.Flags().StringSliceVar(&f.Names, "name", nil, "only the properties with these `NAMES`")
	c.Flags().StringSliceVar(&f.Classes, "class", nil, "only properties of objects of these `CLASSES`")
	c.Flags().StringVar(&f.Player, "player", "", "only properties of the player with this `NAME`")
}

func addSpanFlag(c *cobra.Command, span *probe.Span, name, usage string) {
	c.Flags().Func(name, usage, func(text string) (err error) {
		*span, err = parseSpan(text)
		return err
	})
}

// parseSpan reads "A-B", "A-", "-B", or "A" for A alone. "" is everything.
func parseSpan(text string) (s probe.Span, err error) {
	from, to, ranged := strings.Cut(text, "-")
	if !ranged {
		to = from
	}
	if from != "" {
		s.From, err = strconv.ParseFloat(from, 64)
	}
	s.Bounded = to != ""
	if s.Bounded && err == nil {
		s.To, err = strconv.ParseFloat(to, 64)
	}
	if err != nil || !(s.From >= 0) || s.Bounded && !(s.To >= s.From) {
		return probe.Span{}, fmt.Errorf("%q is not a range such as 10-20, 10- or -20", text)
	}
	return s, nil
}
