package probe

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/debrief-go/debrief/replay/siege/rec"
)

// output writes lines of fields and remembers its first failure.
type output struct {
	w       *bufio.Writer
	heading []string // written before the next row
	err     error
}

func newOutput(w io.Writer, heading ...string) *output {
	return &output{w: bufio.NewWriter(w), heading: heading}
}

func (o *output) row(fields ...string) {
	if heading := o.heading; len(heading) > 0 {
		o.heading = nil
		o.row(heading...)
	}
	for i := range fields {
		fields[i] = safe(fields[i])
	}
	if o.err == nil {
		_, o.err = o.w.WriteString(strings.Join(fields, "\t") + "\n")
	}
}

// close flushes the output and returns the first of its failure and err.
func (o *output) close(err error) error {
	if o.err == nil {
		o.err = o.w.Flush()
	}
	if o.err != nil {
		return o.err
	}
	return err
}

// safe escapes all but printable characters, as Go source would.
func safe(text string) string {
	odd := func(r rune) bool { return r == utf8.RuneError || !strconv.IsPrint(r) }
	if !strings.ContainsFunc(text, odd) {
		return text
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

func number[T int | int64 | uint32 | uint64](n T) string { return fmt.Sprint(n) }

func seconds(t float64) string { return strconv.FormatFloat(t, 'f', 3, 64) }

func objectID(id uint64) string { return strconv.FormatUint(id, 16) }

// when returns the frame and the time of a record.
func when(r *rec.Record) (frame, time string) {
	if r.Snapshot {
		return "snapshot", seconds(0)
	}
	return number(r.Frame), seconds(r.Time)
}
