// The JSON of cases and results, read into and written from the solution's own types by reflection.
// It does without encoding/json and fmt, because every package that it imports is linked again for every solution.

package driver

import (
	"math"
	"reflect"
	"strconv"
)

const mostNodes = 2_000_000
const otherParameters = "the solution's parameters are not those of the starter"

// What is left of a case. It comes from the judge, so it is well formed and has no spaces.
type input []byte

// Passes over a comma, then over word if that is next, and says whether it was.
func (in *input) skip(word string) bool {
	if (*in)[0] == ',' {
		*in = (*in)[1:]
	}
	found := len(*in) >= len(word) && string((*in)[:len(word)]) == word
	if found {
		*in = (*in)[len(word):]
	}
	return found
}

// Calls readItem for each item of the next array.
func (in *input) each(readItem func()) {
	in.expect("[")
	for !in.skip("]") {
		readItem()
	}
}

func (in *input) expect(word string) {
	if !in.skip(word) {
		panic(otherParameters)
	}
}

// Returns the next number, true or false.
func (in *input) word() string {
	in.skip("")
	end := 0
	for (*in)[end] != ',' && (*in)[end] != ']' {
		end++
	}
	word := string((*in)[:end])
	*in = (*in)[end:]
	return word
}

func (in *input) text() string {
	in.expect(`"`)
	end := 0
	for ; (*in)[end] != '"'; end++ {
		if (*in)[end] == '\\' {
			end++
		}
	}
	// Every escape that the judge writes is one of Go's too.
	text := must(strconv.Unquote(`"` + string((*in)[:end+1])))
	*in = (*in)[end+1:]
	return text
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Reads the next value into a variable that holds its zero value.
func (in *input) read(variable reflect.Value) {
	switch variable.Kind() {
	case reflect.Bool:
		variable.SetBool(in.word() == "true")
	case reflect.Float64:
		variable.SetFloat(must(strconv.ParseFloat(in.word(), 64)))
	case reflect.Uint8:
		variable.SetUint(uint64(in.text()[0]))
	case reflect.String:
		variable.SetString(in.text())
	case reflect.Slice:
		if numbers, isPlain := variable.Addr().Interface().(*[]int); isPlain {
			*numbers = in.integers()
			return
		}
		variable.Set(reflect.MakeSlice(variable.Type(), 0, 0))
		in.each(func() {
			variable.Grow(1)
			variable.SetLen(variable.Len() + 1)
			in.read(variable.Index(variable.Len() - 1))
		})
		variable.SetCap(variable.Len())
	case reflect.Pointer:
		in.readNodes(variable)
	case reflect.Interface:
		variable.Set(reflect.ValueOf(in.nested()))
	default:
		variable.SetInt(int64(in.integer()))
	}
}

func (in *input) integer() int {
	sign, size, end := 1, 0, 0
	if in.skip("-") {
		sign = -1
	}
	for ; (*in)[end]-'0' < 10; end++ {
		size = 10*size + int((*in)[end]-'0')
	}
	*in = (*in)[end:]
	if end == 0 || (*in)[0] != ',' && (*in)[0] != ']' {
		panic(otherParameters)
	}
	return sign * size
}

var gathered []int

// Returns the next array of integers, with no spare room.
func (in *input) integers() []int {
	gathered = gathered[:0]
	in.each(func() { gathered = append(gathered, in.integer()) })
	return append(make([]int, 0, len(gathered)), gathered...)
}

// Returns the next integer, or array of integers and such arrays.
func (in *input) nested() any {
	if in.skip(""); (*in)[0] != '[' {
		return must(strconv.Atoi(in.word()))
	}
	var items []any
	in.each(func() { items = append(items, in.nested()) })
	return items
}

// Returns the places of a node's value and links. A list is a tree with one link a node, so one walk serves both.
func fields(pointer reflect.Value) (value int, links []int) {
	node := pointer.Type().Elem()
	place := func(name string) int {
		field, found := node.FieldByName(name)
		if !found {
			panic("a node has no field " + name)
		}
		return field.Index[0]
	}
	if _, isList := node.FieldByName("Next"); isList {
		return place("Val"), []int{place("Next")}
	}
	return place("Val"), []int{place("Left"), place("Right")}
}

func (in *input) readNodes(root reflect.Value) {
	value, links := fields(root)
	waiting := []reflect.Value{root}
	in.each(func() {
		if !in.skip("null") {
			waiting[0].Set(reflect.New(root.Type().Elem()))
			node := waiting[0].Elem()
			in.read(node.Field(value))
			for _, link := range links {
				waiting = append(waiting, node.Field(link))
			}
		}
		if len(waiting) > 0 {
			waiting = waiting[1:]
		}
	})
}

// A result's line so far. Every value is followed by a comma, which close takes back.
type output []byte

func (out *output) open() { *out = append(*out, '[') }

func (out *output) close() {
	if last := len(*out) - 1; (*out)[last] == ',' {
		*out = (*out)[:last]
	}
	out.word("]")
}

func (out *output) word(word string) { *out = append(append(*out, word...), ',') }

func (out *output) text(text string) {
	const digits = "0123456789abcdef"
	*out = append(*out, '"')
	for _, next := range []byte(text) {
		if next < ' ' || next == '"' || next == '\\' {
			*out = append(*out, '\\', 'u', '0', '0', digits[next/16], digits[next%16])
		} else {
			*out = append(*out, next)
		}
	}
	out.word(`"`)
}

func (out *output) write(value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool:
		out.word(strconv.FormatBool(value.Bool()))
	case reflect.Float64:
		if number := value.Float(); math.IsNaN(number) || math.IsInf(number, 0) {
			out.word("null")
		} else {
			out.word(strconv.FormatFloat(number, 'e', -1, 64))
		}
	case reflect.Uint8:
		out.text(string([]byte{byte(value.Uint())}))
	case reflect.String:
		out.text(value.String())
	case reflect.Slice:
		out.open()
		for index := range value.Len() {
			out.write(value.Index(index))
		}
		out.close()
	case reflect.Pointer:
		out.writeNodes(value)
	case reflect.Interface:
		out.write(value.Elem())
	case reflect.Invalid:
		out.word("null")
	default:
		*out = append(strconv.AppendInt(*out, value.Int(), 10), ',')
	}
}

func (out *output) writeNodes(root reflect.Value) {
	value, links := fields(root)
	gaps, count := 0, 0
	out.open()
	for waiting := []reflect.Value{root}; len(waiting) > 0; waiting = waiting[1:] {
		if waiting[0].IsNil() {
			gaps++
			continue
		}
		if count++; count > mostNodes {
			panic("the returned nodes have a cycle")
		}
		for ; gaps > 0; gaps-- {
			out.word("null")
		}
		node := waiting[0].Elem()
		out.write(node.Field(value))
		for _, link := range links {
			waiting = append(waiting, node.Field(link))
		}
	}
	out.close()
}
