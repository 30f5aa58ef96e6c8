package outcomecontract

import (
	"encoding/json"
	"errors"
	"reflect"
	"sort"
)

// MarshalModel writes a generated type as JSON. Their MarshalJSON methods call it.
//
// Unlike encoding/json it leaves out an absent Optional, writes a required nil slice as [], keeps
// lone surrogates, and writes the keys of Extra after the others.
func MarshalModel[Model any](model Model) ([]byte, error) {
	var e encoder
	e.encode(reflect.ValueOf(&model).Elem())
	return e.out, e.err
}

type encoder struct {
	out   []byte
	err   error
	depth int
}

func (e *encoder) encode(v reflect.Value) {
	e.depth++
	// One level of JSON takes several calls where it is behind an Optional and a pointer.
	if e.depth > 4*mostLevels {
		e.err = errors.New(say.jsonTooDeepValue("").message)
	}
	switch k := v.Kind(); {
	case e.err != nil: // Nothing more is written.
	case k == reflect.String:
		e.out = appendQuoted(e.out, v.String())
	case k == reflect.Pointer && !v.IsNil():
		e.encode(v.Elem())
	case k == reflect.Interface && v.Elem().Kind() == reflect.String:
		e.encode(v.Elem())
	case k == reflect.Array || k == reflect.Slice && v.Type() != rawType:
		e.items(v)
	case k == reflect.Map:
		e.out = append(e.out, '{')
		e.entries(v, &layout{})
		e.out = append(e.out, '}')
	case k == reflect.Struct:
		e.structure(v)
	default:
		var text []byte
		text, e.err = json.Marshal(v.Interface())
		e.out = append(e.out, text...)
	}
	e.depth--
}

// separate writes a comma, unless a container has only just been opened.
func (e *encoder) separate() {
	if last := e.out[len(e.out)-1]; last != '[' && last != '{' {
		e.out = append(e.out, ',')
	}
}

func (e *encoder) items(list reflect.Value) {
	e.out = append(e.out, '[')
	for index := 0; index < list.Len(); index++ {
		e.separate()
		e.encode(list.Index(index))
	}
	e.out = append(e.out, ']')
}

func (e *encoder) member(key string, v reflect.Value) {
	e.separate()
	e.out = append(appendQuoted(e.out, key), ':')
	e.encode(v)
}

// entries writes a map's members in order of key, but for those that a field has the key of.
func (e *encoder) entries(table reflect.Value, fields *layout) {
	keys := table.MapKeys()
	sort.Slice(keys, func(a, b int) bool { return keys[a].String() < keys[b].String() })
	for _, key := range keys {
		if fields.indexOf(key.String()) < 0 {
			e.member(key.String(), table.MapIndex(key))
		}
	}
}

func (e *encoder) structure(v reflect.Value) {
	fields := layoutOf(v.Type())
	if fields.isOptional {
		addressable := reflect.New(v.Type())
		addressable.Elem().Set(v)
		if state, inside := addressable.Interface().(optional).parts(); *state == given {
			e.encode(inside)
		} else {
			e.out = append(e.out, "null"...)
		}
		return
	}
	e.out = append(e.out, '{')
	for _, each := range fields.members {
		if field := v.Field(each.index); !each.omitEmpty || !field.IsZero() {
			e.member(each.key, field)
		}
	}
	if fields.extra >= 0 {
		e.entries(v.Field(fields.extra), fields)
	}
	e.out = append(e.out, '}')
}
