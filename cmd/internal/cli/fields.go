package cli

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/catalog"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay"
)

func newFieldsCommand(a *app) *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:   "fields FILE [PATTERN]",
		Short: "List the fields that a VALORANT replay holds",
		Long: `List what a VALORANT replay's fields table holds: each field by group, with its
type, the column of its values, its number of rows and an example.

PATTERN keeps the fields in whose group and name it occurs. Letter case is ignored,
and * stands for any text.`,
		Example: "  debrief fields match.vrf ammo\n  debrief fields match.vrf 'PlayerState*Ping'",
		Args:    paths(1, 2),
		RunE: func(c *cobra.Command, args []string) error {
			return a.with(args[0], func(r *replay.Replay) error {
				if r.Valorant() == nil {
					const text = "%s: a Siege replay has no fields table; `debrief probe census` lists what it holds"
					return fmt.Errorf(text, args[0])
				}
				var all catalog.Catalog
				if _, err := a.run(c.Context(), r, all.Request()); err != nil {
					return err
				}
				fields, err := all.Fields(append(args, "")[1])
				switch {
				case err != nil:
					return err
				case asJSON:
					return a.printJSON(fields)
				}
				return a.printFields(fields)
			})
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print the list as JSON, with whole examples")
	a.addSalvageFlag(c)
	return c
}

func (a *app) printFields(fields []catalog.Field) error {
	if len(fields) == 0 {
		a.warn("no field matches")
	}
	w := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	for i, f := range fields {
		if i == 0 || f.Group != fields[i-1].Group {
			fmt.Fprintln(w, output.Plain(f.Group))
		}
		example := []rune(output.Plain(f.Example))
		if len(example) > 60 {
			example = append(example[:59], '…')
		}
		fmt.Fprintf(w, "  %s\t%s\t%s\t%d rows\t%s\n",
			output.Plain(f.Name), cmp.Or(f.Type, "-"), cmp.Or(f.Column, "raw_bits"), f.Rows, string(example))
	}
	return w.Flush()
}
