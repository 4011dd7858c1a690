// Package facts holds what a replay does not say about its fields.
//
// Each table is a tab-separated file with a header line. All but [Arrays] are
// sorted bytewise and searched in place, so none is ever parsed.
//
// To type a field:
//
//   - if its C++ type is a class or an enum, add that to type-names.tsv;
//   - if it is a struct's only member, which the search cannot prove, add its checksum with the
//     seed to type-proofs.tsv;
//   - if nothing explains its checksum, add it to field-overrides.tsv;
//   - if its wire format is new, add a code and its name in decode/type.go, a case in Type.text (or
//     Value.read for a number), and a plain row in type-names.tsv.
//
// To give an array's members rows, add it to arrays.tsv, and any arrays inside it to
// array-members.tsv. Sort with LC_ALL=C, below the header. The tests name a row that is out of
// order, has an unknown type or does not hash to its checksum.
package facts

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"
)

var (
	//go:embed field-types.tsv
	fieldTypes string
	//go:embed field-overrides.tsv
	fieldOverrides string
	//go:embed checksum-types.tsv
	checksumTypes string
	//go:embed engine-fields.tsv
	engineFields string
	//go:embed group-aliases.tsv
	groupAliases string
	//go:embed name-indexes.tsv
	nameIndexes string
	//go:embed type-names.tsv
	typeNames string
	//go:embed type-proofs.tsv
	typeProofs string
	//go:embed arrays.tsv
	arrays string
	//go:embed array-members.tsv
	arrayMembers string
)

// FieldType returns the wire type listed for a field of a group, or "".
func FieldType(group, name string) string { return find(fieldTypes, group+"\t"+name) }

// Override is like [FieldType], for entries that correct or extend that list.
func Override(group, name string) string { return find(fieldOverrides, group+"\t"+name) }

// EngineType returns the wire type that a field has in any group, or "".
func EngineType(name string) string { return find(engineFields, name) }

// ChecksumType returns the wire type listed for a checksum, or "".
func ChecksumType(sum uint32) string { return find(checksumTypes, decimal(sum)) }

// Alias returns the group whose types a group shares, or "".
func Alias(group string) string { return find(groupAliases, group) }

// Spell returns the text of a name that the engine sends as a number, or "" if
// the number is not known. Any other name is returned as it is.
func Spell(name string) string {
	for _, c := range name {
		if c < '0' || c > '9' {
			return name
		}
	}
	return find(nameIndexes, name)
}

// PlainType returns the wire type of a C++ type that is neither a class nor an
// enum, or "".
func PlainType(cpp string) string { return find(typeNames, "plain\t"+cpp) }

// TypeNames lists the C++ types, each with its kind: plain, class or enum.
func TypeNames() iter.Seq2[string, string] {
	return func(yield func(kind, name string) bool) {
		for line := range strings.Lines(body(typeNames)) {
			if !yield(cell(&line), cell(&line)) {
				return
			}
		}
	}
}

// Proof is a known preimage of a checksum.
type Proof struct {
	Name, Type        string
	Bits, Index, Seed uint32
}

// KnownProof returns the preimage listed for a checksum.
func KnownProof(sum uint32) (Proof, bool) {
	row := find(typeProofs, decimal(sum))
	if row == "" {
		return Proof{}, false
	}
	return Proof{cell(&row), cell(&row), number(cell(&row)), number(cell(&row)), number(cell(&row))}, true
}

// Array returns the field of a group that is cut into one row for each member,
// and the layout that [Member] knows it by. The function is "" unless the
// group holds a function's parameters.
func Array(group, function string) (field, layout string) {
	for line := range strings.Lines(body(arrays)) {
		source, match := cell(&line), cell(&line)
		isParameter := source == "parameter" && function == match
		if isParameter || source == "property" && function == "" && strings.Contains(group, match) {
			return cell(&line), cell(&line)
		}
	}
	return "", ""
}

// Member returns the wire type of a layout's member, or "". A member that is
// an array itself also has the name that rows show for it.
func Member(layout, name string) (wire, shownAs string) {
	row := find(arrayMembers, layout+"\t"+name)
	return cell(&row), cell(&row)
}

// find returns the cells that follow key in a sorted table, or "".
func find(table, key string) string {
	key += "\t"
	rows := body(table)
	// Bisect until few rows are left. The row, if there is one, starts in rows.
	for {
		mid := len(rows) / 2
		start := mid + strings.IndexByte(rows[mid:], '\n') + 1
		if start == mid || start == len(rows) {
			break
		}
		if rows[start:min(start+len(key), len(rows))] <= key {
			rows = rows[start:]
		} else {
			rows = rows[:start]
		}
	}
	for line := range strings.Lines(rows) {
		if rest, found := strings.CutPrefix(line, key); found {
			return chomp(rest)
		}
	}
	return ""
}

func body(table string) string { return table[strings.IndexByte(table, '\n')+1:] }

// cell cuts the first cell off a row.
func cell(row *string) (first string) {
	first, *row, _ = strings.Cut(*row, "\t")
	return chomp(first)
}

func chomp(line string) string { return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r") }

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

// number reads a cell of digits; an empty one is 0.
func number(digits string) (n uint32) {
	for _, c := range digits {
		n = 10*n + uint32(c-'0')
	}
	return n
}
