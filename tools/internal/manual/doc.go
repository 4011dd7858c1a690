// Package manual tests the documentation: that every link leads somewhere, and
// that the README and the guides work when a reader follows them.
//
// On those pages every code block is fenced, and what follows the fence says what
// the test does with it, in the order of the page:
//
//	sh             runs it in bash; a change of folder lasts for the rest of the page
//	sql            types it into the page's last duckdb command
//	python         runs it in python3
//	LANGUAGE FILE  saves it as FILE, for a later block to use
//	text           compares it with what the block before printed
//
// The comparison ignores the amount of space, and a line of "..." stands for any lines.
package manual
