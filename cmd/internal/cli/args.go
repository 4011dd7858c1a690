package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/input"
)

// spellOut returns the command line that is meant: one that starts with a path views it.
func (a *app) spellOut(root *cobra.Command, args []string) []string {
	if len(args) > 0 && !meansPath(root, args[0]) {
		a.worthReading = true // a shortcut can name a command, which is run for what it prints
		return args
	}
	a.solvesOnTheWay = true
	a.salvage = a.inWindow // where nobody can add the flag
	if len(args) == 0 {
		return []string{} // for nil, cobra would take the program's own
	}
	return append([]string{"view"}, args...)
}

// meansPath reports whether the word in the place of a command is a file or folder.
// One that does not exist is taken for a mistyped command, unless it is spelled like a path.
func meansPath(root *cobra.Command, word string) bool {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	if c, _, _ := root.Find([]string{word}); c != root || strings.HasPrefix(word, "-") {
		return false
	}
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `./\*?`)
}

// paths accepts from least to most arguments, where a most of 0 is no limit.
func paths(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) < least || most > 0 && len(args) > most {
			return fmt.Errorf("wrong number of arguments (%d); usage: %s", len(args), c.UseLine())
		}
		return nil
	}
}

// expandPatterns makes c and the commands under it expand patterns such as *.vrf.
// Where the usage line has "...", all arguments are paths; elsewhere the first is.
func expandPatterns(c *cobra.Command) {
	for _, sub := range c.Commands() {
		expandPatterns(sub)
	}
	run := c.RunE
	if run == nil {
		return
	}
	c.RunE = func(c *cobra.Command, args []string) (err error) {
		if strings.Contains(c.Use, "...") {
			args, err = input.Expand(args)
		} else if len(args) > 0 {
			args[0], err = input.ExpandOne(args[0])
		}
		if err != nil {
			return err
		}
		return run(c, args)
	}
}
