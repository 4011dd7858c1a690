package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/board"
	"github.com/debrief-go/debrief/cmd/internal/games"
	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/roster"
)

type listFlags struct {
	json, csv, players bool
	out                string
}

func newListCommand(a *app) *cobra.Command {
	var f listFlags
	c := &cobra.Command{
		Use:   "list [PATH...]",
		Short: "List matches, newest first, or their players",
		Long: `Print a line for each match in or under each PATH, newest first. With no PATH, look where
the games keep their replays. A match that cannot be decoded is listed with the reason.

With --players, print a line for each player instead. As CSV, that is a file for --names:
fill in its columns name and team.`,
		Example: "  debrief list\n  debrief list scrims --map bank --since 14d\n" +
			"  debrief list scrims --players --csv -o names.csv",
		RunE: func(c *cobra.Command, args []string) error {
			a.salvage = true // the part of a match that can be read says more than its header
			f.out = c.Flag("out").Value.String()
			if !f.json && !f.csv {
				f.json, f.csv = hasExtension(f.out, ".json"), hasExtension(f.out, ".csv")
			}
			if len(args) > 0 {
				return a.list(c.Context(), args, f)
			}
			return a.listGameFolders(c.Context(), f)
		},
	}
	c.Flags().BoolVar(&f.json, "json", false, "print JSON, as an output named .json does")
	c.Flags().BoolVar(&f.csv, "csv", false, "print CSV for a spreadsheet, as an output named .csv does")
	c.Flags().BoolVar(&f.players, "players", false, "list the players, with their characters and usual teammates")
	c.MarkFlagsMutuallyExclusive("json", "csv")
	a.addNamesFlag(c)
	a.addFilterFlags(c)
	return c
}

func (a *app) listGameFolders(ctx context.Context, f listFlags) error {
	found, tried := games.Folders()
	if err := a.list(ctx, found, f); !errors.Is(err, errNothingThere) {
		return err
	}
	a.printPlaces("Looked in:", tried)
	return errors.New("no replays where the games keep them; name a folder, as in `debrief list FOLDER`")
}

func (a *app) list(ctx context.Context, paths []string, f listFlags) error {
	for _, path := range paths { // a mistyped path is no match to list
		if _, err := archive.Stat(path); err != nil {
			return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err))
		}
	}
	var matches []batch.Listing
	var census roster.Census
	request := batch.Outline()
	if f.players {
		request = batch.Outline("player_rounds")
	}
	unread, err := a.eachMatch(ctx, paths, request, func(copies batch.Copies, best batch.Choice) {
		for i, failed := range best.Failed {
			best.Failed[i].Err = a.advised(failed.Err)
		}
		matches = append(matches, copies.List(best, a.filter.Team))
		if best.Report != nil {
			census.Add(best.Report.Match)
		}
	})
	if err != nil {
		return err
	}
	for _, file := range unread {
		matches = append(matches, file.List())
	}
	slices.SortFunc(matches, batch.NewestFirst)
	if f.players {
		return a.listPlayers(&census, matches, f)
	}
	if f.json || f.csv {
		return a.printRecords(matchRecords(matches), f.json)
	}
	_, err = io.WriteString(a.stdout, board.List(matches, a.inColour()))
	return err
}

func (a *app) listPlayers(census *roster.Census, matches []batch.Listing, f listFlags) error {
	for _, m := range matches {
		if m.Problem != "" {
			a.warn(m.Path + ": " + m.Problem)
		}
	}
	players := census.Players(a.names)
	if f.csv { // which may replace the file of names, and so has those who were in no match
		if err := keepsNames(f.out, players); err != nil {
			return err
		}
		return a.printRecords(playerRecords(players), false)
	}
	players = slices.DeleteFunc(players, func(p roster.Seen) bool { return p.Matches == 0 })
	if f.json {
		return a.printRecords(playerRecords(players), true)
	}
	_, err := io.WriteString(a.stdout, board.PlayerList(players, a.inColour()))
	return err
}
